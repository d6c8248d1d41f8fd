"""The figures of the step from one season to the next."""

from typing import Literal

from rulebook.schema.base import Count, DiceText, Gold, Section


class Recovery(Section):
    """Holds the rules of the rolls by which injuries heal between seasons."""

    dice: DiceText
    target: Count
    #: This is added for injuries, but not for grudges, if the team has an apothecary.
    apothecary_bonus: Count
    #: The rolls are then made for the new roster, once it is paid for.
    after_redraft: bool = False
    #: A characteristic that comes back leaves a niggling injury.
    leaves_niggle: bool = False
    #: A player who has learned a skill leaves on a roll of this or less.
    called_up_on: Count = 0


class Redraft(Section):
    """Holds the rates that make up a redraft's budget."""

    mechanic: Literal["season_record"]
    enabled: bool = True
    base: Gold
    per_game: Gold
    per_friendly: Gold = 0
    per_win: Gold = 0
    per_draw: Gold = 0
    per_touchdown: Gold = 0
    per_casualty: Gold = 0
    #: Fans come through for free, and no more can be bought.
    carries_fans: bool = False
    cap: Gold | None = None
    #: A returning player costs this for each season that they have taken part in.
    agent_fee: Gold
    #: The fee is then only for a player who wants to retire, by rolling under their seasons with these.
    retirement_dice: DiceText | None = None
    #: These draft choices can never change.
    kept_choices: list[str] = []


class OffSeason(Section):
    #: Prizes are listed from first place down.
    prizes: list[Gold]
    #: The champion has a free member of staff of this kind for a season.
    trophy_staff: str
    recovery: Recovery
    redraft: Redraft
