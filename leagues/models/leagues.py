import json
from datetime import date, tzinfo
from functools import lru_cache
from typing import Any
from zoneinfo import ZoneInfo

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from interface.fields import MessageField
from rulebook import loader
from rulebook.schema import Ruleset


class RulesDocument(models.Model):
    """Stores a whole ruleset with its house rules applied. It never changes, and leagues share equal ones."""

    digest = models.CharField(primary_key=True, max_length=64)
    #: This is JSON as text, because PostgreSQL's jsonb would lose the order of tables and lists of positions.
    body = models.TextField()

    def __str__(self) -> str:
        return self.digest


@lru_cache(maxsize=32)
def rules_in(digest: str) -> Ruleset:
    return loader.parse(json.loads(RulesDocument.objects.get(pk=digest).body))


class League(models.Model):
    """A league has its own members, teams, seasons and house rules."""

    name = models.CharField(max_length=60)
    slug = models.SlugField(max_length=70, unique=True)
    description = models.TextField(blank=True)
    is_public = models.BooleanField(default=True)
    approves_teams = models.BooleanField(default=True)
    auto_confirm_days = models.PositiveSmallIntegerField(null=True)
    #: Empty means the site's.
    time_zone = models.CharField(max_length=60, blank=True)
    #: The coaches are reminded this many days before a deadline. None means no reminders at all.
    reminder_days = models.PositiveSmallIntegerField(null=True, default=3)
    ruleset = models.CharField(max_length=40)
    rules_document = models.ForeignKey(RulesDocument, models.PROTECT, related_name="+")
    rules_version = models.PositiveIntegerField(default=0)
    version = models.PositiveIntegerField(default=1)
    created_at = models.DateTimeField(auto_now_add=True)

    #: This caches the visitor and their `Access`, on the copy that a page has loaded in order to show it.
    being_shown: tuple[object, Any] | None = None

    class Meta:
        ordering = ["name", "id"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("league", args=[self.slug])

    @property
    def rules(self) -> Ruleset:
        return rules_in(self.rules_document_id)

    @property
    def book(self) -> Ruleset:
        """Return the shipped ruleset that the house rules are measured against."""
        return loader.load(self.ruleset)

    @property
    def zone(self) -> tzinfo:
        return ZoneInfo(self.time_zone) if self.time_zone else timezone.get_default_timezone()

    @property
    def today(self) -> date:
        return timezone.localdate(timezone=self.zone)


class RulesVersion(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="rules_versions")
    number = models.PositiveIntegerField()
    document = models.ForeignKey(RulesDocument, models.PROTECT, related_name="+")

    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["league", "number"], name="one_rules_version_per_number")
        ]

    def __str__(self) -> str:
        return f"{self.league_id}/{self.number}"


class Member(models.Model):
    """A member is a coach or commissioner. One with no user is a coach without a login."""

    league = models.ForeignKey(League, models.CASCADE, related_name="members")
    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="memberships")
    #: These say whether it had a login that has since gone, and that login for as long as its account exists.
    has_left = models.BooleanField(default=False)
    former_user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="former_memberships")
    name = models.CharField(max_length=60)
    #: These are the names of the coaches that were merged into this one. A league's sheet may go on using
    #: them.
    merged_names = models.JSONField(default=list)
    contact = models.CharField(max_length=200, blank=True)
    club = models.CharField(max_length=60, blank=True)
    naf_number = models.PositiveIntegerField(null=True, blank=True)
    #: Empty means that the NAF knows the coach by `name`.
    naf_name = models.CharField(max_length=60, blank=True)
    is_commissioner = models.BooleanField(default=False)
    wants_mail = models.BooleanField(default=True)
    #: This secret is in the address of the coach's calendar feed. It is empty until the feed is asked for.
    calendar_key = models.CharField(max_length=40, blank=True, db_index=True)

    class Meta:
        ordering = ["name", "id"]
        constraints = [models.UniqueConstraint(fields=["league", "user"], name="one_membership_per_user")]

    def __str__(self) -> str:
        return self.name


class Invitation(models.Model):
    """An invitation is a link by which someone joins a league."""

    league = models.ForeignKey(League, models.CASCADE, related_name="invitations")
    code = models.CharField(max_length=40, unique=True)
    #: Whoever accepts gets this coach's teams, and the link is then used up.
    member = models.ForeignKey(Member, models.CASCADE, null=True, related_name="+")
    #: This says whether the link is for someone other than that coach. It is None if the commissioner did not
    #: say.
    is_for_successor = models.BooleanField(null=True)
    expires_at = models.DateTimeField()

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return f"{self.league_id}/{self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("invitation", args=[self.code])


class LogEntry(models.Model):
    class Kind(models.TextChoices):
        LEAGUE = "league", _("League and rules")
        MEMBER = "member", _("Members")
        SEASON = "season", _("Seasons")
        TEAM = "team", _("Teams")
        MATCH = "match", _("Matches")
        RULING = "ruling", _("Rulings")
        ADJUSTMENT = "adjustment", _("Adjustments")
        CORRECTION = "correction", _("Corrections")

    league = models.ForeignKey(League, models.CASCADE, related_name="log")
    at = models.DateTimeField(default=timezone.now)
    #: This is none for what the site did by itself.
    actor = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+")
    #: This is the actor's name at the time. It is empty until they change it.
    former_name = models.CharField(max_length=60, blank=True)
    kind = models.CharField(max_length=20, choices=Kind)
    text = MessageField()
    #: A person's own words, or a message where the site gave the reason.
    reason = MessageField(blank=True, default=str)
    # Plain numbers, because teams and matches sit above this package. A match has two teams.
    team_id = models.BigIntegerField(null=True, db_index=True)
    other_team_id = models.BigIntegerField(null=True, db_index=True)
    match_id = models.BigIntegerField(null=True, db_index=True)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return str(self.text)

    @property
    def actor_name(self) -> str | None:
        return self.former_name or (self.actor.name if self.actor else None)
