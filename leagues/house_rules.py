"""The rules that most leagues set, in a flat form of their own, and how they lie over a ruleset."""

from typing import Annotated, Any, Literal

from django.utils.text import slugify
from pydantic import Field

from rulebook.inputs import Amount, Input, Key, Name, Whole
from rulebook.schema import Ruleset
from rulebook.schema.report import Friendlies, Terms
from rulebook.schema.standings import TieBreak

Points = Annotated[Whole, Field(ge=-10_000, le=10_000)]


def counter_key(name: str) -> str:
    """Return a counter's name in the API and in formulas, so that "Minutes used" becomes minutes_used."""
    return slugify(name, allow_unicode=True).replace("-", "_")


class ResultSettings(Input):
    touchdowns: Annotated[Whole, Field(ge=0, le=30)]
    terms: Terms
    conceder: Terms


class HouseRules(Input):
    budget: Amount
    win: Points
    draw: Points
    loss: Points
    bonuses: list[Key] = Field(description="The bonuses that are switched on.")
    bonus_counts_all_casualties: bool
    bonuses_only_break_ties: bool
    tie_breaks: list[TieBreak]
    counters: list[Name] = Field(
        max_length=10, description="What each side counts in a match, such as fouls."
    )
    home_grounds: bool
    handicaps: bool
    mvp_method: Literal["nominees", "random", "chosen"]
    mvp_nominees: Annotated[Whole, Field(ge=1, le=30)]
    friendlies: Friendlies
    results: dict[Key, ResultSettings]

    @classmethod
    def of(cls, rules: Ruleset) -> "HouseRules":
        """Read the settings from a ruleset, unchecked, since it may hold more than can be set here."""
        table = rules.table
        return cls.model_construct(
            budget=rules.draft.budget,
            win=table.win,
            draw=table.draw,
            loss=table.loss,
            bonuses=[bonus.key for bonus in table.bonuses.values() if bonus.enabled],
            bonus_counts_all_casualties=any(
                bonus.counts == "all_casualties" for bonus in table.bonuses.values()
            ),
            bonuses_only_break_ties=table.bonuses_only_break_ties,
            tie_breaks=table.tie_breaks,
            counters=[counter.name for counter in rules.counters.values()],
            home_grounds=rules.grounds.enabled,
            handicaps=rules.handicap.enabled,
            mvp_method=rules.mvp.mechanic,
            mvp_nominees=rules.mvp.nominees,
            friendlies=rules.friendlies,
            results={
                kind.key: ResultSettings(touchdowns=kind.touchdowns, terms=kind.terms, conceder=kind.conceder)
                for kind in rules.results.values()
            },
        )

    def overrides(self, rules: Ruleset) -> dict[str, Any]:
        casualties = "all_casualties" if self.bonus_counts_all_casualties else "casualties"
        bonuses = {
            bonus.key: {
                "enabled": bonus.key in self.bonuses,
                "counts": casualties if "casualties" in bonus.counts else bonus.counts,
            }
            for bonus in rules.table.bonuses.values()
        }
        table = self.model_dump(include={"win", "draw", "loss", "bonuses_only_break_ties", "tie_breaks"})
        return {
            "draft": {"budget": self.budget},
            "table": {**table, "bonuses": bonuses},
            "counters": dict.fromkeys(rules.counters)
            | {counter_key(name): {"name": name} for name in self.counters},
            "grounds": {"enabled": self.home_grounds},
            "handicap": {"enabled": self.handicaps},
            "mvp": {"mechanic": self.mvp_method, "nominees": self.mvp_nominees},
            **self.model_dump(include={"friendlies", "results"}),
        }
