"""Saving an imported team again, in the type-in form or over the API."""

import json

import pytest
from django.urls import reverse

from teams.queries import state_of
from tests.support.club import Club, browser_of
from tests.support.forms import submit
from tests.support.team_files import bring, squad

pytestmark = pytest.mark.django_db

SHEET = """Team,Mire Herons
Race,Human
Treasury,45k
#,Name,Position,Skills,Injuries,Unspent SPP,SPP earned,Games,TD
1,Tove,Blitzer,"Guard, Fend (random), +MA","NI, -AV",4,34,12,7
2,Ulf,Lineman,,,2,2,3,
"""
#: Each of these the import keeps with a note, and the form would refuse of a new team.
UNRULY = """Team,Mire Herons
Race,Human
Treasury,45500
Re-rolls,9
Position,Qty,Skills
Blitzer,5,
Lineman,12,
Lineman,1,"Claws, Regeneration, Juggling, Animosity (Orc, Goblin)"
"""
FUMBBL_TEAM = (
    "<team><name>Mire Herons</name><rosterId>1</rosterId>"
    '<player nr="1"><positionId>7</positionId></player></team>'
)
FUMBBL_ROSTER = (
    '<roster id="1"><name>Human</name>'
    '<position id="7"><name>Juggler</name><cost>95000</cost><movement>9</movement></position></roster>'
)


def sent(club, changes=None):
    page = reverse("type_in_team", args=[club.league.teams.get().pk])
    return submit(browser_of(club.boss), page, {"players.0.number": 1, **(changes or {})})


def retyped(club, changes=None):
    """Save the form with these changes, and return the team's players by number."""
    response = sent(club, changes)
    assert response.status_code == 302, response.context["form"].errors
    assert club.faults() == []
    return squad(club, "Mire Herons")[1]


@pytest.mark.parametrize(
    ("files", "answers"),
    [
        ([("herons.csv", SHEET)], {}),
        ([("herons.csv", UNRULY)], {"skill:juggling": "keep"}),
        ([("team.xml", FUMBBL_TEAM), ("roster.xml", FUMBBL_ROSTER)], {"position:human:juggler": "keep"}),
    ],
    ids=["careers", "broken limits", "a position of its own"],
)
def test_a_save_with_no_change_changes_nothing(club, files, answers):
    bring(club, *files, answers=answers)
    before = state_of(club.league.teams.get())
    retyped(club)
    assert state_of(club.league.teams.get()) == before


def test_a_ground_survives_under_rules_that_do_not_show_it():
    club = Club("bb2025")
    roster = {"name": "Mire Herons", "race": "Human", "fund": 20_000, "players": [{"position": "Lineman"}]}
    bring(club, ("herons.json", json.dumps(roster)))
    retyped(club)
    assert club.league.teams.get().fund == 20_000


def test_a_change_touches_only_what_was_changed():
    club = Club("bb2020")
    bring(club, ("herons.csv", SHEET))
    changes = {"players.0.skills": "guard, Fend, Tackle", "players.0.injuries": "-AV", "players.0.spp": 1}
    players = retyped(club, {**changes, "players.1.spp": 0, "players.1.position": "thrower"})
    tove, ulf = players[1], players[2]
    # A blitzer at 85k, with two chosen primary skills at 20k and a random one at 10k.
    assert tove.value == 135_000
    assert tove.gained_skills == ["Guard", "Fend", "Tackle"]
    assert tove.niggling_injuries == 0
    assert tove.trend("av") == -1
    assert tove.trend("ma") == 0
    # Her SPP went on a skill. His were a slip of the pen.
    assert [(each.spp, each.spp_earned) for each in (tove, ulf)] == [(1, 34), (0, 0)]
    assert tove.record == {"games": 12, "touchdown": 7}
    assert ulf.record == {"games": 3}
    assert ulf.value == 80_000


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"players.5.position": "human-blitzer"}, "__all__"),
        ({"players.0.skills": "Claws"}, "players.0.skills"),
        ({"players.0.skills": "Blok"}, "players.0.skills"),
        ({"players.0.injuries": "-XY"}, "players.0.injuries"),
        ({"treasury": "46500"}, "treasury"),
    ],
)
def test_no_further_limit_may_be_broken(changes, field):
    club = Club("bb2025")
    bring(club, ("herons.csv", UNRULY), answers={"skill:juggling": "keep"})
    assert list(sent(club, changes).context["form"].errors) == [field]


def test_the_api_keeps_a_career_and_takes_what_it_is_told():
    club = Club("bb2020")
    bring(club, ("herons.csv", SHEET))
    team, players = squad(club, "Mire Herons")
    skills = [{"name": "Fend", "random": False}]
    listed = [{"id": players[1].id, "position": "Human Blitzer", "skills": skills, "spp_earned": 6}]
    club.boss.put(f"teams/{team.pk}/draft", race="human", players=listed, existing=True)
    [tove] = squad(club, "Mire Herons")[1].values()
    assert tove.value == 105_000
    assert tove.spp_earned == 6
    assert tove.record["games"] == 12
