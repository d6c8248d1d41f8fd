import unicodedata
from typing import Any

from django.contrib.auth.models import AbstractUser, AnonymousUser
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _


def fold_username(username: str) -> str:
    """Return the username in a form that ignores case. SQLite itself knows the case of ASCII letters only."""
    return unicodedata.normalize("NFKC", username).casefold()[:300]


class User(AbstractUser):
    """A user is someone who can sign in. The site's admins are its superusers."""

    folded_name = models.CharField(max_length=300, default="")
    #: This is above 0 only in a database that already had usernames that differ only in case.
    namesake = models.PositiveIntegerField(default=0)
    #: An organiser, whom an admin names, may always start leagues and has no quotas.
    is_organiser = models.BooleanField(default=False)
    #: Quotas count the bytes that the account has added in all, and its processor time on one day.
    bytes_added = models.PositiveBigIntegerField(default=0)
    seconds_used = models.PositiveIntegerField(default=0)
    used_on = models.DateField(null=True)
    pin_hash = models.CharField(max_length=128, blank=True)
    pin_failures = models.PositiveSmallIntegerField(default=0)

    #: This is the token that the current request came with, if any.
    token: "ApiToken | None" = None

    class Meta:
        constraints = [models.UniqueConstraint(fields=["folded_name", "namesake"], name="one_user_per_name")]

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.folded_name = fold_username(self.username)
        super().save(*args, **kwargs)

    @property
    def is_trusted(self) -> bool:
        return self.is_superuser or self.is_organiser

    def may_start_leagues(self) -> bool:
        return self.is_trusted or Site.current().new_leagues == Site.NewLeagues.ANYONE


#: A visitor is whoever is asking, signed in or not.
Visitor = User | AnonymousUser


def limited_to_league(visitor: Visitor) -> str:
    """Return the slug of the only league that the request's token may see, or "" if it may see any."""
    return visitor.token.league if isinstance(visitor, User) and visitor.token else ""


class Site(models.Model):
    """Holds the settings that the site's admins choose. There is one row at most."""

    class SignUp(models.TextChoices):
        ANYONE = "anyone", _("Anyone")
        INVITED = "invited", _("Only people with an invitation link")
        NO_ONE = "no_one", _("No one")

    class NewLeagues(models.TextChoices):
        ANYONE = "anyone", _("Anyone with an account")
        ORGANISERS = "organisers", _("Only admins and organisers")

    sign_up = models.CharField(max_length=10, choices=SignUp, default=SignUp.ANYONE)
    new_leagues = models.CharField(max_length=10, choices=NewLeagues, default=NewLeagues.ANYONE)
    #: This secret is in the link that makes the first admin. It is emptied once it is used.
    admin_code = models.CharField(max_length=40, blank=True)
    #: This secret is in the admins' invitation link, while signing up needs an invitation.
    sign_up_code = models.CharField(max_length=40, blank=True)

    def __str__(self) -> str:
        return f"{self.sign_up}/{self.new_leagues}"

    @classmethod
    def current(cls) -> "Site":
        return cls.objects.first() or cls()

    @property
    def sign_up_path(self) -> str:
        return self.sign_up_code and reverse("sign_up_link", args=[self.sign_up_code])


class ResetLink(models.Model):
    """Records that someone else was given the means to set this user's password."""

    user = models.ForeignKey(User, models.CASCADE, related_name="reset_links")
    #: This is the admin's username, or empty if the link came from the command line.
    made_by = models.CharField(max_length=150, blank=True)
    at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return f"{self.user_id}/{self.pk}"

    @property
    def maker(self) -> str:
        if self.made_by:
            return _("The site's admin {name}").format(name=self.made_by)
        return str(_("Whoever runs the site's server"))


class ApiToken(models.Model):
    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=60)
    #: The token itself is shown once and never stored.
    digest = models.CharField(max_length=64, unique=True)
    is_read_only = models.BooleanField(default=False)
    #: This is the slug of the only league that the token can reach. Empty means all of its owner's leagues.
    league = models.CharField(max_length=70, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)
    last_used_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.name


class RememberedRequest(models.Model):
    """Records a write that came with an Idempotency-Key, and the answer that it got."""

    user = models.ForeignKey(User, models.CASCADE)
    key = models.CharField(max_length=200)
    fingerprint = models.CharField(max_length=64)
    status = models.PositiveSmallIntegerField(default=0)
    body = models.TextField(blank=True)
    created_at = models.DateTimeField(auto_now_add=True, db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "key"], name="one_request_per_key")]

    def __str__(self) -> str:
        return self.key
