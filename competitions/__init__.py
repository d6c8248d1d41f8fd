"""Seasons, their stages, fixtures and tables."""
