"""The apps, and how a request becomes a page."""

from csp.constants import NONE, SELF

from torshov.hosting.environment import ASSETS

INSTALLED_APPS = [
    "torshov",
    "import_export",
    "stats",
    "ratings",
    "competitions",
    "matches",
    "teams",
    "reference",
    "builder",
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
    "infrastructure.request_log.log_requests",
    "interface.middleware.limit_waiting",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "interface.middleware.SlashMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "accounts.usage.meter_writes",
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

# Static files are served from where they are, so that no step has to collect them.
STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS / "static", ("help", ASSETS / "docs" / "images")]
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
