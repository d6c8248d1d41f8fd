"""The steps in which a coach buys things. The buying is in `rulebook.team`; running a step ends it."""

from rulebook.dice import Tray
from rulebook.match.lineup import lineup
from rulebook.match.sheet import StepInput
from rulebook.post_match.step import Aftermath, Step
from rulebook.schema import Ruleset
from rulebook.team import advancement
from rulebook.team.effects import Change, GuestsReleased
from rulebook.text import _, listing


class AdvancementStep(Step):
    def title(self, rules: Ruleset) -> str:
        return _("Advancement")

    def guide(self, after: Aftermath) -> str:
        return _("Spend SPP now, or save them for something better.")

    def waits_for_coach(self, after: Aftermath) -> bool:
        return any(advancement.affordable(after.rules, player) for player in after.team.present)

    def _run(self, after: Aftermath, given: StepInput, tray: Tray) -> None:
        return None


class HiringStep(Step):
    def title(self, rules: Ruleset) -> str:
        return _("Hiring and firing")

    def guide(self, after: Aftermath) -> str:
        return _("Hire first, then fire, then keep journeymen. Any that you do not keep leave.")

    def waits_for_coach(self, after: Aftermath) -> bool:
        return True

    def _run(self, after: Aftermath, given: StepInput, tray: Tray) -> Change | None:
        if after.team.guests:
            names = listing(guest.label for guest in after.team.guests)
            return Change(summary=_("Not kept: {players}").format(players=names), effects=[GuestsReleased()])
        # Recorded even so: if keeping one is undone later, this is where they leave.
        took_part = lineup(after.rules, after.sheet, after.side)
        if any(player.status != "rostered" and not player.is_hired_for_the_day for player in took_part):
            return Change(summary=_("No journeymen left to release"), effects=[GuestsReleased()])
        return None


class BuildingStep(Step):
    def title(self, rules: Ruleset) -> str:
        return _("Home ground")

    def guide(self, after: Aftermath) -> str:
        return _("Gold in the building fund is safe from expensive mistakes, but cannot be taken out again.")

    def waits_for_coach(self, after: Aftermath) -> bool:
        return after.rules.grounds.enabled and after.team.treasury + after.team.fund > 0

    def _run(self, after: Aftermath, given: StepInput, tray: Tray) -> None:
        return None
