from contextlib import suppress
from typing import Annotated, Any

from allauth.account import forms as allauth_forms
from allauth.account.adapter import get_adapter
from allauth.account.utils import url_str_to_user_pk
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.forms import BaseForm
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from pydantic import BaseModel, Field
from rest_framework import mixins, permissions, serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import admins, services
from accounts.api.base import Endpoint
from accounts.api.throttles import ApiThrottle, SignInThrottle
from accounts.mail import addresses
from accounts.models import ApiToken, Site, User
from interface.pages import full_url
from rulebook.errors import RuleError
from rulebook.inputs import Input, Key, Malformed, Name

Text = Annotated[str, Field(max_length=500)]


class SignUp(Input):
    username: Text
    password: Text
    email: Text = ""
    invitation: Text = Field("", description="The code of an invitation, where signing up takes one.")


class AdminCode(Input):
    code: Text = Field(description="The last part of the link that `torshov admin_link` prints.")


class SiteState(admins.SiteSettings):
    admins: list[str]
    sign_up_url: str | None = Field(description="The admins' own invitation, while signing up takes one.")


class TokenRequest(Input):
    """Asks for a new token. A client that is already signed in can leave out the username and password."""

    name: Name = "API"
    username: Text | None = None
    password: Text | None = None
    is_read_only: bool = False
    league: Key = Field("", description="The slug of the only league that it may see.")


class NewToken(BaseModel):
    id: int
    username: str
    token: str


class Username(Input):
    username: Text


class ResetLink(BaseModel):
    url: str
    key: str


class ForgottenPassword(Input):
    email: Text


class NewPassword(Input):
    key: Text = Field(description="The last part of the reset link.")
    password: Text


class Pin(Input):
    pin: Text


class UserSerializer(serializers.ModelSerializer):
    is_admin = serializers.BooleanField(source="is_superuser")
    has_pin = serializers.SerializerMethodField()

    class Meta:
        model = User
        fields = ["id", "username", "email", "is_admin", "has_pin"]

    def get_has_pin(self, user: User) -> bool:
        return bool(user.pin_hash)


class TokenSerializer(serializers.ModelSerializer):
    class Meta:
        model = ApiToken
        fields = ["id", "name", "is_read_only", "league", "created_at", "last_used_at"]


def _valid(form: BaseForm) -> Any:
    """Return the form if it is valid, or raise its errors.

    The API uses the pages' forms so that both have the same rules.
    """
    if not form.is_valid():
        names = {"password1": "password", "__all__": None}
        raise Malformed(
            [
                RuleError("invalid", str(text), names.get(field, field))
                for field, texts in form.errors.items()
                for text in texts
            ]
        )
    return form


def _new_token(user: User, wanted: TokenRequest) -> NewToken:
    token, secret = services.create_token(user, wanted.name, wanted.is_read_only, wanted.league)
    return NewToken(id=token.pk, username=user.username, token=secret)


class AccountViewSet(Endpoint):
    remembers_requests = False
    serializer_class = UserSerializer
    permission_classes = [permissions.AllowAny]
    throttle_classes = [SignInThrottle, ApiThrottle]

    @extend_schema(request=SignUp, responses={201: NewToken})
    def create(self, request: Request) -> Response:
        """Sign up, and get a first token."""
        given = self.read(SignUp)
        admins.require_open_sign_up(given.invitation)
        data = {"username": given.username, "email": given.email, "password1": given.password}
        user = _valid(allauth_forms.SignupForm(data)).save(request._request)
        token = _new_token(user, TokenRequest())
        # The account stands, whatever becomes of the mail.
        with suppress(RuleError):
            addresses.welcome(request._request, user)
        return self.show(token, status=201)

    @action(detail=False, permission_classes=[permissions.IsAuthenticated])
    def me(self, request: Request) -> Response:
        return self.show(request.user)

    @extend_schema(request=Pin)
    @action(["put"], detail=False, url_path="me/pin", permission_classes=[permissions.IsAuthenticated])
    def pin(self, request: Request) -> Response:
        """Set the PIN with which you confirm a report on an opponent's phone."""
        services.set_pin(request.user, self.read(Pin).pin)
        return self.show(request.user)

    @extend_schema(request=AdminCode)
    @action(["post"], detail=False, url_path="first-admin", permission_classes=[permissions.IsAuthenticated])
    def first_admin(self, request: Request) -> Response:
        """Become the admin of a site that has none."""
        admins.become_first_admin(request.user, self.read(AdminCode).code)
        return self.show(request.user)

    @extend_schema(responses=SiteState)
    @action(detail=False, permission_classes=[permissions.IsAuthenticated])
    def site(self, request: Request) -> Response:
        """Show who may sign up, and who may start leagues. Only the site's admin may ask."""
        admins.require_admin(request.user)
        return self._show_site(request)

    def _show_site(self, request: Request) -> Response:
        path, names = Site.current().sign_up_path, [each.username for each in admins.admins()]
        url = full_url(request._request, path) if path else None
        return self.show(SiteState(**admins.site_settings(), admins=names, sign_up_url=url))

    @extend_schema(request=admins.SiteSettings, responses=SiteState)
    @site.mapping.patch
    def change_site(self, request: Request) -> Response:
        """Send only what changes."""
        admins.change_site(request.user, self.body())
        return self._show_site(request)

    @extend_schema(request=Username, responses=ResetLink)
    @action(["post"], detail=False, url_path="reset-link", permission_classes=[permissions.IsAuthenticated])
    def reset_link(self, request: Request) -> Response:
        """Make a password reset link for a user, as the site's admin. The user and their leagues are told."""
        path = admins.make_reset_path(request.user, self.read(Username).username)
        return self.show(ResetLink(url=full_url(request._request, path), key=path.split("/")[-2]))

    @extend_schema(request=ForgottenPassword, responses={204: None})
    @action(["post"], detail=False, url_path="forgotten-password")
    def forgotten_password(self, request: Request) -> Response:
        """Mail a reset link, if an account has confirmed the address."""
        addresses.send_reset_link(request._request, self.read(ForgottenPassword).email)
        return Response(status=204)

    @extend_schema(request=NewPassword, responses={204: None})
    @action(["post"], detail=False, url_path="reset-password")
    def reset_password(self, request: Request) -> Response:
        given = self.read(NewPassword)
        user_code, _dash, key = given.key.partition("-")
        try:
            user = User.objects.filter(pk=url_str_to_user_pk(user_code)).first()
        except ValueError:
            user = None
        if user is None or not allauth_forms.default_token_generator.check_token(user, key):
            raise RuleError("bad_key", _("That reset link is wrong, used or too old."), "key")
        data = {"password1": given.password, "password2": given.password}
        _valid(allauth_forms.ResetPasswordKeyForm(data, user=user)).save()
        return Response(status=204)


class TokenViewSet(mixins.ListModelMixin, Endpoint):
    remembers_requests = False
    serializer_class = TokenSerializer
    throttle_classes = [SignInThrottle, ApiThrottle]

    def get_permissions(self) -> list[permissions.BasePermission]:
        return [] if self.action == "create" else [permissions.IsAuthenticated()]

    def get_queryset(self) -> QuerySet[ApiToken]:
        user = self.request.user
        return ApiToken.objects.filter(user_id=services.require_full_account(user).pk if user.pk else 0)

    @extend_schema(request=TokenRequest, responses={201: NewToken})
    def create(self, request: Request) -> Response:
        """Create a token, which is shown only in this answer."""
        given = self.read(TokenRequest)
        user: Any = request.user
        if given.username or not user.is_authenticated:
            try:
                user = get_adapter().authenticate(
                    request._request, username=given.username or "", password=given.password or ""
                )
            except ValidationError as error:
                raise RuleError("too_many_attempts", error.messages[0]) from error
            if user is None:
                raise RuleError("wrong_password", _("That username and password do not match."), "password")
        return self.show(_new_token(user, given), status=201)

    def destroy(self, request: Request, pk: str) -> Response:
        services.revoke_token(request.user, self.get_object())
        return Response(status=204)
