"""The league's record of who changed what, and why."""

from collections.abc import Sequence

from leagues.models import League, LogEntry, Member
from rulebook.messages import Text


def add_entry(
    league: League,
    actor: Member | None,
    kind: str,
    text: Text,
    reason: Text,
    teams: Sequence[int],
    match_id: int | None,
) -> None:
    """Add a line to the audit log.

    An entry names two teams at most. With no actor, the site itself made the change.
    """
    first, second = [*teams, None, None][:2]
    LogEntry.objects.create(
        league=league, actor=actor, kind=kind, text=text, reason=reason,
        team_id=first, other_team_id=second, match_id=match_id,
    )  # fmt: skip
