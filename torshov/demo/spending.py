"""A made-up coach's post-match sequence."""

from contextlib import suppress
from random import Random

from accounts.models import User
from matches import display
from matches.models import Match
from matches.services.post_match import take_step
from rulebook.errors import RuleError
from rulebook.match.sheet import SideName, StepInput
from rulebook.schema import Ruleset
from rulebook.team.advancing import advancement, skills
from rulebook.team.advancing.advancement import AdvancementOrder
from rulebook.team.grounds import BuildingOrder
from rulebook.team.hiring import Signing, can_retire
from teams.models import Team
from teams.queries import state_of
from teams.services import purchases
from torshov.demo.drafting import player_name
from torshov.demo.playing import thrown

FAVOURITE_SKILLS = ("Block", "Dodge", "Guard", "Mighty Blow", "Sure Hands", "Tackle", "Wrestle", "Sidestep")


def post_match(user: User, match: Match, role: SideName, random: Random) -> None:
    shops = {"advancement": _advance, "hiring": _hire, "building": _build}
    while (current := display.post_match(match, match.side(role))).step:
        if shop := shops.get(current.step):
            shop(user, match.side(role).team, match.rules, random)
        picked = random.choice(list(current.options)) if current.options else None
        dice = thrown([] if picked == "keep" else current.rolls, random)
        take_step(user, match, role, current.step, StepInput(dice=dice, choice=picked))


def _advance(user: User, team: Team, rules: Ruleset, random: Random) -> None:
    for player_id in [
        player.id for player in state_of(team).present if advancement.affordable(rules, player)
    ]:
        while True:
            player = state_of(team).players[player_id]
            chosen = [
                each
                for each in advancement.affordable(rules, player)
                if not each.random or each.gains == "characteristic"
            ]
            if not advancement.must_advance(rules, player) and (not chosen or random.random() < 0.2):
                break
            if player.picked_for:
                purchases.advance(user, team, player_id, advancement.default_order(rules, player))
                continue
            options = skills.learnable(rules, player, "primary")
            if not options:
                # Such as a boar, which has only secondary skills.
                if not advancement.must_advance(rules, player):
                    break
                options = skills.learnable(rules, player, "secondary")
            liked = [skill for skill in options if skill.key in FAVOURITE_SKILLS]
            purchases.advance(
                user, team, player_id, AdvancementOrder(skill=random.choice(liked or options).key)
            )


def _hire(user: User, team: Team, rules: Ruleset, random: Random) -> None:
    """Try purchases as a hopeful coach would, and let the rules refuse."""
    state = state_of(team)
    positions = list(rules.races[state.race].positions)
    for guest in state.guests:
        if guest.status == "raised":
            with suppress(RuleError):
                purchases.keep(user, team, guest.id)
    if len(state.roster) < rules.draft.min_players + 1 or random.random() < 0.15:
        with suppress(RuleError):
            purchases.hire(user, team, Signing(position=random.choice(positions), name=player_name(random)))
    for player in state.roster:
        if can_retire(rules, player) and random.random() < 0.3:
            (purchases.fire if random.random() < 0.5 and not player.captain else purchases.retire)(
                user, team, player.id
            )
    if random.random() < 0.3:
        with suppress(RuleError):
            purchases.change_staff(user, team, random.choice(list(rules.staff)), 1)
    for guest in state.guests:
        if guest.spp_earned:
            with suppress(RuleError):
                purchases.keep(user, team, guest.id)


def _build(user: User, team: Team, rules: Ruleset, random: Random) -> None:
    wishes = [
        BuildingOrder(facility=random.choice(list(rules.grounds.facilities))),
        BuildingOrder(tier=team.ground + 1),
    ]
    for order in wishes:
        with suppress(RuleError):
            purchases.build(user, team, order)
    if team.treasury > 90_000 and rules.grounds.tiers[-1].slots and random.random() < 0.7:
        purchases.build(user, team, BuildingOrder(deposit=team.treasury - 70_000))
