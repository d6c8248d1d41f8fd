"""Signals that tell higher packages about teams. Each is sent inside the transaction that caused it."""

from django.dispatch import Signal

#: This is sent with `access`.
coach_changed = Signal()
