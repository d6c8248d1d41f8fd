"""What another time of play for a match does to a team's journal."""

from datetime import datetime

from django.db.models import Q

from teams.models import Entry, Team
from teams.services.journal import BETWEEN_MATCHES
from teams.services.refolding import MATCH_KINDS, Move


def changes_order(team: Team, was: datetime, to: datetime) -> bool:
    """Return whether the match would pass another, or what is left of one that was reset."""
    passed = team.entries.filter(is_live=True, play_time__range=sorted((was, to)))
    return passed.exclude(play_time=was).exists()


def move_with(team: Team, match_id: int, was: datetime, to: datetime) -> Move:
    """Return the entries that follow a match to its new time.

    What was bought after the match goes along. So does the rest that followed it, if the order stays. The
    match's own entries are worked out again. Those that no longer count go along too, in case of an undo.
    """
    of_the_match = Q(match_id=match_id)
    of_no_match = Q(match_id=None, covers=None)
    if changes_order(team, was, to):
        of_no_match &= Q(place__lt=BETWEEN_MATCHES)
    going = team.entries.filter(of_the_match | of_no_match, play_time=was).exclude(kind__in=MATCH_KINDS)
    with_covers = Entry.objects.filter(Q(pk__in=going) | Q(covers__in=going))
    return Move(set(with_covers.values_list("pk", flat=True)), to)
