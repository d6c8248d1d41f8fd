"""A bracket with everything worked out that a page or the API shows."""

from datetime import date, datetime

from django.utils.translation import gettext as _
from pydantic import BaseModel

from competitions.knock_outs.cups import Cup
from rulebook.season import bracket
from rulebook.season.bracket import NOBODY, Tie


class TieSide(BaseModel):
    """Describes one half of a tie. With no team it is a bye, or not known yet."""

    team: int | None = None
    name: str = ""
    colour: str = ""
    seed: int | None = None
    touchdowns: int | None = None
    is_through: bool = False


class ShownTie(BaseModel):
    match: int | None = None
    kick_off_at: datetime | None = None
    #: The home team comes first.
    places: list[TieSide] = [TieSide(), TieSide()]
    remark: str = ""


class ShownRound(BaseModel):
    number: int
    name: str
    due_on: date | None
    #: If this is set, the winners of each two ties in turn meet in the next round.
    leads_on: bool
    is_over: bool
    ties: list[ShownTie]


class Turn(BaseModel):
    """Says which team picks its opponent next, and from whom."""

    team: int
    options: list[int]


class ShownBracket(BaseModel):
    rounds: list[ShownRound]
    third_place: ShownTie | None
    champion: TieSide | None
    #: These say where a team has played on that a corrected result does not send through.
    conflicts: list[str]
    pick: Turn | None


def shown_bracket(cup: Cup) -> ShownBracket:
    rounds, later = [], list[Tie]()
    for number in range(cup.round_count if cup.size > 1 else 0, 0, -1):
        ties = cup.bracket.rounds[number - 1] if number <= len(cup.bracket.rounds) else []
        # In the order of the ties that they feed, so that the bracket can be drawn with no lines crossing.
        order = [source for tie in later for source in tie.sources]
        ties = sorted(ties, key=lambda tie: order.index(tie.slot) if tie.slot in order else len(order))
        shown = [_tie(cup, tie) for tie in ties] + [ShownTie()] * (cup.ties_in(number) - len(ties))
        is_over = len(ties) == len(shown) and all(tie.through for tie in ties)
        rounds.append(
            ShownRound(
                number=number,
                name=bracket.round_name(cup.size, number),
                ties=shown,
                is_over=is_over,
                due_on=cup.stage.schedule.window(number).due_on,
                leads_on=len(order) == len(shown) or len(shown) == 2,
            )
        )
        later = ties
    turn, third, champion = cup.next_pick(), cup.bracket.third_place, cup.bracket.champion
    return ShownBracket(
        rounds=rounds[::-1],
        third_place=_tie(cup, third) if third else None,
        champion=_place(cup, champion) if champion else None,
        conflicts=[_conflict(cup, tie) for tie in cup.bracket.ties if _is_in_conflict(cup, tie)],
        pick=Turn(team=turn.picker.team_id, options=[each.team_id for each in turn.options])
        if turn
        else None,
    )


def _is_in_conflict(cup: Cup, tie: Tie) -> bool:
    match = cup.matches.get((tie.round, tie.slot))
    was_reset = bool(match and not match.is_confirmed and tie.through and all(tie.teams) and not tie.winner)
    return was_reset or bool(tie.is_at_odds and tie.winner)


def _conflict(cup: Cup, tie: Tie) -> str:
    words = (
        _("{round}: the result sends {winner} through, but {team} has already played on, and that stands.")
        if tie.winner
        else _("{round}: a match has no result, but {team} has already played on, and that stands.")
    )
    return words.format(
        round=cup.round_name(tie), winner=cup.name_of(tie.winner), team=cup.name_of(tie.through)
    )


def _place(cup: Cup, seed: int | None) -> TieSide:
    if not seed:
        return TieSide(name=_("Bye") if seed == NOBODY else "")
    entrant = cup.entrants[seed]
    return TieSide(team=entrant.team_id, name=entrant.name, colour=entrant.team.colour, seed=seed)


def _tie(cup: Cup, tie: Tie) -> ShownTie:
    match = cup.matches.get((tie.round, tie.slot))
    match = match if match and set(cup.seeds_in(match)) == set(tie.teams) else None
    shown = ShownTie(places=[_place(cup, seed) for seed in (cup.seeds_in(match) if match else tie.teams)])
    for place in shown.places:
        place.is_through = place.seed is not None and place.seed == tie.through
    if match is None:
        shown.remark = _("{team} dropped out").format(team=cup.name_of(tie.out)) if tie.out else ""
        return shown
    shown.match, shown.kick_off_at = match.pk, None if match.has_begun else match.agreed_kick_off
    for place, side in zip(shown.places, match.both_sides, strict=True):
        if side.team_id != place.team:
            place.team, place.name, place.colour = side.team_id, side.team.name, side.team.colour
        place.touchdowns = side.touchdowns if match.has_begun else None
    if match.is_open:
        shown.remark = match.get_status_display()
    elif match.had_shoot_out or match.conceder:
        shown.remark = match.result_name if match.conceder else _("Shoot-out")
    return shown
