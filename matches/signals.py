"""News for the packages above. Each is sent inside the transaction that caused it."""

from django.dispatch import Signal

#: access, match. The match is about to be opened, confirmed or corrected. A receiver may refuse by raising.
match_changing = Signal()
#: access, match. A result was confirmed, corrected or taken back.
result_changed = Signal()
#: access, report (is told the share that is done). Many results were stored or removed at once.
history_changed = Signal()
#: access, match. An open match was cancelled, and is a fixture again.
match_cancelled = Signal()
#: match, winner (a team's id, or None). Each receiver returns sentences on what that result would conflict
#: with.
result_proposed = Signal()
#: match, rules, sheet (None for a match that is taken back). Each receiver returns the `Difference`s that
#: this sheet would make to its tables.
sheet_proposed = Signal()
#: match, time. Someone has given this time of play. A receiver may refuse by raising.
time_proposed = Signal()
#: access. Matches were scheduled, or went back to being scheduled.
schedule_changed = Signal()
