"""What goes wrong when a recorded entry meets a team that a correction has changed."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from rulebook.errors import RuleError
from rulebook.messages import Gold, Sentences, Term, Text, alone, message, term
from rulebook.schema import Ruleset
from rulebook.team import effects as fx
from rulebook.team import limits
from rulebook.team.advancing import skills
from rulebook.team.state import Advancement, PlayerState, TeamState


@dataclass
class EffectConflict:
    """Says why a recorded effect no longer fits its team, and what would let it stand."""

    code: str
    message: Text
    #: Applied just before the entry, these effects let it stand. With none, a waiver is all it takes.
    cover: list[fx.Effect] = field(default_factory=list)


def apply_checked(
    rules: Ruleset, team: TeamState, effects: Sequence[fx.Effect], known: Mapping[str, PlayerState]
) -> list[EffectConflict]:
    """Apply the effects to `team`, each after whatever covers it, and return what had to be covered.

    `known` supplies players whom the correction has removed from the team's history.
    """
    found = []
    for effect in effects:
        for fault in _check(rules, team, effect, known):
            for cover in fault.cover:
                cover.apply(team)
            found.append(fault)
        effect.apply(team)
    return found


def _check(
    rules: Ruleset, team: TeamState, effect: fx.Effect, known: Mapping[str, PlayerState]
) -> Iterator[EffectConflict]:
    """Yield the effect's conflicts lazily, so that each check sees the team with the earlier covers
    applied.
    """
    match effect:
        case fx.Counted():
            yield from _total(rules, team, effect)
        case fx.Staffed():
            yield from _staff(rules, team, effect)
        case fx.Assumed():
            yield from _assumptions(team, effect, known)
        case fx.Upgraded() if effect.from_tier != team.ground:
            cover = fx.Counted(total="ground", change=effect.from_tier - team.ground)
            yield EffectConflict(
                "ground_differs", message("ground_differs", paid=effect.from_tier, tier=team.ground), [cover]
            )
        case fx.Moved(owns=True) if team.stadium != effect.stadium:
            yield EffectConflict("not_resident", message("not_resident"), [fx.Moved(stadium=effect.stadium)])
        case fx.FacilityBuilt():
            yield from _facility(rules, team, effect)
        case fx.Joined() if effect.newcomer.status == "rostered":
            yield from _room(rules, team, effect.newcomer)
        case fx.Played():
            for player_id in effect.players:
                yield from _presence(team, player_id, known, needs_them=True)
                yield from _fitness(team.players.get(player_id))
        case fx.Returned():
            if (player := team.players.get(effect.player)) and player.gone:
                yield from _room(rules, team, player)
        case fx.Left() | fx.Offered() | fx.MadeCaptain(skill=None):
            pass  # Harmless for a player who is no longer there.
        case fx.Recounted():
            if player := team.players.get(effect.player):
                yield from _career(rules, team, player, effect)
        case fx.OnPlayer():
            yield from _presence(team, effect.player, known, needs_them=isinstance(effect, fx.Kept))
            if player := team.players.get(effect.player):
                yield from _career(rules, team, player, effect)


def _total(rules: Ruleset, team: TeamState, effect: fx.Counted) -> Iterator[EffectConflict]:
    held: int = getattr(team, effect.total)
    low, high = {
        "fans": (rules.fans.min, rules.fans.max),
        "ground": (0, len(rules.grounds.tiers) - 1),
    }.get(effect.total, (0, None))
    after = held + effect.change
    missing = low - after if after < low else (high - after if high is not None and after > high else 0)
    if not missing:
        return
    cover: list[fx.Effect] = [fx.Counted(total=effect.total, change=missing)]
    if effect.total in ("treasury", "fund", "stadium_fund"):
        yield EffectConflict(
            "gold_never_won",
            message(
                "treasury_short" if effect.total == "treasury" else "fund_short",
                amount=Gold(-effect.change),
                held=Gold(held),
            ),
            cover,
        )
    elif effect.total == "trophies":
        yield EffectConflict("no_trophy", message("no_trophy"), cover)
    else:
        what = term(rules.fans.name) if effect.total == "fans" else message("ground_tier")
        yield EffectConflict(
            f"{effect.total}_limit",
            message("outside_limits", what=what, count=after, low=low, high=str(high)),
            cover,
        )


def _assumptions(
    team: TeamState, assumed: fx.Assumed, known: Mapping[str, PlayerState]
) -> Iterator[EffectConflict]:
    """Yield the conflicts of a redraft's starting point.

    A redraft stands: it ends with the same gold, fans, staff and players, whatever came before.
    """
    cover: list[fx.Effect] = [
        fx.Counted(total="treasury", change=assumed.treasury - team.treasury),
        fx.Counted(total="fans", change=assumed.fans - team.fans),
        *(
            fx.Staffed(item=item, change=assumed.staff.get(item, 0) - team.staff.get(item, 0))
            for item in sorted({*assumed.staff, *team.staff})
        ),
    ]
    if cover := [each for each in cover if getattr(each, "change", 0)]:
        yield EffectConflict(
            "redraft_stands",
            message("redraft_began_otherwise"),
            cover,
        )
    for player in team.roster:
        if player.id not in (*assumed.kept, *assumed.released):
            wording = message("not_in_redraft", player=player.mention)
            yield EffectConflict("redraft_stands", wording, [fx.Left(player=player.id, reason="released")])
    for player_id in assumed.kept:
        yield from _presence(team, player_id, known, needs_them=True)
        if (paid_for := team.players.get(player_id)) and paid_for.status != "rostered":
            yield EffectConflict(
                "redraft_stands",
                message("paid_in_redraft", player=paid_for.mention),
                [fx.Kept(player=player_id)],
            )


def _staff(rules: Ruleset, team: TeamState, effect: fx.Staffed) -> Iterator[EffectConflict]:
    after = team.staff.get(effect.item, 0) + effect.change
    if after < 0:
        yield EffectConflict(
            "too_few_staff", message("too_few_staff"), [fx.Staffed(item=effect.item, change=-after)]
        )
    elif effect.change > 0 and effect.item in rules.staff:
        for problem in limits.staff_problems(rules, rules.races[team.race], {effect.item: after}):
            yield EffectConflict(problem.code, problem.text)


def _room(rules: Ruleset, team: TeamState, newcomer: PlayerState) -> Iterator[EffectConflict]:
    return (
        EffectConflict(problem.code, problem.text)
        for problem in limits.newcomer_problems(rules, team, newcomer)
    )


def _facility(rules: Ruleset, team: TeamState, effect: fx.FacilityBuilt) -> Iterator[EffectConflict]:
    if effect.facility in team.facilities:
        yield EffectConflict("facility_held", message("facility_twice"))
    built = team.model_copy(update={"facilities": [*team.facilities, effect.facility]})
    yield from (
        EffectConflict(problem.code, problem.text) for problem in limits.ground_problems(rules, built)
    )


def _presence(
    team: TeamState, player_id: str, known: Mapping[str, PlayerState], needs_them: bool
) -> Iterator[EffectConflict]:
    """Yield a conflict if the player is not on the team.

    No cover puts a player on the roster who was not paid for. Such a player is a journeyman: there only where
    an effect `needs_them`, and released after that match.
    """
    player = team.players.get(player_id)
    if player is None and player_id in known:
        was = known[player_id]
        guest = PlayerState(
            id=was.id, name=was.name, number=was.number, profile=was.profile, status="journeyman"
        )
        guest.gone = None if needs_them else "released"
        yield EffectConflict(
            "player_never_joined",
            message("player_never_joined", player=was.mention),
            [fx.Joined(newcomer=guest)],
        )
    elif player and player.gone:
        returns = needs_them or player.status == "rostered"
        cover: list[fx.Effect] = [fx.Returned(player=player_id)] if returns else []
        problem = message(
            "player_would_be_dead" if player.gone == "dead" else "player_would_have_left",
            player=player.mention,
        )
        if returns:
            problem = alone(Sentences([problem, message("player_returns")]))
        yield EffectConflict("player_gone", problem, cover)


def _fitness(player: PlayerState | None) -> Iterator[EffectConflict]:
    if player and not player.is_available:
        cover: list[fx.Effect] = [
            fx.Absence(player=player.id, reason="misses_next_game", absent=False),
            fx.Absence(player=player.id, reason="retired", absent=False),
        ]
        yield EffectConflict(
            "injured_player_played",
            message("injured_player_played", player=player.mention),
            cover,
        )


def _career(
    rules: Ruleset, team: TeamState, player: PlayerState, effect: fx.OnPlayer
) -> Iterator[EffectConflict]:
    cost = 0
    match effect:
        case fx.Advanced():
            cost = effect.advancement.spp or effect.advancement.needs
            if problem := _gain_problem(rules, player, effect.advancement):
                yield EffectConflict(problem.code, problem.text)
            if effect.was_picked and player.picked_for != effect.advancement.purchase:
                yield EffectConflict("not_picked", message("not_picked", player=player.mention))
        case fx.Granted(held=True, extra=extra) if extra.label in player.skills:
            yield EffectConflict(
                "skill_held",
                message("skill_would_be_held", player=player.mention, skill=Term(str(extra.label))),
            )
        case fx.Earned() | fx.Recounted():
            cost = -effect.spp
        case fx.Kept() if player.status != "rostered":
            yield from _room(rules, team, player)
        case fx.Kept():
            yield EffectConflict("already_rostered", message("already_rostered", player=player.mention))
        case fx.Absence(reason="retired", absent=True) if not player.may_retire:
            yield EffectConflict("cannot_retire", message("cannot_retire", player=player.mention))
    if cost > player.spp:
        words = message("spp_never_earned", cost=cost, player=player.mention, spp=player.spp)
        yield EffectConflict("spp_never_earned", words, [fx.Earned(player=player.id, spp=cost - player.spp)])


def _gain_problem(rules: Ruleset, player: PlayerState, gain: Advancement) -> RuleError | None:
    if problem := skills.career_problem(rules, player):
        return problem
    if gain.characteristic:
        return skills.improvement_problem(rules, player, gain.characteristic)
    problem = (
        skills.skill_problem(rules, player, rules.skills[gain.skill]) if gain.skill in rules.skills else None
    )
    # A ban that came later takes no skill away.
    return None if problem and problem.code == "banned" else problem
