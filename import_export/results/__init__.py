"""Importing results: reading them, matching them to what a league has, saving them and taking them back."""
