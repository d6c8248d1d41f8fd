"""The mail server."""

from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

from torshov.environment import address, text
from torshov.settings.site import SITE_URL

_mail = address("EMAIL_URL", {*environ.Env.EMAIL_SCHEMES}, "smtp+tls://user:password@host:587")
SENDS_MAIL = bool(_mail)
if SENDS_MAIL and not SITE_URL:
    raise ImproperlyConfigured("EMAIL_URL needs TORSHOV_SITE_URL, so that mailed links lead to this site")
vars().update(environ.Env.email_url_config(_mail or "dummymail://"))
DEFAULT_FROM_EMAIL = text("TORSHOV_MAIL_FROM", f"torshov@{urlsplit(SITE_URL).hostname or 'localhost'}")
EMAIL_TIMEOUT = 10
