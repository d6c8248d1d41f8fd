"""Filling an empty site with a league of a given size, through the services that the pages call.

python -m benchmarks.speed.building COMPETITIONS
"""

# ruff: noqa: E402
import gc
import sys
from contextlib import suppress
from datetime import datetime, timedelta
from random import Random

import django
from django.core.management import call_command
from django.db import connection, transaction
from django.utils import timezone

django.setup()

from accounts.models import User
from benchmarks.speed import reports
from benchmarks.speed.sizes import COMMISSIONER, LEAGUE, MATCHES, TEAMS
from competitions import queries
from competitions.models import Stage
from competitions.services import draws, stages
from leagues.models import League
from leagues.services import leagues, members, news
from matches.models import Match
from matches.services import post_match, scheduling, submitting
from matches.signals import result_changed
from ratings.services.runs import recalculate_now
from rulebook.errors import RuleError
from rulebook.match.sheet import SIDES
from rulebook.schema import Ruleset
from rulebook.team.hiring import Signing
from stats import rebuilding, recording
from teams.models import Team
from teams.services import founding, purchases
from torshov.demo import cast, spending
from torshov.demo.drafting import player_name, random_draft

#: This share of teams go through their post-match step by step, and spend. Otherwise it takes the defaults.
SHOPPING = 0.05


def build(competitions: int) -> None:
    """Build double round robins that are a little over half played.

    They go on side by side, a round a week.
    """
    random = Random(competitions)
    # A build that was cut off goes on from where it was.
    league = League.objects.first() or _found(competitions, random)
    user, drawn = User.objects.get(username=COMMISSIONER), league.seasons.get().stages.all()
    fixtures = [list(queries.fixtures_of(stage).values_list("pk", flat=True)[:MATCHES]) for stage in drawn]
    # Counting the statistics once at the end gives the same rows sooner.
    result_changed.disconnect(recording.follow_result)
    for number, side_by_side in enumerate(zip(*fixtures, strict=True)):
        ago = timedelta(weeks=(MATCHES - number) / (TEAMS // 2))
        with transaction.atomic():
            for match in Match.objects.filter(pk__in=side_by_side, status=Match.Status.SCHEDULED):
                play(user, match, random, timezone.now() - ago)
        if (number + 1) % 10 == 0:
            print(f"{(number + 1) * competitions} of {MATCHES * competitions} matches", flush=True)
    rebuilding.rebuild(league.pk)
    recalculate_now(league)


@transaction.atomic
def _found(competitions: int, random: Random) -> League:
    user = User.objects.create_user(COMMISSIONER)
    league = leagues.create_league(user, leagues.NewLeague(name=LEAGUE, description=cast.DESCRIPTION))
    for title, body in cast.NEWS:
        news.publish(user, league, news.Story(title=title, body=body))
    for number in range(competitions):
        _competition(user, league, number, random)
    league.seasons.update(created_at=timezone.now() - timedelta(weeks=MATCHES / (TEAMS // 2)))
    return league


def _competition(user: User, league: League, number: int, random: Random) -> Stage:
    teams = []
    for place in range(TEAMS):
        name, race, coach_name, colour = cast.TEAMS[place % len(cast.TEAMS)]
        serial = number * TEAMS + place + 1
        details = members.Coach(name=f"{coach_name} {serial}")
        member = members.add_coach(user, league, details)
        login = User.objects.create_user(f"coach-{serial}")
        members.accept(login, members.invite(user, league, member.pk), details)
        listed = random_draft(league.rules, race, random).model_dump()
        new = founding.NewTeam(**listed, name=f"{name} {serial}", colour=colour, coach=member.pk)
        teams.append(founding.create_team(user, league, new).pk)
    if number == 0:
        stage = stages.create_season(user, league, stages.NewStage(name="Long Season", teams=teams)).stage
    else:
        new_stage = stages.NewStage(name=f"Conference {number + 1}", teams=teams)
        stage = stages.add_competition(user, league.seasons.get(), new_stage)
    return draws.draw(user, stage, draws.Draw(legs=2, seed=number))


def play(user: User, match: Match, random: Random, played_at: datetime) -> None:
    report = reports.made_up(scheduling.open_match(user, match, played_at), random)
    report.confirm = True
    submitting.quick_report(user, match, report)
    for role in SIDES:
        if random.random() < SHOPPING:
            spending.post_match(user, match, role, random)
        else:
            _fill_a_gap(
                user, post_match.close_with_defaults(user, match, role).side(role).team, match.rules, random
            )


def _fill_a_gap(user: User, team: Team, rules: Ruleset, random: Random) -> None:
    lineman = rules.races[team.race].linemen[0]
    if (
        team.treasury >= lineman.cost
        and team.players.filter(is_present=True).count() <= rules.draft.min_players
    ):
        with suppress(RuleError):
            purchases.hire(user, team, Signing(position=lineman.key, name=player_name(random)))


if __name__ == "__main__":
    call_command("migrate", verbosity=0)
    # It can be built again, so it need not wait for the disk.
    connection.cursor().execute("PRAGMA synchronous=OFF")
    connection.cursor().execute("PRAGMA cache_size=-200000")
    gc.freeze()
    gc.set_threshold(50_000)
    build(int(sys.argv[1]))
