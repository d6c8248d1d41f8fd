"""A chance as pages and the API give it."""

from collections.abc import Mapping
from fractions import Fraction

from pydantic import BaseModel, Field


class Chance(BaseModel):
    outcome: str
    fraction: str = Field(description="Exact, such as `1/36`.")
    probability: float
    or_later: float | None = Field(None, description="With all later outcomes, where they rise in weight.")


def listed(chances: Mapping[str, Fraction], cumulative: bool = False) -> list[Chance]:
    """Return the chances as rows for a page or the API."""
    rows, above = [], Fraction(0)
    for outcome, chance in chances.items():
        row = Chance(outcome=outcome, fraction=str(chance), probability=float(chance))
        if cumulative:
            row.or_later = float(1 - above)
        rows.append(row)
        above += chance
    return rows
