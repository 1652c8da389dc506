"""The rule pages that the QR codes open."""
