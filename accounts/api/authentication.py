from datetime import timedelta
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework import authentication, exceptions, permissions
from rest_framework.request import Request

from accounts.models import ApiToken, User
from accounts.services import token_digest
from infrastructure.waiting import unless_busy

#: Noting every use would turn each read into a write.
LAST_USE_PRECISION = timedelta(hours=1)


class TokenAuthentication(authentication.BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[User, ApiToken] | None:
        scheme, _space, secret = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() not in ("bearer", "token"):
            return None
        token = ApiToken.objects.select_related("user").filter(digest=token_digest(secret.strip())).first()
        if token is None or not token.user.is_active:
            raise exceptions.AuthenticationFailed(_("That token is unknown or has been revoked."))
        if token.is_read_only and request.method not in permissions.SAFE_METHODS:
            raise exceptions.PermissionDenied(_("That token is read-only."), "read_only_token")
        token.user.token, now = token, timezone.now()
        if token.last_used_at is None or now - token.last_used_at > LAST_USE_PRECISION:
            with unless_busy():
                ApiToken.objects.filter(pk=token.pk).update(last_used_at=now)
        return token.user, token

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class TokenScheme(OpenApiAuthenticationExtension):
    target_class = TokenAuthentication
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}
