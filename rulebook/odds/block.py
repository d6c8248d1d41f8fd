"""Block dice. Each coach picks what is best for them, going by the order of `_outcomes`."""

from collections.abc import Callable

from rulebook.odds import rerolls
from rulebook.odds.rollers import Roller
from rulebook.odds.schema import Calculator, Given, Outcome, Setting
from rulebook.schema import Ruleset
from rulebook.text import _

DEFENDER_DOWN, PUSH, NO_ONE_DOWN, BOTH_PRONE, BOTH_DOWN, ATTACKER_DOWN = range(6)
#: These are faces of a plain D6.
_BOTH_DOWN_FACE, _POW = 2, 6


def _outcomes() -> list[str]:
    return [
        _("The defender is knocked down"),
        _("The defender is pushed back"),
        _("Both stay up"),
        _("Both are wrestled to the ground"),
        _("Both are knocked down: a turnover"),
        _("The attacker is knocked down: a turnover"),
    ]


def settings(calculator: Calculator, rules: Ruleset | None) -> dict[str, Setting]:
    """Return the inputs of the block calculator."""
    dice = {
        "1": _("One"), "2": _("Two"), "3": _("Three"),
        "-2": _("Two, and the defender picks"), "-3": _("Three, and the defender picks"),
    }  # fmt: skip
    found = {"dice": Setting(label=_("Dice"), options=dice, default="2")}
    for side, label, skills in (
        ("attacker", _("Attacker: {skill}"), ("Block", "Wrestle", "Tackle", "Juggernaut", "Brawler")),
        ("defender", _("Defender: {skill}"), ("Block", "Wrestle", "Dodge")),
    ):
        for skill in (each for each in skills if rules and each in rules.skills):
            found[f"{side}_{skill.lower()}"] = Setting(label=label.format(skill=skill))
    aims = {"stay_up": _("Only a turnover"), "knock_down": _("All but a knock-down")}
    return found | {
        "blitz": Setting(label=_("It is a Blitz")),
        "reroll": rerolls.setting(),
        "aim": Setting(label=_("What to re-roll"), options=aims),
    }


def procedure(calculator: Calculator, rules: Ruleset | None, given: Given) -> Callable[[Roller], Outcome]:
    """Return a function that rolls one block."""
    count, pick = abs(int(given["dice"])), min if int(given["dice"]) > 0 else max
    is_dodged = given.get("defender_dodge") and not given.get("attacker_tackle")
    by_face = [
        ATTACKER_DOWN,
        _both_down(given),
        PUSH,
        PUSH,
        PUSH if is_dodged else DEFENDER_DOWN,
        DEFENDER_DOWN,
    ]
    worst_kept = DEFENDER_DOWN if given["aim"] == "knock_down" else BOTH_PRONE
    has_brawler = given.get("attacker_brawler") and not given["blitz"]
    label, texts = _("Block dice"), _outcomes()

    def result(faces: list[int]) -> int:
        return pick(by_face[face - 1] for face in faces)

    def throw(roller: Roller, label: str, dice: int) -> list[int]:
        return list(roller.roll(label, f"{dice}D6", lambda faces: tuple(sorted(faces))))

    def run(roller: Roller) -> Outcome:
        faces = throw(roller, label, count)
        if result(faces) > worst_kept:
            others = list(faces)
            if has_brawler and _BOTH_DOWN_FACE in faces:
                others.remove(_BOTH_DOWN_FACE)
            # Brawler is free, so it comes first wherever it could help. No die is rolled a third time.
            if others != faces and result([*others, _POW]) <= worst_kept:
                faces = others + throw(roller, _("Brawler"), 1)
            elif rerolls.is_granted(roller, given["reroll"]):
                faces = throw(roller, rerolls.label(label), count)
        return Outcome((result(faces),), texts[result(faces)])

    return run


def _both_down(given: Given) -> int:
    stays_up = bool(given.get("attacker_block")), bool(given.get("defender_block"))
    found = {(True, False): DEFENDER_DOWN, (True, True): NO_ONE_DOWN, (False, True): ATTACKER_DOWN}.get(
        stays_up, BOTH_DOWN
    )
    if given.get("attacker_juggernaut") and given["blitz"]:
        return min(found, PUSH)
    if given.get("attacker_wrestle"):
        found = min(found, BOTH_PRONE)
    return max(found, BOTH_PRONE) if given.get("defender_wrestle") else found
