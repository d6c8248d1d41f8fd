"""News for the packages above. Each is sent inside the transaction that caused it."""

from django.dispatch import Signal

#: access, match. The match is about to be opened, confirmed or corrected. A receiver may refuse by raising.
match_changing = Signal()
#: access. A result was confirmed, corrected or taken back.
result_changed = Signal()
#: access. Matches were scheduled, or went back to being scheduled.
schedule_changed = Signal()
