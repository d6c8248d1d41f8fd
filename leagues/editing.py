"""Two people who save the same form at the same moment take turns."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import ObjectDoesNotExist
from django.db.models import Model
from django.http import Http404, HttpRequest

from leagues.access import Access
from leagues.locking import as_member


@contextmanager
def editing(request: HttpRequest, access: Access, *rows: Model) -> Iterator[None]:
    """Make an `EditForm` and `attempt` it within this, so that no one saves between its check and its save.

    On a POST it holds the league's lock, and reads `rows` again. This is the only way that a view may lock.
    """
    if request.method != "POST":
        yield
        return
    with as_member(request.user, access.league.pk):
        for row in rows:
            try:
                row.refresh_from_db()
            except ObjectDoesNotExist:
                raise Http404 from None
        yield
