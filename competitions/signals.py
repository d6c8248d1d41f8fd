"""Signals that tell higher packages about seasons. Each is sent inside the transaction that caused it."""

from django.dispatch import Signal

#: This is sent with `access` when something other than a result may have changed a table, such as its teams
#: or scoring.
season_changed = Signal()
#: This is sent with `season` and `podium`, the ids of the teams that got its prizes. That is empty when it is
#: finished again.
season_finished = Signal()
#: This is sent with `season`.
season_reopened = Signal()
