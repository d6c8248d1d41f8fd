"""Signs everyone in, and makes ready the reports that a run will show, confirm and correct.

python -m benchmarks.speed.preparing PLAN_FILE
"""

# ruff: noqa: E402
import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random

import django
from django.test import Client
from django.urls import reverse

django.setup()

from accounts.models import User
from benchmarks.speed import reports
from benchmarks.speed.sizes import CLIENTS, COMMISSIONER, WRITES, Plan
from competitions import queries
from competitions.models import Stage
from matches.models import Match
from matches.services import corrections, reporting, scheduling, submitting
from matches.services.common import sheet_of
from rulebook.match.sheet import EventReport
from torshov.demo import playing


def session_of(user: User | None) -> str:
    assert user
    browser = Client()
    browser.force_login(user)
    return browser.cookies["sessionid"].value


def _playable(stage: Stage) -> Iterator[Match]:
    """Yield the next fixtures, with no team in two of them."""
    busy: set[int] = set()
    for match in queries.fixtures_of(stage).filter(status=Match.Status.SCHEDULED):
        if busy.isdisjoint(teams := [side.team_id for side in match.both_sides]):
            busy.update(teams)
            yield Match.objects.get(pk=match.pk)


def prepare() -> Plan:
    random, boss = Random(1), User.objects.get(username=COMMISSIONER)
    stage, *others = Stage.objects.all()
    drafted = list(Match.objects.filter(fixture__stage=stage, round=1)[:WRITES])
    for match in drafted:
        corrections.start_draft(boss, match)
        thrower = sheet_of(match).home.team.available[-1].id
        reporting.add_event(boss, match, EventReport(kind="completion", player=thrower))
    live, *waiting = (scheduling.open_match(boss, match) for match in islice(_playable(stage), WRITES + 1))
    playing.pre_match(boss, live, random)
    playing.play(boss, live, random, 8)
    for match in waiting:
        submitting.quick_report(boss, match, reports.made_up(match, random))
    slug = stage.season.league.slug
    pages = {
        "League table": ("table", stage.pk),
        "Roster": ("team", live.home.team_id),
        "Player leaders": ("player_leaders", slug),
        "League front page": ("league", slug),
        "Report page": ("report", live.pk),
        "Fixtures and table": ("stage", stage.pk),
        "A finished match": ("match", drafted[0].pk),
    }
    left = (queries.fixtures_of(each).filter(status=Match.Status.SCHEDULED) for each in others)
    return Plan(
        commissioner=session_of(boss),
        coaches=[session_of(user) for user in User.objects.exclude(pk=boss.pk)[:CLIENTS]],
        pages={name: reverse(page, args=[key]) for name, (page, key) in pages.items()},
        submitted=[(match.pk, session_of(match.away.team.coach.user)) for match in waiting],
        drafted=[match.pk for match in drafted],
        fixtures=[list(matches.values_list("pk", flat=True)) for matches in left],
    )


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(prepare().model_dump_json())
