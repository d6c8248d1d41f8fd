"""A made-up match. Every die comes from the given generator, so that a seed gives the same match."""

from collections.abc import Callable, Iterable, Iterator
from random import Random

from accounts.models import User
from matches.models import Match
from matches.services import reporting
from matches.services.common import sheet_of
from rulebook.dice import Dice, RollRequest
from rulebook.match import story
from rulebook.match.ending import awards, result, shoot_out
from rulebook.match.ending.finishing import Ending, MvpPick, SideEnding
from rulebook.match.events import apothecaries, casualties
from rulebook.match.pre_match import gate, market, petty_cash
from rulebook.match.pre_match.lineup import Pitch
from rulebook.match.sheet import (
    RAISE,
    SIDES,
    Conditions,
    EventReport,
    Preparation,
    Sheet,
    ShootOutReport,
    SideName,
    other,
)
from rulebook.schema import Ruleset

#: A reader returns the sheet with all that has been entered so far.
Reader = Callable[[], Sheet]


def thrown(requests: Iterable[RollRequest], random: Random) -> dict[str, list[int]]:
    """Throw the requested dice with the given generator."""
    dice = {request.name: Dice.parse(request.dice) for request in requests}
    return {
        name: [random.randint(1, each.sides_at(place)) for place in range(each.count)]
        for name, each in dice.items()
    }


def pre_match(user: User, match: Match, random: Random) -> None:
    rules, sheet = match.rules, sheet_of(match)
    reporting.set_conditions(user, match, Conditions(dice=thrown(gate.roll_requests(rules, sheet), random)))
    for side, chosen in preparations(rules, lambda: sheet_of(match), random):
        reporting.prepare(user, match, side, chosen)


def preparations(rules: Ruleset, read: Reader, random: Random) -> Iterator[tuple[SideName, Preparation]]:
    """Yield each side's random pre-match choices. Each must be entered before the next is asked for."""
    sheet = read()
    for side in SIDES:
        purse, team = petty_cash.purses(rules, read())[side], sheet.side(side).team
        left, chosen = purse.handicap + purse.petty_cash.total, Preparation()
        stars = [act for act in market.star_offers(rules, team) if market.hire_cost(act) <= left]
        if (
            stars
            and rules.star_hire.max
            and market.may_hire(rules, sheet)
            and len(team.available) < rules.draft.max_players - 1
            and random.random() < 0.5
        ):
            act = random.choice(stars)
            chosen.stars, left = [act[0].key], left - market.hire_cost(act)
        free = [each.key for each in market.free_inducements(rules, sheet, side)]
        for key, offer in sorted(
            market.inducement_offers(rules, team).items(), key=lambda pair: -pair[1].cost
        ):
            is_plain = not (
                offer.inducement.extra_journeymen or offer.inducement.not_with_star or key in free
            )
            if is_plain and offer.cost <= left and random.random() < 0.5:
                chosen.inducements[key], left = 1, left - offer.cost
                if offer.inducement.gives_prayer and rules.prayers:
                    chosen.prayers = [random.choice(list(rules.prayers.table))]
        if chosen != Preparation():
            yield side, chosen


def play(user: User, match: Match, random: Random, moments: int, home_strength: float = 0.5) -> None:
    for event in events(match.rules, lambda: sheet_of(match), random, moments, home_strength):
        reporting.add_event(user, match, event)


def events(
    rules: Ruleset, read: Reader, random: Random, moments: int, home_strength: float
) -> Iterator[EventReport]:
    """Yield random match events. Each must be entered before the next is asked for."""
    for _moment in range(moments):
        sheet = read()
        pitch, kind = (
            Pitch(rules, sheet),
            random.choices(["touchdown", "casualty", "completion", "interception"], [10, 10, 6, 1])[0],
        )
        side: SideName = "home" if random.random() < home_strength else "away"
        out = {event.victim for event in sheet.of_kind("casualty")}
        own, theirs = ([p for p in pitch.lineups[each] if p.id not in out] for each in (side, other(side)))
        if not own or not theirs:
            return
        # A team's dearest players see most of the action.
        doer = random.choices(own, [max(player.value, 1) ** 2 for player in own])[0]
        if kind != "casualty":
            yield EventReport(kind=kind, player=doer.id)
            continue
        victim = random.choice(theirs).id
        yield _casualty(rules, sheet, random, side, doer.id, victim)
        if story.timeline(rules, read())[-1].can_raise:
            yield EventReport(kind=RAISE, victim=victim)


def _casualty(
    rules: Ruleset, sheet: Sheet, random: Random, side: SideName, causer: str, victim: str
) -> EventReport:
    dice = thrown(casualties.roll_requests(rules), random)
    cause = random.choices(["block", "foul", "dodge", "crowd"], [14, 2, 2, 1])[0]
    asked = EventReport(
        kind="casualty", victim=victim, cause=cause, player=None if cause == "dodge" else causer
    )
    regeneration, player = rules.casualties.regeneration, Pitch(rules, sheet).players[victim]
    can_regenerate = player.has(regeneration.skill) and casualties.weather_allows_regeneration(
        rules, gate.weather_at(sheet)
    )
    has_apothecary = {"apothecary"} in apothecaries.medics(rules, sheet, other(side))
    if can_regenerate and dice["regeneration"][0] >= regeneration.target:
        needed = ["regeneration"]
    elif (
        has_apothecary
        and player.status == "rostered"
        and dice["casualty"][0] > Dice.parse(rules.casualties.dice).sides_at(0) * 3 // 4
        and not any(e.reported.apothecary for e in sheet.of_kind("casualty", side))
    ):
        needed = ["casualty", "apothecary", "lasting"]
    else:
        needed = ["casualty", "lasting"]
    if rules.casualties.rerolls_void_injury:
        dice.pop("lasting", None)
    if rules.casualties.injury_roll:
        # Few throws are casualties, and the server knows which.
        del dice["casualty"]
    asked.dice = {name: dice[name] for name in needed if name in dice}
    return asked


def ending(match: Match, random: Random, kind: str = "played", conceder: SideName | None = None) -> Ending:
    return ending_for(match.rules, sheet_of(match), random, kind, conceder)


def ending_for(
    rules: Ruleset, sheet: Sheet, random: Random, kind: str = "played", conceder: SideName | None = None
) -> Ending:
    sheet.result, sheet.conceder = kind, conceder
    sides = {}
    for side in SIDES:
        players = [player.id for player in awards.candidates(rules, Pitch(rules, sheet), side, "touchdown")]
        sides[side] = SideEnding(
            stalled=random.random() < 0.25,
            mvps=[
                MvpPick(player=random.choice(players[:7]))
                for _award in range(result.mvps_due(rules, sheet, side))
            ],
            awarded_touchdowns=[
                random.choice(players) for _award in range(result.awarded_touchdowns_due(rules, sheet, side))
            ],
        )
    decider = ShootOutReport(winner=random.choice(SIDES)) if shoot_out.is_needed(rules, sheet) else None
    return Ending(
        result=kind,
        conceder=conceder,
        home=sides["home"],
        away=sides["away"],
        extra_time=bool(decider),
        shoot_out=decider,
    )
