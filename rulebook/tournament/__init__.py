"""Tournaments' rules packs, and the rosters and squads that are built under them."""
