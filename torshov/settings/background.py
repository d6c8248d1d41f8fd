"""Celery: its broker, and the work that comes round by the clock."""

from celery.schedules import crontab

from torshov.hosting.environment import address, text, whole_number
from torshov.settings.site import TIME_ZONE

REDIS_URL = address("REDIS_URL", ("redis", "rediss"), "redis://host/0")
CELERY_TASK_DEFAULT_QUEUE = text("TORSHOV_QUEUE", "torshov")
#: Beat looks for dropped work this often. The limit keeps its heartbeat fresh.
SWEEP_SECONDS = whole_number("TORSHOV_SWEEP_SECONDS", 30, least=1, most=60)
#: A worker that has been silent for this long is taken for dead.
LEASE_SECONDS = whole_number("TORSHOV_LEASE_SECONDS", 60, least=1, most=3600)
HEARTBEAT_FILE = text("TORSHOV_HEARTBEAT_FILE")
CELERY_BROKER_URL = REDIS_URL or "memory://localhost/"
if REDIS_URL.lower().startswith("rediss:"):
    # Left to itself, Celery checks no certificate.
    CELERY_BROKER_USE_SSL = {"ssl_cert_reqs": "required", "ssl_check_hostname": True}
# A page must not wait on a broker that is down: the sweep picks up what could not be queued.
CELERY_BROKER_TRANSPORT_OPTIONS = (
    {"max_retries": 0, "socket_connect_timeout": 1, "socket_timeout": 2}
    if REDIS_URL
    else {"polling_interval": 0.1}
)
CELERY_TASK_PUBLISH_RETRY = False
CELERY_TASK_IGNORE_RESULT = True
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
# A worker and beat wait for Redis however long it is away.
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_TIMEZONE = TIME_ZONE
CELERY_BEAT_SCHEDULER = "celery.beat:Scheduler"
CELERY_BEAT_SCHEDULE = {
    "recalculations": {"task": "ratings.tasks.sweep", "schedule": SWEEP_SECONDS},
    "nightly ratings": {"task": "ratings.tasks.recalculate_every_league", "schedule": crontab("30", "3")},
    "imports": {"task": "import_export.tasks.sweep", "schedule": SWEEP_SECONDS},
    "confirmations": {"task": "matches.tasks.confirm_overdue", "schedule": 300},
    "deliveries": {"task": "leagues.tasks.sweep", "schedule": SWEEP_SECONDS},
    "reminders": {"task": "matches.tasks.remind", "schedule": 600},
    "idempotency keys": {"task": "accounts.tasks.forget_old_requests", "schedule": 3600},
}
