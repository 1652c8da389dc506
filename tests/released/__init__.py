"""What commit 70bd67d released, and the checks that hold today's code to it."""
