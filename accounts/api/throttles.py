"""The API's rate limit."""

from typing import Any

from django.conf import settings
from django.core.cache import caches
from rest_framework import throttling
from rest_framework.request import Request


class SignInThrottle(throttling.AnonRateThrottle):
    scope = "sign_in"


class ApiThrottle(throttling.UserRateThrottle):
    """Each web process counts for itself, so that a request costs no write and needs no Redis."""

    def allow_request(self, request: Request, view: Any) -> bool:
        per_minute = settings.API_RATE if request.user.is_authenticated else -(-settings.API_RATE // 5)
        self.cache, self.num_requests = caches["local"], per_minute
        return not per_minute or super().allow_request(request, view)

    def get_rate(self) -> str:
        return "1/minute"
