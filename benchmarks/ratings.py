"""Times a league's full recalculation, with its reads and writes, at two sizes.

python -m benchmarks.ratings [MATCHES]
"""

import sys
from datetime import timedelta
from random import Random
from statistics import mean
from time import perf_counter
from typing import Any

from django.db import connection, transaction
from django.db.models import Subquery
from django.utils import timezone

from benchmarks.site import empty_site

SYSTEMS = ("elo", "naf", "glicko2", "torshov")
MATCHES_PER_TEAM = 15.625
REPEATS = 3
AIM = 12


def model_match() -> Any:
    """Return a match of the demo, whose sheet makes each made-up row as wide as a real one."""
    from torshov.demo.league import build

    return build().matches.filter(status="confirmed").latest("played_at")


@transaction.atomic
def league_of(size: int, model: Any) -> Any:
    """Make a league of this many matches, writing its rows in bulk.

    A tenth as many matches again are still to be played.
    """
    from leagues.models import Member
    from leagues.services.leagues import NewLeague, create_league
    from matches.models import Match, Side
    from teams.models import Team

    random, user = Random(size), model.submitted_by.user
    league = create_league(user, NewLeague(name=f"League of {size}"))
    count, races = round(size / MATCHES_PER_TEAM), list(league.rules.races)
    coaches = Member.objects.bulk_create(Member(league=league, name=f"Coach {each}") for each in range(count))
    teams = Team.objects.bulk_create(
        Team(league=league, coach=coach, name=coach.name, race=random.choice(races), current_value=1_100_000)
        for coach in coaches
    )
    start = timezone.now() - timedelta(hours=size)
    shared = {"league": league, "rules_document_id": league.rules_document_id, "rules_version": 1}
    played = {"status": "confirmed", "result": "played", "stored_sheet": {}, **shared}
    for first in range(0, size + size // 10, 100):
        matches = Match.objects.bulk_create(
            Match(**played, played_at=start + timedelta(hours=number)) if number < size else Match(**shared)
            for number in range(first, first + 100)
        )
        sides = []
        for match in matches:
            scores = random.choices(range(4), k=2)
            for role, team, own, theirs in zip(
                ("home", "away"), random.sample(teams, 2), scores, scores[::-1], strict=True
            ):
                side = Side(match=match, role=role, team=team)
                if match.is_confirmed:
                    side.coach, side.touchdowns, side.casualties = team.coach, own, random.randrange(5)
                    side.outcome = "win" if own > theirs else "loss" if own < theirs else "draw"
                    side.value, side.counts = random.randrange(1000, 1500) * 1000, model.home.counts
                sides.append(side)
        Side.objects.bulk_create(sides)
    sheet = Match.objects.filter(pk=model.pk).values("stored_sheet")
    league.matches.filter(status="confirmed").update(stored_sheet=Subquery(sheet))
    return league


def seconds(leagues: list[Any], system: str, user: Any) -> list[float]:
    """Time the best round for each league.

    They take turns, so that other work on the machine slows both alike. A round of the small league is the
    mean of ten runs. One short run finds a lull more easily.
    """
    from leagues.services.rules import change
    from ratings.services.runs import recalculate_now

    def once(league: Any) -> float:
        started = perf_counter()
        run = recalculate_now(league)
        return sys.exit(run.error) if run.error else perf_counter() - started

    leagues = [change(user, league, {"rating": {"mechanic": system}}) for league in leagues]
    small, large = leagues
    rounds = [(mean(once(small) for _run in range(10)), once(large)) for _repeat in range(REPEATS)]
    return [min(times) for times in zip(*rounds, strict=True)]


def main(size: int) -> int:
    with empty_site():
        model = model_match()
        leagues = [league_of(each, model) for each in (size, 10 * size)]
        connection.cursor().execute("ANALYZE")
        print(f"{connection.vendor:10} {size:>9,} {10 * size:>9,}  growth (the aim is {AIM} at most)")
        growths = []
        for system in SYSTEMS:
            small, large = seconds(leagues, system, model.submitted_by.user)
            growths.append(large / small)
            print(f"{system:10} {small:7.2f} s {large:7.2f} s  {large / small:.1f}", flush=True)
    return max(growths) > AIM


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if len(sys.argv) > 1 else 5000))
