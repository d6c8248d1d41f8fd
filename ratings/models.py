from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from leagues.models import League, Member
from teams.models import Team


class Recalculation(models.Model):
    """A run of the batch. The row is written with its cause, so a lost task loses no work."""

    class State(models.TextChoices):
        PENDING = "pending", _("Waiting for the worker")
        DONE = "done", _("Done")
        FAILED = "failed", _("Failed")

    league = models.ForeignKey(League, models.CASCADE, related_name="recalculations")
    state = models.CharField(max_length=10, choices=State, default=State.PENDING)
    requested_at = models.DateTimeField(auto_now_add=True)
    finished_at = models.DateTimeField(null=True)
    games = models.PositiveIntegerField(default=0)
    error = models.TextField(blank=True)

    class Meta:
        ordering = ["-id"]
        constraints = [
            models.UniqueConstraint(fields=["league"], condition=Q(state="pending"), name="one_pending_run")
        ]

    def __str__(self) -> str:
        return f"{self.league_id}: {self.state}"


class Rating(models.Model):
    """Of a team or of a coach, as of the latest run that was done."""

    league = models.ForeignKey(League, models.CASCADE, related_name="ratings")
    team = models.OneToOneField(Team, models.CASCADE, null=True, related_name="+")
    coach = models.OneToOneField(Member, models.CASCADE, null=True, related_name="+")
    value = models.FloatField()
    games = models.PositiveIntegerField()
    change = models.FloatField()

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
