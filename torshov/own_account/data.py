"""Everything that the site holds about one person, but for hashes and keys."""

from typing import Any

from django.db.models import Q

from accounts.models import Visitor
from accounts.services import require_full_account
from interface.api.messages import worded
from leagues.models import LogEntry, Member, Post
from leagues.zone_and_currency import in_zone_and_currency
from matches.models import Extension, Side
from ratings.models import Rating
from rulebook.schema import Ruleset
from teams.display import roster
from teams.models import Team
from teams.queries import state_of

_OF_A_MEMBER = ("name", "contact", "club", "naf_number", "naf_name", "is_commissioner", "wants_mail")
_OF_A_MATCH = (
    "match", "match__occasion", "match__played_at", "team__name", "role", "touchdowns", "casualties",
    "outcome", "write_up",
)  # fmt: skip


def of_account(visitor: Visitor) -> dict[str, Any]:
    user = require_full_account(visitor)
    return {
        "username": user.username,
        "emails": sorted({user.email, *user.emailaddress_set.values_list("email", flat=True)} - {""}),  # type: ignore[attr-defined]
        "joined_at": user.date_joined,
        "last_signed_in_at": user.last_login,
        "has_pin": bool(user.pin_hash),
        "tokens": list(user.tokens.values("name", "is_read_only", "league", "created_at", "last_used_at")),
        "reset_links": list(user.reset_links.values("at", "made_by")),
        "imports": list(user.imports.values("file_names", "state", "created_at")),
        "leagues": [_in_league(member) for member in user.memberships.select_related("league")],
    }


def _in_league(member: Member) -> dict[str, Any]:
    league = member.league
    sides = Side.objects.filter(Q(coach=member) | Q(coach=None, team__coach=member)).order_by("match_id")
    held = {
        "league": {"name": league.name, "slug": league.slug},
        **{name: getattr(member, name) for name in _OF_A_MEMBER},
        "rating": Rating.objects.filter(coach=member).values("value", "deviation", "games").first(),
        "teams": [_team(league.rules, team) for team in member.teams.prefetch_related("players")],
        "matches": list(sides.values(*_OF_A_MATCH)),
        "news": list(Post.objects.filter(author=member).values("at", "title", "body")),
        "requests_for_time": list(
            Extension.objects.filter(asked_by=member).values("match", "until", "reason")
        ),
        "notices": list(member.receipts.values("notice__at", "notice__text", "is_read")),
        "actions": list(LogEntry.objects.filter(league=league, actor=member).values("at", "text", "reason")),
    }
    with in_zone_and_currency(league):
        return worded(held)


def _team(rules: Ruleset, team: Team) -> dict[str, Any]:
    return {
        "name": team.name,
        "treasury": team.treasury,
        **roster(rules, state_of(team)).model_dump(mode="json"),
    }
