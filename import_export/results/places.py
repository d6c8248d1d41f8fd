"""The season and the stage that each game of a file goes into."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from django.utils.translation import gettext as _

from competitions.models import Season, Stage
from import_export.jobs.asking import Asker
from import_export.results.games import FileGame, apart_names
from import_export.results.matching import Known, Meeting
from import_export.results.names import team_key
from import_export.results.team_names import LONGEST_NAME, tidy
from leagues.models import League
from rulebook.text import listing

#: How long before a season was set up here its games may have begun.
_LEAD_IN = timedelta(180)
#: Two tables may share fewer games than this by chance.
_NO_COINCIDENCE = 3


class Place(NamedTuple):
    """By the names that `history.stage` takes."""

    season: str
    competition: str = ""
    stage: str = ""

    def __str__(self) -> str:
        return listing(filter(None, self))


class Places:
    def __init__(self, league: League, asker: Asker) -> None:
        self.asker = asker
        self.seasons = {team_key(each.name): each for each in league.seasons.all()}
        stages = Stage.objects.filter(season__league=league).select_related("season")
        self.stages = {Place(each.season.name, each.competition.name, each.name): each for each in stages}
        #: Every way in which a sheet may call a place, by keys. It gains those that are made.
        self._called: dict[tuple[str, ...], Place] = {}
        self._spellings: dict[tuple[str, ...], str] = {
            (key,): each.name for key, each in self.seasons.items()
        }
        for place, stage in self.stages.items():
            season, competition, name = map(team_key, place)
            self._spellings[season, competition] = place.competition
            self._called[season, competition, name] = place
            self._called.setdefault((season, team_key(str(stage)), ""), place)
            self._called.setdefault((season, "", team_key(str(stage))), place)
            if stage.competition.is_main and not name:
                self._called[season, "", ""] = place

    def name_seasons(self, games: Sequence[FileGame], rows: Sequence[Meeting], known: list[Known]) -> None:
        """Gives a season to each game that has none."""
        loose = [(game, row) for game, row in zip(games, rows, strict=True) if not game.season]
        running = [key for key, season in self.seasons.items() if not season.is_finished]
        named = {game.competition for game, _row in loose} - {""}
        keys = set(map(team_key, named))
        are_parts = keys.isdisjoint(self.seasons) and any(
            (s, k, "") in self._called for s in running for k in keys
        )
        if named and self._are_seasons(named, are_parts):
            for game, _row in loose:
                game.season, game.competition = game.competition, ""
        if loose := [(game, row) for game, row in loose if not game.season]:
            usual = self._likely_season([row for _game, row in loose], known)
            help = _("The file does not say. Give a season of the league, or the name of a new one.")
            label = _("Which season are the games from?")
            note = _("The file names no season, so its games go into “{season}”.")
            if len(loose) < len(games):
                label = _("Which season are the games with none from?")
                help = loose[0][0].about(_("it is the first of them")) + " " + help
                note = _("The games for which the file names no season go into “{season}”.")
            name = self.asker.ask("season", label, {}, usual, help=help)
            if name and "season" not in self.asker.answers:
                self.asker.note(note.format(season=name))
            for game, _row in loose:
                game.season = tidy(name or "") or _("Imported results")

    def _are_seasons(self, competitions: set[str], are_parts: bool) -> bool:
        options = {"seasons": _("Each is a season of its own"), "parts": _("They are parts of one season")}
        usual = "parts" if are_parts or self.asker.answers.get("season") else "seasons"
        label, help = (
            _("What are the file's competitions?"),
            listing(n[:40] for n in sorted(competitions)[:8]),
        )
        return self.asker.ask("competitions", label, options, usual, help=help) == "seasons"

    def _likely_season(self, rows: list[Meeting], known: list[Known]) -> str | None:
        """None if they may be from the season that is being played, and may just as well be older."""
        by_season: defaultdict[str, list[Known]] = defaultdict(list)
        for match in known:
            by_season[match.season].append(match)
        results = Counter(row.result for row in rows if row.score)
        first_day = min((row.day for row in rows if row.day), default=date.max)
        pairs, is_doubtful, likeliest = Counter(row.teams for row in rows), False, (0.0, "")
        for key, season in self.seasons.items():
            matches = by_season[key]
            played = Counter(match.result for match in matches if match.score)
            days = [match.day for match in matches if match.day]
            is_then = first_day == date.max or not days or first_day <= max(days) + _LEAD_IN
            if 2 * (same := (played & results).total()) > min(played.total(), results.total()) and is_then:
                likeliest = max(likeliest, (same, season.name))
            if not season.is_finished and first_day >= season.created_at.date() - _LEAD_IN:
                shared = (Counter(match.teams for match in matches) & pairs).total()
                is_doubtful |= shared > 0
                if shared == len(rows):
                    likeliest = max(likeliest, (0.5, season.name))
        return likeliest[1] or (None if is_doubtful else _("Imported results"))

    def of(self, game: FileGame) -> Place:
        stage = listing(filter(None, (game.division, apart_names()[game.apart] if game.apart else "")))
        return self.named(game.season, game.competition, stage)

    def named(self, *names: str) -> Place:
        """A season, a competition and a stage, as the league spells them or else as they first came."""
        short = [tidy(name)[:LONGEST_NAME].strip() for name in names]
        keys = tuple(map(team_key, short))
        if keys not in self._called:
            season, competition = (self._spellings.setdefault(keys[: at + 1], short[at]) for at in (0, 1))
            self._called[keys] = Place(season, competition, short[2])
        return self._called[keys]

    def renamed(
        self, places: Sequence[Place], rows: Sequence[Meeting], known: list[Known]
    ) -> dict[Place, Place]:
        """New places that hold every game of a table that was imported under another name.

        A workbook's only sheet names nothing, for one, but is a season once there is a second.
        """
        games: defaultdict[Place, Counter[Hashable]] = defaultdict(Counter)
        holder: defaultdict[Hashable, dict[Place, None]] = defaultdict(dict)
        for place, row in zip(places, rows, strict=True):
            if place not in self.stages:
                games[place][row.likeness] += 1
                holder[row.likeness][place] = None
        before: defaultdict[int | None, Counter[Hashable]] = defaultdict(Counter)
        for match in (match for match in known if match.is_imported):
            before[match.stage_id][match.likeness] += 1
        found, named = {}, set(places)
        for old, stage in self.stages.items():
            if old in named or (own := before[stage.pk]).total() < _NO_COINCIDENCE:
                continue
            candidates = (each for each in holder[next(iter(own))] if each not in found)
            if new := next(
                (p for p in candidates if all(games[p][key] >= n for key, n in own.items())), None
            ):
                found[new] = old
                note = _("{new} has all the games of {old}, and is taken to be it.")
                self.asker.note(note.format(new=new, old=stage.title))
        return found

    def season(self, place: Place) -> Season | None:
        return self.seasons.get(team_key(place.season))

    def stage(self, place: Place) -> Stage | None:
        return self.stages.get(place)


def oldest_first(first_days: dict[str, date | None]) -> list[str]:
    """By date. Without dates they keep the file's order, except that "S2" comes before "S10"."""
    if all(first_days.values()):
        return sorted(first_days, key=lambda name: first_days[name] or date.min)
    series: defaultdict[str, list[str]] = defaultdict(list)
    for name in sorted(first_days, key=lambda name: [-int(n) for n in re.findall(r"\d+", name)]):
        series[re.sub(r"\d+", "", name)].append(name)
    return [series[re.sub(r"\d+", "", name)].pop() for name in first_days]
