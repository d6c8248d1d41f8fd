"""One league's part of a dump, with its rows joined up."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

from import_export.jobs.asking import Asker
from import_export.naflm import tables as rows
from import_export.naflm.tables import Tables
from import_export.naflm.values import UniqueNames, label
from rulebook.errors import RuleError
from rulebook.text import _

Row = TypeVar("Row")
Key = TypeVar("Key", bound=Hashable)
ALL = "all"
#: NAFLM books the careers that a team brought from elsewhere on a match with this id.
EARLIER_CAREER = -1


def grouped(items: Iterable[Row], key: Callable[[Row], Key]) -> dict[Key, list[Row]]:
    found = defaultdict(list)
    for item in items:
        found[key(item)].append(item)
    return found


def chosen_league(tables: Tables, asker: Asker) -> "Source | None":
    """Return the dump's league to import, or None until the commissioner has said which."""
    if not tables.teams:
        raise RuleError("empty_file", _("it has no teams."))
    with_tours = {tour.f_did for tour in tables.tours}
    used = {team.f_lid for team in tables.teams} | {d.f_lid for d in tables.divisions if d.did in with_tours}
    leagues = {str(each.lid): each for each in tables.leagues if each.lid in used}
    if len(leagues) < 2:
        return Source(tables, next(iter(leagues.values()), rows.League()), is_whole=True)
    options = {key: label(each.name) for key, each in leagues.items()} | {ALL: _("All of them, as one")}
    answer = asker.ask("league", _("Which of the dump's leagues is it?"), options)
    if answer is None:
        return None
    return Source(tables, leagues.get(answer) or next(iter(leagues.values())), is_whole=answer == ALL)


class Source:
    """Holds one league's rows from a dump, indexed and joined."""

    def __init__(self, tables: Tables, league: rows.League, is_whole: bool) -> None:
        self.tables, self.league, self.is_whole = tables, league, is_whole
        self.name = label(league.name) or _("NAFLM league")
        self.divisions = {each.did: each for each in tables.divisions if is_whole or each.f_lid == league.lid}
        self.tours = {each.tour_id: each for each in tables.tours if is_whole or each.f_did in self.divisions}
        everyone = {team.team_id: team for team in tables.teams}
        #: These are of every league in the dump, since a player's career runs through them all.
        self.all_matches = {each.match_id: each for each in tables.matches}
        own = [each for each in self.all_matches.values() if each.f_tour_id in self.tours]
        self.matches = [
            each
            for each in own
            if each.team1_id != each.team2_id and each.team1_id in everyone and each.team2_id in everyone
        ]
        kept = {each.match_id for each in self.matches} | {EARLIER_CAREER}
        known_tours = {tour.tour_id for tour in tables.tours}
        lost = [m for m in self.all_matches.values() if m.f_tour_id not in known_tours]
        #: These matches' tournament, or one of their teams, has been deleted.
        self.stray_matches = [each for each in own + lost if each.match_id not in kept]
        playing = {team for each in self.matches for team in (each.team1_id, each.team2_id)}
        self.teams = {
            key: team
            for key, team in everyone.items()
            if is_whole or team.f_lid == league.lid or key in playing
        }
        self.players = {
            each.player_id: each for each in tables.players if each.owned_by_team_id in self.teams
        }
        self.showings = grouped(tables.match_data, lambda each: each.f_match_id)
        names = UniqueNames()
        self.team_names = {
            key: names.take(team.name or _("Team {number}").format(number=key))
            for key, team in self.teams.items()
        }
        coaches, names = {each.coach_id: each.name for each in tables.coaches}, UniqueNames()
        self.coach_names = {
            key: names.take(coaches.get(key) or _("Coach {number}").format(number=key))
            for key in dict.fromkeys(team.owned_by_coach_id for team in self.teams.values())
        }
        gone = {each.coach_id for each in tables.coaches if each.retired}
        #: NAFLM counts a retired coach's teams as retired too.
        self.retired = {
            key for key, team in self.teams.items() if team.retired or team.owned_by_coach_id in gone
        }

    @property
    def identities(self) -> list[str]:
        """Return digests that identify the league.

        They leave out all that play changes, so a later dump has the same. The first is stored. The first
        release stored the last, which has the league's name in it.
        """
        first_team = self.teams[min(self.teams)].name if self.teams and not self.league.date else ""
        several = self.is_whole and len({team.f_lid for team in self.teams.values()} - {0}) > 1
        leagues = [self.league._replace(name=""), self.league] if self.league.date else [self.league]
        return [
            hashlib.sha256(repr(("naflm", *each, first_team, several)).encode()).hexdigest()
            for each in leagues
        ]

    def injury(self, code: int | None) -> str:
        """Return what an injury's number stands for: `mng`, `ni`, a characteristic, `dead`, or nothing."""
        last = ["pa", "dead"] if self.tables.has_passing else ["dead"]
        return dict(enumerate(["mng", "ni", "ma", "av", "ag", "st", *last], start=2)).get(code or 0, "")
