import secrets
from datetime import UTC, datetime
from functools import cached_property

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from infrastructure.columns import copied_from_json
from interface.fields import MessageField
from leagues.models import League, Member
from rulebook.messages import Text, from_json
from rulebook.team.effects import Change
from rulebook.team.state import PlayerState

BEFORE_ANY_MATCH = datetime.min.replace(tzinfo=UTC)

#: This is the kind of a journal entry for a match from before Torshov. It has no effects and no time of play,
#: so it comes between no other entries and closes no draft.
IMPORTED = "imported"


def new_seed() -> str:
    return secrets.token_hex(16)


def new_player_id() -> str:
    return secrets.token_hex(6)


class Team(models.Model):
    """A team's row holds its name, coach and phase, and the totals that its journal gives."""

    class Approval(models.TextChoices):
        PENDING = "pending", _("Waiting for approval")
        APPROVED = "approved", _("Approved")
        RETURNED = "returned", _("Sent back")
        #: Only an import sets it. Approving the team brings it back.
        RETIRED = "retired", _("Retired")

    class Phase(models.TextChoices):
        FREE = "free", _("Between matches")
        LOCKED = "locked", _("Locked for a match")
        POST_MATCH = "post_match", _("In its post-match sequence")
        UNLOCKED = "unlocked", _("Unlocked by a commissioner")
        REDRAFT = "redraft", _("Redrafting")

    league = models.ForeignKey(League, models.CASCADE, related_name="teams")
    coach = models.ForeignKey(Member, models.PROTECT, related_name="teams")
    name = models.CharField(max_length=60)
    #: These are the names of the teams that were merged into this one. A league's sheet may go on using them.
    merged_names = models.JSONField(default=list)
    colour = models.CharField(max_length=7)
    approval = models.CharField(max_length=10, choices=Approval, default=Approval.PENDING)
    approval_note = models.TextField(blank=True)
    version = models.PositiveIntegerField(default=0)

    phase = models.CharField(max_length=12, choices=Phase, default=Phase.FREE)
    #: This is the match that the team is locked for or has just played. It is a plain id, since matches sit
    #: above teams.
    match_id = models.BigIntegerField(null=True)
    #: These are that match's post-match steps, and the one that the team has come to.
    steps = models.JSONField(default=list)
    step = models.CharField(max_length=30, blank=True)

    #: This seeds the server's advancement rolls. It is never shown.
    seed = models.CharField(max_length=32, default=new_seed)
    rolled = models.JSONField(default=dict)

    # The rest is the fold of the journal. Only `services.journal.store` writes it.
    is_draft = models.BooleanField(default=True)
    #: This is false for a draft that cannot play yet.
    is_complete = models.BooleanField(default=False)
    race = models.CharField(max_length=80)
    choices = models.JSONField(default=dict)
    treasury = models.PositiveBigIntegerField(default=0)
    fans = models.PositiveSmallIntegerField(default=0)
    staff = models.JSONField(default=dict)
    ground = models.PositiveSmallIntegerField(default=0)
    facilities = models.JSONField(default=list)
    fund = models.PositiveBigIntegerField(default=0)
    trophies = models.PositiveSmallIntegerField(default=0)
    stadium = models.CharField(max_length=80, blank=True)
    owns_stadium = models.BooleanField(default=False)
    stadium_fund = models.PositiveBigIntegerField(default=0)
    sponsors = models.JSONField(default=list)
    lost_sponsors = models.JSONField(default=list)
    team_value = models.PositiveBigIntegerField(default=0)
    current_value = models.PositiveBigIntegerField(default=0)

    #: This caches the players' rows while `services.journal.holding` lasts.
    held_players: "list[Player] | None" = None

    class Meta:
        ordering = ["name", "id"]
        constraints = [
            models.UniqueConstraint(fields=["league", "name"], name="one_team_per_name"),
            models.CheckConstraint(
                condition=Q(phase__in=["locked", "post_match"], match_id__isnull=False)
                | Q(phase__in=["free", "unlocked", "redraft"], match_id__isnull=True),
                name="a_busy_team_has_its_match",
            ),
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("team", args=[self.pk])


class Player(models.Model):
    """Holds a player's name and number, which are not history, and their state as the journal gives it."""

    id = models.CharField(primary_key=True, max_length=12)
    team = models.ForeignKey(Team, models.CASCADE, related_name="players")
    name = models.CharField(max_length=60, blank=True)
    number = models.PositiveSmallIntegerField()
    #: This is the number that the player had before coming back to find it taken.
    lost_number = models.PositiveSmallIntegerField(null=True)
    #: This is none once a correction has taken the player out of the team's history. The name waits for an
    #: undo.
    folded = models.JSONField(null=True)
    is_present = models.BooleanField(default=True)
    status = copied_from_json("folded__status")
    gone = copied_from_json("folded__gone")
    position_name = copied_from_json("folded__profile__name")

    class Meta:
        ordering = ["number", "id"]
        constraints = [
            models.UniqueConstraint(
                fields=["team", "number"], condition=Q(is_present=True), name="one_player_per_shirt"
            )
        ]

    def __str__(self) -> str:
        return self.state.label

    def get_absolute_url(self) -> str:
        return reverse("player", args=[self.pk])

    @property
    def state(self) -> PlayerState:
        return PlayerState.model_validate({**(self.folded or {}), "name": self.name, "number": self.number})


class Entry(models.Model):
    """An entry is one line of a team's journal.

    Only whether it counts can change, and its match's time of play.
    """

    team = models.ForeignKey(Team, models.CASCADE, related_name="entries")
    kind = models.CharField(max_length=30)
    at = models.DateTimeField(default=timezone.now)
    by = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+")
    reason = models.TextField(blank=True)
    inputs = models.JSONField(default=dict)
    adjustment_kind = copied_from_json("inputs__kind")
    #: These are the ids of the season that it ended, and of the match whose write-up it paid for.
    ended_season = copied_from_json("inputs__season", models.BigIntegerField())
    paid_write_up = copied_from_json("inputs__write_up", models.BigIntegerField())
    recorded = models.JSONField()
    #: This is the time of the entry's own match, or of the latest before it. With `place`, it gives the order
    #: of play.
    play_time = models.DateTimeField(null=True)
    place = models.PositiveIntegerField(default=0)
    match_id = models.BigIntegerField(null=True, db_index=True)
    is_live = models.BooleanField(default=True)
    #: This is set on an adjustment that lets another entry stand after a correction. It comes just before
    #: that entry.
    covers = models.ForeignKey("self", models.CASCADE, null=True, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["team", "match_id"],
                condition=Q(kind="played", is_live=True),
                name="a_match_counts_once",
            )
        ]

    def __str__(self) -> str:
        return str(self.summary)

    @cached_property
    def change(self) -> Change:
        return Change.model_validate(self.recorded)

    @property
    def summary(self) -> Text:
        return from_json(self.recorded["summary"])

    @property
    def is_worth_showing(self) -> bool:
        """Return whether the journal page lists it. The end of a hiring step is only news if someone left."""
        return self.kind != "hiring" or bool(self.recorded["notes"])

    @property
    def order(self) -> tuple[datetime, int, bool, int]:
        return self.play_time or BEFORE_ANY_MATCH, self.place, self.covers_id is None, self.pk or 0


class Revision(models.Model):
    """Records one correction: the entries that stopped counting, and those that began to."""

    league = models.ForeignKey(League, models.CASCADE, related_name="revisions")
    at = models.DateTimeField(default=timezone.now)
    by = models.ForeignKey(Member, models.PROTECT, related_name="+")
    summary = MessageField()
    reason = models.TextField(blank=True)
    match_id = models.BigIntegerField(null=True, db_index=True)
    removed = models.ManyToManyField(Entry, related_name="+")
    added = models.ManyToManyField(Entry, related_name="+")
    undoes = models.OneToOneField("self", models.PROTECT, null=True, related_name="undone_by")
    #: These are the differences and conflicts, as the preview showed them.
    preview = models.JSONField(default=dict)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return str(self.summary)

    def get_absolute_url(self) -> str:
        return reverse("correction", args=[self.pk])
