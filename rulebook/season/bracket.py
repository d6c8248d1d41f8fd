"""Who is where in a knock-out, worked out from its draw and its matches. A team is its seed.

The draw is stored: for each round, each tie's two sources. In round one they are seeds, and in a later
round the slots of the round before. So a corrected result moves its winner along the same path.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rulebook.season.cup_draw import Pairing, round_count
from rulebook.text import _

#: This stands in a team's place as the other half of a bye. None there means that it is not known yet.
NOBODY = 0
#: This is the third-place game's slot in the last round.
THIRD_PLACE = 1


@dataclass(frozen=True)
class Meeting:
    """Records a tie's match, once it has begun. It stands whatever happens to earlier results."""

    teams: tuple[int, int]
    winner: int | None = None


@dataclass
class Tie:
    """Holds one pairing of a knock-out, and who goes through from it."""

    round: int
    slot: int
    sources: Pairing
    teams: tuple[int | None, int | None]
    has_begun: bool = False
    is_for_third: bool = False
    #: A team wins by the result, by a bye, or by the other team's leaving.
    winner: int | None = None
    #: The winner goes through, unless the other team has already played on.
    through: int | None = None

    @property
    def out(self) -> int | None:
        return next(team for team in self.teams if team != self.through) if self.through else None

    @property
    def needs_match(self) -> bool:
        return all(self.teams) and (self.has_begun or self.through is None)

    @property
    def is_at_odds(self) -> bool:
        """Return whether a team has played on that the result does not send through."""
        return self.has_begun and self.through != self.winner


@dataclass
class Bracket:
    """Holds a knock-out's ties, round by round."""

    size: int
    #: Only the rounds that have been drawn are here.
    rounds: list[list[Tie]]
    third_place: Tie | None = None

    @property
    def ties(self) -> list[Tie]:
        main = [tie for ties in self.rounds for tie in ties]
        return [*main, self.third_place] if self.third_place else main

    @property
    def champion(self) -> int | None:
        return self.rounds[-1][0].through if len(self.rounds) == round_count(self.size) else None

    @property
    def is_over(self) -> bool:
        return self.champion is not None and all(tie.through for tie in self.ties if tie.needs_match)

    def standing(self, seed: int) -> float:
        """Return the round in which the team went out, or more for one that is still in. Higher is better."""
        lost = next((tie for ties in self.rounds for tie in ties if tie.out == seed), None)
        won_third = self.third_place is not None and self.third_place.through == seed
        return lost.round + won_third / 2 if lost else round_count(self.size) + 1


def resolve(
    size: int,
    draw: Sequence[Sequence[Pairing]],
    meetings: Mapping[tuple[int, int], Meeting],
    gone: Sequence[int] = (),
    third_place: bool = False,
) -> Bracket:
    """Work out every tie of the bracket.

    `meetings` are by round and slot. `gone` are the teams that have dropped out, the earliest first.
    """
    last = round_count(size)
    for_third = meetings.get((last, THIRD_PLACE))
    reached = {team: number for (number, _slot), each in sorted(meetings.items()) for team in each.teams}
    reached |= dict.fromkeys(for_third.teams if for_third else (), last - 1)

    def tie_of(number: int, slot: int, sources: Pairing, due: Sequence[int | None]) -> Tie:
        meeting = meetings.get((number, slot))
        tie = Tie(number, slot, sources, meeting.teams if meeting else (due[0], due[1]), meeting is not None)
        tie.winner = tie.through = meeting.winner if meeting else _walk_through(tie.teams, gone)
        for team, other in (tie.teams, tie.teams[::-1]):
            lost_semi = for_third is not None and number == last - 1 and other in for_third.teams
            if team and (reached.get(team, 0) > number or lost_semi):
                tie.through = team
        return tie

    bracket = Bracket(size, [])
    arriving: list[int | None] = list(range(size + 1))
    for number, pairings in enumerate(draw, start=1):
        ties = [
            tie_of(number, slot, (home, away), [arriving[home], NOBODY if away is None else arriving[away]])
            for slot, (home, away) in enumerate(pairings)
        ]
        bracket.rounds.append(ties)
        arriving = [tie.through for tie in ties]
    if (third_place or for_third) and len(draw) == last and size > 3:
        bracket.third_place = tie_of(last, THIRD_PLACE, (0, 1), [tie.out for tie in bracket.rounds[-2]])
        bracket.third_place.is_for_third = True
    return bracket


def _walk_through(teams: tuple[int | None, int | None], gone: Sequence[int]) -> int | None:
    if None in teams:
        return None
    present = [team for team in teams if team]
    staying = [team for team in present if team not in gone]
    if len(staying) == 2:
        return None
    # Of two that have left, the later one counts as through, since it may have played on before it left.
    return staying[0] if staying else max(present, key=gone.index)


def round_name(size: int, number: int, is_for_third: bool = False) -> str:
    names = [_("Final"), _("Semi-finals"), _("Quarter-finals")]
    if is_for_third:
        return _("Third place")
    left = round_count(size) - number
    return names[left] if left < len(names) else _("Round {number}").format(number=number)
