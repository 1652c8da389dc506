"""Files to checked values, with every problem reported at once."""
