"""Rosters, players, treasuries, home grounds and the journal that they all follow from."""
