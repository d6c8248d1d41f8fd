"""Building the demo league."""

import secrets
from random import Random

from django.db import transaction

from accounts.models import User
from competitions.models import Stage
from leagues.models import League
from leagues.services import leagues, members, news
from leagues.services.rules import update_rules
from matches.models import Match
from matches.services import corrections, reporting, write_ups
from matches.services.common import sheet_of
from ratings.services.runs import recalculate_now
from rulebook.match.sheet import SIDES, EventReport
from rulebook.team.correcting.adjustments import Adjustment
from teams.models import Team
from teams.services import founding, purchases
from torshov.demo import cast, seasons
from torshov.demo.drafting import random_draft
from torshov.demo.seasons import DemoCommissioner

SEED = 1986
#: Sign-up refuses these names, so no real account can have one.
USERNAMES = {"commissioner": "demo-commissioner", "coach": "demo-coach"}


def exists() -> bool:
    """Return whether the demo league is there. Its logins outlive it, if it is deleted."""
    return League.objects.filter(members__user__username=USERNAMES["commissioner"]).exists()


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
    """Create the demo league."""
    random = Random(SEED)
    commissioner, coach = (
        User.objects.filter(username=name).first() or User.objects.create_user(name)
        for name in USERNAMES.values()
    )
    league = leagues.create_league(
        commissioner, leagues.NewLeague(name="Demo League", description=cast.DESCRIPTION)
    )
    league = update_rules(
        commissioner, league, {"tie_breaks": ["head_to_head", "td_difference", "casualty_difference"]}
    )
    members.update_member(commissioner, league.members.get(), {"name": "Commissioner Demo"})
    teams = _teams(commissioner, coach, league, random)
    director = DemoCommissioner(
        commissioner, league, random, {team.pk: random.uniform(1, 4) for team in teams}
    )
    order = seasons.autumn(director, teams)
    division = seasons.winter(director, order, teams[0])
    _housekeeping(commissioner, league, division, teams[0])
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


def _housekeeping(commissioner: User, league: League, division: Stage, own: Team) -> None:
    for title, body in cast.NEWS:
        news.publish(commissioner, league, news.Story(title=title, body=body))
    played = league.matches.filter(fixture__stage=division, sides__team=own, status=Match.Status.CONFIRMED)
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
