"""A fictional league in mid-season, played through the real services from a fixed seed."""

from torshov.demo.league import build, exists, new_logins

__all__ = ["build", "exists", "new_logins"]
