"""Which of a league's matches each row of a file is."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from itertools import islice

from import_export.results.known import KnownMatch
from import_export.results.meetings import Meeting
from import_export.results.names import label_key

#: A match may have been reported this long after it was played.
REPORTED_WITHIN_DAYS = 14
_MOST_COMPARED = 50
Fits = Callable[[Meeting, KnownMatch], bool]


class Matching:
    """Pairs a file's rows with a league's matches.

    Each match answers for one row at most, so a game that is in a file twice is kept twice. The closest
    likenesses are paired first. Each pass goes through an index, so the cost is linear.
    """

    def __init__(self, known: Sequence[KnownMatch]) -> None:
        self.known = known
        self.twins: dict[Meeting, KnownMatch] = {}
        self.taken: set[KnownMatch] = set()
        #: The file has at least half of these stages' imported games, so it is a later copy of their sheet.
        self.copied: set[int | None] = set()

    def pair_the_same(self, rows: Sequence[Meeting]) -> None:
        self._take(rows, lambda each: each.game.source_id, lambda row, match: True)
        self._take(rows, lambda each: (each.season, each.stage_id, each.likeness), lambda row, match: True)
        self._take(rows, lambda each: each.day and (each.result, each.day), _is_in_the_round)
        self._take(rows, lambda each: each.round and (each.season, each.result, each.round), _is_in_the_stage)
        self._take(rows, lambda each: (each.season, each.result), _may_be)
        self._take(rows, lambda each: each.day and each.result, _was_reported_then)

    def pair_the_changed(self, rows: Sequence[Meeting]) -> None:
        """Pair the rows whose scores differ or are missing on one side, and those that have been mended."""
        self._take(rows, lambda each: each.day and (each.season, each.teams, each.day), _is_in_the_round)
        self._take(rows, lambda each: each.round and (each.season, each.teams, each.round), _is_in_the_stage)
        balance = Counter[int | None]()
        moved = {(row.season, row.likeness) for row in rows if row not in self.twins}
        for match in self.known:
            if match.follows_file:
                balance[match.stage_id] += (
                    1 if match in self.taken or (match.season, match.likeness) in moved else -1
                )
        self.copied = {stage for stage in self.stages_met() if balance[stage] >= 0}
        self._take(rows, lambda each: (each.season, each.teams, each.home), _may_be)
        self._take(rows, lambda each: (each.season, each.teams), _may_be)
        self._take(rows, lambda each: each.day and each.teams, _was_reported_then)
        # Games are often played out of turn, and a sheet then numbers the rounds in its own way.
        self._take(rows, lambda each: (each.season, each.result), _is_torshov_s_own)
        self._take(rows, lambda each: (each.season, each.teams), _is_torshov_s_fixture)
        self._pair_the_mended(rows)

    def _pair_the_mended(self, rows: Sequence[Meeting]) -> None:
        """Pair a game that a copy of the sheet has lost with a new one that differs only in its time or a
        team.
        """

        def is_copied(row: Meeting, match: KnownMatch) -> bool:
            return match.follows_file and match.stage_id in self.copied

        self._take(rows, lambda each: (each.season, each.result), is_copied)
        self._take(rows, lambda each: each.score and (each.result, each.round), is_copied)
        for side in ("home", "away"):
            self._take(rows, lambda each, side=side: _but_for(each, side), is_copied)  # type: ignore[misc]
        # If nothing else of its table is in the file, that is asked about.
        lone = {match.stage_id for match in self.known} - self.stages_met()
        self._take(
            rows,
            lambda each: each.score and (each.stage_id, each.home, each.result),
            lambda row, match: match.follows_file and match.stage_id in lone,
        )

    def stages_met(self) -> set[int | None]:
        return {match.stage_id for match in self.taken if match.follows_file}

    def is_sure(self, row: Meeting) -> bool:
        """Return whether the file settles that the row is its twin, mended, and no further game."""
        twin = self.twins[row]
        same_time = (row.round and row.round == twin.round) or (row.day and row.day == twin.day)
        has_one_id = row.game.source_id and row.game.source_id == twin.game.source_id
        fills_in = row.result == twin.result and _is_in_the_round(row, twin) and _is_near(row, twin)
        return bool(same_time or has_one_id or fills_in) or twin.stage_id in self.copied

    def _take(self, rows: Sequence[Meeting], key: Callable[[Meeting], Hashable], fits: Fits) -> None:
        waiting: defaultdict[Hashable, deque[KnownMatch]] = defaultdict(deque)
        for match in self.known:
            if match not in self.taken and (own := key(match)):
                waiting[own].append(match)
        for row in rows if waiting else ():
            if row in self.twins or not (alike := waiting.get(key(row))):
                continue
            candidates = (each for each in islice(alike, _MOST_COMPARED) if _is_one_game(row, each))
            if twin := next((each for each in candidates if fits(row, each)), None):
                alike.remove(twin)
                self.taken.add(twin)
                self.twins[row] = twin


def _but_for(meeting: Meeting, side: str) -> Hashable:
    """Return all that identifies a game, except one of its teams."""
    team = meeting.away if side == "home" else meeting.home
    when = meeting.round or label_key(meeting.game.round), meeting.day
    return meeting.score and (meeting.stage_id, team, meeting.score, when)


def _is_one_game(row: Meeting, match: KnownMatch) -> bool:
    ids = row.game.source_id, match.game.source_id
    return not all(ids) or ids[0] == ids[1]


def _is_in_the_round(row: Meeting, match: KnownMatch) -> bool:
    return not (row.round and match.round) or row.round == match.round


def _is_in_the_stage(row: Meeting, match: KnownMatch) -> bool:
    """Return whether the row can belong to the match's stage.

    A sheet need not call a stage what Torshov does, but an earlier import put it where the sheet said.
    """
    return not match.is_imported or row.stage_id == match.stage_id


def _is_near(row: Meeting, match: KnownMatch) -> bool:
    leeway = 0 if match.is_imported else REPORTED_WITHIN_DAYS
    return not (row.day and match.day) or abs((row.day - match.day).days) <= leeway


def _may_be(row: Meeting, match: KnownMatch) -> bool:
    # In one sheet, the teams the other way round are the return game.
    is_same_way = row.home == match.home or not match.is_imported
    return (
        is_same_way and _is_in_the_round(row, match) and _is_in_the_stage(row, match) and _is_near(row, match)
    )


def _is_torshov_s_own(row: Meeting, match: KnownMatch) -> bool:
    return not match.is_imported and _is_near(row, match)


def _is_torshov_s_fixture(row: Meeting, match: KnownMatch) -> bool:
    return not match.score and not match.is_imported


def _was_reported_then(row: Meeting, match: KnownMatch) -> bool:
    return _is_torshov_s_own(row, match) and _is_in_the_round(row, match)
