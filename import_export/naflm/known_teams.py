"""Which of a league's teams, players and coaches a later dump's are."""

from collections import Counter
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from import_export.jobs.asking import Asker
from import_export.naflm import tables as rows
from import_export.naflm.origins import Origins, SeenTeam
from import_export.naflm.pairing import paired
from import_export.naflm.source import Source, grouped
from import_export.naflm.values import label
from leagues.models import League
from rulebook.messages import Text, from_json
from teams.models import IMPORTED, Entry, Player, Team

#: These are the kinds of a team's first two journal entries.
ARRIVAL_KINDS = ("entered", "carried_over")
_NEW = "new"


@dataclass
class KnownTeams:
    """Maps NAFLM's ids to the league's teams, players and coaches."""

    teams: dict[int, Team] = field(default_factory=dict)
    seen: dict[int, SeenTeam] = field(default_factory=dict)
    players: dict[int, str] = field(default_factory=dict)
    coaches: dict[int, int] = field(default_factory=dict)
    #: Nothing has happened to these teams since they came from a dump.
    untouched: set[int] = field(default_factory=set)


def _came_from_naflm(summary: Text) -> bool:
    """Return whether an entry came from a NAFLM import. The first release stored only an English sentence."""
    if isinstance(summary, str):
        return summary.startswith("Came from NAFLM")
    return summary.key == "came_from_naflm"


def recognise(source: Source, league: League, origins: Origins, asker: Asker) -> KnownTeams:
    """Match the dump's teams, players and coaches to the league's."""
    everyone = {team.pk: team for team in league.teams.prefetch_related("players")}
    journals = grouped(
        Entry.objects.filter(team__league=league, is_live=True)
        .exclude(kind=IMPORTED)
        .values_list("team", "kind", "recorded__summary"),
        lambda each: each[0],
    )
    arrived = {
        team
        for team, entries in journals.items()
        if any(_came_from_naflm(from_json(each[2])) for each in entries)
    }
    known = KnownTeams(teams=_teams(source, everyone, arrived, origins, asker))
    members = set(league.members.values_list("pk", flat=True))
    known.coaches = {key: member for key, member in origins.coaches.items() if member in members}
    rosters = grouped(source.players.values(), lambda each: each.owned_by_team_id)
    claims, labels = Counter(team.pk for team in known.teams.values()), _labels_on_arrival(league)
    for key, team in known.teams.items():
        coach = source.teams[key].owned_by_coach_id
        seen = origins.teams.get(key) or SeenTeam(
            id=team.pk, name=source.team_names[key], coach=coach, is_retired=False
        )
        known.seen[key] = seen.model_copy(update={"id": team.pk})
        players = [each for each in team.players.all() if each.folded]
        known.players |= _players(rosters.get(key, []), players, origins, key in origins.teams)
        is_as_it_came = all(kind in ARRIVAL_KINDS for _team, kind, _summary in journals[team.pk])
        has_its_labels = all(labels.get(each.pk) == (each.name, each.number) for each in players)
        is_its_own = team.pk in arrived and claims[team.pk] == 1
        if is_its_own and is_as_it_came and has_its_labels and team.phase == Team.Phase.FREE:
            known.untouched.add(key)
    _add_coaches(source, league, known)
    return known


def _labels_on_arrival(league: League) -> dict[str, tuple[str, int]]:
    """Return each player's name and number on arrival, since those change without a journal entry."""
    entries = Entry.objects.filter(team__league=league, is_live=True, kind__in=ARRIVAL_KINDS)
    return {
        player["id"]: (player["name"], player["number"])
        for recorded in entries.values_list("recorded", flat=True).iterator(100)
        for effect in recorded["effects"]
        if (player := effect.get("newcomer"))
    }


def _teams(
    source: Source, everyone: dict[int, Team], arrived: set[int], origins: Origins, asker: Asker
) -> dict[int, Team]:
    found = {
        key: everyone[seen.id]
        for key, seen in origins.teams.items()
        if key in source.teams and seen.id in everyone
    }
    unclaimed = arrived - {seen.id for seen in origins.teams.values()}
    by_name = {team.name.casefold(): team for team in everyone.values()}
    for key, name in source.team_names.items():
        if key not in found and (team := by_name.get(name.casefold())) and team.pk in unclaimed:
            found[key] = team
            unclaimed.remove(team.pk)
    for key, name in source.team_names.items():
        if key in found:
            continue
        # It may have been renamed on either side, merged into another, or started here as well.
        rivals = (
            list(everyone.values()) if key in origins.teams else [everyone[pk] for pk in sorted(unclaimed)]
        )
        if namesake := by_name.get(name.casefold()):
            rivals.insert(0, namesake)
        if rivals and (team := _asked(asker, key, name, rivals)):
            found[key] = team
    return found


def _asked(asker: Asker, key: int, name: str, rivals: list[Team]) -> Team | None:
    teams = {str(team.pk): team for team in rivals}
    answer = asker.ask(
        f"team.{key}",
        _("Which of the league's teams is {team}?").format(team=name),
        {_NEW: _("None: it is a new team")} | {pk: team.name for pk, team in teams.items()},
        group=_("Teams"),
    )
    return teams.get(answer or "")


def _players(
    theirs: list[rows.Player], ours: list[Player], origins: Origins, is_recorded: bool
) -> dict[int, str]:
    if is_recorded:
        ids = {each.pk for each in ours}
        return {row.player_id: pk for row in theirs if (pk := origins.players.get(row.player_id, "")) in ids}

    def marks(name: str, number: int) -> list[object]:
        return [(name, number), name or None, number]

    # Those who have left come first, as the older rows of the dump do.
    in_order = sorted(ours, key=lambda each: each.is_present)
    return paired(
        {row.player_id: marks(label(row.name), row.nr) for row in theirs},
        {each.pk: marks(each.name, each.number) for each in in_order},
    )


def _add_coaches(source: Source, league: League, known: KnownTeams) -> None:
    """Match the dump's coaches to members.

    With no record, a coach is the member of that name, or else whoever has that coach's team.
    """
    by_name = {name.casefold(): pk for pk, name in league.members.values_list("pk", "name")}
    for key, name in source.coach_names.items():
        if key not in known.coaches and name.casefold() in by_name:
            known.coaches[key] = by_name[name.casefold()]
    for key, team in known.teams.items():
        known.coaches.setdefault(known.seen[key].coach, team.coach_id)
