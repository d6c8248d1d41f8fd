"""News for the packages above. Each is sent inside the transaction that caused it."""

from django.dispatch import Signal

#: access
rules_changed = Signal()
#: access, predecessor. The member of `access` takes over that member's teams.
place_taken_over = Signal()
