"""The days on which each round is to be played. Schedules are stored, so no field may be renamed."""

from datetime import date, timedelta
from typing import Annotated

from pydantic import Field

from rulebook.errors import RuleError
from rulebook.inputs import Day, Input, Whole
from rulebook.text import _

RoundNumber = Annotated[Whole, Field(ge=1, le=999)]


class Window(Input):
    opens_on: Day | None = None
    due_on: Day | None = Field(None, description="The last day.")


class Schedule(Input):
    starts_on: Day | None = None
    days_per_round: Annotated[Whole, Field(ge=1, le=365)] = 14
    rounds: dict[RoundNumber, Window] = Field(
        {}, description="Days of their own for these rounds. Each later round follows on from the one before."
    )

    def window(self, number: int) -> Window:
        start: date | None = self.starts_on
        opens = due = None
        for each in range(1, number + 1):
            own = self.rounds.get(each, Window())
            opens = own.opens_on or start
            due = own.due_on or (opens and opens + timedelta(days=self.days_per_round - 1))
            start = due and due + timedelta(days=1)
        return Window.model_construct(opens_on=opens, due_on=due)

    def check(self) -> None:
        for number in sorted(self.rounds):
            window = self.window(number)
            if window.opens_on and window.due_on and window.due_on < window.opens_on:
                message = _("Round {number} would end before it opens on {day}.")
                words = message.format(number=number, day=window.opens_on)
                raise RuleError("window_backwards", words, f"rounds.{number}.due_on")
