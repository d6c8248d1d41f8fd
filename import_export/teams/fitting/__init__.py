"""Fitting a team from a file to a ruleset."""
