"""Which games are play-offs, who won each, and the bracket that they make."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from import_export.jobs.asking import Asker
from import_export.results.formats.sheet.words import round_in
from import_export.results.games import FileGame
from import_export.results.meetings import Meeting
from import_export.results.names import slug_of, team_key
from import_export.results.play_off_rounds import (
    FINAL,
    SEMI_FINAL,
    THIRD_PLACE,
    UNNAMED,
    is_play_off,
    round_of,
)
from rulebook.season import bracket
from rulebook.season.cup_draw import Pairing, round_count
from rulebook.text import _, plain

#: With more names than this, they are simply what the league calls its rounds.
_MOST_ODD_ROUNDS = 20


def mark(games: list[FileGame], asker: Asker) -> None:
    """Take the games whose round, division or competition is a knock-out's out of the league's table."""
    tables: defaultdict[tuple[str, str, str], list[FileGame]] = defaultdict(list)
    competitions: dict[str, str] = {}
    for game in games:
        for name, instead in (("division", ""), ("competition", competitions.get(game.season, ""))):
            if is_play_off(label := getattr(game, name)):
                setattr(game, name, instead)
                game.round = game.round if round_of(label) == UNNAMED and game.round else label
                game.apart = "play_off"
            elif "playoff" in plain(label):
                game.apart = "play_off"
        competitions[game.season] = game.competition
        tables[game.table_names].append(game)
    for own in tables.values():
        named = [game for game in own if game.round and not game.apart and round_of(game.round) is not None]
        if not named or not _are_play_offs(named, asker):
            continue
        # In a cup the first rounds have only numbers.
        is_cup = knock_out([Meeting(g, team_key(g.home.team), team_key(g.away.team)) for g in own])
        for game in own if is_cup else named:
            game.apart = "play_off"


def settle_odd_rounds(games: list[FileGame], asker: Asker) -> list[FileGame]:
    """Ask about a round such as "Friendly" among numbered ones, and return the games that count."""
    own = [game for game in games if game.round and not game.apart and not game.source_id]
    names = {name for name in {game.round for game in own} if not _is_numbered(name)}
    numbered = {game.table_names for game in own if game.round not in names}
    odd = [g for g in own if g.round in names and g.table_names in numbered and round_of(g.round) is None]
    if len({game.round for game in odd}) > _MOST_ODD_ROUNDS:
        return games
    options = {
        "league": _("A round of the table"),
        "play_offs": _("A round of the play-offs"),
        "final": _("The final"),
        "ignore": _("Games that do not count: leave them out"),
    }
    left_out = set()
    for game in odd:
        key, label = f"round:{slug_of(game.round)}", _("What is “{round}”?").format(round=game.round[:60])
        help = game.about(_("its round has a name, where others have numbers"))
        answer = asker.ask(key, label, options, help=help, memory=key)
        if answer == "ignore":
            left_out.add(id(game))
        elif answer == "play_offs":
            game.apart = "play_off"
        elif answer == "final":
            game.apart, game.round = "play_off", "Final"
    return [game for game in games if id(game) not in left_out]


def _is_numbered(round: str) -> bool:
    """Return whether the round has a number, as "3", "3b" and "Week 3 (replay)" have."""
    start = re.match(r"(\D*)(\d+)", round[:80])
    return bool(start and (not start[1] or round_in(start[0]) is not None))


def _are_play_offs(named: list[FileGame], asker: Asker) -> bool:
    """Return whether the games are play-offs, asking if in doubt.

    The last round of a league or a Swiss event may be called the final too.
    """
    teams = {team_key(side.team) for game in named for side in game.sides}
    if len(teams) == 2 or any(round_of(game.round) != FINAL for game in named):
        return True
    options = {"play_offs": _("Play-offs"), "league": _("The last round of the table")}
    help = named[0].about(_("it is one of {count} games in a final").format(count=len(named)))
    label, memory = _("What are these finals?"), f"finals of {named[0].season}"
    return asker.ask("finals", label, options, help=help, memory=memory) == "play_offs"


def _round(tie: Meeting) -> int:
    found = round_of(tie.game.round)
    return UNNAMED if found is None else found


def _in_order(ties: Sequence[Meeting]) -> list[Meeting]:
    """Sort ties by the rounds' names, then by numbers and dates where all have them, and then as they are
    given.
    """
    unnamed = [tie for tie in ties if _round(tie) == UNNAMED]
    has_rounds, has_days = all(tie.round for tie in unnamed), all(tie.day for tie in unnamed)
    unnamed.sort(key=lambda tie: ((has_rounds and tie.round) or 0, (has_days and tie.day) or date.min))
    return unnamed + sorted((tie for tie in ties if _round(tie) != UNNAMED), key=_round, reverse=True)


def settle_winners(ties: Sequence[Meeting], asker: Asker) -> None:
    """Mark who went through from a level game: the team that played on, or else the one that is named."""
    ties, meetings = _in_order(ties), Counter(tie.teams for tie in ties)
    last_games = {team: tie for tie in ties if _round(tie) != THIRD_PLACE for team in tie.teams}
    is_single = max(meetings.values()) == 1 and len(ties) <= len(last_games)
    for tie in ties:
        if (
            tie.score
            and not tie.winner
            and meetings[tie.teams] == 1
            and (is_single or _round(tie) != UNNAMED)
        ):
            going_on = [
                team for team in tie.teams if _round(tie) != THIRD_PLACE and last_games[team] is not tie
            ]
            _mark_winner(tie, going_on[0] if len(going_on) == 1 else _ask_winner(tie, asker))
    finals = [tie for tie in ties if _round(tie) == FINAL]
    if (
        len({tie.teams for tie in finals}) == 1 < len(finals)
        and finals[-1].score
        and not deciding_final(ties)
    ):
        _mark_winner(finals[-1], _ask_winner(finals[-1], asker))


def name_winners(ties: Sequence[Meeting], asker: Asker) -> None:
    """Ask who won each level game of a knock-out that was drawn here."""
    for tie in ties:
        if not tie.winner:
            _mark_winner(tie, _ask_winner(tie, asker))


def _mark_winner(tie: Meeting, team: str | None) -> None:
    if team:
        tie.sides[team].won = True


def _ask_winner(tie: Meeting, asker: Asker) -> str | None:
    key = f"winner:{slug_of(f'{tie.game.season} {tie.home} {tie.away}')}"
    options = {"home": tie.home, "away": tie.away}
    help = tie.game.about(_("it is a play-off, and the score does not say who won"))
    answer = asker.ask(key, _("Who won {game}?").format(game=tie), options, help=help, memory=key)
    return options.get(answer or "")


def deciding_final(ties: Sequence[Meeting]) -> Meeting | None:
    """Return the last game of the final that its winner won. A final may have several legs."""
    finals = [tie for tie in ties if tie.game.is_the_final] or [tie for tie in ties if _round(tie) == FINAL]
    if len({tie.teams for tie in finals}) != 1 or not all(tie.score for tie in finals):
        return None
    merit = {
        team: (
            finals[-1].sides[team].won,
            sum(tie.winner == team for tie in finals),
            sum(tie.sides[team].touchdowns or 0 for tie in finals),
        )
        for team in finals[0].teams
    }
    best = [team for team in merit if merit[team] == max(merit.values())]
    return next((tie for tie in reversed(finals) if [tie.winner] == best), None)


def deciding_places(ties: Sequence[Meeting]) -> dict[Meeting, int]:
    """Return the place that each deciding game's winner takes, for play-offs that make no bracket."""
    places = {tie: 3 for tie in ties if _round(tie) == THIRD_PLACE}
    places = places if len(places) == 1 else {}
    return places | {final: 1} if (final := deciding_final(ties)) else places


@dataclass
class KnockOut:
    #: The teams are in seeding order.
    teams: list[str] = field(default_factory=list)
    #: The draw is as `rulebook.season.bracket` describes it.
    draw: list[list[Pairing]] = field(default_factory=list)
    #: This holds each game's round and slot.
    places: dict[Meeting, tuple[int, int]] = field(default_factory=dict)

    def resolved(self) -> bracket.Bracket:
        seeds: dict[str | None, int] = {team: seed for seed, team in enumerate(self.teams, start=1)}
        meetings = {
            place: bracket.Meeting((seeds[tie.home], seeds[tie.away]), seeds.get(tie.winner))
            for tie, place in self.places.items()
            if tie.score
        }
        return bracket.resolve(len(self.teams), self.draw, meetings)

    @property
    def champion(self) -> str | None:
        seed = self.resolved().champion
        return self.teams[seed - 1] if seed else None


@dataclass
class _Branch:
    """Holds a tie, with where its two teams came from. A final that is not in the file has no `tie`."""

    tie: Meeting | None
    sources: "list[_Branch | str]"


def knock_out(ties: Sequence[Meeting]) -> KnockOut | None:
    """Return the bracket that the games make, or None unless it has single games and byes only in its first
    round.
    """
    reached: dict[str, _Branch | str] = {team: team for tie in ties for team in tie.teams}
    size, waiting, for_third = len(reached), [], None
    left = _in_order(ties) if len(ties) <= size else []
    while left:
        # A game for third place may be listed before the second semi-final.
        tie = next((each for each in left[:3] if (each.home in reached) == (each.away in reached)), left[0])
        left.remove(tie)
        if reached.keys().isdisjoint(tie.teams) and not for_third:
            for_third = tie
        elif not reached.keys() >= set(tie.teams) or (tie.score and not tie.winner):
            return None
        elif tie.winner:
            reached[tie.winner] = _Branch(tie, [reached.pop(tie.home), reached.pop(tie.away)])
        else:
            waiting.append(_Branch(tie, [reached.pop(tie.home), reached.pop(tie.away)]))
    roots = [*reached.values(), *waiting]
    rounds = {_round(each.tie) for each in roots if isinstance(each, _Branch) and each.tie}
    if len(roots) == 2 and rounds == {SEMI_FINAL}:
        roots = [_Branch(None, roots)]
    elif len(roots) != 1 or not rounds <= {FINAL, UNNAMED}:
        return None
    made = KnockOut(draw=[[] for _number in range(round_count(size))])
    if _lay_out(made, roots[0], len(made.draw)) is None:
        return None
    if for_third:
        losers = {
            tie.opponent_of(tie.winner)
            for tie, at in made.places.items()
            if at[0] == len(made.draw) - 1 and tie.winner
        }
        if losers != set(for_third.teams):
            return None
        made.places[for_third] = len(made.draw), bracket.THIRD_PLACE
    return made


def _lay_out(made: KnockOut, branch: _Branch | str, number: int) -> int | None:
    """Put a branch into a round, and return its slot there.

    In round 0, before the first, that is its seed.
    """
    if number == 0:
        if not isinstance(branch, str):
            return None
        made.teams.append(branch)
        return len(made.teams)
    if isinstance(branch, str) and number > 1:
        return None
    sources = [branch] if isinstance(branch, str) else branch.sources
    first, *second = [_lay_out(made, each, number - 1) for each in sources]
    if first is None or None in second:
        return None
    pairings = made.draw[number - 1]
    pairings.append((first, second[0] if second else None))
    if isinstance(branch, _Branch) and branch.tie:
        made.places[branch.tie] = number, len(pairings) - 1
    return len(pairings) - 1
