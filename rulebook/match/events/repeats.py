"""Noticing that both phones have logged the same thing. Only a person can say whether they have."""

from datetime import timedelta

from pydantic import Field

from rulebook.match.sheet import Event, EventId, EventReport, Sheet
from rulebook.text import _

#: For this long, another person's event may have reached a screen and not yet been noticed there.
UNNOTICED = timedelta(minutes=2)
MAX_SEEN = 1000


class NewEvent(EventReport):
    seen: list[EventId] | None = Field(
        None,
        max_length=MAX_SEEN,
        description="The ids of the events of this kind that the sender knows of. With it, an event that may "
        "repeat another is refused as `maybe_repeated`. Without it, that event is stored with a `doubt`.",
    )
    is_another: bool = Field(False, description="The answer to `maybe_repeated`: it happened once more.")

    def report(self) -> EventReport:
        return EventReport.model_validate(self.model_dump(include=set(EventReport.model_fields)))


def likely_duplicate(sheet: Sheet, event: Event, seen: list[str] | None) -> Event | None:
    """Return an event like this one that its sender may not have seen, preferring one by the same player."""
    found = [
        earlier
        for earlier in reversed(sheet.before(event))
        if _are_alike(earlier, event)
        and (_crossed(earlier, event) or (seen is not None and earlier.id not in seen))
    ]
    return max(found, key=lambda earlier: earlier.player == event.player, default=None)


def _are_alike(first: Event, second: Event) -> bool:
    if first.awarded or (first.kind, first.side) != (second.kind, second.side):
        return False
    # A touchdown changes the score, even if the two coaches name different scorers.
    if first.kind == "touchdown":
        return True
    one, other = (each.victim if each.kind == "casualty" else each.player for each in (first, second))
    return one == other or None in (one, other)


def _crossed(first: Event, second: Event) -> bool:
    if not (first.logged_at and second.logged_at):
        return False
    return first.logged_by != second.logged_by and second.logged_at - first.logged_at < UNNOTICED


def doubts(sheet: Sheet) -> dict[str, str]:
    """Return a warning for each event that may have been logged twice, by event id."""
    message = _("Someone else logged one like it at the same time, so it may be here twice.")
    return {each.id: message for each in sheet.events if each.may_repeat and sheet.event(each.may_repeat)}
