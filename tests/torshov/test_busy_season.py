"""The pages that go through all of a season's stages keep to their queries when it has many."""

import pytest
from django.core.cache import caches
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.support.club import browser_of
from tests.support.stages import Stage, start


def queries_for(viewer, path):
    browser = browser_of(viewer)
    caches["tables"].clear()
    with CaptureQueriesContext(connection) as queries:
        assert browser.get(path).status_code == 200
    return len(queries)


@pytest.mark.slow
def test_cups_and_ladders_add_no_queries(club):
    league = start(club, 4).draw().play_out()
    season, ants = f"seasons/{club.season_id}", club.teams["Ants"]
    counts = []
    for number in (1, 2):
        cup, ladder, _swiss = (
            Stage(
                club,
                club.boss.post(
                    f"{season}/competitions",
                    name=f"{format} {number}",
                    format=format,
                    teams=[team.id for team in club.teams.values()],
                    settings={"resurrection": True, **settings},
                )["id"],
            )
            for format, settings in (("knock_out", {"pairing": "picked"}), ("ladder", {}), ("swiss", {}))
        )
        cup.draw()
        while pick := cup.bracket()["pick"]:
            cup.post("pick", opponent=pick["options"][0])
        ladder.arrange("Bees", "Ants")
        to_do = queries_for(ants.coach, "/")
        cup.play_out()
        ladder.play_out()
        league.then(f"Play-offs {number}", "knock_out", {"stages": [league.id], "last": 2})
        counts.append((to_do, queries_for(club.boss, f"/{season}/finish/")))
    assert counts[0] == counts[1]
    assert max(counts[1]) <= 20
