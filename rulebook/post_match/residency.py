"""Making a stadium the team's home, losing it, buying it and selling it."""

from dataclasses import replace

from rulebook.dice import Dice, RollRequest, Tray
from rulebook.match.pre_match import stadium
from rulebook.match.sheet import StepInput, other
from rulebook.messages import Gold, Message, Signed, Term, Text, alone, message, term
from rulebook.post_match import winnings
from rulebook.post_match.step import PostMatchSide, Step
from rulebook.schema import Ruleset
from rulebook.schema.base import band_for
from rulebook.schema.stadiums import Stadiums
from rulebook.team import sponsors
from rulebook.team.effects import Change, Counted, Moved, paid_in
from rulebook.text import _, gold
from rulebook.working import Working

MOST_INSTALMENTS = 5


class HomeStep(Step):
    takes = ("choice",)

    def is_used(self, rules: Ruleset) -> bool:
        return rules.active_stadiums is not None


def _table(after: PostMatchSide) -> Stadiums:
    assert after.rules.stadiums, "these steps are used only with stadiums"
    return after.rules.stadiums


class ResidencyStep(HomeStep):
    name = "residency"

    def title(self, rules: Ruleset) -> Message:
        return message("step_residency")

    def guide(self, after: PostMatchSide) -> str:
        terms = _table(after).residency
        wording = _(
            "The team can apply to make this stadium its home, with {bonus} on the roll. {free} or more "
            "is free, and {paid} or more costs this match's winnings."
        )
        return wording.format(
            bonus=f"{_bonus(after).total:+}", free=terms.free_from, paid=terms.for_winnings_from
        )

    def options(self, after: PostMatchSide) -> dict[str, str]:
        is_vacant = stadium.attribute(after.rules, after.sheet) and not stadium.host(after.rules, after.sheet)
        is_taken = self._rival_total(after) is not None and self.name not in after.own.steps
        if after.team.stadium or is_taken or not is_vacant:
            return {}
        return {
            "no": _("Do not apply"),
            "if_free": _("Apply, and accept only if it is free"),
            "even_for_winnings": _("Apply, and give up the winnings if need be"),
        }

    def rolls(self, after: PostMatchSide) -> list[RollRequest]:
        return (
            [RollRequest(self.name, message("roll_application"), _table(after).residency.dice)]
            if self.options(after)
            else []
        )

    def rolls_for(self, option: str) -> bool:
        return option != "no"

    def _rival_total(self, after: PostMatchSide) -> int | None:
        """Return the total with which the opponent has already been accepted, if it has."""
        side = other(after.side)
        theirs = replace(after, side=side, team=after.sheet.side(side).team)
        noted, terms = theirs.own.steps.get(self.name), _table(after).residency
        if noted is None or self.name not in noted.dice:
            return None
        total = Tray(noted.dice).total(self.name, terms.dice) + _bonus(theirs).total
        needed = terms.for_winnings_from if noted.choice == "even_for_winnings" else terms.free_from
        return total if total >= needed else None

    def _run(self, after: PostMatchSide, given: StepInput, tray: Tray) -> Change | None:
        found, terms = stadium.attribute(after.rules, after.sheet), _table(after).residency
        if found is None or given.choice in (None, "no"):
            return None
        die, bonus = tray.total(self.name, terms.dice), _bonus(after)
        total, rival = die + bonus.total, self._rival_total(after)
        bonuses = [message("remarked", text=Signed(line.amount), remarks=line.label) for line in bonus.lines]
        notes: list[Text] = [alone([message("residency_roll", die=die), *bonuses])]
        needed = terms.for_winnings_from if given.choice == "even_for_winnings" else terms.free_from
        if total < needed or (rival is not None and (rival, after.side == "away") > (total, False)):
            return Change(summary=message("residency_refused", total=total), notes=notes)
        price = 0 if total >= terms.free_from else min(winnings.paid(after), after.team.treasury)
        return Change(
            summary=message("residency_gained", name=Term(found.name)),
            effects=[Moved(stadium=found.key), paid_in(-price)],
            notes=notes + ([message("residency_for_winnings")] if price else []),
        )


def _bonus(after: PostMatchSide) -> Working:
    terms, team, working = _table(after).residency, after.own.team, Working()
    if after.outcome != "draw":
        working.add_unless_zero(
            *(
                (message("bonus_win"), terms.win)
                if after.outcome == "win"
                else (message("bonus_loss"), terms.loss)
            )
        )
    backing = (
        terms.major_sponsor if deal.major else terms.sponsor for deal in sponsors.held(after.rules, team)
    )
    working.add_unless_zero(message("bonus_sponsor"), max(backing, default=0))
    reached = (each.bonus for each in terms.fan_bonuses if team.fans >= each.at_least)
    working.add_unless_zero(term(after.rules.fans.name), max(reached, default=0))
    return working


class EvictionStep(HomeStep):
    name = "eviction"

    def title(self, rules: Ruleset) -> Message:
        return message("step_eviction")

    def guide(self, after: PostMatchSide) -> str:
        wording = _(
            "After a defeat, a roll over {fans} or the highest roll loses the team its home. Each point "
            "off the roll costs {price}."
        )
        return wording.format(fans=after.team.fans, price=gold(_table(after).residency.eviction_bribe))

    def rolls(self, after: PostMatchSide) -> list[RollRequest]:
        is_at_risk = after.outcome == "loss" and after.team.stadium and not after.team.owns_stadium
        return (
            [RollRequest(self.name, message("roll_eviction"), _table(after).residency.eviction_dice)]
            if is_at_risk
            else []
        )

    def options(self, after: PostMatchSide) -> dict[str, str]:
        """Offer the bribes that the team can afford.

        The coach sets a limit before the roll, and pays only what it then takes.
        """
        terms = _table(after).residency
        if not self.rolls(after):
            return {}
        useful = range(1, Dice.parse(terms.eviction_dice).totals[-1] - after.team.fans)
        return {"0": _("Pay nothing")} | {
            str(points): _("Pay up to {price} to stay").format(price=gold(points * terms.eviction_bribe))
            for points in useful
            if points * terms.eviction_bribe <= after.team.treasury
        }

    def _run(self, after: PostMatchSide, given: StepInput, tray: Tray) -> Change | None:
        terms = _table(after).residency
        if not self.rolls(after):
            return None
        die = tray.total(self.name, terms.eviction_dice)
        points = max(0, die - after.team.fans)
        if die == Dice.parse(terms.eviction_dice).totals[-1] or points > int(given.choice or 0):
            return Change(summary=message("evicted"), effects=[Moved(stadium="")])
        return Change(summary=message("residency_kept"), effects=[paid_in(-points * terms.eviction_bribe)])


class StadiumStep(HomeStep):
    name = "stadium"

    def title(self, rules: Ruleset) -> Message:
        return message("step_stadium")

    def guide(self, after: PostMatchSide) -> str:
        return _("The stadium fund has {fund}.").format(fund=gold(after.team.stadium_fund))

    def options(self, after: PostMatchSide) -> dict[str, str]:
        team, terms, fee = after.team, _table(after).ownership, _table(after).residency.leaving_fee
        options = {"nothing": _("Leave it as it is")}
        if team.owns_stadium:
            return options | {"sell": _("Sell it, for a price that is rolled")}
        if not team.stadium:
            return {}
        if (rest := max(0, terms.price - team.stadium_fund)) <= team.treasury:
            options["buy"] = _("Buy it for {price}").format(price=gold(rest))
        for count in range(1, min(team.treasury // terms.instalment, MOST_INSTALMENTS) + 1):
            if (count - 1) * terms.instalment_worth < rest:
                label = _("Pay {price} to put {worth} in the fund")
                options[f"instalments_{count}"] = label.format(
                    price=gold(count * terms.instalment), worth=gold(count * terms.instalment_worth)
                )
        if fee <= team.treasury:
            options["leave"] = _("Give up the residency for {price}").format(price=gold(fee))
        return options

    def rolls_for(self, option: str) -> bool:
        return option == "sell"

    def rolls(self, after: PostMatchSide) -> list[RollRequest]:
        terms = _table(after).ownership
        if not after.team.owns_stadium:
            return []
        extra = max(
            (row.dice for row in terms.sale if row.dice),
            key=lambda dice: Dice.parse(dice).sides,
            default=None,
        )
        more = [RollRequest("proceeds", message("roll_proceeds"), extra)] if extra else []
        return [RollRequest("sale", message("roll_sale"), terms.sale_dice), *more]

    def _run(self, after: PostMatchSide, given: StepInput, tray: Tray) -> Change | None:
        table, team = _table(after), after.team
        terms, (action, _bar, count) = table.ownership, (given.choice or "").partition("_")
        if action == "sell":
            row = band_for(terms.sale, tray.total("sale", terms.sale_dice))
            proceeds = row.gold + (tray.total("proceeds", row.dice) * table.per_pip if row.dice else 0)
            return Change(summary=message("stadium_sold"), effects=[Moved(stadium=""), paid_in(proceeds)])
        if action == "buy":
            emptied = Counted(total="stadium_fund", change=-team.stadium_fund)
            price = paid_in(-max(0, terms.price - team.stadium_fund))
            return Change(
                summary=message("stadium_bought"),
                effects=[Moved(stadium=team.stadium, owns=True), emptied, price],
            )
        if action == "instalments":
            saved = Counted(total="stadium_fund", change=int(count) * terms.instalment_worth)
            summary = message("stadium_fund_paid_in", worth=Gold(saved.change))
            return Change(summary=summary, effects=[saved, paid_in(-int(count) * terms.instalment)])
        if action == "leave":
            return Change(
                summary=message("residency_given_up"),
                effects=[Moved(stadium=""), paid_in(-table.residency.leaving_fee)],
            )
        return None
