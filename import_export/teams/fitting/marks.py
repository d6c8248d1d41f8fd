"""Increases and injuries as people write them."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from import_export.teams.formats.sheet.cells import parts
from import_export.teams.formats.sheet.columns import STATS, meaning
from rulebook.schema import Ruleset
from rulebook.team import injuries
from rulebook.team.state import Injury
from rulebook.text import plain

_SIGNED = re.compile(r"(?P<before>[-+]\s*\d?)?\s*(?P<stat>[^\W\d]+)\s*(?P<after>[-+]\s*\d?)?\*?")
_TIMES = re.compile(r"^(\d)\s*[x×]?\s*(?=[^\W\d]|-)|\s*\(?[x×]\s*(\d)\)?$|\s*\(([1-9])\)$")
_NIGGLING = {"n", "niggling", "niggle", "seriousinjury", "smashedback", "damagedback"}
_ABSENT = {"m", "seriouslyhurt", "injured", "blesse", "verletzt", "lesionado", "skadet"}
_DEAD = {"d", "dead", "rip", "killed", "mort", "tot", "muerto", "død"}


class WrittenInjury(NamedTuple):
    lasting: tuple[Injury, ...] = ()
    misses_next_game: bool = False
    retired: bool = False
    is_dead: bool = False


def stat_change(typed: str) -> tuple[str, int] | None:
    """Read a change of characteristic, so that "+MA" and "+1 Movement" give ("ma", 1), and "-AV" gives ("av",
    -1).
    """
    found = _SIGNED.fullmatch(_with_hyphens(typed))
    if not found or bool(found["before"]) == bool(found["after"]):
        return None
    sign, key = found["before"] or found["after"], meaning(found["stat"])
    key = "pa" if plain(found["stat"]) == "cp" else key
    steps = int(sign[1:].strip() or 1)
    return (key, steps if sign[0] == "+" else -steps) if key and key in STATS and steps else None


def read_injury(rules: Ruleset, typed: str) -> WrittenInjury | None:
    """Read an injury by the effect in its brackets, which every edition writes alike, or else by its name."""
    text = _with_hyphens(typed)
    times = _TIMES.search(text)
    count, text = int(times[1] or times[2] or times[3]) if times else 1, _TIMES.sub("", text, count=1)
    inside = [word for words in re.findall(r"\(([^()]*)\)", text) for word in parts(words)]
    effects = [found for word in inside if (found := _hurt(rules, word))]
    if named := _hurt(rules, text.partition("(")[0].strip()):
        # "-MA (MNG)" is both, but "Smashed Knee (NI)" is one injury.
        effects.append(named._replace(lasting=()) if any(each.lasting for each in effects) else named)
    if effects:
        found = _together(effects)
        return found._replace(lasting=found.lasting * count)
    # "NI -MA", with only spaces between them.
    several = [_hurt(rules, word) for word in text.split()]
    return None if len(several) < 2 or None in several else _together(filter(None, several))


def _together(hurts: Iterable[WrittenInjury]) -> WrittenInjury:
    lasting, *flags = zip(*hurts, strict=True)
    return WrittenInjury(sum(lasting, ()), *map(any, flags))


def _hurt(rules: Ruleset, word: str) -> WrittenInjury | None:
    kinds, name, column = rules.casualties.lasting.values(), plain(word), meaning(word)
    if named := next((kind for kind in kinds if name in (plain(kind.name), plain(kind.key))), None):
        return WrittenInjury((injuries.lasting_injury(rules, named),))
    if name in _NIGGLING or column == "niggling":
        return WrittenInjury((injuries.niggling_injury(),))
    if (name in _ABSENT and word[0] != "-") or column == "misses_next_game":
        return WrittenInjury(misses_next_game=True)
    if column == "retired" or name in _DEAD:
        return WrittenInjury(retired=column == "retired", is_dead=name in _DEAD)
    key, steps = stat_change(word) or (column, -1)
    kind = next((kind for kind in kinds if kind.characteristic == key), None)
    return WrittenInjury((injuries.lasting_injury(rules, kind),) * -steps) if kind and steps < 0 else None


def _with_hyphens(text: str) -> str:
    return re.sub("[−–—]", "-", text).strip()
