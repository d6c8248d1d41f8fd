"""A fictional league in mid-season, played through the real services from a fixed seed."""
