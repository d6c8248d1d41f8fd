"""Signing up and signing in."""

from torshov.settings.site import PROXY_COUNT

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
# `accounts.mail` sends the links, so that a page can say whether they went.
ACCOUNT_EMAIL_VERIFICATION = "none"
# A newly confirmed address takes the place of the others.
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_USERNAME_BLACKLIST = ["demo-commissioner", "demo-coach"]
# A whole club signs up from one address on its first night.
ACCOUNT_RATE_LIMITS = {"signup": "60/m/ip", "login": "120/m/ip", "confirm_email": "3/h/key,10/h/user"}
ALLAUTH_TRUSTED_PROXY_COUNT = PROXY_COUNT
