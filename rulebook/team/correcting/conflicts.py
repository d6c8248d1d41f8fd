"""What goes wrong when a recorded entry meets a team that a correction has changed."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from rulebook.errors import RuleError
from rulebook.schema import Ruleset
from rulebook.team import effects as fx
from rulebook.team import limits
from rulebook.team.advancing import skills
from rulebook.team.state import Advancement, PlayerState, TeamState
from rulebook.text import _, gold


@dataclass
class EffectConflict:
    code: str
    message: str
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
            message = _("Its price assumed a ground at tier {paid}, but the ground would be at tier {tier}.")
            cover = fx.Counted(total="ground", change=effect.from_tier - team.ground)
            yield EffectConflict(
                "ground_differs", message.format(paid=effect.from_tier, tier=team.ground), [cover]
            )
        case fx.Moved(owns=True) if team.stadium != effect.stadium:
            message = _("It buys a stadium where the team would not have been resident.")
            yield EffectConflict("not_resident", message, [fx.Moved(stadium=effect.stadium)])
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
        message = (
            _("It takes {amount} from a treasury of {held}.")
            if effect.total == "treasury"
            else _("It takes {amount} from a building fund of {held}.")
        )
        yield EffectConflict(
            "gold_never_won", message.format(amount=gold(-effect.change), held=gold(held)), cover
        )
    elif effect.total == "trophies":
        yield EffectConflict("no_trophy", _("It hands back a trophy that the team would not have."), cover)
    else:
        what = rules.fans.name if effect.total == "fans" else _("Ground tier")
        message = _("{what} would be {count}, outside {low} to {high}.")
        yield EffectConflict(
            f"{effect.total}_limit", message.format(what=what, count=after, low=low, high=high), cover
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
            _("The redraft began with other gold, fans or staff, and its outcome stays as it is."),
            cover,
        )
    for player in team.roster:
        if player.id not in (*assumed.kept, *assumed.released):
            message = _("{player} was not hired again in the redraft, and leaves.").format(
                player=player.label
            )
            yield EffectConflict("redraft_stands", message, [fx.Left(player=player.id, reason="released")])
    for player_id in assumed.kept:
        yield from _presence(team, player_id, known, needs_them=True)
        if (paid_for := team.players.get(player_id)) and paid_for.status != "rostered":
            message = _("{player} was paid for in the redraft, and is on the roster from then on.")
            yield EffectConflict(
                "redraft_stands", message.format(player=paid_for.label), [fx.Kept(player=player_id)]
            )


def _staff(rules: Ruleset, team: TeamState, effect: fx.Staffed) -> Iterator[EffectConflict]:
    after = team.staff.get(effect.item, 0) + effect.change
    if after < 0:
        message = _("It lets go of staff that the team does not have.")
        yield EffectConflict("too_few_staff", message, [fx.Staffed(item=effect.item, change=-after)])
    elif effect.change > 0 and effect.item in rules.staff:
        for problem in limits.staff_problems(rules, rules.races[team.race], {effect.item: after}):
            yield EffectConflict(problem.code, problem.message)


def _room(rules: Ruleset, team: TeamState, newcomer: PlayerState) -> Iterator[EffectConflict]:
    return (
        EffectConflict(problem.code, problem.message)
        for problem in limits.newcomer_problems(rules, team, newcomer)
    )


def _facility(rules: Ruleset, team: TeamState, effect: fx.FacilityBuilt) -> Iterator[EffectConflict]:
    if effect.facility in team.facilities:
        yield EffectConflict("facility_held", _("The ground would have that facility twice."))
    built = team.model_copy(update={"facilities": [*team.facilities, effect.facility]})
    yield from (
        EffectConflict(problem.code, problem.message) for problem in limits.ground_problems(rules, built)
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
        message = _("{player} would never have joined the team, and counts as a journeyman.")
        yield EffectConflict(
            "player_never_joined", message.format(player=was.label), [fx.Joined(newcomer=guest)]
        )
    elif player and player.gone:
        message = (
            _("{player} would be dead by then.")
            if player.gone == "dead"
            else _("{player} would have left the team by then.")
        )
        returns = needs_them or player.status == "rostered"
        cover: list[fx.Effect] = [fx.Returned(player=player_id)] if returns else []
        outcome = " " + _("If this stands, the player is alive and back with the team.") if returns else ""
        yield EffectConflict("player_gone", message.format(player=player.label) + outcome, cover)


def _fitness(player: PlayerState | None) -> Iterator[EffectConflict]:
    if player and not player.is_available:
        cover: list[fx.Effect] = [
            fx.Absence(player=player.id, reason="misses_next_game", absent=False),
            fx.Absence(player=player.id, reason="retired", absent=False),
        ]
        yield EffectConflict(
            "injured_player_played",
            _("{player} played, but would have been out injured.").format(player=player.label),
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
                yield EffectConflict(problem.code, problem.message)
            if effect.was_picked and player.picked_for != effect.advancement.purchase:
                message = _("{player} would not have been the one to learn a skill.")
                yield EffectConflict("not_picked", message.format(player=player.label))
        case fx.Granted(held=True, extra=extra) if extra.label in player.skills:
            message = _("{player} would already have {skill}.")
            yield EffectConflict("skill_held", message.format(player=player.label, skill=extra.label))
        case fx.Earned() | fx.Recounted():
            cost = -effect.spp
        case fx.Kept() if player.status != "rostered":
            yield from _room(rules, team, player)
        case fx.Kept():
            message = _("{player} would have stayed without being paid for.")
            yield EffectConflict("already_rostered", message.format(player=player.label))
        case fx.Absence(reason="retired", absent=True) if not player.may_retire:
            message = _("{player} would retire without a lasting injury.")
            yield EffectConflict("cannot_retire", message.format(player=player.label))
    if cost > player.spp:
        message = _("It takes {cost} SPP, but {player} would have only {spp}.")
        words = message.format(cost=cost, player=player.label, spp=player.spp)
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
