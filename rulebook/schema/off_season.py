"""The figures of the step from one season to the next."""

from typing import Literal

from rulebook.schema.base import Count, DiceText, Gold, Section


class Recovery(Section):
    dice: DiceText
    target: Count
    #: Added for injuries, but not for grudges, if the team has an apothecary.
    apothecary_bonus: Count


class Redraft(Section):
    mechanic: Literal["season_record"]
    base: Gold
    per_game: Gold
    per_win: Gold
    per_draw: Gold
    cap: Gold | None = None
    #: For each season that a returning player has taken part in.
    agent_fee: Gold
    #: The draft choices that can never change.
    kept_choices: list[str] = []


class OffSeason(Section):
    #: From first place down.
    prizes: list[Gold]
    #: The kind of staff of which the champion has a free one for a season.
    trophy_staff: str
    recovery: Recovery
    redraft: Redraft
