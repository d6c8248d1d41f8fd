import ast
import json
from datetime import UTC, date, datetime
from functools import cache
from pathlib import Path

import pytest

from rulebook.messages import PLACEHOLDER, Gold, Message, Row, Signed, Term, from_json, message, to_json
from rulebook.messages.catalogue import SUBJECTS, WORDINGS

ROOT = Path(__file__).parents[2]


@cache
def calls():
    """Return the place, the possible keys and the parameters' names of each call of `message`."""
    found = []
    for path in ROOT.glob("[a-z]*/**/*.py"):
        source = path.read_text()
        if "rulebook.messages" not in source or path.is_relative_to(ROOT / "tests"):
            continue
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "message":
                found.append((f"{path}:{node.lineno}", keys_in(node.args[0]), {k.arg for k in node.keywords}))
    return found


def keys_in(node):
    """A key is written out, or chosen by `if`, or an f-string, which stands for all keys that start so."""
    if isinstance(node, ast.IfExp):
        return keys_in(node.body) + keys_in(node.orelse)
    if isinstance(node, ast.JoinedStr):
        return [key for key in WORDINGS if key.startswith(node.values[0].value)]
    return [node.value]


def forms_of(key):
    return [WORDINGS[key]] if isinstance(WORDINGS[key], str) else WORDINGS[key]


@pytest.mark.slow
def test_every_call_has_a_wording_and_gives_its_parameters():
    for place, keys, given in calls():
        assert keys, place
        for key in keys:
            assert key in WORDINGS, place
            needed = {name for form in forms_of(key) for name in PLACEHOLDER.findall(form)}
            if len(forms_of(key)) == 2:
                needed.add("count")
            assert None in given or needed <= given, f"{place}: {key}"


@pytest.mark.slow
def test_every_wording_is_used():
    assert WORDINGS.keys() - {key for _place, keys, _given in calls() for key in keys} == set()


def test_no_two_subjects_share_a_key():
    assert sum(len(subject.WORDINGS) for subject in SUBJECTS) == len(WORDINGS)


def test_no_wording_repeats_a_parameter_so_nesting_cannot_multiply_a_text():
    for key in WORDINGS:
        for form in forms_of(key):
            names = PLACEHOLDER.findall(form)
            assert len(names) == len(set(names)), key


def test_every_kind_of_parameter_survives_storage():
    parts = [
        Gold(5000),
        Signed(-1),
        Term("Block"),
        Row("revisions", 3),
        date(2026, 1, 2),
        message("mercenary"),
    ]
    made = message("player", number=datetime(2026, 1, 2, 19, 30, tzinfo=UTC), name=[*parts, "Ann", 4])
    assert from_json(json.loads(json.dumps(to_json(made)))) == made


def test_parameters_are_worded_by_their_kind():
    made = message("player", number=Signed(-1), name=[Gold(85000), Term("Block"), message("mercenary")])
    assert str(made) == "#−1 85k, Block, Mercenary"


def test_the_count_chooses_between_singular_and_plural(monkeypatch):
    monkeypatch.setitem(WORDINGS, "games", ("{count} game", "{count} games"))
    assert str(message("games", count=1)) == "1 game"
    assert str(message("games", count=2)) == "2 games"
    assert str(message("games", count="many")) == "many games"


def test_what_people_typed_is_never_a_format_string():
    assert (
        str(message("player", number=1, name="{number.__class__} {number}"))
        == "#1 {number.__class__} {number}"
    )


def test_an_unknown_key_and_a_missing_parameter_are_harmless():
    assert str(Message("{newer}", {})) == "{newer}"
    assert str(message("player", number=1)) == "#1 ?"


@pytest.mark.parametrize(
    "odd", [None, 1.5, {}, {"gold": "5"}, {"day": "soon"}, {"time": "0001-01-01T00:00+05:00"}, {"key": 1}]
)
def test_an_odd_parameter_is_refused(odd):
    with pytest.raises(ValueError):  # noqa: PT011
        from_json({"key": "player", "params": {"name": odd}})
