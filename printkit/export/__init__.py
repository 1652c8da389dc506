"""Files for card printers and virtual tables: small descriptions over the one renderer."""
