"""Drawing a stage's fixtures: all of a round robin or a seeded cup, or else the next round."""

import secrets
from collections import Counter, defaultdict
from dataclasses import dataclass
from random import Random
from typing import Annotated, Literal

from django.utils.translation import gettext as _
from pydantic import BaseModel, Field

from accounts.models import Visitor
from competitions import queries
from competitions.knock_outs.cups import Cup
from competitions.models import Entrant, Stage, by_team
from competitions.services import booking, cups
from competitions.services.seasons import changing, require_running
from competitions.standings import tables
from leagues.access import access_to
from leagues.models import LogEntry, Notice
from leagues.services.notices import announce
from matches.models import Match, Side
from rulebook.errors import RuleError, WrongMoment
from rulebook.inputs import Id, Input, Whole
from rulebook.messages import message
from rulebook.season import cup_draw, swiss
from rulebook.season.formats import MAX_ROUND_ROBIN
from rulebook.season.round_robin import round_robin, with_second_half_reshuffled
from rulebook.text import plain

SEEDS = 1_000_000
Pair = tuple[Entrant, Entrant | None]


class Draw(Input):
    """Asks for a stage's fixtures to be drawn."""

    legs: Literal[1, 2] = Field(1, description="2 is a double round robin, home and away.")
    reshuffles: bool = Field(False, description="With two legs, the second has its rounds in another order.")
    seed: Annotated[Whole, Field(ge=0, lt=SEEDS)] | None = Field(
        None, description="The same seed gives the same draw."
    )
    swaps: list[Annotated[list[Id], Field(min_length=2, max_length=2)]] = Field(
        [],
        max_length=200,
        description="Pairs of teams that then trade places in the draw, one pair after another.",
    )


class Pairing(BaseModel):
    """Shows one game of a draw's preview."""

    round: int
    home: int
    home_name: str
    #: This is none for a bye.
    away: int | None
    away_name: str | None
    remarks: list[str]


class DrawPreview(BaseModel):
    seed: int
    #: The draw then takes the place of fixtures that are drawn and not begun.
    replaces: bool
    pairings: list[Pairing]


@dataclass
class Drawn:
    """Holds a draw that has been worked out but not booked."""

    seed: int
    #: The pairs are keyed by round.
    pairs: dict[int, list[Pair]]
    #: In a Swiss stage, these are the home and away teams' ids of each game so far.
    earlier_games: list[tuple[int, int]]


def next_round(stage: Stage) -> int:
    """Return the first round that a draw would now cover, or refuse if there is nothing to draw."""
    if not stage.has_rounds:
        raise RuleError(
            "other_format", _("In {stage} the coaches arrange their own games.").format(stage=stage.title)
        )
    if stage.entrants.filter(left_at=None).count() < 2:
        raise WrongMoment("too_few_teams", _("Enter at least two teams first."))
    if stage.format == "swiss":
        return _next_swiss_round(stage)
    if stage.format == "knock_out" and stage.settings.pairing != "seeded" and stage.bracket:
        return _next_cup_round(Cup(stage))
    booking.require_not_begun(stage)
    return 1


def _next_swiss_round(stage: Stage) -> int:
    latest = queries.last_round(stage)
    number = latest if latest and not queries.has_begun(stage, latest) else latest + 1
    if number > (stage.settings.rounds or number):
        raise WrongMoment("all_drawn", _("Its last round is drawn."))
    if queries.fixtures_of(stage).filter(round__lt=number).exclude(status=Match.Status.CONFIRMED).exists():
        raise WrongMoment(
            "round_not_over", _("The next round is paired once every match so far has a result.")
        )
    return number


def _next_cup_round(cup: Cup) -> int:
    latest = len(cup.stage.bracket)
    is_decided = cup.arrivals(latest + 1) is not None
    if not (is_decided or queries.has_begun(cup.stage, latest)):
        number = latest
    elif latest >= cup.round_count - 1:
        raise WrongMoment("all_drawn", _("Every round is drawn."))
    else:
        number = latest + 1
    if cup.arrivals(number) is None:
        raise WrongMoment("round_not_over", _("The next round is drawn once every tie so far has a winner."))
    return number


def preview(visitor: Visitor, stage: Stage, draw_options: Draw) -> DrawPreview:
    access_to(stage.season.league, visitor).require_commissioner()
    require_running(stage.season)
    drawn = _drawn(stage, draw_options)
    first = min(drawn.pairs)
    met = _opponents(drawn.earlier_games)
    pairings = [
        Pairing(
            round=number, home=home.team_id, home_name=home.team.name, away=away.team_id if away else None,
            away_name=away.team.name if away else None, remarks=_remarks(stage, number, home, away, met),
        )
        for number, pairs in drawn.pairs.items()
        for home, away in pairs
    ]  # fmt: skip
    replaces = queries.fixtures_of(stage).filter(round__gte=first).exists()
    return DrawPreview(seed=drawn.seed, replaces=replaces, pairings=pairings)


def _remarks(
    stage: Stage, number: int, home: Entrant, away: Entrant | None, met: dict[int, list[int]]
) -> list[str]:
    if away is None or stage.format == "round_robin":
        return []
    found = {
        _("Rematch"): away.team_id in met.get(home.team_id, []),
        _("Same division"): number == 1
        and len(stage.sources) > 1
        and home.origin_id is not None
        and home.origin_id == away.origin_id,
        _("Club-mates"): number == 1 and bool(_clubs(home) & _clubs(away)),
    }
    return [remark for remark, applies in found.items() if applies]


def draw(visitor: Visitor, stage: Stage, draw_options: Draw) -> Stage:
    """Draw the stage's next fixtures.

    It replaces an earlier draw of the same rounds, as long as no match of those has begun.
    """
    with changing(visitor, stage) as access:
        drawn = _drawn(stage, draw_options)
        first = min(drawn.pairs)
        booking.clear_from(stage, first)
        stage.draw_seed, stage.legs = drawn.seed, draw_options.legs if stage.format == "round_robin" else None
        if stage.format == "knock_out":
            _store_bracket(stage, first, drawn.pairs[first])
        else:
            games = [
                booking.PlannedFixture(home.team, away.team, number)
                for number, pairs in drawn.pairs.items()
                for home, away in pairs
                if away
            ]
            booking.book(access, stage, games)
            for home, away in drawn.pairs[first]:
                if away is None:
                    home.byes.create(round=first)
        stage.save()
        is_whole = stage.format == "round_robin" or (stage.format, stage.settings.pairing) == (
            "knock_out",
            "seeded",
        )
        text = message("stage_drawn" if is_whole else "stage_round_drawn", stage=stage.title, number=first)
        how = message(
            "draw_reshuffled" if draw_options.reshuffles else "draw_seeded",
            seed=str(drawn.seed),
            count=len(draw_options.swaps),
        )
        access.log(LogEntry.Kind.SEASON, text, how)
        coaches = stage.entrants.filter(left_at=None).values_list("team__coach_id", flat=True)
        announce(access, Notice.Kind.FIXTURES, text, stage.get_absolute_url(), coaches)
        cups.settle(access, stage, announces=False)
    return stage


def _drawn(stage: Stage, draw_options: Draw) -> Drawn:
    number, seed = (
        next_round(stage),
        secrets.randbelow(SEEDS) if draw_options.seed is None else draw_options.seed,
    )
    if draw_options.legs != 1 and stage.format != "round_robin":
        raise RuleError("other_format", _("Only a round robin has legs."), "legs")
    if draw_options.reshuffles and draw_options.legs == 1:
        raise RuleError("other_format", _("Only a double round robin has a second half."), "reshuffles")
    random = Random(seed)
    earlier_games = _earlier_games(stage, number) if stage.format == "swiss" else []
    if stage.format == "round_robin":
        pairs = _round_robin(stage, draw_options, random)
    elif stage.format == "swiss":
        pairs = {number: _swiss_round(stage, number, earlier_games, random)}
    else:
        pairs = {number: _cup_round(Cup(stage), number, random)}
    return Drawn(seed, _swapped(pairs, draw_options.swaps), earlier_games)


def _swapped(pairs: dict[int, list[Pair]], swaps: list[list[int]]) -> dict[int, list[Pair]]:
    drawn = {each.team_id: each for games in pairs.values() for pair in games for each in pair if each}
    place_of = {team: team for team in drawn}
    for index, (one, other) in enumerate(swaps):
        if one not in drawn or other not in drawn:
            raise RuleError("unknown_team", _("Both teams of a swap must be in this draw."), f"swaps.{index}")
        place_of[one], place_of[other] = place_of[other], place_of[one]
    holder = {place: drawn[team] for team, place in place_of.items()}
    return {
        number: [(holder[home.team_id], away and holder[away.team_id]) for home, away in games]
        for number, games in pairs.items()
    }


def _round_robin(stage: Stage, draw_options: Draw, random: Random) -> dict[int, list[Pair]]:
    entrants = list(stage.entrants.filter(left_at=None).select_related("team").order_by("team_id"))
    if len(entrants) > MAX_ROUND_ROBIN:
        message = _("A round robin has {limit} teams at most. Split it into divisions or groups.")
        raise RuleError("too_many", message.format(limit=MAX_ROUND_ROBIN))
    random.shuffle(entrants)
    rounds = round_robin(entrants, draw_options.legs)
    rounds = with_second_half_reshuffled(rounds, random) if draw_options.reshuffles else rounds
    return {number: list(pairs) for number, pairs in enumerate(rounds, start=1)}


def _clubs(entrant: Entrant) -> frozenset[str]:
    coach = entrant.team.coach
    return frozenset(filter(None, [f"coach {coach.pk}", plain(coach.club)]))


def _opponents(games: list[tuple[int, int]]) -> dict[int, list[int]]:
    met = defaultdict(list)
    for home, away in games:
        met[home].append(away)
        met[away].append(home)
    return met


def _earlier_games(stage: Stage, before: int) -> list[tuple[int, int]]:
    places, matches = by_team(stage.entrants.all()), queries.fixtures_of(stage).filter(round__lt=before)
    sides = Side.objects.filter(match__in=matches).order_by("match__round", "match_id", "-role")
    teams = [places[team].team_id for team in sides.values_list("team_id", flat=True)]
    return list(zip(teams[::2], teams[1::2], strict=True))


def _swiss_round(stage: Stage, number: int, games: list[tuple[int, int]], random: Random) -> list[Pair]:
    rows = sorted(
        (each for each in tables.table(stage, number) if not each.entrant.left_at),
        key=lambda each: each.team.pk,
    )
    random.shuffle(rows)
    if number > 1:
        rows.sort(key=lambda each: each.row.rank)
    met = _opponents(games)
    surplus = Counter(home for home, _away in games)
    surplus.subtract(away for _home, away in games)
    ranked = [
        swiss.Contender(
            key=each.team.pk,
            points=each.row.points,
            met=met.get(each.team.pk, []),
            byes=sum(bye.round < number for bye in each.entrant.own_byes),
            is_new=each.entrant.is_late and each.team.pk not in met,
            home_surplus=surplus[each.team.pk],
            clubs=_clubs(each.entrant) if number == 1 and stage.settings.club_mates_apart else frozenset(),
        )
        for each in rows
    ]
    entrants = {each.team.pk: each.entrant for each in rows}
    return [(entrants[home], entrants[away] if away else None) for home, away in swiss.pair_round(ranked)]


def _cup_round(cup: Cup, number: int, random: Random) -> list[Pair]:
    seeds, pairing = sorted(cup.arrivals(number) or {}), cup.stage.settings.pairing
    if pairing == "seeded":
        pairs = cup_draw.seeded(cup.size, cup.divisions(number))
    elif pairing == "drawn":
        pairs = cup_draw.by_lot(seeds, cup.divisions(number), random)
    else:
        # Only the byes. The seeds pick the rest.
        pairs = [(seed, None) for seed in seeds[: cup_draw.bye_count(len(seeds))]]
    return [(cup.entrants[home], cup.entrants[away] if away else None) for home, away in pairs]


def _store_bracket(stage: Stage, number: int, pairs: list[Pair]) -> None:
    stage.bracket = stage.bracket[: number - 1]
    cup = Cup(stage)
    sources = cup.arrivals(number) or {}
    stage.bracket.append([[sources[home.seed], away and sources[away.seed]] for home, away in pairs])
    while stage.settings.pairing == "seeded" and len(stage.bracket) < cup.round_count:
        stage.bracket.append([[slot, slot + 1] for slot in range(0, len(stage.bracket[-1]), 2)])
