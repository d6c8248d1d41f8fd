from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from competitions.models import Stage
from interface.fields import MessageField
from leagues.models import League, Member
from matches.models import Match
from rulebook.forecast.effort import SEASONS
from rulebook.ratings.outlook import Outlook
from rulebook.ratings.replay import Step
from rulebook.ratings.system import Estimate
from rulebook.schema.standings import Ratings
from teams.models import Team


class Recalculation(models.Model):
    """Records one run of a league's rating batch.

    The row is written with its cause, so a lost task loses no work.
    """

    class State(models.TextChoices):
        PENDING = "pending", _("Waiting for the worker")
        RUNNING = "running", _("Running")
        DONE = "done", _("Done")
        FAILED = "failed", _("Failed")
        OVERTAKEN = "overtaken", _("Overtaken by a later run")

    league = models.ForeignKey(League, models.CASCADE, related_name="recalculations")
    state = models.CharField(max_length=10, choices=State, default=State.PENDING)
    requested_at = models.DateTimeField(auto_now_add=True)
    #: This goes up each time that a worker takes the run. Only the latest taker may finish it.
    attempt = models.PositiveSmallIntegerField(default=0)
    started_at = models.DateTimeField(null=True)
    lease_ends_at = models.DateTimeField(null=True)
    percent = models.PositiveSmallIntegerField(default=0)
    finished_at = models.DateTimeField(null=True)
    stored_system = models.JSONField(default=dict)
    games = models.PositiveIntegerField(default=0)
    error = MessageField(blank=True, default=str)

    class Meta:
        ordering = ["-id"]
        constraints = [
            models.UniqueConstraint(fields=["league"], condition=Q(state="pending"), name="one_pending_run")
        ]

    def __str__(self) -> str:
        return f"{self.league_id}: {self.state}"

    @property
    def system(self) -> Ratings:
        return Ratings.model_validate(self.stored_system)

    @property
    def is_under_way(self) -> bool:
        return self.state in (self.State.PENDING, self.State.RUNNING)

    @property
    def seconds(self) -> float | None:
        return (
            (self.finished_at - self.started_at).total_seconds()
            if self.finished_at and self.started_at
            else None
        )


class RatingManager(models.Manager["Rating"]):
    def get_queryset(self) -> models.QuerySet["Rating"]:
        """Defer the history, which only a chart needs."""
        return super().get_queryset().defer("stored_history")


class Rating(models.Model):
    """Holds a team's or a coach's rating, as of the latest finished run."""

    league = models.ForeignKey(League, models.CASCADE, related_name="ratings")
    team = models.OneToOneField(Team, models.CASCADE, null=True, related_name="+")
    coach = models.OneToOneField(Member, models.CASCADE, null=True, related_name="+")
    run = models.ForeignKey(Recalculation, models.SET_NULL, null=True, related_name="+")
    value = models.FloatField()
    deviation = models.FloatField(null=True)
    games = models.PositiveIntegerField()
    change = models.FloatField()
    #: Each step's figures are in whole hundredths, which are much quicker to write.
    stored_history = models.JSONField(default=list)

    objects = RatingManager()

    class Meta:
        ordering = ["-value", "id"]
        constraints = [
            models.CheckConstraint(
                condition=Q(team__isnull=True, coach__isnull=False)
                | Q(team__isnull=False, coach__isnull=True),
                name="rates_a_team_or_a_coach",
            )
        ]

    def __str__(self) -> str:
        return str(self.team or self.coach)

    @property
    def estimate(self) -> Estimate:
        return Estimate(self.value, self.deviation)

    @property
    def history(self) -> list[Step]:
        return [
            Step(match, day, value / 100, deviation and deviation / 100, change / 100)
            for match, day, value, deviation, change in self.stored_history
        ]


class Prediction(models.Model):
    """Holds the outlook of a match that had no result at the latest run."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="prediction")
    #: These are the ids of the home and the away team, since a match can change its teams or its venue
    #: afterwards.
    teams = models.JSONField()
    stored_outlook = models.JSONField()

    def __str__(self) -> str:
        return str(self.match_id)

    def outlook_for(self, home_id: int, away_id: int) -> Outlook | None:
        if {home_id, away_id} != set(self.teams):
            return None
        outlook = Outlook.model_validate(self.stored_outlook)
        return outlook if home_id == self.teams[0] else outlook.swapped()


class Forecast(models.Model):
    """Holds a simulation of how a stage may end.

    Pages read only `result`, which a finished tally replaces.
    """

    stage = models.OneToOneField(Stage, models.CASCADE, primary_key=True, related_name="forecast")
    result = models.JSONField(null=True)
    finished_at = models.DateTimeField(null=True)
    error = models.TextField(blank=True)

    is_due = models.BooleanField(default=True)
    #: The stage is simulated this many times, which is its share of the league's limit.
    seasons = models.PositiveIntegerField(default=SEASONS)
    #: This goes up with every write, so that of two workers on one chunk only one counts.
    version = models.PositiveIntegerField(default=0)
    lease_ends_at = models.DateTimeField()
    #: These are the tally so far, and a hash of the simulation's input that it is for.
    tally = models.JSONField(null=True)
    fingerprint = models.CharField(max_length=64, blank=True)

    def __str__(self) -> str:
        return str(self.stage_id)
