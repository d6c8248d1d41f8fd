"""What a coach does with gold and SPP."""

from django.utils.translation import gettext as _

from accounts.models import Visitor
from leagues.access import Access
from leagues.models import LogEntry
from rulebook.dice import DiceRoller
from rulebook.errors import WrongMoment
from rulebook.schema.post_match import HiringAction
from rulebook.team import grounds, hiring
from rulebook.team.advancing import advancement
from rulebook.team.correcting import adjustments
from rulebook.team.drafting import captaincy
from teams.models import Entry, Team, new_player_id
from teams.queries import post_match_entries, state_of
from teams.services.guards import changing, require_step, require_unlocked
from teams.services.journal import append

HIRING_KINDS: dict[HiringAction, str] = {"hire": "hired", "fire": "fired", "staff": "staffed", "keep": "kept"}
PURCHASE_KINDS = {*HIRING_KINDS.values(), "advanced", "retired", "built"}


def advance(visitor: Visitor, team: Team, player_id: str, order: advancement.AdvancementOrder) -> Entry:
    with changing(visitor, team) as access:
        # A roll that is still open, because its pick was undone, can be picked from between matches.
        if team.phase != Team.Phase.FREE or not advancement.open_offer(
            access.league.rules, state_of(team).player(player_id)
        ):
            require_step(access, team, "advancement")
        if any(
            entry.kind == "kept" and entry.change.concerns(player_id) for entry in post_match_entries(team)
        ):
            message = _(
                "A journeyman advances before being kept, since that adds to the price. Undo "
                "keeping them first."
            )
            raise WrongMoment("hiring_order", message)
        return buy_advancement(access, team, player_id, order)


def buy_advancement(access: Access, team: Team, player_id: str, order: advancement.AdvancementOrder) -> Entry:
    state, roller = state_of(team), DiceRoller(team.seed, team.rolled, access.is_commissioner)
    tray = roller.tray(f"{player_id}/{len(state.player(player_id).advancements)}", order.dice)
    change = advancement.advance(access.league.rules, state, player_id, order, tray)
    team.rolled = roller.rolled
    kind = "advanced" if change.effects[0].kind == "advanced" else "rolled"
    return append(access, team, kind, change, order.model_dump(exclude_defaults=True))


def hire(visitor: Visitor, team: Team, signing: hiring.Signing) -> Entry:
    with changing(visitor, team) as access:
        _may(access, team, "hire")
        return append(
            access, team, "hired", hiring.hire(access.league.rules, state_of(team), signing, new_player_id())
        )


def fire(visitor: Visitor, team: Team, player_id: str) -> Entry:
    with changing(visitor, team) as access:
        _may(access, team, "fire")
        return append(access, team, "fired", hiring.fire(access.league.rules, state_of(team), player_id))


def keep(visitor: Visitor, team: Team, player_id: str) -> Entry:
    with changing(visitor, team) as access:
        state = state_of(team)
        action = hiring.keeping_action(state.player(player_id))
        _may(access, team, action)
        return append(access, team, HIRING_KINDS[action], hiring.keep(access.league.rules, state, player_id))


def change_staff(visitor: Visitor, team: Team, item: str, change: int) -> Entry:
    with changing(visitor, team) as access:
        _may(access, team, "staff")
        return append(
            access, team, "staffed", hiring.change_staff(access.league.rules, state_of(team), item, change)
        )


def retire(visitor: Visitor, team: Team, player_id: str) -> Entry:
    with changing(visitor, team) as access:
        require_step(access, team, "hiring")
        return append(access, team, "retired", hiring.retire(access.league.rules, state_of(team), player_id))


def build(visitor: Visitor, team: Team, order: grounds.BuildingOrder) -> Entry:
    with changing(visitor, team) as access:
        require_step(access, team, "building")
        return append(access, team, "built", grounds.build(access.league.rules, state_of(team), order))


def name_captain(visitor: Visitor, team: Team, player_id: str) -> Entry:
    with changing(visitor, team) as access:
        require_unlocked(team)
        return append(
            access, team, "captain", captaincy.name_captain(access.league.rules, state_of(team), player_id)
        )


def adjust(visitor: Visitor, team: Team, order: adjustments.Adjustment) -> Entry:
    with changing(visitor, team) as access:
        access.require_commissioner()
        require_unlocked(team)
        if not team.is_complete:
            raise WrongMoment(
                "draft_incomplete", _("An adjustment ends the draft, so finish the draft first.")
            )
        change = adjustments.adjust(access.league.rules, state_of(team), order)
        if team.is_draft:
            change.notes.append(_("This closed the team's draft. Undoing it opens the draft again."))
        inputs = order.model_dump(exclude_none=True, exclude={"reason"})
        return append(access, team, "adjusted", change, inputs, order.reason, LogEntry.Kind.ADJUSTMENT)


def hiring_done(team: Team) -> list[HiringAction]:
    kinds = {entry.kind for entry in post_match_entries(team)}
    return [action for action, kind in HIRING_KINDS.items() if kind in kinds]


def _may(access: Access, team: Team, action: HiringAction) -> None:
    require_step(access, team, "hiring")
    hiring.check_order(access.league.rules, action, hiring_done(team))
