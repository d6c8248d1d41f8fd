"""Which of TourPlay's matches share a table. Fixtures seldom name their phase, and never its kind."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from import_export.jobs.asking import Asker
from import_export.results.games import FileGame
from import_export.tourplay.replies import Page, Replies
from import_export.tourplay.shapes import Match, Tournament
from rulebook.errors import RuleError
from rulebook.text import _, listing

_MAIN, _APART, _PLAY_OFFS = "league", "apart", "play_offs"
#: A form holds only so many fields.
_MOST_PARTS = 40


@dataclass(eq=False)
class Part:
    """Groups the pages that seem to be of one phase."""

    #: These are TourPlay's, as far as any reply gives them.
    id: str
    order: int | None
    rounds: set[int]
    #: This says whether a list of fixtures is among its pages.
    is_listed: bool
    #: This pairs each round with each team that has a match in it.
    slots: set[tuple[int, str]] = field(default_factory=set)
    teams: set[str] = field(default_factory=set)
    keys: set[str] = field(default_factory=set)
    files: list[str] = field(default_factory=list)
    season: str = ""
    #: This names a division, in a tournament that has several.
    category: str = ""

    def takes(self, other: "Part") -> bool:
        if not self.keys.isdisjoint(other.keys):
            return True
        if self.id and other.id:
            return self.id == other.id
        if self.order and other.order and self.order != other.order:
            return False
        if not self.slots.isdisjoint(other.slots):
            return False
        if not other.is_listed:
            return (other.order or 1) == (self.order or 1)
        # A Swiss event gains rounds as it goes, so one list may be the start of the other.
        has_its_rounds = self.rounds <= other.rounds or other.rounds <= self.rounds
        return has_its_rounds and not self.teams.isdisjoint(other.teams)

    def add(self, other: "Part") -> None:
        self.id, self.order = self.id or other.id, self.order or other.order
        self.is_listed |= other.is_listed
        self.rounds |= other.rounds
        self.slots |= other.slots
        self.teams |= other.teams
        self.keys |= other.keys
        self.files += other.files


def key_of(match: Match) -> str:
    return match.match_id or ":".join(
        [str(match.round), *(team.id or team.team_name for team in match.teams)]
    )


def parts_of(pages: Sequence[Page]) -> list[Part]:
    parts: list[Part] = []
    for page in sorted((page for page in pages if page.matches), key=lambda page: page.is_one_match):
        if len(parts) > _MOST_PARTS:
            message = _("The replies seem to be of more than {limit} phases. Import one season at a time.")
            raise RuleError("too_large", message.format(limit=_MOST_PARTS), "files")
        new = _part(page)
        fitting = [part for part in parts if part.takes(new)]
        if page.is_one_match:
            # One match is no ground for joining two phases.
            fitting.sort(key=lambda part: (part.keys.isdisjoint(new.keys), part.teams.isdisjoint(new.teams)))
            del fitting[1:]
        if not fitting:
            parts.append(new)
            continue
        first, *others = fitting
        first.add(new)
        for other in others:
            if first.takes(other):
                first.add(other)
                parts.remove(other)
    return parts


def _part(page: Page) -> Part:
    phase = page.matches[0].group.phase
    part = Part(phase.id, phase.order, set(page.rounds), not page.is_one_match, files=[page.file])
    for match in page.matches:
        part.keys.add(key_of(match))
        for name in (team.id or team.team_name for team in match.teams):
            part.teams.add(name)
            if match.round:
                part.slots.add((match.round, name))
    return part


def place(replies: Replies, games: dict[str, FileGame], groups: dict[str, str], asker: Asker) -> None:
    """Give each game its season and division. `games` and `groups` go by `key_of`."""
    parts = [part for part in parts_of(replies.pages) if not part.keys.isdisjoint(games)]
    for part in parts:
        _describe(part, replies.tournaments)
    parts.sort(key=lambda part: (part.order or 1, -len(part.keys)))
    tables: set[tuple[str, str]] = set()
    for number, part in enumerate(parts, start=1):
        own = {key: game for key, game in games.items() if key in part.keys}
        role = _role(part, own, asker, is_first=(part.season, part.category) not in tables)
        tables.add((part.season, part.category))
        phase = _("Phase {number}").format(number=part.order or number) if role == _APART else ""
        has_groups = role != _PLAY_OFFS and len({groups[key] for key in own} - {""}) > 1
        for key, game in own.items():
            game.season, game.apart = part.season, "play_off" if role == _PLAY_OFFS else ""
            game.division = listing(filter(None, [part.category, phase, groups[key] if has_groups else ""]))


def _describe(part: Part, tournaments: list[Tournament]) -> None:
    """Add what the tournaments' own replies say of the phase."""
    if len({tournament.name for tournament in tournaments}) == 1:
        part.season = tournaments[0].name
    for tournament in tournaments:
        for category in tournament.categories:
            for phase in category.phases:
                if part.id and phase.id == part.id:
                    part.season, part.order = tournament.name, phase.order
                    part.category = category.name if len(tournament.categories) > 1 else ""


def _role(part: Part, games: dict[str, FileGame], asker: Asker, is_first: bool) -> str | None:
    key = f"phase:{min(games)}"
    memory = f"TourPlay's {key}"
    # A later import may have only the play-offs. One of the main phase's matches is kept to tell them by.
    by_team = [f"TourPlay's main phase of {team}" for team in part.teams]
    earlier = {asker.remembered[each] for each in by_team if each in asker.remembered}
    is_main = part.order == 1 if part.order else not earlier or not earlier.isdisjoint(games)
    if is_first and is_main and not _is_like_a_cup(list(games.values())) and not asker.told(key, memory):
        if part.is_listed:
            asker.to_remember |= dict.fromkeys(by_team, min(games))
        return _MAIN
    options = {
        _MAIN: _("Games of the main table"),
        _APART: _("A division or a group stage with its own table"),
        _PLAY_OFFS: _("Play-offs"),
    }
    first = next(iter(games.values()))
    label = _("What is the phase in {files}?").format(files=listing(list(dict.fromkeys(part.files))[:3]))
    help = _("TourPlay does not say. Its first game is {home} – {away}.").format(
        home=first.home.team[:60], away=first.away.team[:60]
    )
    return asker.ask(key, label, options, help=help, group=_("Phases"), memory=memory)


def _is_like_a_cup(games: list[FileGame]) -> bool:
    """Return whether each game before the last round put a team out, and the two that were left meet in that
    round.
    """
    left = {side.team for game in games for side in game.sides}
    earlier = [game for game in games if game.round != games[-1].round]
    for game in earlier:
        loser = min(game.sides, key=lambda side: (side.won, not side.conceded, side.touchdowns or 0))
        if not game.is_played or not left >= {game.home.team, game.away.team}:
            return False
        left.discard(loser.team)
    return len(earlier) > 1 and any(left == {game.home.team, game.away.team} for game in games)
