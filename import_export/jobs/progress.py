"""How far a running import has come. Its own transaction cannot say, since no one sees into that."""

from time import monotonic

from django.conf import settings

from import_export.jobs.importer import Progress
from infrastructure.leases import CachedLease

#: It is twice the usual length, since a worker cannot renew it while it reads a large file.
LEASE = CachedLease(2 * settings.LEASE_SECONDS, "import")
_SECONDS_BETWEEN_REPORTS = 0.3


def reporter(import_id: int) -> Progress:
    """Return a callback that reports an import's progress and renews its lease."""
    last = -_SECONDS_BETWEEN_REPORTS

    def report(share: float) -> None:
        nonlocal last
        if monotonic() - last >= _SECONDS_BETWEEN_REPORTS:
            LEASE.renew(import_id, int(100 * share))
            last = monotonic()

    return report
