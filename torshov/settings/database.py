"""The database, and the caches."""

from typing import Any

import environ

from torshov.hosting.environment import address
from torshov.settings.background import CELERY_TASK_DEFAULT_QUEUE, REDIS_URL
from torshov.settings.site import DATA_DIR


def _database(url: str) -> dict[str, Any]:
    sqlite = {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "torshov.sqlite3"}
    database: dict[str, Any] = environ.Env.db_url_config(url) if url else sqlite
    if database["ENGINE"] == sqlite["ENGINE"]:
        # Without all three, writers that meet fail instead of waiting their turn.
        options = {"transaction_mode": "IMMEDIATE", "timeout": 30, "init_command": "PRAGMA journal_mode=WAL"}
        return {**database, "OPTIONS": options, "CONN_MAX_AGE": 60}
    # A server that has vanished answers nothing, and the system would wait many minutes for it.
    patience = {
        "connect_timeout": 5,
        "keepalives_idle": 15,
        "keepalives_interval": 5,
        "tcp_user_timeout": 30_000,
    }
    database["OPTIONS"] = patience | database.get("OPTIONS", {})
    return {**database, "CONN_MAX_AGE": 60, "CONN_HEALTH_CHECKS": True}


_DATABASE_KINDS = ("postgres", "postgresql", "psql", "sqlite")
DATABASES = {
    "default": _database(address("DATABASE_URL", _DATABASE_KINDS, "postgres://user:password@host/name"))
}
CACHES: dict[str, dict[str, Any]] = {
    # Sign-in throttling needs a cache that every process shares, and that outlives Redis.
    "default": {"BACKEND": "django.core.cache.backends.db.DatabaseCache", "LOCATION": "shared_cache"},
    "local": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "LOCATION": "local",
        "OPTIONS": {"MAX_ENTRIES": 5000},
    },
    "tables": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "LOCATION": "tables",
        "TIMEOUT": 3600,
        "OPTIONS": {"MAX_ENTRIES": 100},
    },
    # An import reports from inside its transaction. With no Redis, the worker is on this machine.
    "progress": {
        "BACKEND": "django.core.cache.backends.filebased.FileBasedCache",
        "LOCATION": DATA_DIR / "progress",
    },
}
if REDIS_URL:
    CACHES["progress"] = {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": REDIS_URL,
        "KEY_PREFIX": CELERY_TASK_DEFAULT_QUEUE,
        "OPTIONS": {"socket_connect_timeout": 1, "socket_timeout": 1},
    }
