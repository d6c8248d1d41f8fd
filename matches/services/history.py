"""Storing matches from before Torshov in bulk. Callers hold the league's lock."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime

from django.db.models import QuerySet

from leagues.access import Access
from leagues.models import Member
from matches import signals
from matches.models import Extension, Match, Side
from rulebook.match import past
from rulebook.match.ending import result
from rulebook.match.played import played
from rulebook.match.sheet import SIDES, Sheet
from teams.models import IMPORTED, Entry, Team
from teams.services.journal import new_entry

_OF_A_RESULT = [
    "status", "version", "rules_document", "rules_version", "played_at", "stored_sheet", "result", "conceder",
    "needs_winner", "kick_off_at", "kick_off_proposer", "round", "occasion",
]  # fmt: skip


@dataclass(frozen=True)
class ImportedResult:
    #: This is an unsaved match with its occasion and round, a fixture, or an imported match.
    match: Match
    home: Team
    away: Team
    played_at: datetime
    result: past.PastResult | Sheet
    #: The home coach comes first. None means the team's present coach.
    coaches: tuple[Member | None, ...]
    needs_winner: bool


def store(access: Access, batch: Sequence[ImportedResult]) -> None:
    """Store a batch of imported results.

    The caller ends with `announce`, as it does after `remove_results` and `delete`.
    """
    league, rules = access.league, access.league.rules
    sides, entries = [], []
    stored = [each.match for each in batch if not each.match._state.adding]
    old_sides = Side.objects.filter(match__in=stored)
    write_ups = {
        (match, team): text for match, team, text in old_sides.values_list("match", "team", "write_up")
    }
    for each in batch:
        teams, match = (each.home, each.away), each.match
        sheet = each.result
        if not isinstance(sheet, Sheet):
            sheet = past.sheet_of(rules, secrets.token_hex(8), [(t.name, t.race) for t in teams], sheet)
            sheet.neutral, sheet.needs_winner = match.is_neutral, sheet.needs_winner or each.needs_winner
        match.league, match.status, match.played_at = league, Match.Status.CONFIRMED, each.played_at
        match.rules_document_id, match.rules_version = league.rules_document_id, league.rules_version
        match.stored_sheet = sheet.model_dump(mode="json", exclude_defaults=True)
        match.result, match.conceder, match.needs_winner = (
            sheet.result,
            sheet.conceder or "",
            sheet.needs_winner,
        )
        match.kick_off_at = match.kick_off_proposer = None
        match.version += bool(match.pk)
        scores = result.scores(rules, sheet)
        for role, team, coach in zip(SIDES, teams, each.coaches, strict=True):
            value = sheet.side(role).recorded_value
            sides.append(
                Side(
                    match=match,
                    role=role,
                    team=team,
                    coach_id=coach.pk if coach else team.coach_id,
                    write_up=write_ups.get((match.pk, team.pk), ""),
                    value=value,
                    **vars(scores[role]),
                )
            )
            entries.append(new_entry(access, team, IMPORTED, played(rules, sheet, role), at=each.played_at))
    if stored:
        old_sides.delete()
        Entry.objects.filter(match_id__in=[each.pk for each in stored], kind=IMPORTED, is_live=True).delete()
        Extension.objects.filter(match__in=stored, state=Extension.State.ASKED).delete()
        Match.objects.bulk_update(stored, _OF_A_RESULT, batch_size=50)
    Match.objects.bulk_create(each.match for each in batch if each.match._state.adding)
    for side, entry in zip(sides, entries, strict=True):
        entry.match_id = side.match.pk
    Side.objects.bulk_create(sides)
    Entry.objects.bulk_create(entries)


def announce(access: Access, report: Callable[[float], None] = lambda share: None) -> None:
    """Tell knock-outs, statistics and ratings that the league's history has changed."""
    signals.history_changed.send(Match, access=access, report=report)


def remove_results(fixtures: Sequence[Match]) -> None:
    """Turn matches that `store` gave a result back into fixtures."""
    for match in fixtures:
        match.status, match.version = Match.Status.SCHEDULED, match.version + 1
        match.played_at = match.stored_sheet = match.stored_draft = None
        match.result = match.conceder = ""
        match.save()
    Side.objects.filter(match__in=fixtures).update(
        coach=None, touchdowns=0, casualties=0, all_casualties=0, counts={}, value=None, outcome=""
    )
    Entry.objects.filter(match_id__in=[each.pk for each in fixtures], kind=IMPORTED, is_live=True).delete()


def delete(matches: QuerySet[Match]) -> None:
    """Delete imported matches and fixtures. Neither has changed a roster, so no journal is folded again."""
    Entry.objects.filter(match_id__in=matches.values("pk"), kind=IMPORTED, is_live=True).only("pk").delete()
    matches.only("pk", "league").delete()
