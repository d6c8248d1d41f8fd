"""News for the packages above. Each is sent inside the transaction that caused it."""

from django.dispatch import Signal

#: access, match. A result was confirmed, corrected or taken back.
result_changed = Signal()
#: access, report (is told the share that is done). Many results were stored or removed at once.
history_changed = Signal()
#: access, match. An open match was cancelled, and is a fixture again.
match_cancelled = Signal()
#: access. Matches were scheduled, or went back to being scheduled.
schedule_changed = Signal()
