"""One player's rolls in a row. The first failure ends it, so a re-roll is never worth saving."""

from collections.abc import Callable

from rulebook.odds import rerolls
from rulebook.odds.rollers import Roller
from rulebook.odds.schema import Calculator, Given, Outcome, Setting
from rulebook.schema import Ruleset
from rulebook.text import _

MOST_ROLLS = 8
_ONCE_A_TURN = ("dodge", "sure_feet")


def settings(calculator: Calculator, rules: Ruleset | None) -> dict[str, Setting]:
    """Return the inputs of the calculator for a chain of rolls."""
    targets = {"none": "–", **{str(target): f"{target}+" for target in range(2, 7)}}
    skills = {
        "none": "–",
        "dodge": _("Dodge"),
        "sure_feet": _("Sure Feet"),
        "other": _("Another, such as Catch"),
    }
    found = {}
    for number in range(1, MOST_ROLLS + 1):
        usual = {1: "3", 2: "2"}.get(number)
        found[f"roll_{number}"] = Setting(
            label=_("Roll {number}").format(number=number), options=targets, default=usual
        )
        found[f"skill_{number}"] = Setting(
            label=_("Skill for roll {number}").format(number=number), options=skills
        )
    return found | {
        "team_rerolls": Setting(label=_("Team re-rolls"), high=calculator.most_team_rerolls),
        "loner": Setting(label=_("Loner"), options={"sure": _("No"), **rerolls.loner_options()}),
    }


def procedure(calculator: Calculator, rules: Ruleset | None, given: Given) -> Callable[[Roller], Outcome]:
    """Return a function that makes the rolls in turn, until one fails."""
    rolls = [
        (
            number,
            int(target),
            given[f"skill_{number}"],
            _("Roll {number} ({target}+)").format(number=number, target=target),
        )
        for number in range(1, MOST_ROLLS + 1)
        if (target := given[f"roll_{number}"]) != "none"
    ]
    success, failure = Outcome((0,), _("Every roll succeeds")), _("{roll} fails")

    def passes(roller: Roller, label: str, target: int) -> bool:
        return roller.roll(label, "D6", lambda faces: faces[0] >= target)

    def run(roller: Roller) -> Outcome:
        spent, left = {"none"}, given["team_rerolls"]
        for number, target, skill, label in rolls:
            if passes(roller, label, target):
                continue
            may_reroll = skill not in spent
            if may_reroll:
                spent |= {skill} & {*_ONCE_A_TURN}
            elif left:
                may_reroll, left = rerolls.is_granted(roller, given["loner"]), left - 1
            if not (may_reroll and passes(roller, rerolls.label(label), target)):
                return Outcome((number,), failure.format(roll=label))
        return success

    return run
