"""The post-match sequence: each step, and which of them a match has."""

from rulebook.match.result import carried_over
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
    carried = carried_over(rules, sheet)
    pays = carried.winnings_percent > 0
    counts = {
        "winnings": pays,
        "fans": carried.league_rolls,
        "injuries": carried.injuries,
        "quitting": carried.injuries,
        "advancement": carried.spp or carried.mvps,
        "hiring": pays or carried.injuries,
        "building": pays,
        "expensive_mistakes": carried.league_rolls,
    }
    return [step for step in rules.post_match_steps if counts[step]]
