"""Reading the results that the NAF's programs, FUMBBL and TourPlay write."""

import json
from datetime import date

import pytest

from import_export.exports.naf_file import NafGame, PlayerRecord, naf_xml
from import_export.files.uploads import Upload, from_path
from import_export.jobs.asking import Asker
from import_export.results.formats.reading import read_results
from rulebook.errors import RuleError
from tests.support.exporting import LATE_EVENING
from tests.support.importing import imported
from tests.support.shared import shared, shared_rows
from tests.support.tourplay import fixture, phase, sample, saved, team
from torshov.cli import main

REPORTS = "cases/reports"
DIVISIONS = "cases/real/standings/fumbbl-match-json"


def read(*files, **answers):
    """Read results. Each file is a path under the shared folder, or a name with its text."""
    uploads = [
        from_path(shared(each)) if isinstance(each, str) else Upload(each[0], each[1].encode())
        for each in files
    ]
    asker = Asker(answers)
    return read_results(uploads, asker), asker.preview


def scores(found):
    return [
        (g.home.team, g.home.touchdowns, g.away.touchdowns, g.away.team, g.home.casualties, g.away.casualties)
        for g in found.games
    ]


def naf(*games, coaches="", root="<nafReport>"):
    records = (
        f"<playerRecord>{home}</playerRecord><playerRecord>{away}</playerRecord>" for home, away in games
    )
    listed = "".join(f"<game><timeStamp>2018-08-18 09:08</timeStamp>{each}</game>" for each in records)
    return "naf.xml", f"{root}<coaches>{coaches}</coaches>{listed}</nafReport>"


def test_a_naf_upload_gives_its_games():
    found, preview = read(f"{REPORTS}/naf-upload/naf.xml")
    assert scores(found) == [("Alba", 2, 1, "Bruno", 3, 0), ("Bruno", 1, 1, "Cleo", 2, 4)]
    assert found.games[0].away.race == "Khemri"
    assert preview.questions == []


def test_the_melting_bowl_has_its_published_games():
    found, preview = read("cases/real/naf/melting-bowl-2015/expected.naf.xml")
    rows = shared_rows("cases/real/naf/melting-bowl-2015/expected.csv")
    assert preview.is_ready
    for game, row in zip(found.games, rows, strict=True):
        assert str(game.day) == row["timeStamp"][:10]
        for role, side in zip(("home", "away"), game.sides, strict=True):
            assert side.coach == row[f"{role}_name"]
            assert side.naf_number == int(row[f"{role}_number"])
            assert side.value == 1_100_000
            if row[f"{role}_touchDowns"] == "-1":
                assert not game.is_played
            else:
                assert side.touchdowns == int(row[f"{role}_touchDowns"])
                assert side.casualties == int(row[f"{role}_badlyHurt"])


def test_our_own_naf_file_is_read_back():
    records = [
        [
            PlayerRecord("Bjørn & Co", 11, "Orc", 1_150_000, 2, 3),
            PlayerRecord("Élan", 12, "Elf Union", 990_000, 1, 0),
        ],
        [
            PlayerRecord("Élan", 12, "Elf Union", 1_000_000, 0, 1),
            PlayerRecord("Bjørn & Co", 11, "Norse", 1_200_000, 0, 4),
        ],
    ]
    written = naf_xml("Odda", [NafGame(LATE_EVENING, each) for each in records])
    found, _preview = read(("naf.xml", written.decode()))
    assert [
        [PlayerRecord(s.coach, s.naf_number, s.race, s.value, s.touchdowns, s.casualties) for s in game.sides]
        for game in found.games
    ] == records


def test_a_naf_file_may_follow_the_schema():
    coaches = "<coach><name>Alba</name><number>7</number><team>Orc</team></coach>"
    home = "<number>7</number><touchDowns>1</touchDowns><seriouslyInjured>2</seriouslyInjured><dead>1</dead>"
    away = "<name>Bruno</name><touchDowns>0</touchDowns>"
    found, _preview = read(
        naf((home, away), coaches=coaches, root='<nafReport xmlns="http://www.bloodbowl.net">')
    )
    assert scores(found) == [("Alba", 1, 0, "Bruno", 3, None)]


def test_guests_who_share_a_naf_number_stay_apart():
    coaches = "".join(f"<coach><name>{name}</name><number>9</number></coach>" for name in ("Alba", "Bruno"))
    sides = [f"<name>{name}</name><number>9</number><touchDowns>1</touchDowns>" for name in ("Alba", "Bruno")]
    (game,) = read(naf(sides, coaches=coaches))[0].games
    assert [(side.team, side.naf_number) for side in game.sides] == [("Alba", None), ("Bruno", None)]


def test_a_faulty_naf_game_is_named():
    _found, preview = read(naf(("<name>Alba</name><touchDowns>two</touchDowns>", "<name>Bruno</name>")))
    assert preview.problems == [
        "naf.xml: Game 1: touchDowns must be a whole number from 0 to 999, not “two”."
    ]


def test_fumbbl_s_json_and_xml_give_their_matches():
    found, preview = read(f"{REPORTS}/fumbbl-results/matches.xml", f"{REPORTS}/fumbbl-results/match.json")
    assert scores(found) == [("Bog Newts", 2, 1, "Reed Voles", 3, 5), ("Mire Herons", 1, 2, "Fen Owls", 0, 0)]
    assert [game.day for game in found.games] == [date(2015, 5, 27), date(2022, 9, 25)]
    assert [game.source_id for game in found.games] == ["fumbbl:900004", "fumbbl:900001"]
    assert found.games[1].home.race == "Chaos Dwarf"
    assert found.games[1].away.coach == "Bruno"
    assert preview.questions == []


def test_a_fumbbl_match_in_two_lists_comes_in_once_with_its_concession():
    match = json.loads(shared(f"{REPORTS}/fumbbl-results/match.json").read_bytes()) | {"conceded": "Team 1"}
    match["team1"] |= {"teamValue": "1150k", "roster": "Chaos Dwarf"}
    (game,) = read(saved("herons", [match]), saved("owls", [match]))[0].games
    assert [side.conceded for side in game.sides] == [True, False]
    assert game.home.value == 1_150_000


@pytest.mark.parametrize("tournament", ["60897", "64194"])
def test_a_fumbbl_division_has_its_published_table(run, tournament):
    (table,) = run("table", shared(f"{DIVISIONS}/{tournament}.json"))
    rows = [row for row in shared_rows(f"{DIVISIONS}/expected.csv") if row["tournament_id"] == tournament]
    figures = {"points": "points", "td_for": "td_for", "casualties_for": "cas_for"}
    assert {row["team"]: [row[each] for each in figures] for row in table["rows"]} == {
        row["team_name"]: [int(row[each]) for each in figures.values()] for row in rows
    }


def test_fumbbl_s_tournaments_stay_apart():
    found, _preview = read(f"{DIVISIONS}/60897.json", f"{DIVISIONS}/64194.json")
    assert {game.competition for game in found.games} == {"Tournament 60897", "Tournament 64194"}


@pytest.mark.parametrize("name", ["match.json", "phase.json", "phase-2025.json"])
def test_tourplay_s_replies_give_their_games(name):
    found, preview = read(f"cases/real/tourplay/{name}")
    rows = shared_rows("cases/real/tourplay/expected-matches.csv")
    columns = ("home", "home_td", "away_td", "away", "home_cas", "away_cas", "round", "date")
    assert [
        ["" if each is None else str(each) for each in (*score, game.round, game.day)]
        for score, game in zip(scores(found), found.games, strict=True)
    ] == [[row[each] for each in columns] for row in rows if row["file"] == name and row["state"] != "bye"]
    assert found.is_running
    assert preview.questions == []


def test_a_tourplay_phase_has_results_and_a_fixture():
    found, preview = read(f"{REPORTS}/tourplay-results/phase.json")
    assert scores(found) == [
        ("Mire Herons", 1, 2, "Fen Owls", 3, 0),
        ("Fen Owls", 3, 0, "Bog Newts", 2, 1),
        ("Bog Newts", None, None, "Mire Herons", None, None),
    ]
    assert found.games[0].away.coach == "Bruno"
    assert found.games[0].away.race == "Dark Elf"
    assert preview.questions == []


def test_pages_of_a_phase_are_one_table_and_overlap_counts_once():
    whole = sample("phase")
    pages = [
        whole | {"matches": whole["matches"][start:end]} for start, end in ((0, 1), (1, 3), (3, 9), (4, 8))
    ]
    found, preview = read(*(saved(f"page{number}", page) for number, page in enumerate(pages)))
    assert scores(found) == scores(read(saved("whole", whole))[0])
    assert preview.questions == []


LEAGUE = phase(
    *(fixture(11, 1, 1, 2, (1, 0)), fixture(12, 1, 3, 4, (2, 0)), fixture(13, 2, 1, 4, (1, 1))),
    *(fixture(14, 2, 2, 3, (0, 1)), fixture(15, 3, 1, 3, (1, 0)), fixture(16, 3, 2, 4, (2, 2))),
)
CUP = phase(fixture(21, 1, 1, 4, (0, 1)), fixture(22, 1, 3, 2, (2, 0)), fixture(23, 2, 4, 3, (1, 0)))


@pytest.mark.parametrize("files", [[saved("cup", CUP), saved("league", LEAGUE)], [saved("cup", CUP)]])
def test_a_phase_that_may_be_play_offs_waits_for_an_answer(files):
    assert [each.key for each in read(*files)[1].unanswered] == ["phase:21"]
    found, _preview = read(*files, **{"phase:21": "play_offs"})
    assert [game.source_id[-2:] for game in found.games if game.apart] == ["21", "22", "23"]


def test_groups_are_divisions_and_the_tournament_names_the_season():
    groups = [
        {"name": "North", "matches": [fixture(1, 1, 1, 2)]},
        {"name": "South", "matches": [fixture(2, 1, 3, 4)]},
    ]
    found, _preview = read(
        saved("phase", {"70": {"rounds": [{"roundNumber": 1, "groups": groups}]}}),
        saved("tournament", {"name": "Fen League 4", "nameNormalized": "fen-league-4"}),
        saved("entries", {"5": [{"player": {"userNameToShow": "Coach 1", "nafNumber": 900001}}]}),
    )
    assert [(game.season, game.division) for game in found.games] == [
        ("Fen League 4", "North"),
        ("Fen League 4", "South"),
    ]
    assert found.games[0].home.naf_number == 900001


def test_what_tourplay_leaves_out_is_zero_or_hidden():
    match = fixture(1, 1, 1, 2) | {"rosterVisitor": team(2) | {"teamName": "", "teamRace": None}}
    match["scoreResume"] = {"totalScoreLocal": 2, "casualtiesVisitor": 1, "winner": "Local", "new": [1]}
    assert scores(read(saved("phase", phase(match)))[0]) == [("Mire Herons", 2, 0, "Coach 2", 0, 1)]


def test_a_match_that_may_be_under_way_waits_for_an_answer():
    live = saved(
        "phase", phase(fixture(1, 1, 1, 2, (1, 0), winner=None, startInstant="2026-03-01T18:00:00Z"))
    )
    assert [each.key for each in read(live)[1].unanswered] == ["over:1"]
    assert not read(live, **{"over:1": "no"})[0].games[0].is_played


def test_a_match_s_own_reply_adds_its_concession_to_the_fixture():
    match = sample("match")
    match["matchEvents"].append({"matchEventType": 20, "extraData": {"concedeVisitor": True}})
    listed = fixture(match["matchId"], 5, 5, 6)
    (game,) = read(saved("phase", phase(listed)), saved("match", match))[0].games
    assert game.home.touchdowns == 2
    assert game.away.conceded


@pytest.mark.parametrize(
    ("file", "words"),
    [
        ("cases/real/naf/lutece-bowl-2016-no-games.naf.xml", "NAF results file with no games"),
        (("m.xml", '<?xml version="1.0"?>\n<matches/>'), "FUMBBL list with no matches"),
        (("p.json", "<!DOCTYPE html>\n<html><body>403</body></html>"), "saved web page"),
        (saved("all", {"log": {"version": "1.2", "entries": []}}), "HAR file"),
        (saved("races", {"rosterMasters": []}), "TourPlay's list of races"),
        (saved("awards", {"awards": [{"player": {"userNameToShow": "Alba"}}]}), "TourPlay reply of a kind"),
        (saved("event", {"name": "Cup", "nameNormalized": "cup"}), "TourPlay's replies hold no fixture"),
        (saved("phase", phase(fixture(1, 1, 1, 2, (-1, 0)))), "phase.json: .*[Tt]otalScoreLocal"),
        (saved("other", {"a": 1}), "JSON, but holds no results"),
    ],
)
def test_a_file_that_cannot_be_used_is_named_for_what_it_is(file, words):
    with pytest.raises(RuleError, match=words):
        read(file)


@pytest.mark.parametrize(
    "name", ["naf-upload/naf.xml", "fumbbl-results/match.json", "tourplay-results/phase.json"]
)
def test_the_backtest_takes_them(name, capsys):
    main(["backtest", str(shared(f"{REPORTS}/{name}")), "--json"])
    assert json.loads(capsys.readouterr().out)


@pytest.mark.parametrize(
    ("name", "played"),
    [("naf-upload/naf.xml", 2), ("fumbbl-results/matches.xml", 1), ("tourplay-results/phase.json", 2)],
)
def test_the_import_takes_them(club, name, played):
    imported(club.boss, shared(f"{REPORTS}/{name}"), league=club.slug)
    assert club.league.matches.filter(status="confirmed").count() == played
    assert club.faults() == []
