"""Ten times the rows of results must cost at most twelve times the time: `python -m benchmarks.imports`."""

import argparse
import random
import sys
import time
from datetime import date, timedelta
from statistics import mean

from benchmarks.site import empty_site

SIZES = (500, 5000)
MOST_TIMES = 12
GAMES_A_SEASON, TEAMS_A_SEASON = 250, 24
RACES = ("Human", "Orc", "Dwarf", "Skaven", "Wood Elf", "Lizardmen")


def sheet(rows: int) -> bytes:
    """Make up a file of results. Each season has teams of its own, so the names grow with the rows."""
    dice = random.Random(rows)
    lines = ["Season;Date;Home;Home coach;Home race;Away;Away coach;Away race;Score;Casualties"]
    for number in range(rows):
        season, nth = divmod(number, GAMES_A_SEASON)
        if not nth:
            names = ["".join(dice.choices("abdegiklmnorstu", k=12)).title() for _ in range(TEAMS_A_SEASON)]
            teams = [f"{name};Coach {name};{dice.choice(RACES)}" for name in names]
        day = date(1990, 1, 1) + timedelta(number)
        pairs = [f"{dice.randrange(4)}-{dice.randrange(4)}" for _ in range(2)]
        lines.append(";".join([f"Season {season + 1}", f"{day:%d.%m.%Y}", *dice.sample(teams, 2), *pairs]))
    return "\n".join(lines).encode()


def seconds(rows: int, slug: str) -> tuple[float, float]:
    """Time the whole import with its statistics, and a repeat that finds nothing new."""
    from import_export.files.uploads import Upload
    from import_export.jobs import run as importing
    from import_export.models import Import
    from leagues.access import Access
    from leagues.locking import locked
    from leagues.models import League
    from leagues.services.leagues import found
    from rulebook import loader

    league = League(name=slug, slug=slug)
    commissioner = found(league, loader.load(loader.SHIPPED[0]), "Commissioner")
    files, times = [Upload("results.csv", sheet(rows))], []
    for _attempt in range(2):
        row = Import(league=league, kind="results")
        with locked(league.pk) as held, importing.job_for(row, files, Access(held, commissioner)) as job:
            start = time.perf_counter()
            importing.carry_out(job, importing.plan(job))
            times.append(time.perf_counter() - start)
        assert league.matches.count() == rows
    return times[0], times[1]


def mean_seconds(rows: int, run: int) -> list[float]:
    """Return the mean times.

    A small file is imported several times, since one short run finds a lull too easily.
    """
    times = [seconds(rows, f"league-{rows}-{run}-{each}") for each in range(max(SIZES) // rows)]
    return [mean(part) for part in zip(*times, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3, help="the best of them counts (default: %(default)s)")
    runs = parser.parse_args().runs
    with empty_site():
        seconds(20, "warm-up")
        timed = [[mean_seconds(rows, run) for rows in SIZES] for run in range(runs)]
    ratios = []
    for part, name in enumerate(("Import", "Repeat")):
        small, large = (min(run[size][part] for run in timed) for size in (0, 1))
        ratios.append(large / small)
        print(
            f"{name}: {SIZES[0]} rows in {small:.2f} s, {SIZES[1]} in {large:.2f} s, {ratios[-1]:.1f} times"
        )
    if max(ratios) > MOST_TIMES:
        sys.exit(f"That is more than {MOST_TIMES} times.")


if __name__ == "__main__":
    main()
