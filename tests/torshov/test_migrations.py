"""A migration must do the same in every later version, so it runs none of today's code."""

import ast
import json
import sys
from importlib import import_module

import pytest

from matches.models import Side
from tests.support.club import Club, casualty
from tests.support.lock_check import ROOT

#: A migration can only name the class of a field, a constraint or an operation, and a field's default.
NAMED_BY_DJANGO = {
    "competitions.models.toss_coin",
    "infrastructure.columns.CompositeKey",
    "interface.fields.MessageField",
    "interface.fields.TextToMessage",
    "teams.models.new_seed",
}


def own_code_in(path):
    """Yield the dotted name of each thing that the file takes from outside Django and Python."""
    tree = ast.parse(path.read_text())
    foreign = {"django", *sys.stdlib_module_names}
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.module.partition(".")[0] not in foreign:
            yield from (f"{node.module}.{each.name}" for each in node.names)
        elif isinstance(node, ast.Import):
            modules = {each.name for each in node.names if each.name.partition(".")[0] not in foreign}
            for use in ast.walk(tree) if modules else []:
                if isinstance(use, ast.Attribute) and ast.unparse(use.value) in modules:
                    yield ast.unparse(use)


def test_no_migration_runs_live_code():
    used = {name for path in ROOT.glob("*/migrations/0*.py") for name in own_code_in(path)}
    assert used == NAMED_BY_DJANGO


@pytest.mark.slow
@pytest.mark.parametrize(
    ("ruleset", "race"), [("bb2025", "ogre"), ("bb2020", "snotling"), ("torshov", "human")]
)
def test_the_migration_of_values_on_the_day_agrees_with_the_rulebook(db, ruleset, race):
    value_on_the_day = import_module("matches.migrations.0005_value_on_the_day").value_on_the_day
    club = Club(ruleset)
    choices = {key: next(iter(each.options)) for key, each in club.league.rules.races[race].choices.items()}
    ants, bees = club.team("Ants", race, size=9, fans=3, choices=choices), club.team("Bees")
    club.play(ants, bees, [casualty("home", 1, 2, "seriously_hurt")])
    club.play(bees, ants)
    for side in Side.objects.filter(match__status="confirmed"):
        rules = json.loads(side.match.rules_document.body)
        assert value_on_the_day(rules, side.match.stored_sheet, side.role) == side.value
