"""Which team of the league each name in a file of results is."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping
from dataclasses import replace

from import_export.jobs.asking import Asker
from import_export.results import merging
from import_export.results.games import FileGame, FileResults
from import_export.results.known import KnownMatch
from import_export.results.meetings import Meeting
from import_export.results.names import name_key, team_key, tidy
from leagues.models import League

#: Two tables may share fewer games than this by chance, unless they have dates.
NO_COINCIDENCE = 3


class TeamNames:
    def __init__(self, league: League, results: FileResults, known: list[KnownMatch], asker: Asker) -> None:
        self.existing = list(league.teams.order_by("pk").values_list("name", flat=True))
        self._by_spelling = {name_key(name): name for name in self.existing}
        written = [side.team for game in results.games for side in game.sides]
        written += [bye.home.team for bye in results.byes] + [
            team.name for team in results.teams if team.season
        ]
        self._by_key = merging.commonest_spellings(map(tidy, written))
        own = {team_key(name): name for name in reversed(self.existing)}
        new = [name for key, name in self._by_key.items() if key not in own]
        self._by_key |= own
        self._merged: dict[str, str] = {}
        # What a name stood for in an earlier import holds, whatever the team is called by now.
        earlier = {
            team_key(side.team): team
            for match in known
            if match.source
            for side, team in zip(match.source.sides, (match.home, match.away), strict=True)
        }
        for team, names in league.teams.values_list("name", "merged_names"):
            earlier |= dict.fromkeys(map(team_key, names), team)
        self._merged = {name: earlier[team_key(name)] for name in new if team_key(name) in earlier}
        unsettled = [name for name in new if name not in self._merged]
        rows = [self.meeting(game) for game in results.games]
        renamed, perhaps = _renamed(rows, known, set(unsettled))
        evidence = merging.Evidence(
            rows, (replace(each, name=self.name(each.name)) for each in results.teams)
        )
        in_doubt = evidence.alike(self.existing, unsettled, evidence.matters)
        for name, team in perhaps.items():
            in_doubt[name] = [team, *in_doubt.get(name, [])]
        self._merged = merging.ask(asker, new, [*self.existing, *new], in_doubt, self._merged | renamed)
        imported = set(league.teams.exclude(imports=None).values_list("name", flat=True))
        #: This holds the new name of each team that an import made, and that the file now calls something
        #: else.
        self.new_names = {
            team: name
            for name, team in renamed.items()
            if self._merged.get(name) == team
            and team in imported
            and earlier.get(team_key(team), team) == team
            if team_key(team) in earlier or team not in earlier.values()
        }

    def name(self, written: str) -> str:
        own = self._by_spelling.get(name_key(written)) or self._by_key.get(team_key(written)) or tidy(written)
        return self._merged.get(own, own)

    def meeting(self, game: FileGame) -> Meeting:
        return Meeting(game, self.name(game.home.team), self.name(game.away.team))


def _renamed(
    rows: list[Meeting], known: list[KnownMatch], new: set[str]
) -> tuple[dict[str, str], dict[str, str]]:
    """Find the new names that have the games of a team that has gone from the file.

    The first mapping is sure. Those in the second have too few games with them to rule chance out.
    """
    imported = [match for match in known if match.follows_file and match.is_imported]
    gone = {team for match in imported for team in match.teams} - {team for row in rows for team in row.teams}
    rows_by_outline: defaultdict[Hashable, list[Meeting]] = defaultdict(list)
    for row in rows if new and gone else []:
        rows_by_outline[_outline(row, new)].append(row)
    outlines = {match: _outline(match, gone) for match in imported} if rows_by_outline else {}
    sizes, met = Counter(match.stage_id for match in imported), Counter[int | None]()
    weights = Counter[int | None]()
    for match, outline in outlines.items():
        if outline in rows_by_outline:
            met[match.stage_id] += 1
            weights[match.stage_id] += NO_COINCIDENCE if match.day else not gone.issuperset(match.teams)
    games, votes, is_sure = Counter[str](), defaultdict[str, Counter[str]](Counter), set()
    for match, outline in outlines.items():
        if 2 * met[match.stage_id] <= sizes[match.stage_id] or not weights[match.stage_id]:
            continue
        for side in ("home", "away"):
            if (team := getattr(match, side)) in gone:
                games[team] += 1
                votes[team].update({getattr(row, side) for row in rows_by_outline.get(outline, [])})
                is_sure |= {team} if weights[match.stage_id] >= NO_COINCIDENCE else set()
    found = {
        name: team
        for team in votes
        if (name := _clear_favourite(votes[team])) and 2 * votes[team][name] > games[team]
    }
    sure = {name: team for name, team in found.items() if team in is_sure}
    return sure, {name: team for name, team in found.items() if name not in sure}


def _outline(meeting: Meeting, unnamed: set[str]) -> Hashable:
    teams = tuple("" if team in unnamed else team for team in (meeting.home, meeting.away))
    return teams, meeting.score, meeting.round, meeting.day


def _clear_favourite(votes: Mapping[str, int]) -> str | None:
    best = [name for name, count in votes.items() if count == max(votes.values())]
    return best[0] if len(best) == 1 else None
