"""Founding a league, and changing its details."""

from collections.abc import Mapping
from functools import cache
from itertools import count
from typing import Annotated, Any
from zoneinfo import available_timezones

from django.db import IntegrityError, transaction
from django.utils.text import slugify
from django.utils.translation import gettext as _
from pydantic import AfterValidator, Field

from accounts import quotas
from accounts.models import User, Visitor
from accounts.services import require_full_account
from interface.refusals import check_version
from leagues.access import Access
from leagues.locking import as_commissioner
from leagues.models import League, LogEntry, Member
from leagues.services.rules import stored
from rulebook import inputs, loader
from rulebook.inputs import Input, Key, Name, Whole
from rulebook.messages import message
from rulebook.schema import Ruleset
from rulebook.text import listing

RESERVED_SLUGS = {"new"}
MAX_DESCRIPTION = 5000


@cache
def time_zones() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


def _known_zone(name: str) -> str:
    if name and name not in time_zones():
        raise ValueError(_("it must be a time zone such as Europe/Oslo"))
    return name


class LeagueDetails(Input):
    name: Name
    description: Annotated[str, Field(max_length=MAX_DESCRIPTION)] = ""
    is_public: bool = True
    approves_teams: bool = Field(True, description="Whether a coach's new team waits for a commissioner.")
    auto_confirm_days: Annotated[Whole, Field(ge=1, le=365)] | None = None
    time_zone: Annotated[Key, AfterValidator(_known_zone)] = Field(
        "", description="Such as Europe/Oslo. Empty means the site's."
    )
    reminder_days: Annotated[Whole, Field(ge=0, le=60)] | None = Field(
        3, description="How long before a deadline coaches are reminded. Null means no reminders."
    )


class NewLeague(LeagueDetails):
    ruleset: Key = loader.SHIPPED[0]


def create_league(visitor: Visitor, new: NewLeague) -> League:
    user = require_full_account(visitor)
    with transaction.atomic():
        quotas.claim_new_league(user)
        league = League(**new.model_dump())
        member = found(league, loader.load(new.ruleset), user.username[:60], user)
        Access(league, member).log(LogEntry.Kind.LEAGUE, message("league_founded"))
    return league


def found(league: League, rules: Ruleset, commissioner: str, user: User | None = None) -> Member:
    """Save a new league with its first rules, and return its commissioner. The caller is in a transaction."""
    league.ruleset, league.rules_document, league.rules_version = rules.id, stored(rules), 1
    save_new(league)
    league.rules_versions.create(number=1, document=league.rules_document)
    return league.members.create(user=user, name=commissioner, is_commissioner=True)


def save_new(league: League) -> None:
    """Save a league under its own slug, or under a free one if it has none."""
    if league.slug:
        league.save()
    else:
        _save_under_a_free_slug(league)


def _save_under_a_free_slug(league: League) -> None:
    stem = slugify(league.name)[:60] or "league"
    for number in count(1):
        league.slug = stem if number == 1 else f"{stem}-{number}"
        if league.slug in RESERVED_SLUGS or League.objects.filter(slug=league.slug).exists():
            continue
        try:
            with transaction.atomic():
                league.save()
        except IntegrityError:
            if not League.objects.filter(slug=league.slug).exists():
                raise
        else:
            return


def update_league(
    visitor: Visitor, league: League, changes: Mapping[str, Any], version: int | None = None
) -> League:
    with as_commissioner(visitor, league.pk) as access:
        league = access.league
        check_version(league.version, version)
        before = {name: getattr(league, name) for name in LeagueDetails.model_fields}
        after = inputs.read(LeagueDetails, {**before, **changes}).model_dump()
        if after != before:
            for name, value in after.items():
                setattr(league, name, value)
            league.version += 1
            league.save()
            changed = listing(name.replace("_", " ") for name in after if after[name] != before[name])
            access.log(LogEntry.Kind.LEAGUE, message("league_details_changed", what=changed))
    return league
