from datetime import date
from math import log

import pytest

from import_export.results.histories import read_history
from rulebook.ratings import system_for
from rulebook.ratings.backtest import brier, calibration, log_loss, predictions
from rulebook.schema.standings import Ratings
from tests.support.shared import shared, shared_rows
from torshov.cli import main

HEADINGS = "date,home_coach,away_coach,home_td,away_td,home_tv\n"
FIRST, SECOND = "2026-01-05,Bjørn,Élan,2,1,1100000\n", "2026-01-12,Élan,Bjørn,1,1,\n"


@pytest.fixture(scope="module", params=[("naf-tabletop.csv", 0.6705), ("fumbbl-online.csv", 0.6365)], ids=str)
def real(request):
    name, target = request.param
    return name, target, read_history([shared(f"cases/real/history/{name}")])


@pytest.mark.parametrize(("mechanic", "model"), [("elo", "Elo K=32"), ("naf", "NAF-style Elo")])
def test_the_elo_systems_reproduce_the_baselines(real, mechanic, model):
    name, _, history = real
    made = predictions(system_for(Ratings(mechanic=mechanic)), history)
    rows = [
        row
        for row in shared_rows("cases/real/history/baselines.csv")
        if (row["file"], row["model"]) == (name, model)
    ]
    assert [row["scored"] for row in rows] == ["all", "second half"]
    for row in rows:
        scored = made[-int(row["games"]) :]
        assert f"{log_loss(scored):.5f}" == row["log_loss"]
        assert f"{brier(scored):.5f}" == row["brier"]


def test_the_model_reaches_its_target_and_is_calibrated(real):
    _, target, history = real
    made = predictions(system_for(Ratings(mechanic="torshov")), history)
    assert log_loss(made) <= target
    for band in calibration(made):
        if band.games >= 1000:
            assert band.predicted == pytest.approx(band.observed, abs=0.03)


def test_each_game_is_predicted_before_it_is_learned(run):
    report = run("backtest", HEADINGS + FIRST)
    coin_flip = {"log_loss": pytest.approx(log(2)), "brier": 0.25}
    assert report == {"games": 1, "models": dict.fromkeys(("elo", "naf", "glicko2", "torshov"), coin_flip)}


def test_earlier_games_are_learned_but_not_scored(run):
    report = run("backtest", HEADINGS + FIRST + SECOND, "--score-from", "2026-01-12")
    assert report["games"] == 1
    assert report["models"]["elo"]["brier"] == pytest.approx((1 / (1 + 10 ** (32 / 400)) - 0.5) ** 2)


def test_several_files_are_one_history_in_date_order(run, tmp_path):
    same_day = "2026-01-12,Élan,Bjørn,3,0,\n"
    other = tmp_path / "other.csv"
    other.write_text(HEADINGS + same_day + FIRST, encoding="utf-8")
    together = run("backtest", HEADINGS + SECOND, str(other))
    assert together == run("backtest", HEADINGS + FIRST + SECOND + same_day)
    assert together != run("backtest", HEADINGS + FIRST + same_day + SECOND)


def test_a_spreadsheets_habits_change_nothing(tmp_path):
    plain, saved = tmp_path / "plain.csv", tmp_path / "saved.csv"
    plain.write_text(HEADINGS + FIRST + SECOND, encoding="utf-8")
    saved.write_text(
        "Date;Home coach;Away coach;Home TD;Away TD;Home TV;Notes\n"
        "5.1.2026;BJØRN;Élan;2.0;1;1,100k;rain\n\n"
        "2026/01/12 19:30;élan ;Bjørn;1;1\n"
        "2026-01-19;Élan;Bjørn;;\n",
        encoding="cp1252",
    )
    history = read_history([saved])
    assert history == read_history([plain])
    assert history[0][0].day == date(2026, 1, 5).toordinal()
    assert history[0][0].home.value == 1_100_000


def test_calibration_is_from_the_favourites_side(run):
    (band,) = run(
        "backtest",
        HEADINGS + FIRST + "2026-01-12,Élan,Bjørn,0,1,\n",
        "--calibration",
        "--score-from",
        "2026-01-06",
    )["calibration"]
    assert band["observed"] == {"win": 1, "draw": 0, "loss": 0}
    assert band["predicted"]["win"] > band["predicted"]["loss"]


def test_people_get_tables(tmp_path, capsys):
    path = tmp_path / "games.csv"
    path.write_text(HEADINGS + FIRST, encoding="utf-8")
    main(["backtest", str(path), "--calibration"])
    printed = " ".join(capsys.readouterr().out.split())
    assert "glicko2 0.69315 0.25000" in printed
    assert "0.50 to 0.55 1" in printed


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        (HEADINGS + FIRST + "01/02/2026,A,B,1,0\n", (), "input: Line 3: date must be"),
        (HEADINGS + "2026-02-30,A,B,1,0\n", (), "input: Line 2: date must be"),
        (HEADINGS + "2026-02-01,,B,1,0\n", (), "input: Line 2: a coach's name is missing"),
        (HEADINGS + "2026-02-01,A,B,1,\n", (), "input: Line 2: away_td must be"),
        (HEADINGS + "2026-02-01,A,B,1,0,lots\n", (), "input: Line 2: home_tv must be"),
        ("date,home_coach,away_coach\n", (), "input: The first line must name these columns: home_td"),
        (HEADINGS, (), "input: The file has headings but no games"),
        (HEADINGS + FIRST, ("no-such.csv",), "Cannot read no-such.csv"),
        (HEADINGS + FIRST, ("--score-from", "soon"), "--score-from takes a date"),
        (HEADINGS + FIRST, ("--score-from", "2027-01-01"), "the last is on 2026-01-05"),
    ],
)
def test_bad_input_gets_one_line(run, content, options, message):
    with pytest.raises(SystemExit) as stopped:
        run("backtest", content, *options)
    assert message in str(stopped.value)
    assert "\n" not in str(stopped.value)
