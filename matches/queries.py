"""Lists of matches."""

from django.db.models import F, Prefetch, QuerySet, prefetch_related_objects

from matches.models import Match, Side, with_sides

_LARGE = ("stored_sheet", "stored_draft", "rolled")
_IN_A_LIST = (
    "league", "occasion", "round", "status", "result", "conceder", "rules_document", "due_on", "extended_to",
    "kick_off_at", "kick_off_proposer",
)  # fmt: skip
_BY_URGENCY = (
    F("played_at").asc(nulls_last=True),
    F("due_on").asc(nulls_last=True),
    F("round").asc(nulls_first=True),
    F("id").asc(),
)


def listed() -> QuerySet[Match]:
    """Select matches with enough for a row in a list, and without their sheets."""
    return Match.objects.defer(*_LARGE).prefetch_related(with_sides())


def latest_results(matches: QuerySet[Match]) -> QuerySet[Match]:
    return matches.filter(status=Match.Status.CONFIRMED).order_by("-played_at", "-id")


def still_to_play(matches: QuerySet[Match]) -> QuerySet[Match]:
    """Open matches first, then by deadline and round."""
    return matches.filter(status__in=[Match.Status.SCHEDULED, *Match.OPEN]).order_by(*_BY_URGENCY)


def next_and_latest(matches: QuerySet[Match], coming: int, results: int) -> dict[str, list[Match]]:
    """Return the next matches and the latest results, with only what matches/_list.html shows."""
    brief = matches.only(*_IN_A_LIST)
    found = {"coming": list(still_to_play(brief)[:coming]), "results": list(latest_results(brief)[:results])}
    sides = Side.objects.select_related("team").only(
        "match", "role", "handicap", "touchdowns", "outcome", "team__name", "team__colour"
    )
    prefetch_related_objects(found["coming"] + found["results"], Prefetch("sides", sides))
    return found
