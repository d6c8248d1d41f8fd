from datetime import date, datetime
from typing import Any

from django.db import models
from django.db.models import Case, Q, When
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from infrastructure.columns import copied_from_json
from interface.fields import MessageField
from leagues.models import League, Member, RulesDocument, rules_in
from rulebook.match.sheet import Sheet, SideName
from rulebook.schema import Ruleset
from teams.models import Revision, Team, new_seed


class Match(models.Model):
    """A match is a game between two teams, from its scheduling to its confirmed report."""

    class Status(models.TextChoices):
        SCHEDULED = "scheduled", _("To be played")
        PRE_MATCH = "pre_match", _("Pre-match")
        PLAYING = "playing", _("Being played")
        SUBMITTED = "submitted", _("Waiting for confirmation")
        DISPUTED = "disputed", _("Disputed")
        CONFIRMED = "confirmed", _("Confirmed")

    OPEN = (Status.PRE_MATCH, Status.PLAYING, Status.SUBMITTED, Status.DISPUTED)

    league = models.ForeignKey(League, models.CASCADE, related_name="matches")
    #: This says where the match belongs, such as "Spring, round 3".
    occasion = MessageField()
    round = models.PositiveSmallIntegerField(null=True)
    is_friendly = models.BooleanField(default=False)
    is_neutral = models.BooleanField(default=False)
    needs_winner = models.BooleanField(default=False)
    #: This marks a semi-final or a final, which some editions treat apart.
    is_final = models.BooleanField(default=False)
    is_resurrection = models.BooleanField(default=False)
    has_handicaps = models.BooleanField(default=True)
    status = models.CharField(max_length=12, choices=Status, default=Status.SCHEDULED)
    version = models.PositiveIntegerField(default=1)

    #: The match is to be played between these days, in the league's time zone. The last one is included.
    opens_on = models.DateField(null=True)
    due_on = models.DateField(null=True)
    extended_to = models.DateField(null=True)
    kick_off_at = models.DateTimeField(null=True)
    #: This is set while the time waits for the other coach's word.
    kick_off_proposer = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+")

    #: The rules are fixed when the match is opened.
    rules_document = models.ForeignKey(RulesDocument, models.PROTECT, related_name="+")
    rules_version = models.PositiveIntegerField()
    played_at = models.DateTimeField(null=True)
    stored_sheet = models.JSONField(null=True)
    #: This is a commissioner's working copy of a confirmed sheet, until the correction is saved or dropped.
    stored_draft = models.JSONField(null=True)
    is_imported = models.GeneratedField(
        expression=Case(When(stored_sheet__imported=True, then=True), default=False),
        output_field=models.BooleanField(),
        db_persist=True,
    )
    #: These are the races on the day. An imported team may have been of another race in an earlier season.
    home_race = copied_from_json("stored_sheet__home__team__race")
    away_race = copied_from_json("stored_sheet__away__team__race")

    submitted_by = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+")
    #: This stays set when a change withdraws the report.
    submitted_at = models.DateTimeField(null=True)
    dispute = models.TextField(blank=True)
    result = models.CharField(max_length=80, blank=True)
    conceder = models.CharField(max_length=4, blank=True)

    #: This seeds the server's rolls, which outlast a cancellation. It is never shown.
    seed = models.CharField(max_length=32, default=new_seed)
    rolled = models.JSONField(default=dict)

    class Meta:
        ordering = ["id"]
        indexes = [
            models.Index(fields=["league", "status"]),
            # All that the ratings read, so that they need not step over every sheet.
            models.Index(
                fields=["league", "played_at", "id", "status", "result", "conceder", "is_friendly"],
                name="results_in_order",
            ),
        ]
        constraints = [
            models.CheckConstraint(
                condition=Q(status="scheduled", stored_sheet__isnull=True)
                | (~Q(status="scheduled") & Q(stored_sheet__isnull=False, played_at__isnull=False)),
                name="an_opened_match_has_a_sheet",
            )
        ]

    def __str__(self) -> str:
        return f"{self.home.team.name} – {self.away.team.name}"

    def get_absolute_url(self) -> str:
        return reverse("match", args=[self.pk])

    @property
    def rules(self) -> Ruleset:
        """Return the rules that the match was opened under, or the league's until it is opened."""
        return self.league.rules if self.status == self.Status.SCHEDULED else rules_in(self.rules_document_id)

    @property
    def sheet(self) -> Sheet | None:
        return Sheet.model_validate(self.stored_sheet) if self.stored_sheet else None

    @property
    def result_name(self) -> str:
        return rules_in(self.rules_document_id).results[self.result].name if self.result else ""

    @property
    def is_confirmed(self) -> bool:
        return self.status == self.Status.CONFIRMED

    @property
    def is_open(self) -> bool:
        return self.status in self.OPEN

    @property
    def is_withdrawn(self) -> bool:
        """Return whether the report was submitted, has changed since, and must be submitted again."""
        return self.status == self.Status.PLAYING and bool(self.submitted_at or self.dispute)

    @property
    def has_begun(self) -> bool:
        return self.status != self.Status.SCHEDULED

    @property
    def deadline(self) -> date | None:
        return max(filter(None, (self.due_on, self.extended_to)), default=None)

    @property
    def agreed_kick_off(self) -> datetime | None:
        return None if self.kick_off_proposer_id else self.kick_off_at

    @property
    def winner(self) -> "Side | None":
        return next((side for side in self.both_sides if side.outcome == "win"), None)

    @property
    def had_shoot_out(self) -> bool:
        return self.winner is not None and not self.conceder and self.home.touchdowns == self.away.touchdowns

    @property
    def coach_ids(self) -> list[int]:
        return [side.team.coach_id for side in self.both_sides]

    @property
    def both_sides(self) -> list["Side"]:
        return [self.home, self.away]

    @property
    def home(self) -> "Side":
        return self.side("home")

    @property
    def away(self) -> "Side":
        return self.side("away")

    def side(self, role: SideName) -> "Side":
        if "sides" not in vars(self).get("_prefetched_objects_cache", ()):
            models.prefetch_related_objects([self], with_sides())
        # `sides.all()` gives the same, but makes a new manager each time, and a list asks hundreds of times.
        return next(side for side in vars(self)["_prefetched_objects_cache"]["sides"] if side.role == role)


class Side(models.Model):
    """A side is one team's part in a match.

    The counts follow from the sheet, and are here for tables and lists.
    """

    match = models.ForeignKey(Match, models.CASCADE, related_name="sides")
    role: Any = models.CharField(max_length=4)
    team = models.ForeignKey(Team, models.PROTECT, related_name="sides")
    #: This is whoever coached the team when the match was opened.
    coach = models.ForeignKey(Member, models.PROTECT, null=True, related_name="sides")
    handicap = models.PositiveIntegerField(default=0)
    handicap_reason = MessageField(blank=True, default=str)
    touchdowns = models.PositiveSmallIntegerField(default=0)
    casualties = models.PositiveSmallIntegerField(default=0)
    all_casualties = models.PositiveSmallIntegerField(default=0)
    counts = models.JSONField(default=dict)
    #: This is the team's current value on the day, before inducements. It is None until the match is
    #: confirmed.
    value = models.PositiveBigIntegerField(null=True)
    #: This is empty until the match is confirmed.
    outcome = models.CharField(max_length=4, blank=True)
    write_up = models.TextField(blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["match", "role"], name="one_team_per_role"),
            models.UniqueConstraint(fields=["match", "team"], name="no_team_plays_itself"),
            models.CheckConstraint(condition=Q(role__in=["home", "away"]), name="home_or_away"),
        ]

    def __str__(self) -> str:
        return f"{self.match_id} {self.role}"

    @property
    def coach_name(self) -> str:
        return (self.coach or self.team.coach).name

    @property
    def is_in_post_match(self) -> bool:
        return self.team.phase == Team.Phase.POST_MATCH and self.team.match_id == self.match_id


def with_sides(path: str = "sides") -> models.Prefetch:
    return models.Prefetch(path, Side.objects.select_related("team__coach", "coach"))


class Extension(models.Model):
    """Records a request for more time."""

    class State(models.TextChoices):
        ASKED = "asked", _("Waiting for a commissioner")
        GRANTED = "granted", _("Granted")
        REFUSED = "refused", _("Refused")

    match = models.ForeignKey(Match, models.CASCADE, related_name="extensions")
    asked_by = models.ForeignKey(Member, models.PROTECT, related_name="+")
    until = models.DateField()
    reason = models.TextField(blank=True)
    state = models.CharField(max_length=10, choices=State, default=State.ASKED)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["match"], condition=Q(state="asked"), name="one_open_request")
        ]

    def __str__(self) -> str:
        return f"{self.match_id}/{self.until}"


class Correction(models.Model):
    """Holds the match as it was before a revision and after it, so that the revision can be undone."""

    revision = models.OneToOneField(Revision, models.CASCADE, related_name="+")
    #: This is none once a match that was reset has been called off. Its old report stays here.
    match = models.ForeignKey(Match, models.SET_NULL, null=True, related_name="corrections")
    before = models.JSONField()
    after = models.JSONField()

    def __str__(self) -> str:
        return f"{self.match_id}/{self.revision_id}"
