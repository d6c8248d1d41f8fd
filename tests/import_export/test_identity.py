"""Who gets the credit for an imported game."""

import pytest

from ratings.results import of_league
from stats.models import Game, Honour
from tests.import_export.results import assert_is_no_news, bring, changes, games, look, points, waiting
from tests.support.importing import imported, previewed
from tests.support.shared import shared

HEADINGS = "Home,Away,Score\n"


@pytest.mark.parametrize("names", [("No Table", "Notable"), ("Night Owls", "Night Owlz"), ("Élan", "Elan")])
def test_names_that_are_much_alike_wait_for_an_answer(club, names):
    text = HEADINGS + "".join(f"{name},Newts,1-0\n" for name in names)
    (key,) = waiting(look(club, text))
    assert changes(bring(club, text, **{key: "apart"}))["New teams"] == 3
    assert_is_no_news(club, text)


@pytest.mark.parametrize(
    "text",
    [
        HEADINGS + "No Table,Notable,1-0\n",
        "Round,Home,Away,Score\n1,No Table,Newts,1-0\n1,Notable,Moles,1-0\n",
        "Home,Home coach,Away,Score\nNo Table,Kari,Newts,1-0\nNotable,Ola,Newts,1-0\n",
    ],
)
def test_names_that_the_file_tells_apart_are_not_asked_about(club, text):
    assert waiting(look(club, text)) == []


def test_any_name_can_be_given_to_any_team(club):
    club.team("Oslo Owls")
    text = HEADINGS + "Owls,Newts,1-0\nThe Hooters,Newts,2-0\n"
    assert waiting(look(club, text)) == ["team:owls"]
    bring(club, text, **{"team:owls": "oslo-owls", "team:the-hooters": "oslo-owls"})
    assert games(club) == ["Oslo Owls 1-0 Newts", "Oslo Owls 2-0 Newts"]
    assert changes(bring(club, text + "Newts,The Hooters,0-0\n")) == {"New games": 1}


def test_a_title_stays_with_the_coach_who_won_it(club):
    text = "Season,Home,Home coach,Away,Away coach,Score\n"
    text += "2019,Owls,Kari,Newts,Per,1-0\n2020,Owls,Ola,Newts,Per,1-0\n"
    bring(club, text)
    titles = Honour.objects.filter(place=1).values_list("season__name", "coach__name")
    assert dict(titles) == {"2019": "Kari", "2020": "Ola"}
    assert club.league.teams.get(name="Owls").coach.name == "Ola"
    assert club.league.seasons.get(name="2019").stage.entrants.get(team__name="Owls").coach.name == "Kari"
    assert_is_no_news(club, text)


def test_a_name_on_a_team_that_has_its_coach_is_asked_about(club):
    owls = club.team("Owls")
    text = "Home,Home coach,Away,Score\nOwls,Kari N.,Newts,1-0\n"
    (question,) = [each for each in look(club, text)["preview"]["questions"] if each["answer"] is None]
    bring(club, text, **{question["key"]: list(question["options"])[1]})
    assert club.league.matches.get().home.coach_id == owls.member
    assert_is_no_news(club, text)


def test_a_reused_name_keeps_each_season_s_race(club):
    files = [shared(f"cases/reports/team-name-reused/{name}.csv") for name in ("matches", "teams")]
    imported(club.boss, *files, league=club.slug)
    races = Game.objects.filter(team__name="Mire Herons").values_list("season__name", "race_name")
    assert dict(races) == {"S.1": "Necromantic Horror", "S.5": "Khorne"}
    rated = [pairing.home.race for _match, pairing, _result in of_league(club.league).played]
    assert rated == ["necromantic-horror", "khorne"]
    assert changes(previewed(club.boss, *files, league=club.slug)) == {}


def test_a_league_s_own_counters_are_read_from_their_columns(club):
    counted = {"touchdowns": "Touchdown", "casualties": "Casualty", "agro": "Foul", "temps": "Minute"}
    bonuses = {
        name.lower(): {"name": name, "counts": key, "points": 1, "each": True}
        for key, name in counted.items()
    }
    club.house_rules(counters={"agro": {"name": "Agro"}, "temps": {"name": "Temps"}})
    scoring = {
        "win": 1000,
        "draw": 400,
        "loss": 0,
        "margins": [{"lead": -1, "points": 100}],
        "bonuses": bonuses,
    }
    club.house_rules(table={**scoring, "bonuses": dict.fromkeys(club.league.rules.table.bonuses) | bonuses})
    bring(club, text := shared("cases/reports/counter-columns/results.csv").read_bytes())
    assert points(club.league.seasons.get().stage) == {"Alba": 1046, "Bruno": 143}
    assert_is_no_news(club, text)
    wide = "Round,Home,Away,Score,Home agro,Agro (away),Temps\n2,Alba,Bruno,0-0,1,2,30-50\n"
    bring(club, wide, season="Imported results")
    assert points(club.league.seasons.get().stage) == {"Alba": 1046 + 431, "Bruno": 143 + 452}
