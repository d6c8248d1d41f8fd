"""Changing a league's rules. Each change is a new version, and opened matches keep the one that they had."""

import hashlib
import json
from collections.abc import Callable, Mapping
from typing import Any

from django.utils.translation import gettext as _

from accounts.models import Visitor
from interface.refusals import check_version
from leagues import hooks, signals
from leagues.access import Access
from leagues.house_rules import HouseRules, counter_key
from leagues.locking import as_commissioner
from leagues.models import League, LogEntry, RulesDocument
from rulebook import inputs, loader
from rulebook.errors import RuleError, within
from rulebook.house import comparison, errata, files, parts
from rulebook.house.presets import Preset, presets
from rulebook.loader import Document, FaultyRuleset
from rulebook.messages import Text, message
from rulebook.schema import Ruleset
from rulebook.schema.references import BUILT_IN_EVENTS
from rulebook.schema.ruleset import choose
from rulebook.schema.standings import Table
from rulebook.season import scoring
from rulebook.season.games import cause_count
from rulebook.season.rows import FORMULA_NAMES
from rulebook.team.limits import check_gold_step
from rulebook.text import counting_in, listing

LOGGED_DIFFERENCES = 12
LOGGED_LENGTH = 80


def stored(rules: Ruleset) -> RulesDocument:
    """Return the stored document of these rules, saving it if it is new."""
    body = json.dumps(loader.document_of(rules), ensure_ascii=False)
    if len(body.encode()) > files.MAX_BYTES:
        raise FaultyRuleset("", _("they would be too large to download and upload again"))
    digest = hashlib.sha256(body.encode()).hexdigest()
    return RulesDocument.objects.get_or_create(digest=digest, defaults={"body": body})[0]


def rewrite(
    visitor: Visitor,
    league: League,
    edit: Callable[[Ruleset], Document],
    version: int | None = None,
    is_file: bool = False,
) -> League:
    """Save a new version of the rules, made by `edit` from the rules as they are under the league's lock."""
    with as_commissioner(visitor, league.pk) as access:
        league, before = access.league, access.league.rules
        check_version(league.version, version)
        after = _checked(before, edit(before))
        with within("table"):
            scoring.check(after, after.table)
            if not is_file:
                after = after.model_copy(update={"table": scoring.normalised(before.table, after.table)})
        if loader.document_of(after) == loader.document_of(before):
            return league
        hooks.check_new_rules(league, after)
        league.ruleset = after.id if after.id in loader.SHIPPED else league.ruleset
        with counting_in(after.money):
            save_version(access, after, _changed(before, after))
            signals.rules_changed.send(League, access=access)
    return league


def _checked(before: Ruleset, document: Document) -> Ruleset:
    try:
        after = loader.parse(document)
        if before.draft.budget and not after.draft.budget:
            raise FaultyRuleset("draft.budget", _("it must be more than 0, or no team can be drafted"))
    except FaultyRuleset as fault:
        raise FaultyRuleset(
            fault.field or "", fault.cause, parts.in_words(before, fault.field or "")
        ) from None
    return after


def save_version(access: Access, rules: Ruleset, what: Text) -> None:
    """Store a new version of the rules.

    The caller holds the league's lock. `what` says in the log what has changed.
    """
    league = access.league
    league.rules_document = stored(rules)
    league.rules_version += 1
    league.version += 1
    league.save()
    league.rules_versions.create(number=league.rules_version, document=league.rules_document)
    access.log(LogEntry.Kind.LEAGUE, message("rules_saved", number=league.rules_version, what=what))


def take_errata(league: League) -> None:
    """Apply new errata to the league's rules before a match copies them.

    The caller holds the league's lock.
    """
    if league.rules.errata < league.book.errata:
        rules, made = errata.corrected(league.rules, league.book)
        what = message("rules_errata_taken", list="; ".join(made) or message("rules_no_errata_apply"))
        save_version(Access(league), rules, what)


def own_differences(league: League) -> list[comparison.RuleDifference]:
    """Return how the league differs from its book. A correction that it has yet to take is no house rule."""
    return comparison.differences(league.book, errata.corrected(league.rules, league.book)[0])


def _changed(before: Ruleset, after: Ruleset) -> str:
    found = comparison.differences(before, after)
    lines = [
        " › ".join(filter(None, [each.topic, each.what]))
        + f": {each.before[:LOGGED_LENGTH]} → {each.after[:LOGGED_LENGTH]}"
        for each in found[:LOGGED_DIFFERENCES]
    ]
    more = [_("and {count} more").format(count=len(found) - len(lines))] if len(found) > len(lines) else []
    return "; ".join(lines + more)


def change(
    visitor: Visitor, league: League, changes: Mapping[str, Any], version: int | None = None
) -> League:
    """Change any part of the ruleset. Mappings merge, null removes, and anything else replaces."""
    return rewrite(visitor, league, lambda rules: loader.merge(loader.document_of(rules), changes), version)


def upload(visitor: Visitor, league: League, content: bytes, version: int | None = None) -> League:
    """Replace the league's rules with those in a file."""
    return rewrite(visitor, league, lambda rules: _parsed_file(content), version, is_file=True)


def _parsed_file(content: bytes) -> Document:
    """Parse a ruleset file. A fault is named by the file's own keys, which is how its writer can find it."""
    return loader.document_of(loader.parse(files.read(content)))


def presets_of(league: League) -> dict[str, Preset]:
    return presets(league.rules, league.book)


def apply_preset(visitor: Visitor, league: League, key: str, version: int | None = None) -> League:
    def edit(rules: Ruleset) -> Document:
        if key not in (known := presets(rules, league.book)):
            raise RuleError(
                "unknown_choice", _("The presets are: {names}.").format(names=listing(known)), "preset"
            )
        return loader.merge(loader.document_of(rules), known[key].changes)

    return rewrite(visitor, league, edit, version)


def update_rules(
    visitor: Visitor, league: League, changes: Mapping[str, Any], version: int | None = None
) -> League:
    """Change the common house rules. `changes` holds any part of `HouseRules`."""

    def edit(rules: Ruleset) -> Document:
        after = inputs.read(HouseRules, loader.merge(HouseRules.of(rules).model_dump(), changes))
        _check_names_and_sums(rules, after)
        return loader.merge(loader.document_of(rules), after.overrides(rules))

    return rewrite(visitor, league, edit, version)


def _check_names_and_sums(rules: Ruleset, settings: HouseRules) -> None:
    check_gold_step(rules, settings.budget, "budget")
    chosen = {choose(rules.table.bonuses, name, _("bonus"), "bonuses").key for name in settings.bonuses}
    settings.bonuses = [key for key in rules.table.bonuses if key in chosen]
    if "formula" in settings.tie_breaks and not rules.table.tie_break_formula:
        raise RuleError("no_formula", _("A formula belongs to a season's own scoring."), "tie_breaks")
    scoring.check(
        rules, Table(tie_breaks=settings.tie_breaks, tie_break_formula=rules.table.tie_break_formula)
    )
    taken = {*FORMULA_NAMES, *scoring.countable(rules), *rules.events, *BUILT_IN_EVENTS} - set(rules.counters)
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
