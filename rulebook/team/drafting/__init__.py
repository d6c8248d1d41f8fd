"""Founding a team from a list of players."""
