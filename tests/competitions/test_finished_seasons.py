"""A season that has ended stays as it was, whatever the league does afterwards."""

import pytest

from competitions.models import Entrant
from competitions.services.freezing import freeze_imported
from tests.support.club import browser_of
from tests.support.stages import start

pytestmark = pytest.mark.slow


@pytest.fixture
def stage(club):
    """Ants have a win and a loss, Cats a win and a draw, and Bees a draw and a loss."""
    stage = start(club, 3).draw()
    stage.play("Ants", "Bees", 3, 0)
    stage.play("Cats", "Ants", 1, 0)
    stage.play("Bees", "Cats", 1, 1)
    return stage


def season(club, action):
    club.boss.post(f"seasons/{club.season_id}/{action}")


def test_a_reopened_season_keeps_the_scoring_that_it_ended_under(club, stage):
    season(club, "finish")
    before = stage.table()
    club.rules(win=2, draw=0, tie_breaks=["td_for"])
    for action in ("reopen", "finish", "reopen"):
        season(club, action)
        assert stage.table() == before
    assert stage.column("points") == {"Cats": 4, "Ants": 3, "Bees": 1}
    club.boss.patch(f"{stage.path}/scoring", win=5)
    assert stage.column("points") == {"Cats": 6, "Ants": 5, "Bees": 1}


def test_a_reopened_season_breaks_ties_by_the_rosters_of_its_day(club):
    club.rules(tie_breaks=["fans"])
    stage = start(club, 2).draw()
    stage.play("Ants", "Bees", 1, 1)
    club.boss.post(f"{club.teams['Bees'].path}/adjust", kind="fans", amount=1, reason="A fan club")
    season(club, "finish")
    club.boss.post(f"{club.teams['Ants'].path}/adjust", kind="fans", amount=3, reason="A bigger one")
    for action in ("reopen", "finish"):
        season(club, action)
        assert stage.column("rank") == {"Bees": 1, "Ants": 2}


def test_a_reopened_season_takes_a_kind_of_result_that_was_added_since(club, stage):
    season(club, "finish")
    club.house_rules(results={"rained_off": {"name": "Rained off", "played": False, "outcome": "draw"}})
    season(club, "reopen")
    match = stage.between("Ants", "Bees")
    club.resolve(f"matches/{match['id']}/correction", action="reset")
    club.report(f"matches/{match['id']}", result="rained_off", conditions={})
    assert stage.column("points") == {"Cats": 4, "Ants": 1, "Bees": 2}


@pytest.mark.parametrize("handed_over", ["after the end", "after its last game", "before an import"])
def test_a_finished_table_shows_the_coach_who_played(club, stage, handed_over):
    ants, heir = club.teams["Ants"], club.join()
    if handed_over != "after its last game":
        season(club, "finish")
    club.boss.patch(ants.path, coach=heir.member)
    if handed_over == "after its last game":
        season(club, "finish")
    if handed_over == "before an import":
        Entrant.objects.update(final_name="", final_coach=None)
        freeze_imported(club.league)
    browser = browser_of(club.boss)
    download = browser.get(f"/{club.path}/export/tables.csv")
    for text in (browser.get(f"/{stage.path}/table/").text, download.getvalue().decode()):
        assert ants.coach.user.username in text
        assert heir.user.username not in text


def test_a_finished_table_and_bracket_keep_a_teams_name(club, stage):
    final = stage.then("Final", "knock_out", {"stages": [stage.id], "last": 2})
    final.post("fill")
    final.draw().play_out()
    season(club, "finish")
    before = stage.table(), final.bracket()
    club.boss.patch(club.teams["Ants"].path, name="Zebras")
    assert (stage.table(), final.bracket()) == before
    assert "now Zebras" in browser_of(club.boss).get(f"/{stage.path}/table/").text
