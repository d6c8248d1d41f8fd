"""The base of every endpoint: reading input, and making a write safe to send twice."""

import hashlib
import json
from contextlib import ExitStack
from typing import Any

from django.db import transaction
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.utils.translation import gettext as _
from pydantic import BaseModel
from rest_framework import viewsets
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer

from accounts.models import RememberedRequest, User
from interface.api.messages import Renderer
from interface.api.parameters import check_parameters
from rulebook import inputs
from rulebook.errors import NotAllowed, RuleError, WrongMoment

MAX_KEY_LENGTH = 200


class AlreadyAnswered(Exception):
    def __init__(self, remembered: RememberedRequest) -> None:
        self.remembered = remembered


class Endpoint(viewsets.GenericViewSet):
    #: An endpoint turns this off if its answer holds a secret, which must not be stored.
    remembers_requests = True
    #: An endpoint sets this if it shows secrets, such as invitation codes, that would give a read-only token
    #: more rights.
    shows_secrets = False
    lookup_value_regex = "[0-9]{1,18}"
    _claim: RememberedRequest | None = None
    _until_answered: ExitStack

    def read(self, model: type[inputs.Model]) -> inputs.Model:
        return inputs.read(model, self.body())

    def body(self) -> dict[str, Any]:
        return {key: value for key, value in self.request.data.items() if key != "version"}

    def seen_version(self) -> int | None:
        """Return the version that the client last saw, from the If-Match header or the body."""
        given = self.request.headers.get("If-Match") or self.request.data.get("version")
        if given in (None, "*"):
            return None
        digits = str(given).removeprefix("W/").strip('"')
        if not digits.isdecimal() or len(digits) > 12:
            raise RuleError("invalid", _("A version is a whole number."), "version")
        return int(digits)

    def show(
        self, subject: Any, serializer: type[BaseSerializer] | None = None, status: int = 200
    ) -> Response:
        if isinstance(subject, BaseModel):
            return Response(subject.model_dump(mode="json"), status)
        data = (serializer or self.get_serializer_class())(
            subject, context=self.get_serializer_context()
        ).data
        return Response(data, status, headers={"ETag": f'"{data["version"]}"'} if "version" in data else None)

    def show_page(self, subjects: Any, serializer: type[BaseSerializer]) -> Response:
        page = self.paginate_queryset(subjects)
        return self.get_paginated_response(
            serializer(page, many=True, context=self.get_serializer_context()).data
        )

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        with ExitStack() as self._until_answered:
            return super().dispatch(request, *args, **kwargs)

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        if self.action:
            check_parameters(request)
        if self.shows_secrets and getattr(request.auth, "is_read_only", False):
            raise NotAllowed("read_only_token", _("A read-only token cannot see secrets."))
        if request.method in SAFE_METHODS or not self.remembers_requests:
            return
        # The body is read first, so that no one holds the database's lock while a slow client sends it.
        request.data  # noqa: B018
        # The key, the version check and the write stand or fall together.
        self._until_answered.enter_context(transaction.atomic())
        if (key := request.headers.get("Idempotency-Key")) and isinstance(request.user, User):
            self._claim = _claim(request, request.user, key)

    def handle_exception(self, exc: Exception) -> Response:
        if isinstance(exc, AlreadyAnswered):
            body = json.loads(exc.remembered.body) if exc.remembered.body else None
            return Response(body, exc.remembered.status, headers={"Idempotent-Replayed": "true"})
        return super().handle_exception(exc)

    def finalize_response(self, request: Request, response: Response, *args: Any, **kwargs: Any) -> Response:
        if self._claim and response.status_code < 400:
            self._claim.status, self._claim.body = (
                response.status_code,
                Renderer().render(response.data).decode(),
            )
            self._claim.save()
        elif self._claim:
            # A refused request did nothing, so its key is free for the mended one.
            self._claim.delete()
        return super().finalize_response(request, response, *args, **kwargs)


def _claim(request: Request, user: User, key: str) -> RememberedRequest:
    if len(key) > MAX_KEY_LENGTH or not key.isprintable():
        message = _("An Idempotency-Key is printable text of {limit} characters at most.")
        raise RuleError("invalid", message.format(limit=MAX_KEY_LENGTH), "Idempotency-Key")
    sent = json.dumps([request.method, request.path, request.data], sort_keys=True)
    fingerprint = hashlib.sha256(sent.encode()).hexdigest()
    # A twin that is still running holds the unique key, so this waits for its answer.
    claim, is_new = RememberedRequest.objects.get_or_create(
        user=user, key=key, defaults={"fingerprint": fingerprint}
    )
    if is_new:
        return claim
    if claim.fingerprint != fingerprint:
        raise WrongMoment(
            "key_reused", _("That Idempotency-Key was used for a different request."), "Idempotency-Key"
        )
    raise AlreadyAnswered(claim)
