"""What an import keeps of the rosters that it brings, so that it can be taken back."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from pydantic import BaseModel

from import_export.models import Import
from leagues.access import Access
from leagues.models import League
from rulebook.team.effects import fold
from teams import signals
from teams.models import IMPORTED, Entry, Team
from teams.services import journal
from teams.services.importing import Arrival


class BroughtRoster(BaseModel):
    """Records a roster that an import brought. It is stored, so no field may be renamed."""

    team: int
    entry: int = 0
    #: The rest is the team as it was. One that the import made had no entries.
    replaced: list[int] = []
    coach: int = 0
    is_draft: bool = False
    approval: str = ""


def _own_entries(league: League) -> QuerySet[Entry]:
    return Entry.objects.filter(team__league=league, is_live=True).exclude(kind=IMPORTED)


@contextmanager
def noting_rosters(league: League, arrivals: Sequence[Arrival]) -> Iterator[list[BroughtRoster]]:
    """Yield a record of the rosters that are brought in. It is whole once the block has ended."""
    brought = [
        BroughtRoster(
            team=team.pk,
            replaced=list(_own_entries(league).filter(team=team).values_list("pk", flat=True)),
            coach=team.coach_id,
            is_draft=team.is_draft,
            approval=team.approval,
        )
        for each in arrivals
        if (team := each.draft)
    ]
    yield brought
    new = league.teams.filter(name__in=[each.name for each in arrivals if not each.draft])
    brought += [BroughtRoster(team=team.pk) for team in new]
    entries = dict(
        _own_entries(league).filter(team__in=[each.team for each in brought]).values_list("team", "pk")
    )
    for each in brought:
        each.entry = entries[each.team]


def imported_entries(league: League) -> list[int]:
    stored = league.imports.filter(state=Import.State.DONE, undo__has_key="rosters")
    return [each["entry"] for rosters in stored.values_list("undo__rosters", flat=True) for each in rosters]


def changed_since(league: League, brought: Sequence[BroughtRoster]) -> Iterator[str]:
    """Yield a sentence for each replaced roster that can no longer be put back."""
    replaced = [each for each in brought if each.replaced]
    later = _own_entries(league).exclude(pk__in=[each.entry for each in replaced])
    for team in league.teams.filter(pk__in=[each.team for each in replaced]):
        if team.phase != Team.Phase.FREE or later.filter(team=team).exists():
            yield _("The roster of {team} has changed since.").format(team=team.name)


def put_back(access: Access, brought: Sequence[BroughtRoster]) -> None:
    teams = access.league.teams.in_bulk([each.team for each in brought if each.replaced])
    for each in brought:
        if not (team := teams.get(each.team)):
            continue
        team.entries.filter(pk=each.entry).delete()
        earlier = team.entries.filter(pk__in=each.replaced).order_by("pk")
        earlier.update(is_live=True)
        team.is_draft, team.approval = each.is_draft, each.approval
        team.coach = access.league.members.filter(pk=each.coach).first() or team.coach
        state = fold(effect for entry in earlier for effect in entry.change.effects)
        journal.store(access.league.rules, team, state)
    if teams:
        signals.coach_changed.send(Team, access=access)
