"""Bringing leagues in, and taking them out. The readers of files need no database."""
