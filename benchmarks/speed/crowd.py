"""Many clients at once, none of which ever pauses."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from http.client import HTTPException
from itertools import cycle
from random import Random
from time import perf_counter

from benchmarks.speed.client import Client, Failed
from benchmarks.speed.sites import Site
from benchmarks.speed.sizes import CLIENTS, WRITERS

SIDES = ("home", "away")


@dataclass
class CrowdRun:
    seconds: float
    #: These are each request's method and time.
    times: list[tuple[str, float]]
    errors: list[str]


def _read(client: Client, site: Site, number: int) -> Iterator[object]:
    # The report page is only for those who take part.
    paths = [path for name, path in site.plan.pages.items() if name != "Report page"]
    Random(number).shuffle(paths)
    return map(client.get, cycle(paths))


def _write(client: Client, site: Site, number: int) -> Iterator[object]:
    """Play one competition's matches, from the opening to the end of both post-matches."""
    random = Random(number)
    for match in site.plan.fixtures[number]:
        path = f"/api/v1/matches/{match}"
        report = client.post(f"{path}/open/").json()["report"]
        for kind in ("touchdown", "completion", "touchdown"):
            player = random.choice(report[random.choice(SIDES)]["lineup"])["id"]
            yield client.post(f"{path}/events/", 201, kind=kind, player=player)
        for step in ("submit", "confirm", *(f"{side}/post-match/close" for side in SIDES)):
            yield client.post(f"{path}/{step}/")


def measure(site: Site, seconds: float) -> CrowdRun:
    started, errors = perf_counter(), []

    def visit(work: Callable[[Client, Site, int], Iterator[object]], session: str, number: int) -> Client:
        client = Client(site.port, session)
        try:
            for _reply in work(client, site, number):
                if perf_counter() - started > seconds:
                    break
        except (Failed, HTTPException, OSError) as error:
            errors.append(repr(error))
        client.connection.close()
        return client

    with ThreadPoolExecutor(CLIENTS) as pool:
        visits = [pool.submit(visit, _write, site.plan.commissioner, number) for number in range(WRITERS)]
        readers = site.plan.coaches[: CLIENTS - WRITERS]
        visits += [pool.submit(visit, _read, session, number) for number, session in enumerate(readers)]
    times = [time for each in visits for time in each.result().times]
    return CrowdRun(perf_counter() - started, times, errors)
