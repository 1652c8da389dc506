"""Print and deal wargame cards."""

__version__ = "1.0.0"
