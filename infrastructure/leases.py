"""A worker has a job for as long as it keeps renewing its lease. A sweep queues the others again."""

import logging
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, TypeVar

from django.core.cache import caches
from django.db.models import Model, QuerySet
from django.utils import timezone
from redis import RedisError

logger = logging.getLogger(__name__)
Job = TypeVar("Job", bound=Model)
#: A job that has lost this many workers fails, since it may be what stops them.
MAX_ATTEMPTS = 3


@dataclass(frozen=True)
class Lease:
    """The job's own row says when its lease ends."""

    seconds: float
    column: str = "lease_ends_at"

    def new_end(self) -> datetime:
        return timezone.now() + timedelta(seconds=self.seconds)

    def held(self, jobs: QuerySet[Job]) -> QuerySet[Job]:
        return jobs.filter(**{f"{self.column}__gt": timezone.now()})

    def free(self, jobs: QuerySet[Job]) -> QuerySet[Job]:
        """Return the jobs that no worker has taken, or whose worker has stopped renewing its lease."""
        return jobs.exclude(**{f"{self.column}__gt": timezone.now()})

    def renew(self, job: QuerySet[Job], **changes: Any) -> bool:
        """Save the changes with a new lease, and say whether the query still found the job."""
        return bool(job.update(**changes, **{self.column: self.new_end()}))

    def take(self, job: QuerySet[Job]) -> bool:
        """Take the job, and return whether that worked.

        Of several workers that try at once, only one gets True.
        """
        return self.renew(self.free(job))


@dataclass(frozen=True)
class CachedLease:
    """For a job that runs in one transaction, which hides its row's changes from everyone else."""

    seconds: float
    kind: str

    def renew(self, job_id: int, percent: int) -> None:
        try:
            caches["progress"].set(f"{self.kind}/{job_id}", percent, self.seconds)
        except (RedisError, OSError) as error:
            logger.warning("%s %s cannot report its progress: %s", self.kind.capitalize(), job_id, error)

    def percent(self, job_id: int) -> int | None:
        """Return how far the job has come, or None if no worker has it."""
        try:
            return caches["progress"].get(f"{self.kind}/{job_id}")
        except (RedisError, OSError):
            return None
