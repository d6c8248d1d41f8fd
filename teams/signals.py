"""News for the packages above. Each is sent inside the transaction that caused it."""

from django.dispatch import Signal

#: access
coach_changed = Signal()
