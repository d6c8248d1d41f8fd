"""A computed figure together with the lines that add up to it."""

from pydantic import BaseModel

from rulebook.messages import Text


class Line(BaseModel):
    """Holds one labelled amount of a sum."""

    label: Text
    amount: int


class Working(BaseModel):
    """Holds a sum with the labelled lines that add up to it."""

    lines: list[Line] = []

    @property
    def total(self) -> int:
        return sum(line.amount for line in self.lines)

    def add(self, label: Text, amount: int) -> None:
        self.lines.append(Line(label=label, amount=amount))

    def add_unless_zero(self, label: Text, amount: int) -> None:
        if amount:
            self.add(label, amount)
