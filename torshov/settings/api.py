"""The REST API and its schema."""

from torshov.hosting.environment import whole_number
from torshov.settings.site import PROXY_COUNT

#: Each account may make this many requests a minute. An address that is not signed in gets a fifth, and 0
#: means no limit.
API_RATE = whole_number("TORSHOV_API_RATE", 3000)
REST_FRAMEWORK = {
    "DEFAULT_THROTTLE_CLASSES": ["accounts.api.throttles.ApiThrottle"],
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "accounts.api.authentication.TokenAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticatedOrReadOnly"],
    "DEFAULT_PARSER_CLASSES": ["interface.api.requests.Parser"],
    "DEFAULT_RENDERER_CLASSES": ["interface.api.messages.Renderer"],
    "DEFAULT_FILTER_BACKENDS": ["django_filters.rest_framework.DjangoFilterBackend"],
    # The schema describes the API, so OPTIONS does not.
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_PAGINATION_CLASS": "interface.api.requests.Pagination",
    "DEFAULT_SCHEMA_CLASS": "interface.api.openapi.Schema",
    "DEFAULT_THROTTLE_RATES": {"sign_in": "20/minute"},
    "EXCEPTION_HANDLER": "interface.api.errors.handle_exception",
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
    "POSTPROCESSING_HOOKS": [
        "interface.api.openapi.any_of_for_one_of",
        "interface.api.messages.describe_messages",
    ],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None},
}
