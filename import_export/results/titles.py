"""Which seasons an import finishes, and whom that makes champions."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import timedelta
from itertools import chain

from django.utils.translation import gettext as _

from import_export.jobs.asking import Asker
from import_export.jobs.preview import PreviewTable
from import_export.results import layouts
from import_export.results.changes import Changes, TableName
from import_export.results.meetings import Meeting
from import_export.results.names import label_key, slug_of
from import_export.results.places import Places
from import_export.results.tables import table_of
from leagues.models import League
from rulebook.schema.standings import Margin, Table
from rulebook.season.games import NO_ONE
from rulebook.text import listing

#: A season with no game for this long is over.
_LONG_AGO = timedelta(120)
#: These are each table's games and byes, as they will be after the import.
Tables = Mapping[TableName, Sequence[Meeting]]


def scoring_of(usual: Table, changes: Changes, season: str) -> Table:
    """Return a season's table settings.

    The files give points for each lead. One that is greater than any listed scores as the greatest.
    """
    points, bonuses = changes.scorings.get(label_key(season)), changes.bonuses.get(label_key(season), {})
    if not points:
        return usual
    widest = (min(points), 0, max(points))
    margins = [Margin(lead=lead, points=each) for lead, each in points.items() if lead not in widest]
    loss, draw, win = (points[lead] for lead in widest)
    return usual.model_copy(
        update={"win": win, "draw": draw, "loss": loss, "margins": margins, "bonuses": bonuses}
    )


class Titles:
    """Works out which seasons an import finishes, and their champions."""

    def __init__(
        self, league: League, places: Places, changes: Changes, tables: Tables, asker: Asker
    ) -> None:
        self.league, self.places, self.changes, self.asker = league, places, changes, asker
        self.seasons: defaultdict[str, dict[TableName, Sequence[Meeting]]] = defaultdict(dict)
        for place, games in tables.items():
            self.seasons[place.season][place] = games

    def seasons_to_finish(self, names: list[str], goes_on: bool) -> list[str]:
        """Return the seasons that the import finishes.

        `names` are the file's seasons, the oldest first. One that is being played here is left running.
        """
        played_here = {
            each.season for each in self.changes.known if each.status != "scheduled" and not each.is_imported
        }
        own = [
            name
            for name in names
            if not (season := self.places.season(TableName(name)))
            or (
                name in self.places.imported_seasons
                and not season.is_finished
                and label_key(name) not in played_here
            )
        ]
        if own and own[-1] == names[-1]:
            options = {"finished": _("It is finished"), "running": _("It is still being played")}
            label = _("Is the last season, {season}, over?").format(season=own[-1])
            usual = "finished" if not goes_on and self._seems_over(own[-1]) else "running"
            if (
                self.asker.ask("last", label, options, usual, memory=f"last {label_key(own[-1])}")
                != "finished"
            ):
                own.pop()
        return [name for name in own if all(game.score for game in chain(*self.seasons[name].values()))]

    def _seems_over(self, season: str) -> bool:
        """Return whether the season seems to be over.

        With no sign that it is, it goes on, and no one is crowned.
        """
        tables, today = self.seasons[season], self.league.today
        play_offs = [games for place, games in tables.items() if layouts.is_for_play_offs(place.stage)]
        if play_offs and all(map(layouts.champion_by_play_offs, play_offs)):
            return True
        if self.places.season(TableName(season)):
            return False
        if days := [game.day for game in chain(*tables.values()) if game.day]:
            return max(days) < today - _LONG_AGO
        if play_offs:
            return False
        if years := re.findall(r"(?<!\d)((?:19|20)\d\d)(?:\W(\d\d))?(?!\d)", season):
            return max(
                int(year) + bool(next_year) for year, next_year in years
            ) < today.year or _have_all_met(tables)
        return _have_all_met(tables)

    def champions(self) -> PreviewTable | None:
        ended = {each.name for each in self.places.seasons.values() if each.is_finished}
        ended = (ended & self.places.imported_seasons).union(self.changes.seasons_to_finish)
        finished = [name for name in self.seasons if name in ended]
        rows = []
        for season in finished:
            for competition in dict.fromkeys(place.competition for place in self.seasons[season]):
                own = {
                    p.stage: games
                    for p, games in self.seasons[season].items()
                    if p.competition == competition and games
                }
                laid_out = layouts.lay_out(own)
                last = max((each.step for each in laid_out.values()), default=0)
                for stage, layout in laid_out.items():
                    if layout.step == last or layout.tier:
                        place = TableName(season, competition, stage)
                        rows.append([self._title(place), self._winners(place, own[stage])])
        columns = [_("Table"), _("Won by")]
        return PreviewTable(title=_("Champions"), columns=columns, rows=rows, is_open=True) if rows else None

    def _title(self, place: TableName) -> str:
        stage = self.places.stages.get(place)
        title = stage.title if stage else str(place)
        return self.changes.season_names.get(place.season, place.season) + title.removeprefix(place.season)

    def _winners(self, place: TableName, games: Sequence[Meeting]) -> str:
        is_play_off = layouts.is_for_play_offs(place.stage)
        if is_play_off and not layouts.champion_by_play_offs(games):
            self._ask_for_the_final(place, games)
        stage = self.places.stages.get(place)
        scoring = scoring_of(self.league.rules.table, self.changes, place.season)
        rows = table_of(games, stage.scoring if stage else scoring, is_play_off)
        return listing(self.changes.team_names.get(row.name, row.name) for row in rows if row.rank == 1)

    def _ask_for_the_final(self, place: TableName, games: Sequence[Meeting]) -> None:
        rows = {
            str(number): each
            for number, each in enumerate(games, 1)
            if each in self.changes.games and each.winner
        }
        if not rows:
            return
        options = {"table": _("None: their table decides")} | {
            number: str(row) for number, row in rows.items()
        }
        key = f"final:{slug_of(str(place))}"
        label = _("Which game is the final of {table}?").format(table=place)
        help = _("The games make no bracket that ends in one final.")
        if (answer := self.asker.ask(key, label, options, help=help, memory=key)) in rows:
            rows[answer or ""].game.is_the_final = True


def _have_all_met(tables: Tables) -> bool:
    for games in tables.values():
        pairs = {game.teams for game in games if game.away != NO_ONE}
        size = len({team for pair in pairs for team in pair})
        if 2 * len(pairs) < size * (size - 1):
            return False
    return True
