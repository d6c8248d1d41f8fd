"""The days on which each round is to be played. Schedules are stored, so no field may be renamed."""

from collections.abc import Iterator
from datetime import date, timedelta
from itertools import count, islice
from typing import Annotated

from pydantic import Field

from rulebook.errors import RuleError
from rulebook.inputs import Day, Input, Whole
from rulebook.text import _

RoundNumber = Annotated[Whole, Field(ge=1, le=999)]


class Window(Input):
    """Gives the first and the last day of one round."""

    opens_on: Day | None = None
    due_on: Day | None = Field(None, description="The last day.")


class Schedule(Input):
    """Gives the dates of a stage's rounds."""

    starts_on: Day | None = None
    days_per_round: Annotated[Whole, Field(ge=1, le=365)] = 14
    rounds: dict[RoundNumber, Window] = Field(
        {}, description="Days of their own for these rounds. Each later round follows on from the one before."
    )

    def window(self, number: int) -> Window:
        opens, due = next(islice(self._days(), number - 1, None))
        return Window.model_construct(opens_on=opens, due_on=due)

    def _days(self) -> Iterator[tuple[date | None, date | None]]:
        """Yield the first and the last day of each round."""
        start = self.starts_on
        for number in count(1):
            own = self.rounds.get(number)
            opens = (own and own.opens_on) or start
            due = (own and own.due_on) or (opens and opens + timedelta(days=self.days_per_round - 1))
            start = due and due + timedelta(days=1)
            yield opens, due

    def check(self, is_played_in_turn: bool) -> None:
        """Refuse dates that are out of order.

        A round robin's rounds may overlap. Where each follows from the one before, they end in order.
        """
        earlier, earliest_end = 0, date.min
        for number, (opens, due) in enumerate(islice(self._days(), max(self.rounds, default=0)), start=1):
            if opens and due and due < opens:
                message = _("Round {number} would end before it opens on {day}.")
                words = message.format(number=number, day=opens)
                raise RuleError("window_backwards", words, f"rounds.{number}.due_on")
            if due and due < earliest_end:
                message = (
                    _("Round {number} would end before round {earlier} does, on {day}.")
                    if is_played_in_turn
                    else _("Round {number} would end before round {earlier} opens on {day}.")
                )
                words = message.format(number=number, earlier=earlier, day=earliest_end)
                raise RuleError("rounds_out_of_order", words, f"rounds.{number}.due_on")
            if (day := due if is_played_in_turn else opens) and day > earliest_end:
                earlier, earliest_end = number, day
