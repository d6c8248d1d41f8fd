"""Under the Third Season rules a touchdown is 3 SPP, a casualty 2, a completion 1 and an MVP 4."""

import pytest

from stats.models import Appearance, Game, PlayerTotal
from stats.rebuilding import catch_up, rebuild
from tests.stats.support import doers, figures, id_of, rows, squad
from tests.support.club import casualty, score, touchdown
from tests.support.stages import start

RESULTS = ("games", "wins", "draws", "losses", "touchdowns", "touchdowns_against")


@pytest.fixture
def pair(club):
    return squad(club, "Ants", treasury=500_000), squad(club, "Bees")


@pytest.mark.slow
def test_figures_follow_a_correction_a_reset_and_their_undoing(club, pair):
    events = [touchdown("home", 1), touchdown("home", 2), casualty("away", 3, 4, "dead")]
    match = club.play(*pair, events)
    first = {"A11": (0, 0, 4), "B11": (0, 0, 4), "A1": (1, 0, 3), "A2": (1, 0, 3), "B3": (0, 1, 2)}
    assert doers(club, "touchdowns", "kills", "spp") == first
    assert [rank for (rank,) in figures(club, "players", "rank")] == [1, 1, 3, 3, 5] + [6] * 17
    assert figures(club, "players", "rank", "player", sort="player")[:2] == [(3, "A1"), (6, "A10")]
    assert figures(club, "cemetery", "player", "killer", "cause", "match") == [
        ("A4", "B3", "Block", "Ants 2–0 Bees")
    ]

    club.boss.post(f"{match}/draft")
    club.boss.delete(f"{match}/events/{club.events(match, 'casualty')[0]['id']}")
    club.boss.post(f"{match}/events", **touchdown("home", 1))
    assert doers(club, "touchdowns", "kills", "spp") == first
    correction = club.resolve(f"{match}/correction")
    assert doers(club, "touchdowns", "kills") == {"A1": (2, 0), "A2": (1, 0)}
    assert rows(club, "cemetery") == []
    club.resolve(f"corrections/{correction['id']}/undo")
    assert doers(club, "touchdowns", "kills", "spp", season=club.season_id) == first

    reset = club.resolve(f"{match}/correction", action="reset")
    assert [rows(club, table) for table in ("players", "teams", "cemetery", "team-records")] == [[]] * 4
    club.resolve(f"corrections/{reset['id']}/undo")
    assert doers(club, "touchdowns", "kills", "spp") == first


@pytest.mark.slow
def test_friendlies_rulings_and_awarded_touchdowns_do_not_count(club, pair):
    ants, bees = pair
    club.house_rules(friendlies={"spp": True, "injuries": True})
    season = club.season(ants, bees, legs=2)
    friendly = f"matches/{club.boss.post(f'{season}/friendlies', home=ants.id, away=bees.id)['id']}"
    club.boss.post(f"{friendly}/report", events=[*score(3, 0), casualty("home", 1, 9, "dead")], confirm=True)
    club.close(friendly)
    given = {"mvps": [{"player": 6}, {"player": 7}], "awarded_touchdowns": [8, 9]}
    club.play(ants, bees, result="walkover", conceder="away", conditions={}, home=given)
    assert rows(club, "teams") == []
    assert rows(club, "players") == []
    assert figures(club, "cemetery", "player", "killer") == [("B9", "A1")]

    awards = {"mvps": [{"player": 5}, {"player": 5}], "awarded_touchdowns": [2]}
    club.play(ants, bees, score(1, 1), result="conceded", conceder="away", home=awards, close=False)
    assert figures(club, "teams", "team", *RESULTS) == [
        ("Ants", 1, 1, 0, 0, 1, 1),
        ("Bees", 1, 0, 0, 1, 1, 1),
    ]
    # The awarded touchdown gives its SPP, and the team that conceded loses its own.
    assert doers(club, "touchdowns", "mvps", "spp") == {
        "A5": (0, 2, 8), "A1": (1, 0, 3), "A2": (0, 0, 3), "B1": (1, 0, 0),
    }  # fmt: skip
    assert "Biggest win" not in dict(figures(club, "team-records", "record", "figure"))
    assert figures(club, "meetings", "match", "counts", team=bees.id, opponent=ants.id) == [
        ("Ants 2–0 Bees", 1), ("Ants 2–0 Bees", 0), ("Ants 3–0 Bees", 0),
    ]  # fmt: skip


def test_a_resurrection_cup_counts_deeds_and_its_shoot_out_but_no_spp_or_deaths(club):
    cup = start(club, 2, "knock_out").draw()
    (match,) = cup.matches()
    events = [*score(1, 1), casualty("home", 2, 3, "dead")]
    club.boss.post(f"matches/{match['id']}/report", events=events, shoot_out={"winner": "away"}, confirm=True)
    assert figures(club, "teams", "team", "wins", "losses", "casualties", "kills", "deaths") == [
        (match["away"]["name"], 1, 0, 0, 0, 0),
        (match["home"]["name"], 0, 1, 1, 0, 0),
    ]
    assert figures(club, "players", "touchdowns", "casualties", "kills", "spp")[:4] == [
        (1, 0, 0, 0), (1, 0, 0, 0), (0, 1, 0, 0), (0, 0, 0, 0),
    ]  # fmt: skip
    assert rows(club, "cemetery") == []


def test_a_journeyman_has_figures_and_a_star_or_an_unnamed_player_counts_for_the_team(club):
    ants, bees = squad(club, "Ants", treasury=500_000, rerolls=2), squad(club, "Bees", size=10)
    events = [
        touchdown("home", 90),
        {"kind": "touchdown", "side": "home"},
        touchdown("away", 11),
        casualty("home", 90, 1, "dead"),
        casualty("home", 2, 2, "dead", cause="foul"),
        casualty("home", None, 3, "dead", cause="rush"),
    ]
    match = club.play(ants, bees, events, home={"preparation": {"stars": ["griff-oberwald"]}}, close=False)
    assert doers(club, "touchdowns", "casualties", "kills") == {"#11 Journeyman": (1, 0, 0), "A2": (0, 0, 1)}
    assert figures(club, "players", "standing")[0] == ("Active",)
    club.step_to(match, "away")
    assert figures(club, "players", "standing", "touchdowns")[0] == ("Not kept", 1)
    assert figures(club, "teams", "touchdowns", "casualties", "kills", "deaths") == [
        (2, 1, 2, 0),
        (1, 0, 0, 3),
    ]
    assert figures(club, "cemetery", "player", "killer", sort="player") == [
        ("B1", "Griff Oberwald"), ("B2", "A2"), ("B3", "No one named"),
    ]  # fmt: skip


def test_the_cemetery_follows_a_commissioners_rulings(club, pair):
    match, bees = club.play(*pair, [casualty("home", 1, 2, "dead")], close=False), pair[1]
    assert rows(club, "cemetery")[0]["match"]["id"] == id_of(match)
    order = {"player": bees.player(2)["id"], "reason": "A curse"}
    club.boss.post(f"{bees.path}/adjust", kind="revive", **order)
    assert rows(club, "cemetery") == []
    club.boss.post(f"{bees.path}/adjust", kind="kill", **order)
    assert figures(club, "cemetery", "player", "cause", "match", "games") == [("B2", "A curse", None, 1)]


def test_verify_finds_damage_and_an_upgrade_fills_in_old_matches(club):
    start(club, 2).draw().play("Ants", "Bees")
    for model, complaint in ((Game, "differ from the sheet"), (Appearance, "sheet"), (PlayerTotal, "totals")):
        model.objects.update(touchdowns=7)
        assert complaint in club.faults()[0]
        rebuild(club.league.pk)
    Game.objects.all().delete()
    catch_up()
    assert doers(club, "touchdowns") == {"#1 Human Lineman": (1,)}
