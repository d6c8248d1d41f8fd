"""The season and the stage that each game of a file goes into."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from datetime import date, timedelta

from django.utils.translation import gettext as _

from competitions.models import Season, Stage
from import_export.jobs.asking import Asker
from import_export.results.changes import Row, TableName
from import_export.results.known import KnownMatch
from import_export.results.names import LONGEST_NAME, label_key, slug_of, tidy
from import_export.results.team_names import NO_COINCIDENCE
from leagues.models import League
from rulebook.text import listing

#: A season's games may have begun this long before it was set up here.
_LEAD_IN = timedelta(180)

#: It is in no reader's language, since a later import knows the season by this name.
UNNAMED_SEASON = "Imported results"


class Places:
    """Decides which season and stage each game goes into."""

    def __init__(self, league: League, asker: Asker) -> None:
        self.asker = asker
        self.imported_seasons = set(league.seasons.exclude(imports=None).values_list("name", flat=True))
        #: This maps present names to new ones.
        self.new_season_names: dict[str, str] = {}
        self.seasons = {label_key(each.name): each for each in league.seasons.all()}
        stages = Stage.objects.filter(season__league=league).select_related("season")
        self.stages = {TableName(each.season.name, each.competition.name, each.name): each for each in stages}
        self.imported_stages = set(stages.exclude(imports=None).values_list("pk", flat=True))
        self._main = {
            label_key(p.season): p.competition for p, s in self.stages.items() if s.competition.is_main
        }
        #: This holds every way in which a sheet may call a place, by keys. It gains those that are made.
        self._called: dict[tuple[str, ...], TableName] = {}
        self._spellings: dict[tuple[str, ...], str] = {
            (key,): each.name for key, each in self.seasons.items()
        }
        for place, stage in self.stages.items():
            season, competition, name = map(label_key, place)
            self._spellings[season, competition] = place.competition
            self._called[season, competition, name] = place
            self._called.setdefault((season, label_key(str(stage)), ""), place)
            self._called.setdefault((season, "", label_key(str(stage))), place)
            if stage.competition.is_main:
                self._called[season, "", name] = place

    def assign(self, rows: Sequence[Row], known: list[KnownMatch], byes: Sequence[Row]) -> None:
        self._name_seasons([*rows, *byes], known)
        for row in [*rows, *byes]:
            row.place = self._named(*row.game.table_names)
        renamed = self._renamed(rows, known)
        seasons = {new.season: old.season for new, old in renamed.items() if not self.season(new)}
        self.new_season_names = _new_names(seasons, rows, known, self.imported_seasons)
        for row in [*rows, *byes]:
            season = seasons.get(row.place.season, row.place.season)
            row.place = renamed.get(row.place) or self._named(season, *row.place[1:])
            stage = self.stages.get(row.place)
            row.season, row.stage_id = label_key(row.place.season), stage.pk if stage else None

    def _name_seasons(self, rows: Sequence[Row], known: list[KnownMatch]) -> None:
        """Give a season to each game that has none."""
        loose = [(row.game, row) for row in rows if not row.game.season]
        running = [key for key, season in self.seasons.items() if not season.is_finished]
        named = {game.competition for game, _row in loose} - {""}
        keys = set(map(label_key, named))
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
            if len(loose) < len(rows):
                label = _("Which season are the games with none from?")
                help = loose[0][0].about(_("it is the first of them")) + " " + help
                note = _("The games for which the file names no season go into “{season}”.")
            name = self.asker.ask("season", label, {}, usual, help=help)
            if name and "season" not in self.asker.answers:
                self.asker.note(note.format(season=name))
            for game, _row in loose:
                game.season = tidy(name or "") or UNNAMED_SEASON

    def _are_seasons(self, competitions: set[str], are_parts: bool) -> bool:
        options = {"seasons": _("Each is a season of its own"), "parts": _("They are parts of one season")}
        usual = "parts" if are_parts or self.asker.answers.get("season") else "seasons"
        label, help = (
            _("What are the file's competitions?"),
            listing(n[:40] for n in sorted(competitions)[:8]),
        )
        memory = f"competitions from {min(competitions)}"
        return self.asker.ask("competitions", label, options, usual, help=help, memory=memory) == "seasons"

    def _likely_season(self, rows: list[Row], known: list[KnownMatch]) -> str | None:
        """Return the season that the rows seem to be from, or None if they may as well be older than the
        running one.
        """
        by_season: defaultdict[str, list[KnownMatch]] = defaultdict(list)
        for match in known:
            by_season[match.season].append(match)
        results = Counter(row.result for row in rows if row.score)
        dated = Counter((row.teams, row.day) for row in rows if row.day)
        first_day = min((row.day for row in rows if row.day), default=date.max)
        pairs, is_doubtful, likeliest = Counter(row.teams for row in rows), False, (0.0, "")
        for key, season in self.seasons.items():
            matches = by_season[key]
            played = Counter(match.result for match in matches if match.score)
            days = [match.day for match in matches if match.day]
            is_then = first_day == date.max or not days or first_day <= max(days) + _LEAD_IN
            on_the_day = Counter((match.teams, match.day) for match in matches if match.day) & dated
            same = max((played & results).total(), on_the_day.total())
            if 2 * same > min(played.total(), results.total()) and is_then:
                likeliest = max(likeliest, (same, season.name))
            if not season.is_finished and first_day >= season.created_at.date() - _LEAD_IN:
                shared = (Counter(match.teams for match in matches) & pairs).total()
                is_doubtful |= shared > 0
                if shared == len(rows):
                    likeliest = max(likeliest, (0.5, season.name))
        return likeliest[1] or (None if is_doubtful else UNNAMED_SEASON)

    def _named(self, *names: str) -> TableName:
        """Return a season, a competition and a stage, as the league spells them or else as they
        first came.
        """
        short = [tidy(name)[:LONGEST_NAME].strip() for name in names]
        keys = tuple(map(label_key, short))
        if keys not in self._called:
            season, competition = (self._spellings.setdefault(keys[: at + 1], short[at]) for at in (0, 1))
            self._called[keys] = TableName(season, competition or self._main.get(keys[0], ""), short[2])
        return self._called[keys]

    def _renamed(self, rows: Sequence[Row], known: list[KnownMatch]) -> dict[TableName, TableName]:
        """Find the new places that hold most games of a table that was imported under another name.

        A workbook's only sheet names nothing, for one, but is a season once there is a second.
        """
        holders: defaultdict[Hashable, set[TableName]] = defaultdict(set)
        for row in rows:
            if row.place not in self.stages:
                holders[row.likeness].add(row.place)
        before: defaultdict[int | None, list[KnownMatch]] = defaultdict(list)
        for match in known:
            if match.is_imported and match.score:
                before[match.stage_id].append(match)
        found: dict[TableName, TableName] = {}
        named = {row.place for row in rows}
        for old in [place for place in self.stages if place not in named]:
            own = before[self.stages[old].pk]
            shared = Counter(
                place for match in own for place in sorted(holders[match.likeness] - found.keys())
            )
            new, count = shared.most_common(1)[0] if shared else (old, 0)
            # A table may have been cut into divisions.
            count = sum(each for place, each in shared.items() if place.season == new.season)
            is_in_a_known_season = any(each.season == old.season for each in found.values())
            is_sure = count >= NO_COINCIDENCE or all(match.day for match in own) or is_in_a_known_season
            if 2 * count > len(own) and self._is_one_table(new, old, is_sure):
                found[new] = old
        return found

    def _is_one_table(self, new: TableName, old: TableName, is_sure: bool) -> bool:
        key, options = f"table:{slug_of(str(new))}", {"same": _("Yes"), "apart": _("No, it is another table")}
        label = _("Is {new} the table that is here as {old}?").format(new=new, old=self.stages[old].title)
        usual, help = "same" if is_sure else None, _("It has the same games.")
        return self.asker.ask(key, label, options, usual, help=help, memory=f"{key} as {old}") == "same"

    def season(self, place: TableName) -> Season | None:
        return self.seasons.get(label_key(place.season))


def _new_names(
    seasons: dict[str, str], rows: Sequence[Row], known: list[KnownMatch], imported: set[str]
) -> dict[str, str]:
    """Return the seasons' new names.

    A season follows its name in the sheet, unless it has been given another one here.
    """
    renamed_here = {
        each.season for each in known if each.source and label_key(each.source.season) != each.season
    }
    still_named = {row.place.season for row in rows}
    return {
        old: new
        for new, old in seasons.items()
        if old in imported and old not in still_named and label_key(old) not in renamed_here
    }


def oldest_first(first_days: dict[str, date | None]) -> list[str]:
    """Sort seasons by date. Without dates they keep the file's order, except that "S2" comes before "S10"."""
    if all(first_days.values()):
        return sorted(first_days, key=lambda name: first_days[name] or date.min)
    series: defaultdict[str, list[str]] = defaultdict(list)
    for name in sorted(first_days, key=lambda name: [-int(n) for n in re.findall(r"\d+", name)]):
        series[re.sub(r"\d+", "", name)].append(name)
    return [series[re.sub(r"\d+", "", name)].pop() for name in first_days]
