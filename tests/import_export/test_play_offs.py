from random import Random

import pytest

from import_export.results import play_offs
from import_export.results.games import FileGame, Side
from import_export.results.meetings import Meeting
from import_export.results.play_off_rounds import THIRD_PLACE, UNNAMED, round_of
from stats.models import Honour
from tests.import_export.results import (
    assert_is_no_news,
    bring,
    changes,
    honours,
    look,
    points,
    shown,
    waiting,
)
from tests.support.club import browser_of
from tests.support.shared import shared
from tests.support.stages import start

HEADINGS = "Season,Round,Home,Away,Score\n"
LEAGUE = HEADINGS + "2024,1,Ants,Bees,1-0\n2024,1,Cats,Dogs,1-0\n2024,2,Ants,Cats,1-0\n2024,2,Bees,Dogs,1-0\n"
SEMIS = "2024,Semi-final,Ants,Dogs,3-0\n2024,Semi-final,Bees,Cats,0-1\n"
FINAL = "2024,Final,Ants,Cats,0-1\n"


@pytest.mark.parametrize(
    ("labels", "round"),
    [
        ("Final; FINALE; Grand Final; Finalen; Gran final; Endspiel; Week 9 (Final); Final, first leg; F", 0),
        ("Semi-final 2; Demi-finales; Halbfinale; Semifinales; Semifinale; 1/2 finale; SF1; Semis", 1),
        ("Quarter-finals; Quarts de finale; Viertelfinale; Cuartos de final; Kvartfinale; QF", 2),
        ("Round of 16; Huitièmes de finale; Achtelfinale; Octavos de final; Åttedelsfinale", 3),
        (
            "3rd place; Third place play-off; Petite finale; Spiel um Platz 3; Tercer puesto; Bronsefinale",
            THIRD_PLACE,
        ),
        ("Play-offs; Phase finale; Endrunde; Eliminatorias; Sluttspill; Playoff round 1", UNNAMED),
        ("1; Round 3; Final round; Final standings; Friendly; Finland; FA; Pool F; Division 2", None),
    ],
)
def test_the_names_of_rounds(labels, round):
    assert {label: round_of(label) for label in labels.split("; ")} == dict.fromkeys(
        labels.split("; "), round
    )


def test_any_knock_out_that_was_played_out_gives_its_winner():
    dice = Random(1)
    for size in [*range(2, 34)] * 3:
        alive, ties = [f"Team {number}" for number in range(size)], []
        playing = 2 * size - 2 ** (size - 1).bit_length()
        while len(alive) > 1:
            dice.shuffle(alive)
            for home, away in zip(alive[0:playing:2], alive[1:playing:2], strict=True):
                lead = dice.choice((-1, 1))
                ties.append(
                    Meeting(
                        FileGame("", 0, Side(home, touchdowns=1 + lead), Side(away, touchdowns=1)), home, away
                    )
                )
                alive.remove(away if lead > 0 else home)
            playing = len(alive)
        assert play_offs.knock_out(ties).champion == alive[0]


@pytest.mark.parametrize("title", ["Play-offs,,,,\n", ""])
def test_the_reported_sheet_has_its_table_and_its_champion(club, run, title):
    text = shared("cases/reports/sheets/play-offs-title.csv").read_text().replace("Play-offs,,,,\n", title)
    table, cup = run("table", text)
    assert [row["points"] for row in table["rows"]] == [9, 6, 3, 0]
    assert [row["team"] for row in cup["rows"]] == ["Owls", "Newts", "Bears"]
    assert shown(bring(club, text), "Champions") == [["2024, Play-offs", "Owls"]]
    league, knock_out = club.league.seasons.get().stages.all()
    assert sorted(points(league).values()) == [0, 3, 6, 9]
    assert knock_out.format == "knock_out"
    assert honours(club) == ["Owls"]
    assert honours(club, 2) == ["Newts"]
    assert browser_of(club.boss).get(knock_out.get_absolute_url()).status_code == 200
    assert_is_no_news(club, text)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("play_offs", "answers"),
    [
        (FINAL + SEMIS + "2024,3rd place,Bees,Dogs,0-4\n", {}),
        (SEMIS.replace("0-1", "1-1") + FINAL, {}),
        (SEMIS + "2024,Final,Ants,Cats,2-2\n", {"winner:2024-ants-cats": "away"}),
        (SEMIS + "2024,Final,Cats,Ants,3-0\n2024,Final,Ants,Cats,1-0\n", {}),
        (SEMIS + "2024,Final,Cats,Ants,1-0\n2024,Final,Ants,Cats,1-0\n", {"winner:2024-ants-cats": "away"}),
        ("2024,Quarter-final,Bees,Dogs,2-0\n2024,Semi-final,Ants,Bees,2-0\n" + FINAL, {}),
        ("Play-offs\n2024,,Ants,Dogs,3-0\n2024,,Bees,Cats,0-1\n2024,,Ants,Cats,0-1\n", {}),
        (
            "2024,Final,Bees,Dogs,5-0\n" + FINAL,
            {"finals": "play_offs", "last": "finished", "final:2024-play-offs": "2"},
        ),
    ],
)
def test_the_winner_of_the_final_is_champion_or_the_import_asks(club, play_offs, answers):
    assert waiting(look(club, LEAGUE + play_offs)) == list(answers)[:1]
    assert shown(bring(club, LEAGUE + play_offs, **answers), "Champions") == [["2024, Play-offs", "Cats"]]
    assert honours(club) == ["Cats"]
    assert_is_no_news(club, LEAGUE + play_offs)


def test_a_final_that_comes_a_week_later_ends_the_season(club):
    bring(club, LEAGUE + SEMIS)
    assert honours(club) == []
    assert str(club.league.matches.get(status="scheduled")) == "Ants – Cats"
    done = bring(club, LEAGUE + SEMIS + FINAL)
    assert changes(done) == {"Results for fixtures": 1, "Seasons that end": 1}
    assert honours(club) == ["Cats"]
    club.boss.post(f"imports/{done['id']}/take-back")
    assert honours(club) == []
    assert not club.league.seasons.get().is_finished


def test_play_offs_end_with_their_season(club):
    bring(club, LEAGUE + "Play-offs\n" + FINAL + "2025,1,Ants,Bees,2-0\n")
    assert points(club.league.seasons.get(name="2025").stage) == {"Ants": 3, "Bees": 0}


@pytest.mark.parametrize(("names", "champions"), [(("Division 1", "Division 2"), 1), (("North", "South"), 0)])
def test_the_last_of_several_tables_does_not_take_the_title(club, names, champions):
    text = f"Season,Division,Home,Away,Score\n2020,{names[0]},Ants,Bees,1-0\n2020,{names[1]},Cats,Dogs,1-0\n"
    assert [row[1] for row in shown(bring(club, text), "Champions")] == ["Ants", "Cats"]
    won = Honour.objects.filter(place=1)
    assert list(won.filter(stage=None).values_list("team__name", flat=True)) == ["Ants"] * champions
    assert honours(club) == ["Ants", "Cats"]


@pytest.mark.slow
def test_a_result_for_a_cup_that_was_drawn_here_books_its_next_round(club):
    start(club, 4, "knock_out").draw()
    first, second = club.league.matches.all()
    text = f"Season,Home,Away,Score\nSeason,{first.home.team},{first.away.team},1-1\n"
    text += f"Season,{second.home.team},{second.away.team},2-0\n"
    (key,) = waiting(look(club, text))
    done = bring(club, text, **{key: "away"})
    final = club.league.matches.get(status="scheduled")
    assert {side.team for side in final.both_sides} == {first.away.team, second.home.team}
    club.boss.post(f"imports/{done['id']}/take-back")
    assert list(club.league.matches.values_list("status", flat=True)) == ["scheduled"] * 2
