"""Who won each tournament."""

from import_export.jobs.asking import Asker
from import_export.naflm import results
from import_export.naflm import tables as rows
from import_export.naflm.source import Source
from import_export.naflm.tournament import Tournament
from rulebook.schema import Ruleset
from rulebook.season.games import SideResult, TableGame
from rulebook.season.rows import Figures, Row
from rulebook.season.table import standings
from rulebook.text import _
from rulebook.working import Line, Working

_PODIUM = (1, 2, 3)
_SHARED = "shared"


def named_podium(tournament: Tournament, prizes: list[rows.Prize]) -> list[int]:
    """Return the podium by the tournament's prizes, or else by its final and its game for third place."""
    places: dict[int, int] = {}
    for number, place in results.PLACE_DECIDED_BY.items():
        games = [each for each in tournament.played if each.round == number]
        decided = [each for each in games if each.team1_score != each.team2_score]
        if len(orders := {_winner_first(each) for each in decided}) == 1:
            places |= dict(enumerate(orders.pop(), start=place))
    places |= {each.type: each.team_id for each in prizes if each.team_id in tournament.teams}
    podium: list[int] = []
    for place in _PODIUM:
        if place not in places or places[place] in podium:
            break
        podium.append(places[place])
    return podium


def _winner_first(match: rows.Match) -> tuple[int, int]:
    if match.team1_score > match.team2_score:
        return match.team1_id, match.team2_id
    return match.team2_id, match.team1_id


def settle_champion(source: Source, tournament: Tournament, book: Ruleset, asker: Asker) -> None:
    """Settle the champion of a tournament that is over, asking where the dump leaves that open."""
    if tournament.podium or not tournament.played:
        tournament.champions = tournament.podium[:1]
        return
    table = _table(source, tournament, book)
    leaders = [int(row.team) for row in table if row.rank == 1]
    rivals, why = _rivals(tournament, table)
    if len(rivals) < 2:
        tournament.champions = leaders
        return
    options = {str(team): source.team_names[team] for team in rivals}
    if leaders == rivals:
        options[_SHARED] = _("They share the title")
    key = f"champion.{tournament.row.tour_id}"
    label = _("Who won {season}?").format(season=tournament.name)
    answer = asker.ask(key, label, options, help=why, memory=f"naflm {key}")
    if answer == _SHARED:
        tournament.champions = leaders
    elif answer:
        order = dict.fromkeys([int(answer), *rivals, *(int(row.team) for row in table)])
        tournament.champions, tournament.podium = [int(answer)], list(order)[: len(_PODIUM)]


def _rivals(tournament: Tournament, table: list[Row]) -> tuple[list[int], str]:
    """Return the teams that could have won, in the table's order, and why the title is open."""
    finals = [each for each in tournament.played if each.round == results.FINAL]
    if finalists := {team for each in finals for team in (each.team1_id, each.team2_id)}:
        return [int(row.team) for row in table if row.team in finalists], _("Its final has no one winner.")
    if tournament.is_shipped_system:
        return [int(row.team) for row in table if row.rank == 1], _("These are level on every tie-break.")
    level = [int(row.team) for row in table if row.points == table[0].points]
    return level, _("These are level on points, and the site's tie-breaks are not in the dump.")


def _table(source: Source, tournament: Tournament, book: Ruleset) -> list[Row]:
    def showing(match: rows.Match, team: int, touchdowns: int, casualties: int) -> SideResult:
        counts = results.counts(source, match, team)
        return SideResult(team, touchdowns, max(casualties, counts["casualty"]), counts=counts)

    games = [
        TableGame(
            showing(each, each.team1_id, each.team1_score, each.tcas1),
            showing(each, each.team2_id, each.team2_score, each.tcas2),
        )
        for each in tournament.played
    ]
    return standings(
        tournament.table(book),
        {team: source.team_names[team] for team in tournament.teams},
        games,
        {
            team: Figures(awards=Working(lines=[Line(label="", amount=extra)]))
            for team, extra in tournament.extra_points.items()
        },
    )
