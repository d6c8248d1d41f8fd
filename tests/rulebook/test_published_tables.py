"""Real events' published tables, each from settings that a commissioner can give a stage."""

import json
from collections import defaultdict
from itertools import groupby

from rulebook import loader
from rulebook.schema.standings import Table
from rulebook.season import scoring
from rulebook.season.games import SideResult, TableGame
from rulebook.season.table import standings
from tests.support.shared import shared, shared_rows

REAL = "cases/real/standings"
RULES = loader.parse(loader.document("bb2025", {"counters": {"fouls": {}, "minutes": {}}}))
RDVBB_TIE_BREAKS = {
    "netTd": "td_difference",
    "casualtiesFor": "casualties_for",
    "netCasualties": "casualty_difference",
    "tdFor+casualtiesFor": "formula",
}
CIBBL_OUTCOMES = {"W": "win", "B": "win", "D": "draw", "L": "loss", "F": "loss", "C": "loss", "-": "loss"}
FUMBBL_ORDER = ["head_to_head", "td_difference", "casualty_difference"]


def by(column, name):
    rows = defaultdict(list)
    for row in shared_rows(f"{REAL}/{name}"):
        rows[row[column]].append(row)
    return rows


def assert_published(settings, games, published, column):
    """Compare a table with the published one.

    Teams that are level on every tie-break may come in any order.
    """
    table = Table.model_validate(settings)
    scoring.check(RULES, table)
    rows = standings(table, {row[column]: row[column] for row in published}, games)
    assert {row.team: row.points for row in rows} == {row[column]: int(row["points"]) for row in published}
    for rank, level in groupby(rows, key=lambda row: row.rank):
        teams = {row.team for row in level}
        assert teams == {row[column] for row in published[rank - 1 : rank - 1 + len(teams)]}
    return {row.team: row for row in rows}


def test_nine_editions_of_the_rendez_vous_bloodbowl():
    events, expected = (
        [row for row in shared_rows(f"{REAL}/rdvbb/events.csv") if row["check"] == "ok"],
        by("edition", "rdvbb/expected.csv"),
    )
    assert len(events) == 9
    for event in events:
        opponents = (
            "opponents_points"
            if event["opponents_points_include_own_game"] == "yes"
            else "opponents_points_elsewhere"
        )
        settings = {
            "win": event["win_by_2_or_more"],
            "draw": event["draw"],
            "loss": event["loss_by_2_or_more"],
            "margins": [{"lead": 1, "points": event["win_by_1"]}, {"lead": -1, "points": event["loss_by_1"]}],
            "tie_breaks": [RDVBB_TIE_BREAKS.get(name, opponents) for name in event["order"].split(" > ")[1:]],
            "tie_break_formula": "td_for + casualties_for",
        }
        games = [
            TableGame(
                *(
                    SideResult(str(game[f"teamId{n}"]), game[f"td{n}"], game[f"casualties{n}"])
                    for n in (1, 2)
                ),
                decides_place=1 if game["finale"] and event["finalists_first"] == "yes" else None,
            )
            for path in shared(f"{REAL}/rdvbb/{event['folder']}").glob("MatchList*")
            for game in json.loads(path.read_text(encoding="utf-8"))
            if game["status"] != "programme"
        ]
        assert_published(settings, games, expected[event["edition"]], "id")


def test_112_cibbl_divisions_with_their_forfeits():
    events = [row for row in shared_rows(f"{REAL}/cibbl/events.csv") if row["check"] == "ok"]
    results, expected = by("tournament", "cibbl/results.csv"), by("tournament", "cibbl/expected.csv")
    assert len(events) == 112

    def showing(game, side):
        score, scored, casualties = (int(game[f"{side}_{name}"] or 0) for name in ("score", "td", "cas"))
        return SideResult(
            game[f"{side}_id"],
            score,
            casualties,
            outcome=CIBBL_OUTCOMES[game[f"{side}_result"]],
            counts={"touchdown": scored},
        )

    for event in events:
        settings = {name: event[name] for name in ("win", "draw", "loss")}
        settings |= {
            "tie_breaks": FUMBBL_ORDER,
            "forfeits_in_head_to_head": False,
            "awarded_touchdowns_count": False,
        }
        games = [
            TableGame(
                showing(game, "home"),
                showing(game, "away"),
                is_forfeit="F" in (game["home_result"], game["away_result"]),
            )
            for game in results[event["tournament"]]
        ]
        published = expected[event["tournament"]]
        rows = assert_published(settings, games, published, "team_id")
        assert [rows[row["team_id"]].td_difference for row in published] == [
            int(row["td_diff"]) for row in published
        ]


def test_two_divisions_from_the_fumbbl_api():
    expected = by("tournament_id", "fumbbl-match-json/expected.csv")
    assert len(expected) == 2
    for tournament, published in expected.items():
        data = json.loads(shared(f"{REAL}/fumbbl-match-json/{tournament}.json").read_text(encoding="utf-8"))
        games = []
        for fixture in data["schedule"]:
            result = fixture.get("result")
            if not result or any("Filler" in team["name"] for team in fixture["teams"]):
                continue
            if match := data["matches"].get(str(result["id"])):
                sides = (match["team1"], match["team2"])
                games.append(
                    TableGame(
                        *(
                            SideResult(str(side["id"]), side["score"], sum(side["casualties"].values()))
                            for side in sides
                        )
                    )
                )
            else:
                sides = [
                    SideResult(
                        str(team["id"]), 0, outcome="win" if team["id"] == result["winner"] else "loss"
                    )
                    for team in fixture["teams"]
                ]
                games.append(TableGame(*sides, is_forfeit=True))
        assert_published({"tie_breaks": FUMBBL_ORDER}, games, published, "team_id")


def test_the_two_pools_of_a_commissioners_spreadsheet():
    bonuses = {
        name: {"counts": name, "each": True} for name in ("touchdowns", "casualties", "fouls", "minutes")
    }
    settings = {"win": 1000, "draw": 400, "margins": [{"lead": -1, "points": 100}], "bonuses": bonuses}
    results, expected = (
        by("pool", "spreadsheet/games_transcribed.csv"),
        by("pool", "spreadsheet/expected.csv"),
    )
    assert len(expected) == 2

    def showing(game, side):
        counts = {name: int(game[f"{side}_{name}"]) for name in ("fouls", "minutes")}
        return SideResult(
            game[f"{side}_coach"], int(game[f"{side}_td"]), int(game[f"{side}_cas"]), counts=counts
        )

    for pool, published in expected.items():
        assert_published(
            settings,
            [TableGame(showing(game, "home"), showing(game, "away")) for game in results[pool]],
            published,
            "coach",
        )
