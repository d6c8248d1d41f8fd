"""Checking a league's stored rows against its journals and match sheets."""

from leagues.locking import locked
from leagues.models import League
from matches import audit as match_audit
from stats import audit as stats_audit
from teams import audit as team_audit


def faults(league: League) -> list[str]:
    """Return every way in which a league's teams, matches and statistics disagree with their sources."""
    # Under the lock, so that a match confirmed meanwhile cannot show as half applied.
    with locked(league.pk) as current:
        return [*team_audit.faults(current), *match_audit.faults(current), *stats_audit.faults(current)]
