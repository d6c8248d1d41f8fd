import logging

from django.utils.translation import gettext as _

from accounts.models import ApiToken, Visitor
from accounts.services import require_full_account
from import_export.models import Import
from leagues.access import access_to
from leagues.locking import locked
from leagues.models import League
from rulebook.errors import RuleError, WrongMoment

logger = logging.getLogger("torshov.leagues")


def delete_league(visitor: Visitor, league: League, name: str) -> None:
    """Delete the league for good. `name` must match the league's, as a confirmation."""
    # Unlike other writes, this one is open to an account that is over its quota.
    with locked(league.pk) as league:
        access_to(league, visitor).require_commissioner()
        user = require_full_account(visitor)
        if name.strip().casefold() != league.name.casefold():
            raise RuleError(
                "wrong_name", _("Type the league's name: {name}").format(name=league.name), "name"
            )
        if Import.objects.filter(league=league, state=Import.State.QUEUED).exists():
            raise WrongMoment("import_running", _("An import into this league is running. Let it end first."))
        league.revisions.update(undoes=None)
        # In this order, since each protects rows of those after it from being deleted by accident.
        for rows in (
            league.seasons,
            league.matches,
            league.revisions,
            league.teams,
            league.log,
            league.posts,
        ):
            rows.only("pk", "league").delete()
        # Else they would open the next league that gets this address.
        ApiToken.objects.filter(league=league.slug).delete()
        league.delete()
    # The league's own audit log is gone.
    logger.warning("League %r was deleted by user %s", league.slug, user.pk)
