"""`torshov backtest`: how well each rating system predicts a history of games."""

import argparse
import json
from datetime import date
from typing import Any

from import_export.jobs.asking import Asker
from import_export.jobs.command_line import print_notes
from import_export.results.histories import day_of, read_history
from rulebook.errors import RuleError
from rulebook.ratings import system_for
from rulebook.ratings.backtest import Band, brier, calibration, log_loss, predictions
from rulebook.schema.standings import Ratings
from torshov.command_line.columns import print_columns

MODELS = (
    # Spelled out, so that the baseline stays the same whatever a league's default becomes.
    Ratings(mechanic="elo", start=1500, scale=400, k=32),
    Ratings(mechanic="naf"),
    Ratings(mechanic="glicko2"),
    Ratings(mechanic="torshov"),
)


def run(options: argparse.Namespace) -> None:
    first_day = 0 if options.score_from is None else day_of(options.score_from)
    if first_day is None:
        raise RuleError(
            "invalid", f"--score-from takes a date such as 2026-03-31, not “{options.score_from}”."
        )
    asker = Asker(dict(options.answer) | ({"dates": options.dates} if options.dates else {}))
    history = read_history(options.files, asker)
    # The order of dates may be given for files that do not need it.
    asker.answers.pop("dates", None)
    print_notes(asker)
    last_day = history[-1][0].day
    if first_day > last_day:
        raise RuleError(
            "no_results",
            f"No games to score from {options.score_from}: the last is on {date.fromordinal(last_day)}.",
        )
    made = {rules.mechanic: predictions(system_for(rules), history, first_day) for rules in MODELS}
    models = {name: {"log_loss": log_loss(each), "brier": brier(each)} for name, each in made.items()}
    report: dict[str, Any] = {"games": len(made["torshov"]), "models": models}
    bands = calibration(made["torshov"]) if options.calibration else []
    if options.json:
        if bands:
            report["calibration"] = [
                band._asdict() | {"predicted": band.predicted._asdict(), "observed": band.observed._asdict()}
                for band in bands
            ]
        print(json.dumps(report, indent=2))
        return
    print(f"Games scored: {report['games']:,}. Lower is better; a coin flip has a log loss of 0.69315.")
    rows = [(name, f"{each['log_loss']:.5f}", f"{each['brier']:.5f}") for name, each in models.items()]
    print_columns(("Model", "Log loss", "Brier"), rows, left=(0,))
    if bands:
        _print_calibration(bands)


def _print_calibration(bands: list[Band]) -> None:
    print("\nThe favourite's chances by the torshov model, and what happened.")
    rows = [
        (
            f"{band.lowest:.2f} to {band.highest:.2f}",
            f"{band.games:,}",
            *(f"{share:.1%}" for pair in zip(band.predicted, band.observed, strict=True) for share in pair),
        )
        for band in bands
    ]
    print_columns(("Expected score", "Games", "Win", "Won", "Draw", "Drew", "Loss", "Lost"), rows, left=(0,))
