"""The mail server."""

from typing import Any
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

from torshov.hosting.environment import address, text
from torshov.settings.site import SITE_URL


def _server(url: str) -> dict[str, Any]:
    """Return Django's mail settings for a URL.

    TLS is from the first byte under smtps://. Otherwise a password always waits for STARTTLS.
    """
    server: dict[str, Any] = environ.Env.email_url_config(url)
    is_tls_at_once = url.lower().startswith("smtps:") or bool(server.get("EMAIL_USE_SSL"))
    needs_tls = bool(server.get("EMAIL_USE_TLS") or server["EMAIL_HOST_PASSWORD"])
    return server | {"EMAIL_USE_SSL": is_tls_at_once, "EMAIL_USE_TLS": needs_tls and not is_tls_at_once}


_NO_MAIL = "dummymail://"
_mail = address("EMAIL_URL", {*environ.Env.EMAIL_SCHEMES}, "smtp+tls://user:password@host:587") or _NO_MAIL
SENDS_MAIL = _mail != _NO_MAIL
if SENDS_MAIL and not SITE_URL:
    raise ImproperlyConfigured("EMAIL_URL needs TORSHOV_SITE_URL, so that mailed links lead to this site")
vars().update(_server(_mail))
DEFAULT_FROM_EMAIL = text("TORSHOV_MAIL_FROM", f"torshov@{urlsplit(SITE_URL).hostname or 'localhost'}")
EMAIL_TIMEOUT = 10
