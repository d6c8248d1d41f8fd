"""Many matches: pairings, tables and ratings."""
