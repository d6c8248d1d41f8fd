from typing import Annotated

from allauth.core import ratelimit
from django import forms
from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from pydantic import Field
from rest_framework import exceptions
from rest_framework.decorators import action
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.mail.api import AccountWithMailViewSet
from accounts.services import signed_in
from interface.forms import Form
from interface.pages import form_page, posted
from rulebook.inputs import Input
from torshov.own_account import data, deleting


class DeletionForm(Form):
    password = forms.CharField(
        label=gettext_lazy("Your password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )


@login_required
@never_cache
def download(request: HttpRequest) -> HttpResponse:
    headers = {"Content-Disposition": 'attachment; filename="torshov-account.json"'}
    return JsonResponse(data.of_account(request.user), json_dumps_params={"indent": 1}, headers=headers)


@login_required
def delete(request: HttpRequest) -> HttpResponse:
    # Else whoever finds a phone that is signed in could guess its password here.
    if refusal := ratelimit.consume_or_429(request, action="reauthenticate"):
        return refusal
    form = DeletionForm(posted(request))
    if form.attempt(lambda: deleting.delete_account(request.user, form.cleaned_data["password"])):
        auth.logout(request)
        messages.success(request, _("Your account is deleted."))
        return redirect("front")
    context = {"obstacles": [] if form.errors else deleting.obstacles(signed_in(request.user))}
    return form_page(request, "accounts/delete.html", form, context)


class Deletion(Input):
    password: Annotated[str, Field(max_length=500)]


class OwnAccountViewSet(AccountWithMailViewSet):
    @extend_schema(responses=OpenApiTypes.OBJECT)
    @action(detail=False, url_path="me/data", permission_classes=[IsAuthenticated])
    def own_data(self, request: Request) -> Response:
        """Download everything that the site holds about you."""
        return Response(data.of_account(request.user))

    @extend_schema(request=Deletion, responses={204: None})
    @action(["post"], detail=False, url_path="me/delete", permission_classes=[IsAuthenticated])
    def delete_account(self, request: Request) -> Response:
        """Delete your account. Each league keeps your coach, teams and results, without a login."""
        if not ratelimit.consume(request._request, action="reauthenticate"):
            raise exceptions.Throttled
        deleting.delete_account(request.user, self.read(Deletion).password)
        return Response(status=204)
