"""Signals that tell higher packages about matches. Each is sent inside the transaction that caused it."""

from django.dispatch import Signal

#: This is sent with `access` and `match` when a result is confirmed, corrected or taken back.
result_changed = Signal()
#: This is sent with `access` when many results are stored or removed at once. `report` takes the share that
#: is done.
history_changed = Signal()
#: This is sent with `access` and `match` when an open match is cancelled, and is a fixture again.
match_cancelled = Signal()
#: This is sent with `access` when matches are scheduled, or go back to being scheduled.
schedule_changed = Signal()
