"""What a coach last submitted for their own side, and how the report has moved from it since."""

from rulebook.match.pre_match.lineup import Pitch
from rulebook.match.sheet import Sheet, SideName, SubmittedEnding
from rulebook.schema import Ruleset
from rulebook.team.correcting.differences import NOTHING, Difference
from rulebook.text import _, gold, listing


def as_it_stands(rules: Ruleset, sheet: Sheet, side: SideName) -> SubmittedEnding:
    own, players = sheet.side(side), Pitch(rules, sheet).players
    events = [
        (each, players[each.player].number) for each in sheet.events if each.side == side and each.player
    ]
    return SubmittedEnding(
        mvps=sorted(number for event, number in events if event.kind == "mvp"),
        awarded_touchdowns=sorted(number for event, number in events if event.awarded),
        fans_change=own.steps["fans"].change if "fans" in own.steps else None,
        **own.model_dump(include={"stalled", "fans_left", "counters", "winnings"}),
    )


def changes(rules: Ruleset, sheet: Sheet, side: SideName) -> list[Difference]:
    """List how a side's ending differs from what its coach last submitted."""
    if (said := sheet.side(side).own_word) is None:
        return []
    labels = {player.number: player.label for player in Pitch(rules, sheet).lineups[side]}
    before, after = (_in_words(rules, labels, each) for each in (said, as_it_stands(rules, sheet, side)))
    return [
        Difference(what=what, before=was or NOTHING, after=now or NOTHING)
        for (what, was), (_what, now) in zip(before, after, strict=True)
        if was != now
    ]


def _in_words(rules: Ruleset, labels: dict[int, str], said: SubmittedEnding) -> list[tuple[str, str]]:
    def players(numbers: list[int]) -> str:
        return listing(labels.get(number, f"#{number}") for number in numbers)

    return [
        (_("MVP"), players(said.mvps)),
        (_("Awarded touchdowns"), players(said.awarded_touchdowns)),
        (_("A player stalled"), _("yes") if said.stalled else _("no")),
        (_("Fan factor that walked out"), str(said.fans_left)),
        (_("Winnings"), "" if said.winnings is None else gold(said.winnings)),
        (rules.fans.name, "" if said.fans_change is None else f"{said.fans_change:+}"),
        *((counter.name, str(said.counters.get(key, 0))) for key, counter in rules.counters.items()),
    ]
