"""Changing a user's YAML files, and nothing in them but what was asked."""
