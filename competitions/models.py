import secrets

from django.db import models
from django.urls import reverse

from leagues.models import League, RulesDocument, rules_in
from matches.models import Match
from rulebook.schema import Ruleset
from rulebook.schema.standings import Table
from teams.models import Team


class Season(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="seasons")
    name = models.CharField(max_length=60)
    #: Set when the season is finished, so that later house rules leave its table alone.
    final_rules = models.ForeignKey(RulesDocument, models.PROTECT, null=True, related_name="+")
    #: True from its first finish on, since what that did to the teams happens only once.
    has_ended = models.BooleanField(default=False)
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
    #: Table settings of its own, in place of the league's.
    own_scoring = models.JSONField(null=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.season_id}/{self.pk}"

    @property
    def scoring(self) -> Table:
        return Table.model_validate(self.own_scoring) if self.own_scoring else self.season.rules.table


def toss_coin() -> int:
    return secrets.randbelow(2**31)


class Entrant(models.Model):
    stage = models.ForeignKey(Stage, models.CASCADE, related_name="entrants")
    team = models.ForeignKey(Team, models.PROTECT, related_name="+")
    #: Tossed on entry, so that the table is the same every time. The higher one wins.
    coin_toss = models.PositiveIntegerField(default=toss_coin)
    #: The roster's figures when the season was finished, so that its tie-breaks stay as they were.
    final_figures = models.JSONField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["stage", "team"], name="a_team_enters_once")]

    def __str__(self) -> str:
        return f"{self.stage_id}/{self.team_id}"


class Fixture(models.Model):
    stage = models.ForeignKey(Stage, models.CASCADE, related_name="fixtures")
    match = models.OneToOneField(Match, models.CASCADE, related_name="fixture")
    #: Points of its own for each outcome that is given, such as {"win": 6}.
    own_points = models.JSONField(default=dict)
    #: Its winner takes this place in the table, and its loser the next.
    decides_place = models.PositiveSmallIntegerField(null=True)
    #: The ids of the teams that play it for double points.
    jokers = models.JSONField(default=list)

    def __str__(self) -> str:
        return f"{self.stage_id}/{self.match_id}"


class Award(models.Model):
    """Points given to a team, or with a minus docked, outside any match."""

    entrant = models.ForeignKey(Entrant, models.CASCADE, related_name="awards")
    points = models.IntegerField()
    reason = models.CharField(max_length=60)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.reason
