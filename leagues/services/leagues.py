"""Founding a league, and changing its details and its rules."""

import hashlib
import json
from collections.abc import Mapping
from functools import cache
from itertools import count
from typing import Annotated, Any
from zoneinfo import available_timezones

from django.db import IntegrityError, transaction
from django.utils.text import slugify
from django.utils.translation import gettext as _
from pydantic import AfterValidator, Field

from accounts.models import Visitor
from accounts.services import signed_in
from interface.forms import flattened
from interface.refusals import check_version
from leagues import signals
from leagues.access import Access, as_commissioner
from leagues.house_rules import HouseRules, counter_key
from leagues.models import League, LogEntry, RulesDocument
from rulebook import inputs, loader
from rulebook.errors import RuleError
from rulebook.inputs import Input, Key, Name, Whole
from rulebook.match.sheet import RAISE
from rulebook.schema.ruleset import choose
from rulebook.schema.standings import Table
from rulebook.season import scoring
from rulebook.season.games import cause_count
from rulebook.season.rows import FORMULA_NAMES
from rulebook.team.limits import check_gold_step
from rulebook.text import listing

RESERVED_SLUGS = {"new"}


@cache
def time_zones() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


def _known_zone(name: str) -> str:
    if name and name not in time_zones():
        raise ValueError(_("Give a time zone such as Europe/Oslo"))
    return name


class LeagueDetails(Input):
    name: Name
    description: Annotated[str, Field(max_length=5000)] = ""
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
    user = signed_in(visitor)
    with transaction.atomic():
        league = League(
            **new.model_dump(), rules_document=_stored(loader.document(new.ruleset)), rules_version=1
        )
        _save_under_a_free_slug(league)
        league.rules_versions.create(number=1, document=league.rules_document)
        member = league.members.create(user=user, name=user.username[:60], is_commissioner=True)
        Access(league, member).log(LogEntry.Kind.LEAGUE, _("Founded the league"))
    return league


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
            access.log(LogEntry.Kind.LEAGUE, _("Changed the league's details: {what}").format(what=changed))
    return league


def update_rules(
    visitor: Visitor, league: League, changes: Mapping[str, Any], version: int | None = None
) -> League:
    """`changes` holds any part of `HouseRules`. Matches already opened keep the rules that they had."""
    with as_commissioner(visitor, league.pk) as access:
        league = access.league
        check_version(league.version, version)
        before = HouseRules.of(league.rules)
        after = inputs.read(HouseRules, loader.merge(before.model_dump(), changes))
        _check_names_and_sums(league, after)
        if after != before:
            overrides = after.overrides(league.rules)
            league.rules_document = _stored(loader.document(league.ruleset, overrides))
            league.rules_version += 1
            league.version += 1
            league.save()
            league.rules_versions.create(
                number=league.rules_version, document=league.rules_document, overrides=overrides
            )
            text = _("Saved version {number} of the rules: {what}")
            access.log(
                LogEntry.Kind.LEAGUE, text.format(number=league.rules_version, what=_changed(before, after))
            )
            signals.rules_changed.send(League, access=access)
    return league


def _check_names_and_sums(league: League, settings: HouseRules) -> None:
    rules = league.rules
    check_gold_step(rules, settings.budget, "budget")
    chosen = {choose(rules.table.bonuses, name, _("bonus"), "bonuses").key for name in settings.bonuses}
    settings.bonuses = [key for key in rules.table.bonuses if key in chosen]
    if "formula" in settings.tie_breaks:
        raise RuleError("no_formula", _("A formula belongs to a season's own scoring."), "tie_breaks")
    scoring.check(rules, Table(tie_breaks=settings.tie_breaks))
    taken = {*FORMULA_NAMES, *scoring.countable(rules), *rules.events, RAISE} - set(rules.counters)
    for name in settings.counters:
        if (key := counter_key(name)) in taken or not key.isidentifier() or key.startswith(cause_count("")):
            message = _(
                "A counter needs a name of its own that starts with a letter, and “{name}” is not one."
            )
            raise RuleError("bad_counter", message.format(name=name), "counters")
        taken.add(key)
    for key, kind in settings.results.items():
        if key not in rules.results:
            message = _("The kinds of result are: {names}.").format(names=listing(rules.results))
            raise RuleError("unknown_choice", message, f"results.{key}")
        check_gold_step(rules, kind.terms.gold, f"results.{key}.terms.gold")
        check_gold_step(rules, kind.conceder.gold, f"results.{key}.conceder.gold")


def _changed(before: HouseRules, after: HouseRules) -> str:
    def shown(value: Any) -> str:
        if isinstance(value, bool):
            return _("on") if value else _("off")
        return (
            _("none") if value in (None, []) else (listing(value) if isinstance(value, list) else str(value))
        )

    old, new = flattened(before.model_dump()), flattened(after.model_dump())
    lines = (f"{name}: {shown(old[name])} → {shown(new[name])}" for name in new if new[name] != old[name])
    return "; ".join(lines).replace("_", " ").replace(".", " ")


def _stored(document: Mapping[str, Any]) -> RulesDocument:
    body = json.dumps(document, ensure_ascii=False)
    digest = hashlib.sha256(body.encode()).hexdigest()
    if not RulesDocument.objects.filter(pk=digest).exists():
        loader.parse(document)
    return RulesDocument.objects.get_or_create(digest=digest, defaults={"body": body})[0]
