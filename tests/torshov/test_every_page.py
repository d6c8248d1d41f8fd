import re

import pytest
from django.core.cache import caches
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from ratings.services.runs import recalculate_now
from tests.support.club import Club, browser_of
from tests.support.tour import Tour

pytestmark = pytest.mark.django_db


def query_counts(**size):
    with transaction.atomic():
        tour = Tour(Club(), **size)
        recalculate_now(tour.club.league)
        counts = {}
        for viewer, names in ((tour.club.boss, None), (tour.teams[0].coach, ["front"])):
            browser = browser_of(viewer)
            for name, path in {**tour.pages(), **tour.api_lists()}.items():
                if names is None or name in names:
                    caches["tables"].clear()
                    with CaptureQueriesContext(connection) as queries:
                        assert browser.get(path).status_code == 200, name
                    counts[re.sub(r"/\d+/", "/", name), names is None] = len(queries)
        transaction.set_rollback(True)
    return counts


@pytest.mark.slow
def test_no_query_count_grows_with_teams_players_or_matches():
    small, large = query_counts(), query_counts(teams=16, players=15, played=6)
    assert {name: (small[name], count) for name, count in large.items() if count > small[name]} == {}
    assert {name: count for name, count in [*small.items(), *large.items()] if count > 20} == {}
