"""Rosters in a spreadsheet."""
