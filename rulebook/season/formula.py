"""A commissioner's arithmetic over a team's totals.

It can only add, subtract, multiply and divide, and its length is capped, so its cost is bounded.
"""

import ast
import math
from collections.abc import Collection, Mapping
from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray
from simpleeval import SimpleEval

from rulebook.errors import RuleError
from rulebook.text import _, listing

_FUNCTIONS = {"min": min, "max": max}
_ARITHMETIC = (
    ast.Expression,
    ast.BinOp,
    ast.UnaryOp,
    ast.Load,
    ast.Add,
    ast.Sub,
    ast.Mult,
    ast.Div,
    ast.USub,
    ast.UAdd,
)
#: Two results that differ only by floating-point error must tie.
_DECIMALS = 6
#: This limits a number in a formula. Above it, a point more or less would be lost in the arithmetic.
_LARGEST_NUMBER = 10**15
#: A result is held within this, so that it can still be scaled to be rounded.
_LARGEST_RESULT = 1e300


def check(formula: str, names: Collection[str], field: str) -> None:
    """Refuse a formula that has anything but arithmetic and known names."""

    def fault(message: str) -> RuleError:
        return RuleError("bad_formula", message, field)

    try:
        nodes = list(ast.walk(ast.parse(formula.strip(), mode="eval")))
    except (SyntaxError, ValueError):
        raise fault(_("That formula cannot be read. Check its brackets, and write × as *.")) from None
    called = [node.func for node in nodes if isinstance(node, ast.Call) and len(node.args) > 1]
    for node in nodes:
        if isinstance(node, ast.Name):
            if node.id not in (_FUNCTIONS if node in called else names):
                message = _(
                    "A formula cannot use “{name}” there. It knows min(a, b), max(a, b) and: {names}."
                )
                raise fault(message.format(name=node.id, names=listing(names)))
        elif not (_is_number(node) or isinstance(node, _ARITHMETIC) or _is_plain_call(node)):
            raise fault(_("A formula has only numbers, names, brackets, + - * /, min(a, b) and max(a, b)."))


def check_size(formula: str, field: str) -> None:
    """Refuse a number that is too large, in a formula that has passed `check`."""
    nodes: list[Any] = list(ast.walk(ast.parse(formula.strip(), mode="eval")))
    if any(_is_number(node) and node.value >= _LARGEST_NUMBER for node in nodes):
        raise RuleError("bad_formula", _("A number in a formula has 15 digits at most."), field)


def _is_number(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and type(node.value) in (int, float)


def _is_plain_call(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and len(node.args) > 1


def evaluate(formula: str, values: Mapping[str, float]) -> float:
    """Evaluate a formula that has passed `check`.

    Dividing by zero gives 0, as for a team with no games yet.
    """
    try:
        result = float(
            SimpleEval(names=lambda node: values.get(node.id, 0), functions=_FUNCTIONS).eval(formula.strip())
        )
    except (ZeroDivisionError, OverflowError):
        return 0
    if not math.isfinite(result):
        return 0
    return round(max(-_LARGEST_RESULT, min(result, _LARGEST_RESULT)), _DECIMALS)


def evaluate_all(formula: str, values: Mapping[str, NDArray]) -> NDArray:
    """Evaluate a formula over arrays of totals.

    Not-a-number carries a division by zero through to the end.
    """
    operators: dict[Any, Any] = {
        ast.Add: np.add, ast.Sub: np.subtract, ast.Mult: np.multiply, ast.USub: np.negative,
        ast.UAdd: np.positive, ast.Div: lambda top, bottom: np.divide(top, np.where(bottom, bottom, np.nan)),
    }  # fmt: skip
    functions = {"min": lambda *each: reduce(np.minimum, each), "max": lambda *each: reduce(np.maximum, each)}
    evaluator = SimpleEval(operators, functions, names=lambda node: values.get(node.id, 0.0))
    # A whole number of the formula's own may be too large for an array.
    evaluator.nodes[ast.Constant] = lambda node: float(node.value)
    with np.errstate(all="ignore"):
        results = np.nan_to_num(evaluator.eval(formula.strip()), posinf=0, neginf=0)
    return np.round(np.clip(results, -_LARGEST_RESULT, _LARGEST_RESULT), _DECIMALS)
