"""The steps in which a coach buys things. The buying is in `rulebook.team`; running a step ends it."""

from rulebook.dice import Tray
from rulebook.match.sheet import StepInput
from rulebook.messages import Message, Text, message
from rulebook.post_match.step import PostMatchSide, Step
from rulebook.schema import Ruleset
from rulebook.team import hiring
from rulebook.team.advancing import advancement
from rulebook.team.effects import Change, GuestsReleased
from rulebook.text import _, listing


class AdvancementStep(Step):
    name = "advancement"

    def title(self, rules: Ruleset) -> Message:
        return message("step_advancement")

    def guide(self, after: PostMatchSide) -> str:
        if after.rules.advancement.mechanic == "thresholds":
            return _("A player who has passed a threshold of SPP makes an improvement roll now.")
        if not after.rules.advancement.has_spp:
            return _("The player who was picked learns a skill now.")
        return _("Spend SPP now, or save them for something better.")

    def waits_for_coach(self, after: PostMatchSide) -> bool:
        return any(advancement.affordable(after.rules, player) for player in after.team.present)

    def _run(self, after: PostMatchSide, given: StepInput, tray: Tray) -> None:
        return None


class HiringStep(Step):
    name = "hiring"

    def title(self, rules: Ruleset) -> Message:
        return message("step_hiring")

    def guide(self, after: PostMatchSide) -> str:
        words = [hiring.order_in_words(after.rules), _("Journeymen that you do not keep leave.")]
        if scouted := [guest.label for guest in after.team.guests if guest.status == "scouted"]:
            words.append(_("So do those with an offer: {players}.").format(players=listing(scouted)))
        return " ".join(words)

    def waits_for_coach(self, after: PostMatchSide) -> bool:
        return True

    def _run(self, after: PostMatchSide, given: StepInput, tray: Tray) -> Change | None:
        # Recorded even with no one to release: if a correction leaves a journeyman here, this is
        # where they go.
        notes: list[Text] = [
            message("turns_professional" if guest.status == "scouted" else "not_kept", player=guest.mention)
            for guest in after.team.guests
        ]
        return Change(summary=message("finished_hiring"), effects=[GuestsReleased()], notes=notes)


class BuildingStep(Step):
    name = "building"

    def is_used(self, rules: Ruleset) -> bool:
        return rules.grounds.enabled

    def title(self, rules: Ruleset) -> Message:
        return message("step_building")

    def guide(self, after: PostMatchSide) -> str:
        return _("Gold in the building fund is safe from expensive mistakes, but cannot be taken out again.")

    def waits_for_coach(self, after: PostMatchSide) -> bool:
        return after.team.treasury + after.team.fund > 0

    def _run(self, after: PostMatchSide, given: StepInput, tray: Tray) -> None:
        return None
