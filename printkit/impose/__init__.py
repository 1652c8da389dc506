"""Sheet geometry: where cards, backs and cut marks fall. Pure arithmetic."""
