"""Matches from before Torshov."""

from datetime import UTC, datetime, timedelta

import pytest
from django.urls import reverse

from competitions.services import history
from competitions.services.history import PastFixture, PastMatch
from leagues.locking import as_commissioner
from rulebook.match.past import PastResult, PastSide
from stats import rebuilding
from teams.services import history as team_history
from teams.services.history import KnownTeam
from tests.support.club import Club, browser_of

pytestmark = pytest.mark.django_db
LONG_AGO = datetime(2019, 3, 1, 19, tzinfo=UTC)


def scored(home, away, **rest):
    return PastResult(PastSide(touchdowns=home, casualties=1), PastSide(touchdowns=away), **rest)


def bring_in(club, results, finish=False, fixtures=0):
    with as_commissioner(club.boss.user, club.league.pk) as access:
        coaches = team_history.coaches(access, ["Kari", "Ola"])
        wanted = [KnownTeam("Rats", coaches["Kari"], "skaven"), KnownTeam("Oaks", coaches["Ola"])]
        teams = list(team_history.teams(access, wanted).values())
        stage = history.stage(access, "2019")
        matches = history.record(
            access,
            [PastMatch(stage, *teams, LONG_AGO + timedelta(days=n), each) for n, each in enumerate(results)],
        )
        history.add_fixtures(access, [PastFixture(stage, *teams, round=9)] * fixtures)
        if finish:
            history.finish(access, stage.season)
    rebuilding.rebuild(access.league.pk)
    club.season_id = stage.season_id
    return teams, [f"matches/{match.pk}" for match in matches]


def test_results_count_with_the_scores_that_were_recorded():
    club = Club()
    results = [
        scored(2, 1),
        scored(1, 1, shoot_out_winner="away"),
        scored(1, 1, kind="conceded", conceder="away"),
        scored(0, 3, kind="walkover", conceder="home"),
        scored(0, 0, kind="walkover", conceder="away"),
        scored(0, 0, kind="double_forfeit"),
    ]
    _teams, matches = bring_in(club, results, finish=True)
    sides = [[club.boss.get(each)[role] for role in ("home", "away")] for each in matches]
    assert [(home["touchdowns"], away["touchdowns"], home["outcome"]) for home, away in sides] == [
        (2, 1, "win"), (1, 1, "loss"), (1, 1, "win"), (0, 3, "loss"), (0, 0, "win"), (0, 0, "loss"),
    ]  # fmt: skip
    assert club.faults() == []


def test_the_draft_stays_open_and_a_roster_can_be_typed_in():
    club = Club()
    (rats, oaks), _matches = bring_in(club, [scored(2, 1)])
    assert club.boss.get(f"teams/{rats.pk}")["is_draft"]
    players = [{"position": club.league.rules.race("human").linemen[0].key}] * 11
    club.boss.put(f"teams/{oaks.pk}/draft", race="human", players=players, existing=True)
    assert oaks.entries.filter(is_live=True).count() == 2
    assert club.faults() == []


@pytest.mark.slow
def test_a_correction_rolls_nothing_and_can_be_undone():
    club = Club()
    _teams, (match,) = bring_in(club, [scored(1, 1)])
    club.boss.post(f"{match}/draft")
    club.boss.post(f"{match}/events", kind="touchdown", side="away")
    revision = club.resolve(f"{match}/correction")
    report = club.boss.get(match)["report"]
    assert club.points() == {"Oaks": 3, "Rats": 0}
    assert report["weather"] is None
    assert report["home"]["lineup"] == []
    assert len(report["timeline"]) == 4
    assert club.faults() == []
    club.resolve(f"corrections/{revision['id']}/undo")
    assert club.points() == {"Oaks": 1, "Rats": 1}
    reset = club.resolve(f"{match}/correction", action="reset")
    assert club.boss.get(match)["status"] == "scheduled"
    assert club.faults() == []
    club.resolve(f"corrections/{reset['id']}/undo")
    assert club.points() == {"Oaks": 1, "Rats": 1}
    assert club.faults() == []


@pytest.mark.slow
def test_the_ending_s_page_turns_a_walkover_into_a_game_with_the_same_score():
    club = Club()
    _teams, (match,) = bring_in(club, [scored(3, 0, kind="walkover", conceder="away")])
    browser, number = browser_of(club.boss), int(match.split("/")[1])
    browser.post(reverse("correct", args=[number]))
    for page in ("report", "finish", "pre_match", "print_match"):
        assert browser.get(reverse(page, args=[number])).status_code in (200, 302)
    form = {"ending": "played:", "version": club.boss.get(match)["version"]}
    assert browser.post(reverse("finish", args=[number]), form).status_code == 302
    club.resolve(f"{match}/correction")
    now = club.boss.get(match)
    assert now["result"] == "played"
    assert now["home"]["touchdowns"] == 3
    assert club.faults() == []


@pytest.mark.slow
def test_history_comes_between_no_entries_of_a_team_that_is_playing():
    club = Club()
    rats, oaks = club.team("Rats"), club.team("Oaks")
    match = club.play(rats, oaks, close=False)
    playing, before = club.season_id, rats.books()
    bring_in(club, [scored(2, 1)], finish=True)
    assert rats.books() == before
    club.close(match)
    assert club.faults() == []
    assert browser_of(club.boss).get(reverse("fixtures", args=[club.slug])).url == reverse(
        "season", args=[playing]
    )


def test_pages_invent_nothing_and_ask_for_a_roster_only_before_a_fixture():
    club = Club()
    (_rats, oaks), (match,) = bring_in(club, [scored(2, 1)])
    browser = browser_of(club.boss)
    page = browser.get(reverse("match", args=[match.split("/")[1]])).text
    assert "An imported match" in page
    assert not any(word in page for word in ("Resurrection", "attendance", "Team value", "Journeyman"))
    page = browser.get(oaks.get_absolute_url()).text
    assert "Lost 1–2 to Rats (imported)" in page
    assert "banned" not in page
    assert "Amazon" in browser.get(reverse("type_in_team", args=[oaks.pk])).text
    assert "Finish drafting" not in browser.get("/").text
    bring_in(club, [], fixtures=1)
    assert "Finish drafting Oaks" in browser.get("/").text


def test_queries_do_not_grow_with_each_match(django_assert_max_num_queries):
    club = Club()
    teams, _matches = bring_in(club, [])
    with as_commissioner(club.boss.user, club.league.pk) as access:
        stage = history.stage(access, "2019")
        with django_assert_max_num_queries(25):
            history.record(access, [PastMatch(stage, *teams, LONG_AGO, scored(1, 0))] * 100)
