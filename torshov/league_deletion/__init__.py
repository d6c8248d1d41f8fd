"""Deleting a league. It is here because every package holds a part of one."""
