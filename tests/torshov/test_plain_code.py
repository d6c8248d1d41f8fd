"""Forms that are short but hard to read stay out of the code."""

import ast

import pytest

from tests.support.lock_check import ROOT

PACKAGES = [path.parent for path in ROOT.glob("*/__init__.py")]


def is_a_loop_that_only_raises(node):
    return isinstance(node, ast.For) and isinstance(node.body[-1], ast.Raise)


def is_a_condition(node):
    if isinstance(node, ast.Compare) or ast.unparse(node).startswith(("not ", "bool(", "any(", "all(")):
        return True
    name = getattr(node, "id", None) or getattr(node, "attr", "")
    return name.startswith(("is_", "has_", "can_"))


def is_a_sequence_times_a_condition(node):
    is_product = isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult)
    sequences = (ast.List, ast.Tuple, ast.Constant, ast.JoinedStr)
    return is_product and isinstance(node.left, sequences) and is_a_condition(node.right)


def is_an_assert_of_several_facts(node):
    if not (isinstance(node, ast.Assert) and isinstance(node.test, ast.Compare)):
        return False
    sides = (node.test.left, node.test.comparators[0])
    return isinstance(node.test.ops[0], ast.Eq) and all(isinstance(side, ast.Tuple) for side in sides)


EXAMPLES = {
    is_a_loop_that_only_raises: "for fault in faults: raise fault",
    is_a_sequence_times_a_condition: "['final'] * (number == last)",
    is_an_assert_of_several_facts: "assert (gold, name) == (0, 'Ants')",
}


@pytest.mark.parametrize(("is_obscure", "example"), EXAMPLES.items())
def test_each_form_is_recognised(is_obscure, example):
    assert any(is_obscure(node) for node in ast.walk(ast.parse(example)))


@pytest.mark.slow
def test_the_code_has_none_of_them():
    found = [
        f"{path.relative_to(ROOT)}:{node.lineno} {is_obscure.__name__.replace('_', ' ')}"
        for package in PACKAGES
        for path in package.rglob("*.py")
        if "migrations" not in path.parts
        for node in ast.walk(ast.parse(path.read_text()))
        for is_obscure in EXAMPLES
        if is_obscure(node)
    ]
    assert found == []
