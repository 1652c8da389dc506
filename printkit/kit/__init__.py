"""Tournament kits: one event to all that its organiser prints."""
