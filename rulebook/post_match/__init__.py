"""The post-match sequence: each step, and which of them a match has."""

from rulebook.match.sheet import Sheet
from rulebook.post_match.choices import AdvancementStep, BuildingStep, HiringStep
from rulebook.post_match.fans import FansStep
from rulebook.post_match.mistakes import MistakesStep
from rulebook.post_match.players import GettingEvenStep, QuittingStep
from rulebook.post_match.step import Aftermath, Step
from rulebook.post_match.winnings import WinningsStep
from rulebook.schema import Ruleset

__all__ = ["STEPS", "Aftermath", "Step", "steps_of"]

STEPS: dict[str, Step] = {
    "winnings": WinningsStep(),
    "fans": FansStep(),
    "injuries": GettingEvenStep(),
    "quitting": QuittingStep(),
    "advancement": AdvancementStep(),
    "hiring": HiringStep(),
    "building": BuildingStep(),
    "expensive_mistakes": MistakesStep(),
}


def steps_of(rules: Ruleset, sheet: Sheet) -> list[str]:
    if not sheet.friendly:
        return list(rules.post_match_steps)
    friendlies = rules.friendlies
    pays = friendlies.winnings_percent > 0
    counts = {
        "winnings": pays,
        "fans": friendlies.league_rolls,
        "injuries": friendlies.injuries,
        "quitting": friendlies.injuries,
        "advancement": friendlies.spp or friendlies.mvps,
        "hiring": pays or friendlies.injuries,
        "building": pays,
        "expensive_mistakes": friendlies.league_rolls,
    }
    return [step for step in rules.post_match_steps if counts[step]]
