"""How one ruleset differs from another, in words."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from rulebook.house import labels, parts
from rulebook.house.parts import Place
from rulebook.schema import Ruleset
from rulebook.schema.references import TARGET_OF, names_for
from rulebook.schema.roster import Race
from rulebook.schema.shapes import Shape
from rulebook.text import _, gold, listing

#: This is the key of a banned race that an import adds for teams of which only results are known.
PLACEHOLDER_RACE = "unknown"


def is_placeholder(race: Race) -> bool:
    """Return whether the race only stands in for an unknown one. Coaches are not shown it."""
    return race.key == PLACEHOLDER_RACE and race.banned


class RuleDifference(BaseModel):
    #: This is the setting's path in the ruleset.
    place: str
    #: These name the top-level part that the setting is in, and the way from there.
    topic: str
    what: str
    before: str
    after: str


def differences(before: Ruleset, after: Ruleset) -> list[RuleDifference]:
    found = list(_compare(before, after, parts.top(before), parts.top(after)))
    race = after.races.get(PLACEHOLDER_RACE) or before.races.get(PLACEHOLDER_RACE)
    if race and is_placeholder(race):
        found = [each for each in found if each.place != f"races.{PLACEHOLDER_RACE}"]
    was, now = (
        listing(each.name for each in rules.counters.values()) or _("none") for rules in (before, after)
    )
    counters = RuleDifference(place="counters", topic=_("Counters"), what="", before=was, after=now)
    return found if was == now else [*found, counters]


def _compare(
    before: Ruleset, after: Ruleset, old: Place | None, new: Place | None
) -> Iterator[RuleDifference]:
    place = new or old
    if place is None or (old and new and old.value == new.value):
        return
    if old and new and place.shape.is_branch and None not in (old.value, new.value):
        was, now = ({each.path[-1]: each for each in side.children()} for side in (old, new))
        for key in {**was, **now}:
            yield from _compare(before, after, was.get(key), now.get(key))
        return
    first, *rest = (each.title for each in place.trail)
    yield RuleDifference(
        place=str(place),
        topic=first,
        what=" › ".join(rest),
        before=in_words(before, old) if old else _("not there"),
        after=in_words(after, new) if new else _("taken out"),
    )


def in_words(rules: Ruleset, place: Place) -> str:
    """Describe a setting's value. A section is described by its settings that differ from their defaults."""
    if place.value is None or not place.shape.is_branch:
        return _value(rules, place, place.shape, place.value)
    if place.shape.kind != "section":
        return "; ".join(f"{each.title} ({in_words(rules, each)})" for each in place.children())
    fields = place.shape.model.model_fields
    return listing(
        each.title if each.value is True else f"{each.title}: {in_words(rules, each)}"
        for each in place.children()
        if each.path[-1] != "name" and each.value != fields[each.path[-1]].default
    ) or _("there")


def _value(rules: Ruleset, place: Place, shape: Shape, value: Any) -> str:
    owner, field = place.parent.shape.model if place.parent else Ruleset, place.path[-1]
    if value in (None, "", [], {}):
        return _("none")
    if isinstance(value, list):
        return listing(_value(rules, place, shape.item, each) for each in value)
    if isinstance(value, dict):
        return listing(
            f"{name_of(rules, place, key)} {_value(rules, place, shape.item, each)}"
            for key, each in value.items()
        )
    if shape.kind == "switch":
        return _("yes") if value else _("no")
    if shape.kind == "choice":
        return labels.option(owner, field, value)
    return gold(value) if shape.kind == "gold" else name_of(rules, place, str(value))


def target_of(place: Place) -> str | None:
    """Return the kind of thing that the names in a field refer to, if any."""
    return TARGET_OF.get(f"{place.parent.shape.model.__name__}.{place.path[-1]}") if place.parent else None


def name_of(rules: Ruleset, place: Place, key: str) -> str:
    """Return the display name for a key that the field refers to."""
    known = names_for(rules, target) if (target := target_of(place)) else {}
    return getattr(known[key], "name", key) if isinstance(known, dict) and key in known else key
