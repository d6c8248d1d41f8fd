"""League news, notices, and their way out of the site."""

from dataclasses import dataclass
from datetime import tzinfo
from urllib.parse import urlsplit

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from interface.fields import MessageField
from leagues.models.leagues import League, Member
from rulebook.messages import Message, Text, message


class Post(models.Model):
    """A post is a piece of league news."""

    league = models.ForeignKey(League, models.CASCADE, related_name="posts")
    author = models.ForeignKey(Member, models.PROTECT, related_name="+")
    at = models.DateTimeField(default=timezone.now)
    title = models.CharField(max_length=120)
    body = models.TextField(blank=True)
    is_pinned = models.BooleanField(default=False)

    class Meta:
        ordering = ["-is_pinned", "-id"]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("post", args=[self.pk])


@dataclass(frozen=True)
class _MessageInZone(Message):
    zone: tzinfo

    def __str__(self) -> str:
        with timezone.override(self.zone):
            return super().__str__()


class Notice(models.Model):
    """A notice tells members and channels of something that has happened in a league."""

    class Kind(models.TextChoices):
        RESULT = "result", _("Results and corrections")
        FIXTURES = "fixtures", _("Draws and challenges")
        KICK_OFF = "kick_off", _("Agreed kick-off times")
        NEWS = "news", _("News")
        SEASON = "season", _("The end of a season")
        REMINDER = "reminder", _("Reminders")
        REQUEST = "request", _("Reports, proposals and requests that wait for an answer")

    league = models.ForeignKey(League, models.CASCADE, related_name="notices")
    at = models.DateTimeField(default=timezone.now)
    kind = models.CharField(max_length=20, choices=Kind)
    text = MessageField()
    #: This is the page that the notice is about.
    path = models.CharField(max_length=200)
    match_id = models.BigIntegerField(null=True, db_index=True)
    #: A notice with a key is sent once, however often its cause is found.
    key = models.CharField(max_length=100, blank=True)

    class Meta:
        ordering = ["-id"]
        constraints = [
            models.UniqueConstraint(fields=["league", "key"], condition=~Q(key=""), name="one_notice_per_key")
        ]

    def __str__(self) -> str:
        return str(self.text)

    @property
    def local_text(self) -> Text:
        """Return the text with times in its league's zone, for a page that is of no one league."""
        if isinstance(self.text, Message):
            return _MessageInZone(self.text.key, self.text.params, self.league.zone)
        return self.text


class Receipt(models.Model):
    """Puts a notice in one member's list."""

    notice = models.ForeignKey(Notice, models.CASCADE, related_name="receipts")
    member = models.ForeignKey(Member, models.CASCADE, related_name="receipts")
    is_read = models.BooleanField(default=False)

    class Meta:
        ordering = ["-id"]
        constraints = [models.UniqueConstraint(fields=["notice", "member"], name="one_receipt_per_member")]

    def __str__(self) -> str:
        return f"{self.notice_id}/{self.member_id}"


class Channel(models.Model):
    """A channel is an address outside the site that gets a league's notices."""

    class Kind(models.TextChoices):
        DISCORD = "discord", _("Discord")
        WEBHOOK = "webhook", _("Signed webhook")

    league = models.ForeignKey(League, models.CASCADE, related_name="channels")
    kind = models.CharField(max_length=10, choices=Kind)
    url = models.CharField(max_length=500)
    secret = models.CharField(max_length=60)
    #: The channel gets these kinds of notice.
    topics = models.JSONField(default=list)
    is_active = models.BooleanField(default=True)
    #: Nothing is sent before this, to keep within the receiver's rate limit.
    free_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return str(self.mention)

    def get_absolute_url(self) -> str:
        return reverse("channel", args=[self.pk])

    @property
    def mention(self) -> Message:
        """Name it without the path of its address, which is often a secret."""
        kind = message(f"channel_kind_{self.kind}")
        return message("channel", kind=kind, number=self.pk, host=urlsplit(self.url).hostname or "")


class Delivery(models.Model):
    """Tracks one notice on its way to one channel, or by e-mail to one member."""

    class State(models.TextChoices):
        PENDING = "pending", _("Waiting")
        SENT = "sent", _("Sent")
        FAILED = "failed", _("Given up")

    notice = models.ForeignKey(Notice, models.CASCADE, related_name="deliveries")
    channel = models.ForeignKey(Channel, models.CASCADE, null=True, related_name="deliveries")
    member = models.ForeignKey(Member, models.CASCADE, null=True, related_name="+")
    state = models.CharField(max_length=10, choices=State, default=State.PENDING)
    attempts = models.PositiveSmallIntegerField(default=0)
    due_at = models.DateTimeField(default=timezone.now)
    error = MessageField(blank=True, default=str)

    class Meta:
        ordering = ["-id"]
        indexes = [models.Index(fields=["state", "due_at"])]

    def __str__(self) -> str:
        return f"{self.notice_id}/{self.pk}"
