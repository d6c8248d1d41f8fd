"""One part of a ruleset, found by its path, and the document with that part changed."""

import copy
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from rulebook import loader
from rulebook.errors import RuleError
from rulebook.house import labels
from rulebook.loader import Document
from rulebook.schema import Ruleset, roster
from rulebook.schema.base import Band, Keyed, Section
from rulebook.schema.shapes import Shape, shapes_of
from rulebook.schema.standings import Margin
from rulebook.text import _

#: No form shows these. A league's counters have a setting of their own, and a zone at 0 is automatic.
FIXED = ("key", "format", "errata", "id", "counters", "automatic")


@dataclass(frozen=True)
class Place:
    """Points at one setting or section of a ruleset, with its path, shape and value."""

    path: tuple[str, ...]
    shape: Shape
    value: Any
    title: str
    parent: "Place | None" = None

    def __str__(self) -> str:
        return ".".join(self.path)

    @property
    def trail(self) -> list["Place"]:
        """Return the places from the first level down to this one."""
        return [*self.parent.trail, self] if self.parent else []

    @property
    def hint(self) -> str:
        owner = self.parent.shape if self.parent else None
        return labels.hint(owner.model, self.path[-1]) if owner and owner.kind == "section" else ""

    @property
    def is_item(self) -> bool:
        return self.parent is not None and self.parent.shape.kind != "section"

    def children(self) -> Iterator["Place"]:
        if self.shape.kind == "section":
            for name, shape in shapes_of(self.shape.model).items():
                if name not in FIXED:
                    title = labels.label(self.shape.model, name)
                    yield Place((*self.path, name), shape, getattr(self.value, name, None), title, self)
        elif self.shape.is_branch:
            for key, item in self.value.items() if self.shape.kind == "mapping" else enumerate(self.value):
                title = getattr(item, "name", "") or _("Row {number}").format(number=int(key) + 1)
                yield Place((*self.path, str(key)), self.shape.item, item, title, self)


def top(rules: Ruleset) -> Place:
    """Return the place that is the whole ruleset."""
    return Place((), loader.WHOLE, rules, rules.name)


def find(rules: Ruleset, path: str) -> Place | None:
    """Return the section, or the list or mapping of sections, at this path."""
    place: Place | None = top(rules)
    for key in filter(None, path.split(".")):
        children = place.children() if place else []
        place = next(
            (
                each
                for each in children
                if each.path[-1] == key and each.shape.is_branch and each.value is not None
            ),
            None,
        )
    return place


def in_words(rules: Ruleset, path: str) -> str:
    """Name a path as the house rules' pages do. What they do not have, such as a new item, keeps its key."""
    place: Place | None = top(rules)
    titles = []
    for key in filter(None, path.split(".")):
        children = place.children() if place and place.value is not None else []
        place = next((each for each in children if each.path[-1] == key), None)
        titles.append(place.title if place else key.replace("_", " "))
    return " › ".join(titles)


def _node(document: Document, place: Place) -> Any:
    """Return the place's part of the document, adding it if it was left to its defaults."""
    if place.parent is None:
        return document
    above, key = _node(document, place.parent), place.path[-1]
    if isinstance(above, list):
        return above[int(key)]
    return above.setdefault(key, [] if place.shape.kind == "list" else {})


def changed(rules: Ruleset, place: Place, values: dict[str, Any]) -> Document:
    """Return the rules' document with these values set at the place."""
    document = loader.document_of(rules)
    _node(document, place).update(values)
    if place.parent and place.is_item:
        _sort_rows(_node(document, place.parent), place.shape)
    return document


def removed(rules: Ruleset, place: Place) -> Document:
    """Return the rules' document without the item at the place."""
    document = loader.document_of(rules)
    if place.parent and place.is_item:
        items = _node(document, place.parent)
        del items[int(place.path[-1]) if isinstance(items, list) else place.path[-1]]
    return document


def starting_point(rules: Ruleset, place: Place, like: str | None) -> Document:
    """Return the first values of a new item: a copy of the one named by `like`, or a plain one."""
    original = next((each for each in place.children() if each.path[-1] == like), None)
    if original is None:
        return _plain_item(rules, place.shape.item.model)
    item = copy.deepcopy(_node(loader.document_of(rules), original))
    return {
        key: value for key, value in item.items() if key not in ("name", "aliases", "pair_with", "banned")
    }


def _plain_item(rules: Ruleset, model: type[Section]) -> Document:
    race = next(iter(rules.races.values()))
    lineman = race.linemen[0].model_dump(include={"cost", "stats", "primary", "secondary"})
    by_kind = {
        "gold": 0,
        "whole": 1,
        "number": 0.5,
        "dice": "D6",
        "text": "",
        "switch": False,
        "list": [],
        "mapping": {},
    }
    item = {
        name: shape.options[0] if shape.options else by_kind[shape.kind]
        for name, shape in shapes_of(model).items()
        if model.model_fields[name].is_required()
    }
    if model is Margin:
        return item | {"exact": False}
    if model is roster.Race:
        first = {**lineman, "name": _("Lineman"), "max": rules.draft.max_players, "lineman": True}
        return item | {"reroll_cost": race.reroll_cost, "positions": {"lineman": first}}
    return item | lineman if issubclass(model, roster.Profile) else item


def added(rules: Ruleset, place: Place, item: Document) -> tuple[Document, str]:
    """Return the document with the item added, and the new item's path."""
    document = loader.document_of(rules)
    items = _node(document, place)
    if isinstance(items, list):
        items.append(item)
        _sort_rows(items, place.shape.item)
        return document, f"{place}.{items.index(item)}"
    key = _key_for(place, item.get("name", ""))
    if key in items or any(each.title == item["name"] for each in place.children()):
        raise RuleError(
            "name_taken", _("There is already one called {name}.").format(name=item["name"]), "name"
        )
    items[key] = item
    _sort_rows(items, place.shape.item)
    return document, f"{place}.{key}"


def _key_for(place: Place, name: str) -> str:
    """Return a new item's key.

    Skills, special rules and the like are referred to by name, so that is their key.
    """
    held: list[Keyed] = list(place.value.values())
    if place.shape.item.model in (roster.Skill, roster.SpecialRule) or (
        held and all(each.key == each.name for each in held)
    ):
        return name
    unaccented = "".join(
        each for each in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(each)
    )
    return re.sub(r"\W+", "-", unaccented).strip("-")[:60]


def _sort_rows(items: Any, shape: Shape) -> None:
    """Keep a dice table in order, so that a row can be put between two others."""
    if not issubclass(shape.model, Band):
        return
    if isinstance(items, list):
        items.sort(key=lambda row: row["up_to"])
    else:
        for key in sorted(items, key=lambda key: items[key]["up_to"]):
            items[key] = items.pop(key)
