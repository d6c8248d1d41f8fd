"""Finding a sponsor, and what sponsors ask in return."""

from rulebook.dice import RollRequest, Tray
from rulebook.match.ending import result
from rulebook.match.events import casualties
from rulebook.match.sheet import StepInput, other
from rulebook.messages import Gold, Message, Term, Text, message, term
from rulebook.post_match.step import PostMatchSide, Step
from rulebook.schema import Ruleset
from rulebook.schema.stadiums import Sponsor
from rulebook.team import effects as fx
from rulebook.team import injuries, sponsors
from rulebook.team.advancing import skills
from rulebook.team.state import PlayerState
from rulebook.text import _
from rulebook.working import Working

#: An insurer that is not paid sends for this many players at most.
DEBTORS = 3


class SponsorStep(Step):
    def is_used(self, rules: Ruleset) -> bool:
        return rules.active_sponsors is not None


def _pick_request(name: str, label: Text, players: list[PlayerState]) -> list[RollRequest]:
    return [RollRequest(name, label, f"D{len(players)}")] if players else []


def _rough_up(players: list[PlayerState], name: str, why: str, tray: Tray, change: fx.Change) -> None:
    """Make one of the players, picked by a die in order of shirt numbers, miss the next game."""
    if players:
        player = players[tray.total(name, f"D{len(players)}") - 1]
        _sideline(player, why, change)


def _sideline(player: PlayerState, why: str, change: fx.Change) -> None:
    change.effects.append(fx.Absence(player=player.id, reason="misses_next_game"))
    change.notes.append(message("sponsor_sidelines", sponsor=Term(why), player=player.mention))


class NewSponsorStep(SponsorStep):
    name = "new_sponsor"
    takes = ("choice",)

    def title(self, rules: Ruleset) -> Message:
        return message("step_new_sponsor")

    def guide(self, after: PostMatchSide) -> str:
        target = after.rules.sponsors.target if after.rules.sponsors else 0
        wording = _("Pick the deal to take if the roll, with {bonus}, comes to {target} or more.")
        return wording.format(bonus=f"{_appeal(after):+}", target=target)

    def options(self, after: PostMatchSide) -> dict[str, str]:
        if not after.was_played:
            return {}
        options = {"none": _("Look for no sponsor")}
        options |= {deal.key: f"{deal.name}. {deal.summary}" for deal in _on_offer(after)}
        held = sponsors.held(after.rules, after.team)
        return options | {f"end:{deal.key}": _("End: {name}").format(name=deal.name) for deal in held}

    def rolls_for(self, option: str) -> bool:
        return option != "none" and not option.startswith("end:")

    def rolls(self, after: PostMatchSide) -> list[RollRequest]:
        if not (after.rules.sponsors and after.was_played):
            return []
        requests = [RollRequest("sponsor", message("roll_sponsor"), after.rules.sponsors.dice)]
        for deal in _on_offer(after):
            if deal.one_time and deal.pays_dice:
                requests.append(
                    RollRequest(deal.key, message("roll_only_for", name=Term(deal.name)), deal.pays_dice)
                )
        requests.append(RollRequest("risk", message("roll_sponsor_risk"), "D6"))
        return requests + _pick_request("player", message("roll_which_fit_player"), after.team.available)

    def _run(self, after: PostMatchSide, given: StepInput, tray: Tray) -> fx.Change | None:
        table = after.rules.sponsors
        if table is None or given.choice in (None, "none"):
            return None
        ending, _colon, key = (given.choice or "").rpartition(":")
        deal = table.deals[key]
        if ending:
            return fx.Change(
                summary=message("sponsor_ended", name=Term(deal.name)),
                effects=[fx.Sponsored(sponsor=key, held=False)],
            )
        total = tray.total("sponsor", table.dice) + _appeal(after)
        if total < table.target:
            return fx.Change(summary=message("no_sponsor", total=total))
        change = fx.Change(summary=message("sponsor_found", total=total, name=Term(deal.name)))
        if not deal.one_time:
            change.effects.append(fx.Sponsored(sponsor=key))
            return change
        change.effects.append(
            fx.paid_in(tray.total(key, deal.pays_dice) * table.per_pip if deal.pays_dice else 0)
        )
        if tray.total("risk", "D6") == 1:
            _rough_up(after.team.available, "player", deal.name, tray, change)
        return change


def _on_offer(after: PostMatchSide) -> list[Sponsor]:
    """Return the sponsors that the team could sign.

    A deal outlasts the match, so one that the league has removed since kick-off cannot be signed.
    """
    left = {deal.key for deal in sponsors.on_offer(after.today or after.rules, after.team)}
    return [deal for deal in sponsors.on_offer(after.rules, after.team) if deal.key in left]


def _appeal(after: PostMatchSide) -> int:
    table, sheet = after.rules.sponsors, after.sheet
    if table is None:
        return 0
    hurt = [
        e
        for e in sheet.of_kind("casualty", after.side)
        if not after.rules.casualties.causes[e.cause or ""].fixed_result
    ]
    bonuses = (table.win if after.outcome == "win" else 0) + (table.play_off if sheet.needs_winner else 0)
    return after.team.fans + bonuses + result.scored(sheet, after.side) + len(hurt)


class SponsorDuesStep(SponsorStep):
    name = "sponsor_dues"

    def title(self, rules: Ruleset) -> Message:
        return message("step_sponsor_dues")

    def guide(self, after: PostMatchSide) -> str:
        return _("Each deal has its risk. A 1 is bad news.")

    def rolls(self, after: PostMatchSide) -> list[RollRequest]:
        requests, roster = [], after.team.roster
        for number, deal in _deals(after):
            if deal.insures_dead and _dead(after):
                requests += [
                    RollRequest("claim", term(deal.name), "D6"),
                    RollRequest("bill", message("roll_bill"), "2D6"),
                    RollRequest("debtors", message("roll_debtors"), f"D{DEBTORS}"),
                ]
                for place in range(DEBTORS):
                    requests += _pick_request(f"debtor_{place + 1}", message("roll_which_debtor"), roster)
            if deal.rerolls_skills:
                requests += [
                    RollRequest(player.id, player.mention, f"{count}D6") for player, count in _strained(after)
                ]
            if not deal.major:
                requests.append(RollRequest(f"risk_{number}", sponsors.numbered(deal, number), "D6"))
                requests += _pick_request(f"player_{number}", message("roll_which_player"), roster)
        return requests

    def _run(self, after: PostMatchSide, given: StepInput, tray: Tray) -> fx.Change | None:
        change = fx.Change(summary=self.title(after.rules))
        for number, deal in _deals(after):
            if deal.insures_dead and _dead(after):
                _settle_claim(after, deal, tray, change)
            for player, count in _strained(after) if deal.rerolls_skills else []:
                if ones := tray.faces(player.id, f"{count}D6").count(1):
                    _sideline(player, deal.name, change)
                    if ones > 1:
                        change.effects.append(fx.Injured(player=player.id, injury=injuries.niggling_injury()))
            if not deal.major and tray.total(f"risk_{number}", "D6") == 1:
                _rough_up(after.team.roster, f"player_{number}", deal.name, tray, change)
        return change if tray.used else None


def _deals(after: PostMatchSide) -> list[tuple[int, Sponsor]]:
    return list(enumerate(sponsors.held(after.rules, after.team), start=1)) if after.was_played else []


def _dead(after: PostMatchSide) -> list[PlayerState]:
    victims = [
        e.victim
        for e in after.sheet.of_kind("casualty", other(after.side))
        if casualties.is_dead(after.rules, e)
    ]
    return [
        player
        for player in after.own.team.roster
        if player.id in victims and after.team.players[player.id].gone
    ]


def _strained(after: PostMatchSide) -> list[tuple[PlayerState, int]]:
    """Return each player with new skills, and their dice: one for a primary skill, and two for a
    secondary.
    """
    found = []
    for player in after.team.roster:
        before = after.own.team.players.get(player.id)
        gains = player.advancements[len(before.advancements) if before else 0 :]
        learned = [after.rules.skills[gain.skill] for gain in gains if gain.skill in after.rules.skills]
        if count := sum(1 if skills.access(player, skill) == "primary" else 2 for skill in learned):
            found.append((player, min(count, 9)))
    return found


def _settle_claim(after: PostMatchSide, deal: Sponsor, tray: Tray, change: fx.Change) -> None:
    dead, working = _dead(after), Working()
    for player in dead:
        half = -after.rules.round_down(-player.worth(after.rules) // 2)
        working.add(message("insurance_paid", sponsor=Term(deal.name), player=player.mention), half)
    if tray.total("claim", "D6") <= len(dead) and after.rules.sponsors:
        bill, held = (
            tray.total("bill", "2D6") * after.rules.sponsors.per_pip,
            after.team.treasury + working.total,
        )
        working.add(message("insurers_bill", bill=Gold(bill)), -min(bill, held))
        if bill > held:
            change.effects.append(fx.Sponsored(sponsor=deal.key, held=False, for_good=True))
            change.notes.append(message("insurers_bill_unpaid"))
            for place in range(tray.total("debtors", f"D{DEBTORS}")):
                _rough_up(after.team.roster, f"debtor_{place + 1}", deal.name, tray, change)
    change.working.lines += working.lines
    change.effects.append(fx.paid_in(working.total))
