"""The site's own folder, secret, address, time zone and log."""

import os
from urllib.parse import urlsplit
from zoneinfo import available_timezones

import environ

from torshov.hosting.environment import data_dir, networks, one_of, secret_key, site_url, text, whole_number

DATA_DIR = data_dir()
DEBUG = environ.Env().bool("TORSHOV_DEBUG", default=False)
SECRET_KEY = os.environ.get("TORSHOV_SECRET_KEY") or secret_key(DATA_DIR)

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
# The private networks that a league's webhooks may reach.
WEBHOOK_NETWORKS = networks("TORSHOV_WEBHOOK_NETWORKS")

TIME_ZONE = text("TORSHOV_TIME_ZONE", "UTC")
if TIME_ZONE != "UTC":
    TIME_ZONE = one_of("TORSHOV_TIME_ZONE", "UTC", available_timezones(), "a time zone such as Europe/Oslo")
_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"format": "%(asctime)s %(levelname)s [%(process)d] %(name)s: %(message)s"}},
    "filters": {
        "secrets": {"()": "infrastructure.request_log.HideSecrets"},
        "busy": {"()": "infrastructure.request_log.ShortenBusy"},
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "line"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    # A refused request is the user's business, and a queue of requests is waitress doing its job.
    "loggers": {
        "django.request": {"level": "ERROR", "filters": ["secrets", "busy"]},
        "django.security.csrf": {"filters": ["secrets"]},
        "waitress.queue": {"level": "ERROR"},
        "torshov": {
            "level": one_of("TORSHOV_LOG_LEVEL", "WARNING", _LEVELS, "DEBUG, INFO, WARNING or ERROR")
        },
    },
}
