"""Asking whether names that are much alike are one team."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from import_export.jobs.asking import Asker
from import_export.results.names import near_names
from rulebook.text import _, listing

#: A form holds only so many fields.
MOST_ASKED = 200
APART = "apart"


def offers(
    existing: Sequence[str], new: Sequence[str], games: Iterable[Iterable[str]]
) -> dict[str, list[str]]:
    """For each new name, those that it may be. Two that played each other are two teams."""
    met, near = set(map(frozenset, games)), near_names([*existing, *new])
    return {
        name: others
        for name in new
        if (others := [each for each in near.get(name, []) if frozenset((name, each)) not in met])
    }


def ask(asker: Asker, offered: Mapping[str, list[str]], merged_before: Mapping[str, str]) -> dict[str, str]:
    """Gives the team that each merged name is."""
    merged: dict[str, str] = {}
    keys: Counter[str] = Counter()
    for name, others in list(offered.items())[:MOST_ASKED]:
        keys[own := _slug(name)] += 1
        key = f"team:{own}" + (f"-{keys[own]}" if keys[own] > 1 else "")
        targets: dict[str, str] = {}
        for other in others:
            targets[_slug(other) + "+" * len(targets) * (_slug(other) in (APART, *targets))] = other
        options = {slug: _("The same as {team}").format(team=other) for slug, other in targets.items()}
        usual = next((slug for slug, other in targets.items() if other == merged_before.get(name)), APART)
        label = _("Is “{name}” another spelling of a team?").format(name=name[:80])
        help = _("It is much like {others}.").format(others=listing(others))
        answer = asker.ask(
            key,
            label,
            {APART: _("A team of its own"), **options},
            usual,
            help=help,
            group=_("Names that are alike"),
        )
        if answer in targets:
            merged[name] = merged.get(targets[answer], targets[answer])
        if key not in asker.answers:
            note = (
                _("“{name}” is much like {others}, and is kept apart.")
                if usual == APART
                else _("“{name}” is taken to be {others}, as an earlier import has its games there.")
            )
            asker.note(note.format(name=name, others=merged_before.get(name) or listing(others)))
    if len(offered) > MOST_ASKED:
        note = _("More names are much like another, and are kept apart: {count}.")
        asker.note(note.format(count=len(offered) - MOST_ASKED))
    return merged


def _slug(name: str) -> str:
    bare = "".join(
        c for c in unicodedata.normalize("NFKD", name[:60].casefold()) if not unicodedata.combining(c)
    )
    return "-".join(re.findall(r"\w+", bare)) or "name"
