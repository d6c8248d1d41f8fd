"""Ratings of teams and coaches, and handicaps: the Celery batch."""
