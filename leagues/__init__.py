"""Leagues, their members, their house rules and their audit log."""
