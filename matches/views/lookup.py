"""Finding the match that a page is about."""

from typing import Any

from django.http import Http404, HttpRequest
from django.utils.translation import gettext as _

from interface.refusals import NotFound
from leagues.access import Access, visit
from leagues.models import LogEntry
from matches.models import Match
from matches.services.common import require_part, takes_part
from rulebook.match.sheet import SIDES, SideName
from teams.models import Entry


def visit_match(request: HttpRequest, match_id: int) -> tuple[Access, Match]:
    try:
        match = Match.objects.select_related("league", "submitted_by").get(pk=match_id)
    except Match.DoesNotExist:
        # The audit log, e-mails and calendars still link to it.
        if trace := LogEntry.objects.filter(match_id=match_id).select_related("league").first():
            visit(request, trace.league)
            raise NotFound("called_off", _("This match has been called off.")) from None
        raise Http404 from None
    return visit(request, match.league), match


def visit_own_match(request: HttpRequest, match_id: int) -> tuple[Access, Match]:
    access, match = visit_match(request, match_id)
    require_part(access, match)
    return access, match


def role_named(name: str) -> SideName:
    if name not in SIDES:
        raise Http404
    return name


def match_context(access: Access, match: Match, **more: Any) -> dict[str, Any]:
    return {
        "access": access,
        "tab": "fixtures",
        "match": match,
        "takes_part": takes_part(access, match),
        "is_correcting": access.is_commissioner and bool(match.stored_draft),
        **more,
    }


def is_unchanged(request: HttpRequest, match: Match) -> bool:
    """Return whether a page that polls for news already has the match's latest version."""
    return request.GET.get("version") == str(match.version)


def outcomes_among(request: HttpRequest, entries: list[Entry], default: str = "") -> list[Entry]:
    """Return what a post-match step has just recorded, which is the entries after the one that
    `since` names.
    """
    since = request.GET.get("since", default)
    if not since.isdecimal() or len(since) > 18:
        return []
    return [e for e in entries if e.pk > int(since) and e.kind != "played" and e.is_worth_showing]
