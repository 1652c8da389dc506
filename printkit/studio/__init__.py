"""The studio: a local page over `printkit.api`. It turns requests into calls, and draws nothing."""
