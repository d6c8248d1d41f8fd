"""The post-match sequence: each step, and which of them a match has."""

from rulebook.match.ending.result import carried_over
from rulebook.match.sheet import Sheet
from rulebook.post_match.choices import AdvancementStep, BuildingStep, HiringStep
from rulebook.post_match.expenses import ExpensesStep
from rulebook.post_match.fans import FansStep
from rulebook.post_match.mistakes import MistakesStep
from rulebook.post_match.players import GettingEvenStep, QuittingStep
from rulebook.post_match.residency import EvictionStep, ResidencyStep, StadiumStep
from rulebook.post_match.sevens import ScoutsStep, TrainingStep
from rulebook.post_match.sponsors import NewSponsorStep, SponsorDuesStep
from rulebook.post_match.step import PostMatchSide, Step
from rulebook.post_match.winnings import RerollStep, WinningsStep
from rulebook.schema import Ruleset

__all__ = ["STEPS", "PostMatchSide", "Step", "ends_the_sequence", "steps_of"]

STEPS: dict[str, Step] = {
    step.name: step
    for step in (
        WinningsStep(), RerollStep(), ExpensesStep(), ResidencyStep(), FansStep(), GettingEvenStep(),
        QuittingStep(), TrainingStep(), AdvancementStep(), ScoutsStep(), EvictionStep(), SponsorDuesStep(),
        NewSponsorStep(), HiringStep(), StadiumStep(), BuildingStep(), MistakesStep(),
    )
}  # fmt: skip


def steps_of(rules: Ruleset, sheet: Sheet) -> list[str]:
    """Return the names of the post-match steps that this match has.

    A step with no rule of its own here goes with the winnings.
    """
    carried = carried_over(rules, sheet)
    pays = carried.winnings_percent > 0
    counts = {
        "fans": carried.league_rolls,
        "injuries": carried.injuries,
        "quitting": carried.injuries,
        "training": carried.spp,
        "scouts": carried.injuries,
        "advancement": carried.spp or carried.mvps,
        "hiring": pays or carried.injuries,
        "eviction": carried.league_rolls,
        "expensive_mistakes": carried.league_rolls,
    }
    return [step for step in rules.post_match_steps if counts.get(step, pays) and STEPS[step].is_used(rules)]


def ends_the_sequence(after: PostMatchSide, to_come: list[str]) -> bool:
    """Return whether nothing is left to roll or choose after the first of these steps."""
    current, *later = (STEPS[name] for name in to_come)
    if later and (current.rolls(after) or current.options(after)):
        # Its outcome may call for one of the later steps.
        return False
    return not any(step.waits_for_coach(after) or step.rolls(after) for step in later)
