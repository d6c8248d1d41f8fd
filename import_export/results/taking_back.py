"""Taking a finished import of results back."""

from contextlib import suppress

from django.conf import settings
from django.db.models import ProtectedError
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import Visitor
from competitions.models import Entrant
from import_export.models import Import
from import_export.results.built_on import obstacles
from import_export.results.footprints import Footprint, Rows
from leagues.access import Access, as_commissioner
from leagues.models import LogEntry
from matches.models import Match
from matches.services import history as match_history
from rulebook.errors import WrongMoment

MOST_LISTED = 6


def take_back(visitor: Visitor, row: Import) -> Import:
    """All of it goes, or none. Asking again does nothing."""
    if row.league_id is None:
        raise _cannot()
    with as_commissioner(visitor, row.league_id) as access:
        row.refresh_from_db()
        if row.state == Import.State.TAKEN_BACK:
            return row
        if row.made_its_league:
            message = _("This import made the league, so it is taken back by deleting that league: {link}")
            link = settings.SITE_URL + reverse("delete_league", args=[access.league.slug])
            raise WrongMoment("nothing_to_take_back", message.format(link=link))
        if not row.can_be_taken_back:
            raise _cannot()
        rows = Rows(access.league, Footprint.model_validate(row.footprint))
        if found := obstacles(rows):
            named = found[:MOST_LISTED] + [_("There is more besides.")] * (len(found) > MOST_LISTED)
            message = _("This import cannot be taken back, as other things rest on it. {causes}")
            raise WrongMoment("import_built_on", message.format(causes=" ".join(named)))
        _remove(access, rows)
        text = _("Took back the import of {files}: {counts}")
        access.log(LogEntry.Kind.LEAGUE, text.format(files=row, counts=row.preview.counted))
        match_history.announce(access)
        row.state = Import.State.TAKEN_BACK
        row.save(update_fields=["state"])
    return row


def _cannot() -> WrongMoment:
    message = _("Only a finished import of results that added something can be taken back.")
    return WrongMoment("nothing_to_take_back", message)


def _remove(access: Access, rows: Rows) -> None:
    filled = rows.footprint.filled
    fixtures = list(access.league.matches.filter(pk__in=filled, status=Match.Status.CONFIRMED))
    for match in fixtures:
        match.needs_winner, match.kick_off_at = filled[match.pk].needs_winner, filled[match.pk].kick_off_at
    match_history.unsettle(fixtures)
    match_history.delete(rows.made("matches"))
    stages = set(rows.made("entrants").values_list("stage", flat=True))
    # In this order, since each protects rows of those after it from being deleted by accident.
    for table in ("awards", "entrants", "stages", "competitions", "seasons", "teams"):
        rows.made(table).delete()
    _close_gaps(stages)
    for coach in rows.made("coaches"):
        # One who has had a login is in the audit log, and stays.
        with suppress(ProtectedError):
            coach.delete()


def _close_gaps(stages: set[int]) -> None:
    """Seeds run from 1."""
    entrants, last = list(Entrant.objects.filter(stage__in=stages)), dict.fromkeys(stages, 0)
    for entrant in entrants:
        entrant.seed = last[entrant.stage_id] = last[entrant.stage_id] + 1
    Entrant.objects.bulk_update(entrants, ["seed"], batch_size=200)
