"""The steps of a game with no SPP, such as Sevens: who learns a skill, and who is lured away."""

from rulebook.dice import RollRequest, Tray
from rulebook.match.ending import awards
from rulebook.match.events import sidelined
from rulebook.match.pre_match.lineup import Pitch
from rulebook.match.sheet import StepInput
from rulebook.messages import Message, message
from rulebook.post_match.players import PlayerStep, with_die
from rulebook.post_match.step import PostMatchSide, Step
from rulebook.schema import Ruleset
from rulebook.team.advancing import skills
from rulebook.team.effects import Change, Left, Picked, Scouted
from rulebook.team.state import PlayerState
from rulebook.text import _, gold, listing

DRAWN = "drawn"


class TrainingStep(Step):
    """Picks the player who learns a skill.

    Its options are the players' ids, and the draw. The skill is rolled in the advancement step.
    """

    name = "training"
    takes = ("choice",)

    def is_used(self, rules: Ruleset) -> bool:
        return not rules.advancement.has_spp

    def title(self, rules: Ruleset) -> Message:
        return message("step_training")

    def guide(self, after: PostMatchSide) -> str:
        words = _("One player who took part learns a skill: a primary one if you pick the player.")
        if pool := _pupils(after, "secondary"):
            wording = _("A player who is drawn learns a secondary one. The die counts along {numbers}.")
            words += " " + wording.format(numbers=listing(f"#{player.number}" for player in pool))
        return words

    def options(self, after: PostMatchSide) -> dict[str, str]:
        drawn = {DRAWN: _("Draw a player for a secondary skill")} if _pupils(after, "secondary") else {}
        wording = _("A primary skill for {player}")
        return drawn | {each.id: wording.format(player=each.label) for each in _pupils(after, "primary")}

    def rolls_for(self, option: str) -> bool:
        return option == DRAWN

    def rolls(self, after: PostMatchSide) -> list[RollRequest]:
        pool = _pupils(after, "secondary")
        return [RollRequest("player", message("roll_draw"), f"D{len(pool)}")] if pool else []

    def _run(self, after: PostMatchSide, given: StepInput, tray: Tray) -> Change | None:
        if (choice := given.choice or next(iter(self.options(after)), None)) is None:
            return None
        if choice == DRAWN:
            pool = _pupils(after, "secondary")
            player, gains = pool[tray.total("player", f"D{len(pool)}") - 1], "secondary"
        else:
            player, gains = after.team.players[choice], "primary"
        purchase = skills.purchase_for(after.rules, gains, random=True)
        return Change(
            summary=message(
                "drawn_for_skill" if choice == DRAWN else "picked_for_skill", player=player.mention
            ),
            effects=[Picked(player=player.id, purchase=purchase.key)],
        )


def _pupils(after: PostMatchSide, gains: str) -> list[PlayerState]:
    """Return the players who could learn, in the line-up's order, which a later change of shirt numbers
    leaves alone.
    """
    rules = after.rules
    took_part = awards.candidates(rules, Pitch(rules, after.sheet), after.side, "touchdown")
    out = sidelined.put_out_by(rules, after.sheet) if rules.advancement.skips_casualties else {}
    now = (after.team.players.get(each.id) for each in took_part if after.was_played and each.id not in out)
    return [
        player
        for player in now
        if player
        and not (player.gone or skills.career_problem(rules, player))
        and skills.learnable(rules, player, gains)
    ]


class ScoutsStep(PlayerStep):
    name = "scouts"
    takes = ("players",)

    def is_used(self, rules: Ruleset) -> bool:
        return bool(rules.scouts and rules.scouts.enabled)

    def title(self, rules: Ruleset) -> Message:
        return message("step_scouts")

    def guide(self, after: PostMatchSide) -> str:
        words = _("A player gets an offer on a roll of no more than the skills that they have learned.")
        if (adds := _keeping_adds(after.rules)) is None:
            return f"{words} {_('They leave at once.')}"
        wording = _("They leave unless you pay their value when you hire, which then rises by {gold}.")
        return f"{words} {wording.format(gold=gold(adds))}"

    def _dice(self, rules: Ruleset) -> str:
        return rules.scouts.dice if rules.scouts else "D6"

    def at_stake(self, after: PostMatchSide) -> list[PlayerState]:
        return [player for player in after.team.roster if after.was_played and player.skills_learned]

    def _run(self, after: PostMatchSide, given: StepInput, tray: Tray) -> Change | None:
        change = Change(summary=self.title(after.rules))
        for player, is_wanted, die in self._struck(
            after, given, tray, lambda player, die: die <= player.skills_learned
        ):
            if not is_wanted:
                note = message("no_offer", player=player.mention)
            elif _keeping_adds(after.rules) is None:
                note = message("turns_professional", player=player.mention)
                change.effects.append(Left(player=player.id, reason="quit"))
            else:
                note = message("has_offer", player=player.mention)
                change.effects.append(Scouted(player=player.id))
            change.notes.append(with_die(note, die))
        return change if change.notes else None


def _keeping_adds(rules: Ruleset) -> int | None:
    return rules.scouts.keeping_adds if rules.scouts else None
