from allauth.core import ratelimit
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from pydantic import BaseModel, Field
from rest_framework import exceptions
from rest_framework.decorators import action
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.views import AccountViewSet, Text
from accounts.mail import addresses
from accounts.models import User
from accounts.services import require_full_account
from rulebook.errors import RuleError
from rulebook.inputs import Input


class MailAddress(BaseModel):
    email: str
    is_confirmed: bool


class MailAddresses(BaseModel):
    addresses: list[MailAddress]


class NewMailAddress(Input):
    email: Text = Field(description="Empty for none. One that is not confirmed yet gets a new link.")
    password: Text


class MailConfirmation(Input):
    key: Text = Field(description="The last part of the link.")


def _listed(user: User) -> MailAddresses:
    own = addresses.addresses_of(user)
    return MailAddresses(
        addresses=[MailAddress(email=each.email, is_confirmed=each.verified) for each in own]
    )


class AccountWithMailViewSet(AccountViewSet):
    @extend_schema(responses=MailAddresses)
    @action(detail=False, url_path="me/email", permission_classes=[IsAuthenticated])
    def email(self, request: Request) -> Response:
        """List your e-mail addresses. Mail goes to the first, if it is confirmed."""
        return self.show(_listed(require_full_account(request.user)))

    @extend_schema(request=NewMailAddress, responses=MailAddresses)
    @email.mapping.put
    def change_email(self, request: Request) -> Response:
        """Change or remove your e-mail address.

        It takes the password, since whoever sets the address can get a reset link.
        """
        user, given = require_full_account(request.user), self.read(NewMailAddress)
        if not ratelimit.consume(request._request, action="reauthenticate"):
            raise exceptions.Throttled
        if not user.check_password(given.password):
            raise RuleError("wrong_password", _("That is not your password."), "password")
        if given.email:
            addresses.set_address(request._request, given.email)
        else:
            addresses.remove_address(request._request)
        return self.show(_listed(user))

    @extend_schema(request=MailConfirmation, responses={204: None})
    @action(["post"], detail=False, url_path="confirm-email")
    def confirm_email(self, request: Request) -> Response:
        addresses.confirm(request._request, self.read(MailConfirmation).key)
        return Response(status=204)
