"""Which team of the league each name in a file of results is, and the teams to add."""

from collections import Counter
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from import_export.jobs.asking import Asker
from import_export.results import merging
from import_export.results.games import FileResults
from import_export.results.matching import Known, meeting_of
from import_export.results.names import name_key, team_key
from import_export.teams.fitting.names import Names
from leagues.models import League
from rulebook.text import listing, plain
from teams.services.history import UNKNOWN_RACE

LONGEST_NAME = 60
#: A form holds only so many fields.
MOST_RACES = 100


@dataclass
class NewTeam:
    coach: str = ""
    #: A key of the league's races.
    race: str | None = None
    #: As they are written, the latest last.
    races: dict[str, str] = field(default_factory=dict)


def tidy(name: str) -> str:
    return " ".join(name.split())


class Teams:
    def __init__(self, league: League, scores: FileResults, known: list[Known], asker: Asker) -> None:
        self.scores, self.asker, self.names = scores, asker, Names(league.rules)
        self.existing = list(league.teams.order_by("pk").values_list("name", flat=True))
        self._by_spelling = {name_key(name): name for name in self.existing}
        self._by_key = {team_key(name): name for name in reversed(self.existing)}
        self.raceless = set(league.teams.filter(race=UNKNOWN_RACE).values_list("name", flat=True))
        self._merged: dict[str, str] = {}
        written = Counter(side.team for game in scores.games for side in game.sides)
        written.update(team.name for team in scores.teams if team.season)
        # The commonest spelling is the team's name, and the one that others are offered.
        for name, _count in written.most_common():
            self._by_key.setdefault(team_key(name), tidy(name))
        self._own = {
            name: self._by_spelling.get(name_key(name)) or self._by_key[team_key(name)] for name in written
        }
        self._offer_merges(known)

    def name(self, written: str) -> str:
        own = self._own.get(written) or self._by_key.get(team_key(written), written)
        return self._merged.get(own, own)

    def _offer_merges(self, known: list[Known]) -> None:
        existing = set(self.existing)
        new = [name for name in self._by_key.values() if name not in existing]
        games = ([self.name(side.team) for side in game.sides] for game in self.scores.games)
        offers = merging.offers(self.existing, new, games)
        self._merged = merging.ask(self.asker, offers, self._merged_before(offers, known))

    def _merged_before(self, offers: dict[str, list[str]], known: list[Known]) -> dict[str, str]:
        """A repeat that is not given the answers again must not add those games under the other name."""
        existing = set(self.existing)
        guesses = {
            name: own[0] for name, near in offers.items() if (own := [n for n in near if n in existing])
        }
        if not guesses:
            return {}
        spare = Counter((m.season, m.result, m.round, m.day) for m in known if m.is_imported)
        spare.update(("", m.result, m.round, m.day) for m in known if m.is_imported)
        suspects = []
        for game in self.scores.games:
            names = [self.name(side.team) for side in game.sides]
            row = meeting_of(game, *(guesses.get(name, name) for name in names))
            if misspelled := guesses.keys() & names:
                suspects.append(((row.season, row.result, row.round, row.day), misspelled))
            else:
                spare[row.season, row.result, row.round, row.day] -= 1
        games = Counter(name for _key, names in suspects for name in names)
        found = Counter(name for key, names in suspects if spare[key] > 0 for name in names)
        return {name: guesses[name] for name in found if 2 * found[name] >= games[name]}

    def new_among(self, names: set[str]) -> dict[str, NewTeam]:
        """Each has the coach and the race that the files give it last."""
        names = names - set(self.existing)
        new = {name: NewTeam() for name in self._by_key.values() if name in names}
        facts = [(each.name, each.coach, each.race) for each in self.scores.teams]
        facts += [(side.team, side.coach, side.race) for game in self.scores.games for side in game.sides]
        for name, coach, race in facts:
            if (coach or race) and (team := new.get(self.name(name))):
                team.coach = tidy(coach)[:LONGEST_NAME].strip() or team.coach
                if key := plain(race):
                    team.races[key] = team.races.pop(key, race)
        if late := sum(
            self.name(name) in self.raceless for name in {name for name, _coach, race in facts if race}
        ):
            note = _("Teams that are here already keep their coach and their unknown race: {count}.")
            self.asker.note(note.format(count=late))
        races: dict[str, str | None] = {}
        for name, team in new.items():
            team.coach = team.coach or _("Coach of {team}").format(team=name)[:LONGEST_NAME].strip()
            for key, race in team.races.items():
                if key not in races:
                    races[key] = self._race(key, race[:LONGEST_NAME], len(races) < MOST_RACES)
                team.race = races[key]
            if len({races[key] or key for key in team.races}) > 1:
                note = _("{team} is given as {races}. It comes in as the last.")
                self.asker.note(note.format(team=name, races=listing(team.races.values())))
        if raceless := sum(team.race is None for team in new.values()):
            note = _(
                "Teams whose race is not known get the race Unknown, which is added to the rules: {count}."
            )
            self.asker.note(note.format(count=raceless))
        return new

    def _race(self, key: str, written: str, may_ask: bool) -> str | None:
        if found := self.names.race(written):
            return found.key
        if not may_ask:
            return None
        races = [race for race in self.names.races.nearest_first(written) if race.key != UNKNOWN_RACE]
        options = {UNKNOWN_RACE: _("Unknown")} | {race.key: race.name for race in races}
        label = _("Which race is “{name}”?").format(name=written)
        help = _("The nearest are {names}.").format(names=listing(race.name for race in races[:3]))
        answer = self.asker.ask(f"race:{key[:60]}", label, options, UNKNOWN_RACE, help=help, group=_("Races"))
        if answer == UNKNOWN_RACE:
            self.asker.note(_("There is no race called “{name}”.").format(name=written))
        return None if answer == UNKNOWN_RACE else answer
