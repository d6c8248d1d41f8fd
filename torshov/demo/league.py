"""Building the demo league."""

import secrets
from datetime import timedelta
from random import Random

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from competitions.services import draws, scoring, stages
from leagues.models import League
from leagues.services import leagues, members
from matches.models import Match
from matches.services import confirming, corrections, reporting, scheduling, submitting, write_ups
from matches.services.common import sheet_of
from ratings.services import recalculate_now
from rulebook.match.sheet import SIDES, EventReport
from rulebook.team.adjustments import Adjustment
from teams.models import Team
from teams.services import founding, purchases
from torshov.demo import cast, playing, spending
from torshov.demo.drafting import random_draft

SEED = 1986
ROUNDS_PLAYED = 6
#: Sign-up refuses these names, so no real account can have one.
USERNAMES = {"commissioner": "demo-commissioner", "coach": "demo-coach"}


def exists() -> bool:
    return User.objects.filter(username=USERNAMES["commissioner"]).exists()


def new_logins() -> dict[str, tuple[str, str]]:
    logins = {}
    for role, username in USERNAMES.items():
        user, password = User.objects.get(username=username), secrets.token_urlsafe(9)
        user.set_password(password)
        user.save()
        logins[role] = (username, password)
    return logins


@transaction.atomic
def build() -> League:
    random = Random(SEED)
    commissioner, coach = (User.objects.create_user(username) for username in USERNAMES.values())
    league = leagues.create_league(
        commissioner, leagues.NewLeague(name="Demo League", description=cast.DESCRIPTION)
    )
    league = leagues.update_rules(
        commissioner, league, {"tie_breaks": ["head_to_head", "td_difference", "casualty_difference"]}
    )
    members.update_member(commissioner, league.members.get(), {"name": "Commissioner Demo"})
    teams = _teams(commissioner, coach, league, random)
    strength = {team.pk: random.uniform(1, 4) for team in teams}
    season = stages.create_season(
        commissioner, league, stages.NewStage(name="Winter Season", teams=[team.pk for team in teams])
    )
    scoring.change_scoring(commissioner, season.stage, {"jokers": 1, "zones": {"play_offs": 4}})
    draws.draw(commissioner, season.stage, draws.Draw(seed=SEED % 1000))
    for number in range(1, ROUNDS_PLAYED + 1):
        for match in league.matches.filter(round=number):
            ago = timedelta(weeks=ROUNDS_PLAYED + 1 - number, minutes=random.randint(0, 3000))
            _report(commissioner, match, random, strength, ago)
            confirming.confirm(commissioner, match)
            for role in SIDES:
                spending.post_match(commissioner, match, role, random)
        recalculate_now(league)
    _tonight(commissioner, league, teams[0], random, strength)
    _housekeeping(commissioner, league, teams[0])
    recalculate_now(league)
    return league


def _teams(commissioner: User, coach: User, league: League, random: Random) -> list[Team]:
    teams = []
    for place, (name, race, coach_name, colour) in enumerate(cast.TEAMS):
        details = members.Coach(name=coach_name, contact=f"coach{place + 1}@example.org")
        member = members.add_coach(commissioner, league, details)
        if place == 0:
            members.accept(coach, members.invite(commissioner, league, member.pk), details)
        listed = random_draft(league.rules, race, random).model_dump()
        teams.append(
            founding.create_team(
                commissioner, league, founding.NewTeam(**listed, name=name, colour=colour, coach=member.pk)
            )
        )
    return teams


def _report(
    user: User, match: Match, random: Random, strength: dict[int, float], ago: timedelta, finish: bool = True
) -> None:
    scheduling.open_match(user, match, timezone.now() - ago)
    playing.pre_match(user, match, random)
    home, away = (strength[side.team_id] ** 2 for side in match.both_sides)
    playing.play(user, match, random, random.randint(6, 11) if finish else 4, home / (home + away))
    if finish:
        submitting.submit(user, match, playing.ending(match, random))


def _tonight(
    commissioner: User, league: League, own: Team, random: Random, strength: dict[int, float]
) -> None:
    """The demo coach's match is left to be played, one is being played, and one waits for confirmation."""
    live, waiting = league.matches.filter(round=ROUNDS_PLAYED + 1).exclude(sides__team=own)[:2]
    _report(commissioner, live, random, strength, timedelta(hours=1), finish=False)
    _report(commissioner, waiting, random, strength, timedelta(days=1))


def _housekeeping(commissioner: User, league: League, own: Team) -> None:
    played = league.matches.filter(sides__team=own, round__lte=ROUNDS_PLAYED)
    latest, first = played.latest("round"), played.earliest("round")
    for role, text in zip(SIDES, cast.WRITE_UPS, strict=True):
        write_ups.write_up(commissioner, latest, role, text)
    purchases.adjust(
        commissioner, own, Adjustment(kind="gold", amount=10_000, reason="Prize for the best-painted team.")
    )
    role = next(side.role for side in first.both_sides if side.team_id == own.pk)
    corrections.start_draft(commissioner, first)
    reporting.add_event(
        commissioner,
        first,
        EventReport(kind="completion", player=sheet_of(first).side(role).team.available[-1].id),
    )
    asked = corrections.MatchResolution(reason="A completion was left off the sheet.")
    asked.token = corrections.preview(commissioner, first, "edit", asked).token
    corrections.apply(commissioner, first, "edit", asked)
