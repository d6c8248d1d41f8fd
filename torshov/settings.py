"""Settings. Everything that differs between sites comes from the environment: see docs/hosting.md."""

import os
from typing import Any
from urllib.parse import urlsplit
from zoneinfo import available_timezones

import environ
from celery.schedules import crontab
from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured

from torshov.environment import (
    ASSETS,
    address,
    data_dir,
    networks,
    one_of,
    secret_key,
    site_url,
    text,
    whole_number,
)

env = environ.Env()

DATA_DIR = data_dir()
DEBUG = env.bool("TORSHOV_DEBUG", default=False)
SECRET_KEY = os.environ.get("TORSHOV_SECRET_KEY") or secret_key(DATA_DIR)

# Address

SITE_URL = site_url()
_site = urlsplit(SITE_URL)
# With no address set, phones at the club reach the site by whatever address the machine has.
ALLOWED_HOSTS = [_site.hostname, "localhost", "127.0.0.1"] if SITE_URL else ["*"]
CSRF_TRUSTED_ORIGINS = [f"{_site.scheme}://{_site.netloc}"] if SITE_URL else []
if _site.scheme == "https":
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT, SECURE_SSL_HOST = True, _site.netloc
    # A health check comes from the same machine, and not through the proxy.
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 180 * 24 * 60 * 60
    # These two would have HTTPS forced on every other site under the club's domain, which is not ours to do.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
PROXY_COUNT = whole_number("TORSHOV_PROXY_COUNT", 0, most=10)

# Django

INSTALLED_APPS = [
    "torshov",
    "transfer",
    "stats",
    "ratings",
    "competitions",
    "matches",
    "teams",
    "reference",
    "leagues",
    "accounts",
    "interface",
    "allauth",
    "allauth.account",
    "django_filters",
    "django_htmx",  # For the copy of htmx that it ships.
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "rest_framework",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "interface.request_log.log_requests",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "interface.middleware.SlashMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "interface.middleware.site_defaults",
    "interface.middleware.RefusalMiddleware",
]
ROOT_URLCONF = "torshov.urls"
WSGI_APPLICATION = "torshov.wsgi.application"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TEMPLATES = [
    {
        "BACKEND": "interface.templating.Templates",
        "NAME": "django",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "interface.templatetags.look",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]
FORM_RENDERER = "interface.forms.Renderer"
DATA_UPLOAD_MAX_NUMBER_FIELDS = 3000
# Above an import's own limit, whose refusal says more.
DATA_UPLOAD_MAX_NUMBER_FILES = 500
LANGUAGE_CODE = "en-gb"
# The strings are marked, but no translation ships. Looking for one of each would slow every page.
USE_I18N = False
TIME_ZONE = text("TORSHOV_TIME_ZONE", "UTC")
if TIME_ZONE != "UTC":
    TIME_ZONE = one_of("TORSHOV_TIME_ZONE", "UTC", available_timezones(), "a time zone such as Europe/Oslo")
_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"format": "%(asctime)s %(levelname)s [%(process)d] %(name)s: %(message)s"}},
    "filters": {"secrets": {"()": "interface.request_log.HideSecrets"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "line"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    # A refused request is the user's business, and a queue of requests is waitress doing its job.
    "loggers": {
        "django.request": {"level": "ERROR", "filters": ["secrets"]},
        "django.security.csrf": {"filters": ["secrets"]},
        "waitress.queue": {"level": "ERROR"},
        "torshov": {
            "level": one_of("TORSHOV_LOG_LEVEL", "WARNING", _LEVELS, "DEBUG, INFO, WARNING or ERROR")
        },
    },
}

# Static files are served from where they are, so that no step has to collect them.
STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS / "static"]
WHITENOISE_USE_FINDERS = True
WHITENOISE_MIMETYPES = {".webmanifest": "application/manifest+json"}
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "base-uri": [NONE],
        "object-src": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

# Database


def _database(url: str) -> dict[str, Any]:
    sqlite = {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "torshov.sqlite3"}
    database: dict[str, Any] = env.db_url_config(url) if url else sqlite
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
REDIS_URL = address("REDIS_URL", ("redis", "rediss"), "redis://host/0")
CELERY_TASK_DEFAULT_QUEUE = text("TORSHOV_QUEUE", "torshov")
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
    # An import reports from inside its transaction. With no Redis, the worker is in the web process.
    "progress": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"},
}
if REDIS_URL:
    CACHES["progress"] = {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": REDIS_URL,
        "KEY_PREFIX": CELERY_TASK_DEFAULT_QUEUE,
        "OPTIONS": {"socket_connect_timeout": 1, "socket_timeout": 1},
    }

# Accounts

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}"}
    for name in ("MinimumLengthValidator", "CommonPasswordValidator")
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "front"
SESSION_COOKIE_AGE = 90 * 24 * 60 * 60
ACCOUNT_ADAPTER = "accounts.adapter.AccountAdapter"
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*"]
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_USERNAME_BLACKLIST = ["demo-commissioner", "demo-coach"]
# A whole club signs up from one address on its first night.
ACCOUNT_RATE_LIMITS = {"signup": "60/m/ip", "login": "120/m/ip"}
ALLAUTH_TRUSTED_PROXY_COUNT = PROXY_COUNT

_mail = address("EMAIL_URL", {*environ.Env.EMAIL_SCHEMES}, "smtp+tls://user:password@host:587")
SENDS_MAIL = bool(_mail)
if SENDS_MAIL and not SITE_URL:
    raise ImproperlyConfigured("EMAIL_URL needs TORSHOV_SITE_URL, so that mailed links lead to this site")
vars().update(env.email_url_config(_mail or "dummymail://"))
DEFAULT_FROM_EMAIL = text("TORSHOV_MAIL_FROM", f"torshov@{_site.hostname or 'localhost'}")
EMAIL_TIMEOUT = 10

# The private networks that a league's webhooks may reach.
WEBHOOK_NETWORKS = networks("TORSHOV_WEBHOOK_NETWORKS")

# API

#: Requests a minute for each account. An address that is not signed in gets a fifth, and 0 means no limit.
API_RATE = whole_number("TORSHOV_API_RATE", 3000)
REST_FRAMEWORK = {
    "DEFAULT_THROTTLE_CLASSES": ["accounts.api.throttles.ApiThrottle"],
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "accounts.api.authentication.TokenAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticatedOrReadOnly"],
    "DEFAULT_PARSER_CLASSES": ["interface.requests.Parser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_FILTER_BACKENDS": ["django_filters.rest_framework.DjangoFilterBackend"],
    # The schema describes the API, so OPTIONS does not.
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_PAGINATION_CLASS": "interface.requests.Pagination",
    "DEFAULT_SCHEMA_CLASS": "interface.openapi.Schema",
    "DEFAULT_THROTTLE_RATES": {"sign_in": "20/minute"},
    "EXCEPTION_HANDLER": "interface.api.handle_exception",
    "NUM_PROXIES": PROXY_COUNT,
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Torshov",
    "DESCRIPTION": "Everything that the pages do. Gold is in whole pieces: 50000 is 50k.",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "OAS_VERSION": "3.1.0",
    "POSTPROCESSING_HOOKS": ["interface.openapi.any_of_for_one_of"],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None},
}

# Celery

#: How often beat looks for work that was dropped. The limit keeps its heartbeat fresh.
SWEEP_SECONDS = whole_number("TORSHOV_SWEEP_SECONDS", 30, least=1, most=60)
#: A worker that has been silent for this long is taken for dead.
LEASE_SECONDS = whole_number("TORSHOV_LEASE_SECONDS", 60, least=1, most=3600)
HEARTBEAT_FILE = text("TORSHOV_HEARTBEAT_FILE")
CELERY_BROKER_URL = REDIS_URL or "memory://localhost/"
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
    "imports": {"task": "transfer.tasks.sweep", "schedule": SWEEP_SECONDS},
    "confirmations": {"task": "matches.tasks.confirm_overdue", "schedule": 300},
    "deliveries": {"task": "leagues.tasks.sweep", "schedule": SWEEP_SECONDS},
    "reminders": {"task": "matches.tasks.remind", "schedule": 600},
    "idempotency keys": {"task": "accounts.tasks.forget_old_requests", "schedule": 3600},
}
