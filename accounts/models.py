import unicodedata
from typing import Any

from django.contrib.auth.models import AbstractUser, AnonymousUser
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _


def folded(username: str) -> str:
    """The same for every way of writing a name. SQLite itself knows the case of ASCII letters only."""
    return unicodedata.normalize("NFKC", username).casefold()[:300]


class User(AbstractUser):
    """The site's admins are its superusers."""

    folded_name = models.CharField(max_length=300, default="")
    #: Above 0 only in a database that already had accounts whose names fold alike.
    namesake = models.PositiveIntegerField(default=0)
    #: Named by an admin as one who may always start leagues, and has no quotas.
    is_organiser = models.BooleanField(default=False)
    #: What its writes have added in all, and the processor time that they took on one day.
    bytes_added = models.PositiveBigIntegerField(default=0)
    seconds_used = models.PositiveIntegerField(default=0)
    used_on = models.DateField(null=True)
    pin_hash = models.CharField(max_length=128, blank=True)
    pin_failures = models.PositiveSmallIntegerField(default=0)

    #: The one that this request came with, if any.
    token: "ApiToken | None" = None

    class Meta:
        constraints = [models.UniqueConstraint(fields=["folded_name", "namesake"], name="one_user_per_name")]

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.folded_name = folded(self.username)
        super().save(*args, **kwargs)

    @property
    def is_trusted(self) -> bool:
        return self.is_superuser or self.is_organiser

    def may_start_leagues(self) -> bool:
        return self.is_trusted or Site.current().new_leagues == Site.NewLeagues.ANYONE


#: Whoever is asking, signed in or not.
Visitor = User | AnonymousUser


def limited_to_league(visitor: Visitor) -> str:
    """The slug of the only league that this request may see, or nothing."""
    return visitor.token.league if isinstance(visitor, User) and visitor.token else ""


class Site(models.Model):
    """What the admins have decided. There is one row at most."""

    class SignUp(models.TextChoices):
        ANYONE = "anyone", _("Anyone")
        INVITED = "invited", _("Only people with an invitation link")
        NO_ONE = "no_one", _("No one")

    class NewLeagues(models.TextChoices):
        ANYONE = "anyone", _("Anyone with an account")
        ORGANISERS = "organisers", _("Only admins and organisers")

    sign_up = models.CharField(max_length=10, choices=SignUp, default=SignUp.ANYONE)
    new_leagues = models.CharField(max_length=10, choices=NewLeagues, default=NewLeagues.ANYONE)
    #: The secret in the link that makes the first admin. Empty once it is used.
    admin_code = models.CharField(max_length=40, blank=True)
    #: The secret in the admins' own invitation, while signing up takes one.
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
    """The record that someone else was given the means to set this user's password."""

    user = models.ForeignKey(User, models.CASCADE, related_name="reset_links")
    #: The admin's username. Empty for the command.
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
    #: A slug, which never changes, since leagues sit above this package. Empty means all of its owner's.
    league = models.CharField(max_length=70, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)
    last_used_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.name


class RememberedRequest(models.Model):
    """A write that came with an Idempotency-Key, and the answer that it got."""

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
