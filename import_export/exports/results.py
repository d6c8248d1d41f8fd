"""Results, in the columns that the import, `torshov table` and `torshov backtest` read."""

from typing import Any

from django.utils.translation import gettext as _

from competitions.models import Stage
from import_export.exports.games import ExportedGame, games_in, race_name
from import_export.exports.selection import Selection
from import_export.results.names import name_key
from interface.reports.columns import Column
from interface.reports.tables import Table
from leagues.models import League


def _pair(name: str, kind: Any = "number") -> list[Column]:
    return [Column(f"{side}_{name}", f"{side}_{name}", kind) for side in ("home", "away")]


# The headings are a file format, and so are not translated.
COLUMNS = [
    Column("competition", "competition", "text"),
    Column("round", "round"),
    Column("home", "home", "text"),
    Column("away", "away", "text"),
    *_pair("td"),
    *_pair("cas"),
    Column("date", "date", "day"),
    Column("season", "season", "text"),
    *_pair("coach", "text"),
    *_pair("race", "text"),
    *_pair("tv", "gold"),
    Column("result", "result", "text"),
    Column("conceder", "conceder", "text"),
    *_pair("result", "text"),
]


def results_table(selection: Selection) -> Table:
    league = selection.league
    # The matches come first, so that none can name a stage or a coach that is newer than these lists.
    games = games_in(selection.results())
    places = table_names(league)
    coaches = dict(league.members.values_list("pk", "name"))

    def row(game: ExportedGame) -> dict[str, Any]:
        season, competition = places.get((game.stage_id, game.is_friendly), ("", str(game.occasion)))
        cells = {
            "competition": competition,
            "round": game.round,
            "date": game.played_at,
            "season": season,
            "result": game.result,
            "conceder": game.conceder,
        }
        for role, side in (("home", game.home), ("away", game.away)):
            cells |= {
                role: side.team,
                f"{role}_td": side.touchdowns,
                f"{role}_cas": side.casualties,
                f"{role}_coach": coaches[side.coach_id],
                f"{role}_race": race_name(league.rules, side.race),
                f"{role}_tv": side.value,
                f"{role}_result": _letter(game, role, side.outcome),
            }
        return cells

    return Table("results", _("Results"), COLUMNS, [row(game) for game in games])


def _letter(game: ExportedGame, role: str, outcome: str) -> str:
    """Return a side's result as a letter.

    The score alone does not say who won a shoot-out, or that both sides forfeited.
    """
    if outcome == "loss" and not game.was_played:
        return "F"
    return "C" if game.conceder == role else outcome[:1].upper()


def table_names(league: League) -> dict[tuple[int | None, bool], tuple[str, str]]:
    """Return each table's season and unique name, by stage and by whether a match is a friendly.

    `torshov table` makes one table for each name, so a season's friendlies have one of their own.
    """
    stages = list(Stage.objects.filter(season__league=league).select_related("season").order_by("pk"))
    taken: set[str] = set()

    def unique(title: str) -> str:
        name, number = title, 1
        while name_key(name) in taken:
            number += 1
            name = f"{title}, {number}"
        taken.add(name_key(name))
        return name

    places: dict[tuple[int | None, bool], tuple[str, str]] = {
        (stage.pk, False): (stage.season.name, unique(stage.title)) for stage in stages
    }
    seasons = dict.fromkeys(stage.season for stage in stages)
    friendlies = {season: unique(_("{season}, Friendlies").format(season=season)) for season in seasons}
    return places | {(stage.pk, True): (stage.season.name, friendlies[stage.season]) for stage in stages}
