"""Typing over a team that has a past. What a list cannot say of a player, or says as before, is kept."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from rulebook.errors import RuleError, within
from rulebook.schema import Ruleset
from rulebook.team import grudges, injuries, limits
from rulebook.team.advancing import skills
from rulebook.team.drafting import draft
from rulebook.team.drafting.roster_list import (
    ListedPlayer,
    ListedSkill,
    ReadRoster,
    RosterList,
    read_list,
    set_spp,
)
from rulebook.team.effects import Change
from rulebook.team.state import Advancement, Injury, PlayerState, TeamState
from rulebook.text import plain

Gain = TypeVar("Gain")


def enter_again(rules: Ruleset, before: TeamState, listed: RosterList, new_id: Callable[[], str]) -> Change:
    """Replace a team with a retyped list.

    A limit that the team broke already, as an imported one may, stops nothing.
    """
    race = rules.race(listed.race)
    if race.key != before.race:
        return draft.enter_existing(rules, listed, new_id)
    known = {player.id: player for player in before.roster}
    # A known player's position, skills and injuries may be outside the rules, so they are read apart.
    bare = listed.model_copy(deep=True)
    for entry in bare.players:
        if old := known.get(entry.id or ""):
            entry.skills, entry.injuries = [], []
            if entry.position == old.profile.key and entry.position not in race.positions:
                entry.position = race.linemen[0].key
    reading = read_list(rules, bare, new_id)
    team, problems = reading.team, [each for each in reading.problems if each.field != "players"]
    for place, (entry, read) in enumerate(zip(listed.players, list(team.players.values()), strict=True)):
        if old := known.get(read.id):
            with within(f"players.{place}"):
                team.players[read.id] = _retyped(rules, old, read, entry)
    problems += limits.squad_problems(rules, race, team.roster)
    broken = [
        *limits.squad_problems(rules, race, before.roster),
        *limits.staff_problems(rules, race, before.staff),
    ]
    allowed = {each.text for each in broken}
    return draft.enter_read(rules, ReadRoster(team, [p for p in problems if p.text not in allowed]), before)


def _retyped(rules: Ruleset, old: PlayerState, read: PlayerState, entry: ListedPlayer) -> PlayerState:
    """Return the old player, updated from the retyped row.

    `read` is the entry without its skills and injuries.
    """
    labels = {name: getattr(read, name) for name in ("name", "number", "seasons", "captain")}
    player = old.model_copy(deep=True, update=labels)
    player.misses_next_game, player.retired = read.misses_next_game, read.retired
    if old.profile.key not in (entry.position, read.profile.key):
        player.profile = read.profile
    player.injuries = list(_injuries(rules, old, entry))
    _give_skills(rules, old, player, entry)
    if problem := injuries.impossible_injury(rules, player, old.injuries):
        raise problem
    earned = entry.spp_earned
    if earned is None:
        # With other advancements the SPP were spent otherwise. With the same ones they were miscounted.
        now, then = (sorted(gain.label for gain in each.advancements) for each in (player, old))
        is_spent = now != then and rules.advancement.mechanic == "spend_spp"
        earned = old.spp_earned if is_spent else old.spp_spent + entry.spp
    set_spp(rules, player, entry.spp, earned)
    return player


def _injuries(rules: Ruleset, old: PlayerState, entry: ListedPlayer) -> Iterator[Injury]:
    """Yield the row's injuries, reusing the player's old ones, since "-MA" does not say which
    injury it was.
    """
    spare = list(old.injuries)
    for name in entry.injuries:
        injury = injuries.named_injury(rules, name, "injuries")
        is_short = plain(name).strip("1") == injury.characteristic
        if is_short and (own := next((i for i in spare if i.characteristic == injury.characteristic), None)):
            spare.remove(injury := own)
        yield injury


def _give_skills(rules: Ruleset, old: PlayerState, player: PlayerState, entry: ListedPlayer) -> None:
    player.advancements, player.traits = [], []
    spare, traits = list(old.advancements), {plain(trait): trait for trait in old.traits}
    for skill in entry.skills:
        name, random = (skill.name, skill.random) if isinstance(skill, ListedSkill) else (skill, None)
        held = next((gain for gain in spare if plain(gain.label) == plain(name)), None)
        if held:
            spare.remove(held)
            player.advancements.append(_gain_again(rules, old, player, held, random))
        elif plain(name) in traits:
            player.traits.append(traits.pop(plain(name)))
        elif grudges.is_grudge(rules, name):
            player.traits.append(_unless_refused(grudges.named_grudge(rules, player, name)))
        elif not (player.captain and plain(name) == plain(player.captain)):
            player.advancements.append(_unless_refused(skills.named_gain(rules, player, name, bool(random))))


def _gain_again(
    rules: Ruleset, old: PlayerState, player: PlayerState, held: Advancement, random: bool | None
) -> Advancement:
    """Return a retyped advancement.

    It keeps its price, unless something that the price depends on has changed.
    """
    purchase = rules.advancement.purchases.get(held.purchase)
    if held.skill not in rules.skills or purchase is None:
        return held
    is_first, was_first = not player.advancements, held is old.advancements[0]
    has_moved = purchase.first_value is not None and is_first != was_first
    if player.profile == old.profile and random in (None, purchase.random) and not has_moved:
        return held
    gain, problem = skills.named_gain(
        rules, player, held.label, purchase.random if random is None else random
    )
    # A skill that was rolled as a primary one may be secondary for the new position, and so chosen.
    if problem and (random or problem.code != "no_random_skill"):
        raise problem
    return gain


def _unless_refused(found: tuple[Gain, RuleError | None]) -> Gain:
    gain, problem = found
    if problem:
        raise problem
    return gain
