"""A computed figure together with the lines that add up to it."""

from pydantic import BaseModel

from rulebook.messages import Text


class Line(BaseModel):
    label: Text
    amount: int


class Working(BaseModel):
    lines: list[Line] = []

    @property
    def total(self) -> int:
        return sum(line.amount for line in self.lines)

    def add(self, label: Text, amount: int) -> None:
        self.lines.append(Line(label=label, amount=amount))

    def add_unless_zero(self, label: Text, amount: int) -> None:
        if amount:
            self.add(label, amount)
