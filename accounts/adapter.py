from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.db import transaction
from django.http import HttpRequest

from accounts.models import User


class AccountAdapter(DefaultAccountAdapter):
    def save_user(self, request: HttpRequest, user: User, form: Any, commit: bool = True) -> User:
        """There is no default admin: the first person to sign up is the admin."""
        with transaction.atomic():
            user.is_superuser = not User.objects.filter(is_superuser=True).exists()
            return super().save_user(request, user, form, commit)
