from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from accounts import services
from accounts.mail.views import welcome
from accounts.models import User, fold_username
from rulebook.errors import RuleError


class AccountAdapter(DefaultAccountAdapter):
    def clean_username(self, username: str, shallow: bool = False) -> str:
        if not shallow and User.objects.filter(folded_name=fold_username(username)).exists():
            raise self.validation_error("username_taken")
        return super().clean_username(username, shallow=True)

    def save_user(self, request: HttpRequest, user: User, form: Any, commit: bool = True) -> User:
        # Hashing the password is slow, so it comes before the transaction.
        super().save_user(request, user, form, commit=False)
        try:
            with transaction.atomic():
                user.save()
        except IntegrityError:
            message = _("That username has just been taken. If that was you, sign in.")
            raise RuleError("invalid", message, "username") from None
        return user

    def authenticate(self, request: HttpRequest, **credentials: Any) -> Any:
        """Authenticate under the username as it is stored, since django-allauth leaves letter case to the
        database.
        """
        user = services.find_user(credentials.get("username", ""))
        if user is None:
            return super().authenticate(request, **credentials)
        found = super().authenticate(request, **{**credentials, "username": user.username})
        # On PostgreSQL it lets in neither of two accounts whose names differ only in case.
        if found is None and User.objects.filter(folded_name=user.folded_name).count() > 1:
            return user if user.check_password(credentials["password"]) else None
        return found

    def post_login(self, request: HttpRequest, user: User, **details: Any) -> HttpResponse:
        if details["signup"]:
            welcome(request)
        return super().post_login(request, user, **details)

    def set_password(self, user: User, password: str) -> None:
        services.replace_password(user, password)
