"""Lists of matches."""

from django.db.models import F, QuerySet

from matches.models import Match, with_sides


def listed() -> QuerySet[Match]:
    """Enough for a row in a list, without the sheets."""
    return Match.objects.defer("stored_sheet", "stored_draft", "rolled").prefetch_related(with_sides())


def latest_results(matches: QuerySet[Match]) -> QuerySet[Match]:
    return matches.filter(status=Match.Status.CONFIRMED).order_by("-played_at", "-id")


def still_to_play(matches: QuerySet[Match]) -> QuerySet[Match]:
    """Open matches first, then by deadline and round."""
    return matches.exclude(status=Match.Status.CONFIRMED).order_by(
        F("played_at").asc(nulls_last=True),
        F("due_on").asc(nulls_last=True),
        F("round").asc(nulls_first=True),
        "id",
    )
