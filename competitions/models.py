from django.db import models
from django.urls import reverse

from leagues.models import League, RulesDocument, rules_in
from matches.models import Match
from rulebook.schema import Ruleset
from teams.models import Team


class Season(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="seasons")
    name = models.CharField(max_length=60)
    #: Set when the season is finished, so that later house rules leave its table alone.
    final_rules = models.ForeignKey(RulesDocument, models.PROTECT, null=True, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-id"]
        constraints = [models.UniqueConstraint(fields=["league", "name"], name="one_season_per_name")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("season", args=[self.pk])

    @property
    def is_finished(self) -> bool:
        return self.final_rules_id is not None

    @property
    def rules(self) -> Ruleset:
        return rules_in(self.final_rules_id) if self.final_rules_id else self.league.rules

    @property
    def stage(self) -> "Stage":
        """The season's league stage."""
        return self.stages.all()[0]


class Stage(models.Model):
    """A set of teams with a table of its own."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="stages")
    teams: "models.ManyToManyField[Team, Entrant]" = models.ManyToManyField(
        Team, through="Entrant", related_name="+"
    )
    #: How often the teams meet. None until the fixtures are drawn.
    legs = models.PositiveSmallIntegerField(null=True)
    draw_seed = models.PositiveIntegerField(null=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.season_id}/{self.pk}"


class Entrant(models.Model):
    stage = models.ForeignKey(Stage, models.CASCADE, related_name="entrants")
    team = models.ForeignKey(Team, models.PROTECT, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["stage", "team"], name="a_team_enters_once")]

    def __str__(self) -> str:
        return f"{self.stage_id}/{self.team_id}"


class Fixture(models.Model):
    stage = models.ForeignKey(Stage, models.CASCADE, related_name="fixtures")
    match = models.OneToOneField(Match, models.CASCADE, related_name="fixture")

    def __str__(self) -> str:
        return f"{self.stage_id}/{self.match_id}"
