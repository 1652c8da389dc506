"""A card and a layout to marks: text fitting, QR codes, shapes and art."""
