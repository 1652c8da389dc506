"""Frozen values. The pydantic ones double as the file formats and their JSON Schemas."""
