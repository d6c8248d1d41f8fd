"""Proves each match's counts against its sheet, and the journals against the matches."""

from collections.abc import Iterable, Iterator

from django.db.models import QuerySet

from leagues.models import League
from matches.models import Match, with_sides
from rulebook.match.ending import result
from rulebook.match.played import played
from rulebook.match.pre_match.petty_cash import known_value
from teams.models import IMPORTED, Entry, Team

MATCHES_AT_A_TIME = 100


def faults(league: League) -> Iterator[str]:
    """Yield each way in which a match's row or journal entries disagree with its sheet."""
    live = Entry.objects.filter(team__league=league, kind__in=["played", IMPORTED], is_live=True)
    ids = list(league.matches.values_list("pk", flat=True))
    # A batch at a time, since the sheets of a large league would not fit in memory.
    for start in range(0, len(ids), MATCHES_AT_A_TIME):
        batch = ids[start : start + MATCHES_AT_A_TIME]
        yield from _faults_among(league.matches.filter(pk__in=batch), live.filter(match_id__in=batch))
    yield from _strays(live.exclude(match_id__in=league.matches.values("pk")))


def _strays(entries: Iterable[Entry]) -> Iterator[str]:
    return (f"entry {entry.pk} records a match that its team is not in" for entry in entries)


def _faults_among(matches: QuerySet[Match], live: QuerySet[Entry]) -> Iterator[str]:
    entries = {(entry.match_id, entry.team_id): entry for entry in live}
    for match in matches.prefetch_related(with_sides()):
        sheet = match.sheet
        scores = result.scores(match.rules, sheet) if sheet else {}
        for side in match.both_sides:
            name, entry = (
                f"match {match.pk} ({match}), {side.role} side",
                entries.pop((match.pk, side.team_id), None),
            )
            for count in ("touchdowns", "casualties", "all_casualties"):
                if getattr(side, count) != getattr(scores.get(side.role), count, 0):
                    yield f"{name}: {count} differs from the sheet"
            if side.counts != getattr(scores.get(side.role), "counts", {}):
                yield f"{name}: the counts of events differ from the sheet"
            if side.outcome != (scores[side.role].outcome if match.is_confirmed else ""):
                yield f"{name}: the outcome differs from the sheet"
            if side.value != (known_value(match.rules, sheet, side.role) if sheet and side.outcome else None):
                yield f"{name}: the team's value differs from the sheet"
            if match.is_open != (side.team.phase == Team.Phase.LOCKED and side.team.match_id == match.pk):
                yield f"{name}: the roster's lock does not fit the match's status"
            if match.is_confirmed != (entry is not None):
                yield f"{name}: the journal and the match disagree on whether it counts"
            elif entry and sheet and entry.change.effects != played(match.rules, sheet, side.role).effects:
                yield f"{name}: the journal's gold, SPP or injuries differ from the sheet"
    yield from _strays(entries.values())
