"""Marks to PDF, and PDF to pixels."""
