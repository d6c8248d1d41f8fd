"""A computed figure together with the lines that add up to it."""

from pydantic import BaseModel


class Line(BaseModel):
    label: str
    amount: int


class Working(BaseModel):
    lines: list[Line] = []

    @property
    def total(self) -> int:
        return sum(line.amount for line in self.lines)

    def add(self, label: str, amount: int) -> None:
        self.lines.append(Line(label=label, amount=amount))

    def add_unless_zero(self, label: str, amount: int) -> None:
        if amount:
            self.add(label, amount)
