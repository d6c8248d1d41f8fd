"""Finds the torshov model's parameters on the earlier games of each history, and scores them on the later.

Usage: python -m scripts.tune_ratings HISTORY...
"""

import sys
from datetime import date
from pathlib import Path

from import_export.results.histories import read_history
from rulebook.ratings.backtest import log_loss, predictions
from rulebook.ratings.torshov import Parameters, Torshov
from scripts.search import least

TUNING_SHARE = 0.6
START = {
    "coach_variance": 0.2,
    "roster_variance": 0.02,
    "race_variance": 0.02,
    "matchup_variance": 0.015,
    "growth_variance": 0.08,
    "value_mean": 1.0,
    "value_reach": 0.25,
    "win_worth": 0.35,
    "touchdown_worth": 0.5,
    "slope": 1.6,
    "slope_variance": 0.05,
    "experience_games": 3.0,
}
#: A smaller gain in log loss is more likely to be chance than to last.
WORTHWHILE = 0.00003


def main(paths: list[Path]) -> None:
    histories = [read_history([path]) for path in paths]
    cuts = [history[int(len(history) * TUNING_SHARE)][0].day for history in histories]
    earlier = [
        [game for game in history if game[0].day < cut] for history, cut in zip(histories, cuts, strict=True)
    ]

    def loss(values: dict[str, float]) -> float:
        return log_loss(
            [each for games in earlier for each in predictions(Torshov(Parameters(**values)), games)]
        )

    found = Parameters(**least(loss, START, (1.5, 1.2), WORTHWHILE))
    print(found)
    for path, history, cut in zip(paths, histories, cuts, strict=True):
        whole, later = (log_loss(predictions(Torshov(found), history, day)) for day in (0, cut))
        print(f"{path.name}: {whole:.5f} on all games, {later:.5f} from {date.fromordinal(cut)}")


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]] or sys.exit(__doc__))
