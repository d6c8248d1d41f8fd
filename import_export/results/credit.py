"""The coach and the race of each side, as they were on the day of the game."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from django.utils.translation import gettext as _

from import_export.jobs.asking import Asker
from import_export.results.games import ListedTeam
from import_export.results.known import KnownMatch
from import_export.results.meetings import Meeting
from import_export.results.names import LONGEST_NAME, label_key, name_key, near_names, slug_of, tidy
from import_export.teams.fitting.names import Names
from leagues.models import League
from rulebook.house.comparison import PLACEHOLDER_RACE
from rulebook.text import listing, plain

#: A form holds only so many fields.
MOST_ASKED = 100
_OWN = "apart"


def stand_in_coach(team: str) -> str:
    """Return a name for a team's unknown coach.

    It is in no reader's language, since a later import knows the coach by this name.
    """
    return f"Coach of {team}"[:LONGEST_NAME].strip()


def fill_in(rows: Sequence[Meeting], listed: Sequence[ListedTeam]) -> None:
    """Fill in missing coaches and races.

    A side that names no coach or race takes its season's from a list of teams, or from its other games. The
    listed teams have the league's names, and the rows are in the order of play.
    """
    for fact in ("coach", "race"):
        told = {(label_key(each.season), each.name): said for each in listed if (said := getattr(each, fact))}
        sides = [(label_key(row.game.season), team, side) for row in rows for team, side in row.sides.items()]
        latest = {
            (season, team): said for season, team, side in reversed(sides) if (said := getattr(side, fact))
        }
        for season, team, side in sides:
            if said := getattr(side, fact):
                latest[season, team] = said
            else:
                setattr(
                    side,
                    fact,
                    told.get((season, team)) or latest.get((season, team)) or told.get(("", team), ""),
                )


class Credit:
    """Says which member and which race each name in the files is."""

    def __init__(self, league: League, known: list[KnownMatch], asker: Asker) -> None:
        self.asker, self._names = asker, Names(league.rules)
        self.members = set(league.members.values_list("name", flat=True))
        self.present_coaches = dict(league.teams.values_list("name", "coach__name"))
        # What a name stood for in an earlier import holds, whatever the coach is called by now.
        self._coaches = {
            name_key(side.coach): match.coaches[team]
            for match in known
            for team, side in match.sides.items()
            if side.coach and match.coaches[team]
        }
        for member, names in league.members.values_list("name", "merged_names"):
            self._coaches |= dict.fromkeys(map(name_key, names), member)
        self._coaches |= {name_key(name): name for name in self.members}
        self._races: dict[str, str] = {}

    def coach(self, written: str) -> str:
        """Return the name of the member that a written name means, who may be a new one."""
        name = tidy(written)[:LONGEST_NAME].strip()
        return name and self._coaches.setdefault(name_key(name), name)

    def ask_about_coaches(self, rows: Sequence[Meeting]) -> None:
        """Ask about doubtful coaches.

        A new name on a team may be its present coach, or a slip for another name on that team.
        """
        by_team: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for row in rows:
            for team, side in row.sides.items():
                by_team[team].update(filter(None, [self.coach(side.coach)]))
        named = {name for names in by_team.values() for name in names}
        for team, counts in by_team.items():
            present = self.present_coaches.get(team, stand_in_coach(team))
            missing = [] if present in named or present == stand_in_coach(team) else [present]
            near = near_names(sorted(counts, key=lambda name: (name not in self.members, -counts[name])))
            for name in counts.keys() - self.members:
                if others := missing + near.get(name, []):
                    self._ask_about_coach(name, team, others)

    def _ask_about_coach(self, name: str, team: str, others: list[str]) -> None:
        by_slug = {slug_of(each): each for each in others}
        options = {_OWN: _("Another coach")} | {
            s: _("The same as {coach}").format(coach=n) for s, n in by_slug.items()
        }
        label = _("Who is “{name}”, who coaches {team} in the file?").format(name=name, team=team)
        key = f"coach:{slug_of(name)}"
        if (answer := self.asker.ask(key, label, options, group=_("Coaches"), memory=key)) in by_slug:
            self._coaches[name_key(name)] = by_slug[answer or ""]

    def race(self, written: str) -> str:
        """Return the key of the league's race that a written name means, or "" for a blank."""
        if (key := plain(written)) and key not in self._races:
            found = self._names.race(written[:LONGEST_NAME])
            self._races[key] = found.key if found else self._ask_about_race(key, written[:LONGEST_NAME])
        return self._races.get(key, "")

    def _ask_about_race(self, key: str, written: str) -> str:
        if len(self._races) >= MOST_ASKED:
            return PLACEHOLDER_RACE
        races = [race for race in self._names.races.nearest_first(written) if race.key != PLACEHOLDER_RACE]
        answer = self.asker.ask(
            f"race:{key[:60]}",
            _("Which race is “{name}”?").format(name=written),
            {PLACEHOLDER_RACE: _("Unknown")} | {race.key: race.name for race in races},
            PLACEHOLDER_RACE,
            help=_("The nearest are {names}.").format(names=listing(race.name for race in races[:3])),
            memory=f"race:{key[:60]}",
        )
        if answer == PLACEHOLDER_RACE:
            self.asker.note(
                _("There is no race called “{name}”, so it comes in as Unknown.").format(name=written)
            )
        return answer or PLACEHOLDER_RACE
