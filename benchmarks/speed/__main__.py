"""Times the main pages and writes over HTTP at two sizes, and then under a crowd.

It exits with 1 if an aim that holds within one run is missed: growth, queries, memory or errors.
"""

import argparse
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from statistics import median, quantiles

from benchmarks.speed import alone, crowd, sites
from benchmarks.speed.client import Reply
from benchmarks.speed.sizes import CLIENTS, SIZES, WRITERS

#: These are milliseconds at 10 x S. They depend on the machine, so a miss is shown and does not fail the run.
TIME_AIMS = {
    "League table": 30,
    "Roster": 38,
    "Player leaders": 52,
    "League front page": 50,
    "Report page": 53,
    "Confirm a report": 148,
    "Correct an old report": 340,
}
MAX_GROWTH, MAX_QUERIES, MAX_MEGABYTES = 1.5, 20, 200


def report_rows(rows: dict[str, list[list[Reply]]], pages: list[str]) -> Iterator[str]:
    """Print the rows, and yield the aims that are missed."""
    print(
        f"{'Median, in ms':22} {'S':>6} {'10 x S':>6} {'growth':>6} {'queries':>9} {'Python':>6} {'aim':>4}"
    )
    for name, by_size in rows.items():
        small, large = (1000 * median(reply.seconds for reply in own) for own in by_size)
        few, many = (max(reply.queries for reply in own) for own in by_size)
        python, aim = 1000 * median(reply.processor_seconds for reply in by_size[1]), TIME_AIMS.get(name)
        print(
            f"{name:22} {small:6.1f} {large:6.1f} {large / small:6.2f} {few:4} {many:4} {python:6.1f}",
            f"{aim:4} {'slower' if large > aim else ''}" if aim else "",
        )
        if large > MAX_GROWTH * small:
            yield f"{name} costs {large / small:.2f} times as much at 10 x S."
        if name in pages and max(few, many) > MAX_QUERIES:
            yield f"{name} makes {max(few, many)} queries."


def report_crowd(outcome: crowd.CrowdRun) -> Iterator[str]:
    print(f"\n{CLIENTS} clients at 10 x S, {WRITERS} of them writing: {len(outcome.errors)} errors")
    for name, methods in (("All", ("GET", "POST")), ("Reads", ("GET",)), ("Writes", ("POST",))):
        if len(times := [1000 * seconds for method, seconds in outcome.times if method in methods]) > 1:
            print(
                f"{name:7}{len(times) / outcome.seconds:6.1f} a second, median {median(times):.0f} ms,",
                f"95th percentile {quantiles(times, n=20, method='inclusive')[-1]:.0f} ms",
            )
    yield from outcome.errors


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed", description=__doc__)
    parser.add_argument("--cache", type=Path, required=True, help="the folder that keeps the built sites")
    parser.add_argument("--postgres", default="", metavar="URL", help="of a user who may create databases")
    parser.add_argument("--port", type=int, default=0, help="it and the next are used; any two by default")
    parser.add_argument("--seconds", type=float, default=30, help="how long the crowd stays")
    asked = parser.parse_args()
    sources = [sites.built(asked.cache.resolve(), size) for size in SIZES]
    with ExitStack() as stack:
        small, large = (
            stack.enter_context(sites.running(source, asked.port and asked.port + place, asked.postgres))
            for place, source in enumerate(sources)
        )
        print("PostgreSQL" if asked.postgres else "SQLite", flush=True)
        missed = list(report_rows(alone.measure([small, large]), list(large.plan.pages)))
        missed += report_crowd(crowd.measure(large, asked.seconds))
        print(f"\nThe largest web process reached {(megabytes := large.peak_megabytes()):.0f} MB.")
    if megabytes >= MAX_MEGABYTES:
        missed.append(f"A web process took {megabytes:.0f} MB.")
    for sentence in missed:
        print("MISSED:", sentence)
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
