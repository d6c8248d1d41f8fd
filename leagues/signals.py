"""Signals that tell higher packages about leagues. Each is sent inside the transaction that caused it."""

from django.dispatch import Signal

#: This is sent with `access`.
rules_changed = Signal()
#: This is sent with `access` and `predecessor`, whose teams the member of `access` takes over.
place_taken_over = Signal()
