"""Importing and pricing teams."""
