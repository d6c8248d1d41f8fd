import pytest

from rulebook.season import formula
from tests.support.pitch import refused

VALUES = {"wins": 3, "games": 4, "losses": 0}


@pytest.mark.parametrize(
    ("text", "result"),
    [
        (" wins / games ", 0.75),
        ("-wins + 2 * (games - 1)", 3),
        ("max(wins, games, 1) + min(wins, 2)", 6),
        ("wins / losses", 0),
        ("1e308 * 1e308", 0),
        ("0.1 + 0.2", 0.3),
        ("9" * 99 + "*" + "9" * 99, float("9" * 99) ** 2),
    ],
)
def test_a_formula_is_plain_arithmetic(text, result):
    formula.check(text, VALUES, "formula")
    assert formula.evaluate(text, VALUES) == pytest.approx(result)


@pytest.mark.parametrize(
    "text",
    [
        "9 ** 9 ** 9",
        "1 << 9999",
        "'a' * 99",
        "wins.real",
        "open(1, 2)",
        "min(1)",
        "min",
        "wins(1, 2)",
        "max(1, 2, key=wins)",
        "min(*wins, 1)",
        "[wins]",
        "wnis",
        "wins if games else 0",
        "(wins",
        "wins × 2",
        "True",
        "1j",
        "\x00",
        " ",
    ],
)
def test_anything_else_is_refused(text):
    with refused("bad_formula"):
        formula.check(text, VALUES, "formula")
