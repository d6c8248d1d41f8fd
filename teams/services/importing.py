"""Teams that come from a file with their rosters. Callers hold the league's lock."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from leagues.access import Access
from leagues.models import LogEntry
from rulebook.messages import message
from rulebook.team.effects import Change
from teams import signals
from teams.models import Team
from teams.services import founding, history

_BATCH = 50


@dataclass(frozen=True)
class Arrival:
    """Holds a team from a file, with the change that founds its roster."""

    name: str
    #: None keeps the coach of `draft`.
    coach: str | None
    change: Change
    #: This is the league's team of that name, which has not played here and takes this roster.
    draft: Team | None = None


def bring_in(access: Access, arrivals: Sequence[Arrival], report: Callable[[float], None]) -> None:
    access.require_commissioner()
    coaches = history.coaches(access, [each.coach for each in arrivals if each.coach])
    for start in range(0, len(arrivals), _BATCH):
        batch = [(each, each.draft or Team(name=each.name)) for each in arrivals[start : start + _BATCH]]
        for each, team in batch:
            if each.coach:
                team.coach = coaches[each.coach]
            if each.draft:
                team.is_draft, team.approval, team.approval_note = False, Team.Approval.APPROVED, ""
                founding.replace_founding(access, team, "entered", each.change)
        history.found_teams(
            access, [(team, [("entered", each.change)]) for each, team in batch if not each.draft]
        )
        LogEntry.objects.bulk_create(
            LogEntry(
                league=access.league, actor=access.member, kind=LogEntry.Kind.TEAM,
                text=message("team_did", team=team.name, what=each.change.summary), team_id=team.pk,
            )
            for each, team in batch
        )  # fmt: skip
        report((start + len(batch)) / len(arrivals))
    if any(each.draft and each.coach for each in arrivals):
        signals.coach_changed.send(Team, access=access)
