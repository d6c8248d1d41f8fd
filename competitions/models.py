import secrets
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any

from django.db import models
from django.urls import reverse
from django.utils import timezone

from leagues.models import League, Member, RulesDocument, rules_in
from matches.models import Match
from rulebook.schema import Ruleset
from rulebook.schema.report import ResultKind
from rulebook.schema.standings import Table
from rulebook.season.formats import Settings, format_names
from rulebook.season.qualifying import Feed
from rulebook.season.windows import Schedule
from teams.models import Team

#: The date of an imported season until its games are in, and `season_dates` gives it one.
NOT_DATED_YET = datetime(1900, 1, 1, tzinfo=UTC)
#: For the `order_by` of rows that have a `season`.
LATEST_SEASON_FIRST = ("-season__began_at", "-season_id")


class Season(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="seasons")
    name = models.CharField(max_length=60)
    #: Set when the season is finished, so that later house rules leave its table alone.
    final_rules = models.ForeignKey(RulesDocument, models.PROTECT, null=True, related_name="+")
    #: Its final rules wait here while it is reopened.
    reopened_rules = models.ForeignKey(RulesDocument, models.PROTECT, null=True, related_name="+")
    #: True from its first finish on, since what that did to the teams happens only once.
    has_ended = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)
    is_imported = models.BooleanField(default=False)
    #: What it sorts by: when it was made, or for an imported one when it was played.
    began_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-began_at", "-id"]
        constraints = [models.UniqueConstraint(fields=["league", "name"], name="one_season_per_name")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("season", args=[self.pk])

    @property
    def is_finished(self) -> bool:
        return self.final_rules_id is not None

    @property
    def rules_id(self) -> str:
        return self.final_rules_id or self.reopened_rules_id or self.league.rules_document_id

    @property
    def rules(self) -> Ruleset:
        """What its tables go by: the league's rules, as they were when it first ended if it has."""
        return rules_in(self.rules_id)

    @property
    def result_kinds(self) -> dict[str, ResultKind]:
        """A match that is reported after a reopening can end in a way that the league has added since."""
        return {**self.league.rules.results, **self.rules.results}

    @property
    def stage(self) -> "Stage":
        """The first stage of its main competition: the top division, where it has several."""
        return self.stages.all()[0]


class Competition(models.Model):
    """A chain of stages, such as divisions and their play-offs, or a cup."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="competitions")
    name = models.CharField(max_length=60)
    #: The one that a season is created with. It has the prizes and the promotions.
    is_main = models.BooleanField(default=False)
    #: How many teams go up, and down, between two of its divisions.
    exchanged = models.PositiveSmallIntegerField(default=0)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["season", "name"], name="one_competition_per_name")]

    def __str__(self) -> str:
        return self.name


class StageManager(models.Manager["Stage"]):
    def get_queryset(self) -> models.QuerySet["Stage"]:
        """A stage is hardly ever shown without its competition's name."""
        return super().get_queryset().select_related("competition")


class Stage(models.Model):
    """A set of teams with a format and a table of its own. Each division or group is one."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="stages")
    competition = models.ForeignKey(Competition, models.CASCADE, related_name="stages")
    #: Empty for one that goes by its competition's name.
    name = models.CharField(max_length=60, blank=True)
    format: Any = models.CharField(max_length=12, default="round_robin")
    stored_settings = models.JSONField(default=dict)
    stored_feeds = models.JSONField(default=list)
    stored_schedule = models.JSONField(default=dict)
    #: One more than the highest step of the stages that feed it.
    step = models.PositiveSmallIntegerField(default=1)
    #: One of several side by side, of which a team is in only one.
    is_group = models.BooleanField(default=False)
    #: For a division. The top one is 1.
    tier = models.PositiveSmallIntegerField(null=True)
    #: A knock-out's draw, as `rulebook.season.bracket` describes it.
    bracket = models.JSONField(default=list)
    teams: "models.ManyToManyField[Team, Entrant]" = models.ManyToManyField(
        Team, through="Entrant", through_fields=("stage", "team"), related_name="+"
    )
    #: How often the teams of a round robin meet. None until the fixtures are drawn.
    legs = models.PositiveSmallIntegerField(null=True)
    draw_seed = models.PositiveIntegerField(null=True)
    #: Table settings of its own, in place of the league's.
    own_scoring = models.JSONField(null=True)

    objects = StageManager()

    class Meta:
        ordering = ["competition_id", "step", "id"]

    def __str__(self) -> str:
        if self.competition.is_main or not self.name:
            return self.name or self.competition.name
        return f"{self.competition.name}, {self.name}"

    def get_absolute_url(self) -> str:
        return reverse("stage", args=[self.pk])

    @property
    def title(self) -> str:
        return (
            self.season.name if self.competition.is_main and not self.name else f"{self.season.name}, {self}"
        )

    @property
    def format_name(self) -> str:
        return format_names()[self.format]

    @property
    def has_siblings(self) -> bool:
        return self.is_group and any(self.is_beside(each) for each in self.season.stages.all())

    def is_beside(self, other: "Stage") -> bool:
        """Whether they are two divisions or groups of one set."""
        is_level = (other.competition_id, other.step) == (self.competition_id, self.step)
        return other != self and self.is_group and other.is_group and is_level

    @property
    def has_rounds(self) -> bool:
        """In the other formats the coaches arrange their own games."""
        return self.format not in ("open", "ladder")

    @property
    def settings(self) -> Settings:
        return Settings.model_validate(self.stored_settings)

    @property
    def feeds(self) -> list[Feed]:
        return [Feed.model_validate(feed) for feed in self.stored_feeds]

    @property
    def sources(self) -> set[int]:
        return {stage for feed in self.feeds for stage in feed.stages}

    @property
    def schedule(self) -> Schedule:
        return Schedule.model_validate(self.stored_schedule)

    @property
    def scoring(self) -> Table:
        return Table.model_validate(self.own_scoring) if self.own_scoring else self.season.rules.table


def toss_coin() -> int:
    return secrets.randbelow(2**31)


class Entrant(models.Model):
    """A place in a stage. It can outlive its team."""

    stage = models.ForeignKey(Stage, models.CASCADE, related_name="entrants")
    team = models.ForeignKey(Team, models.PROTECT, related_name="+")
    #: From 1, with no gaps.
    seed = models.PositiveSmallIntegerField(default=0)
    #: The division that it came from.
    origin = models.ForeignKey(Stage, models.SET_NULL, null=True, related_name="+")
    is_late = models.BooleanField(default=False)
    left_at = models.DateTimeField(null=True)
    #: The ids of the teams that had this place before. Their games count as its own.
    former_teams = models.JSONField(default=list)
    restarts = models.PositiveSmallIntegerField(default=0)
    #: Tossed on entry, so that the table is the same every time. The higher one wins.
    coin_toss = models.PositiveIntegerField(default=toss_coin)
    #: These three are set when the season first ends, so that its table and tie-breaks stay as they were.
    final_figures = models.JSONField(null=True)
    final_name = models.CharField(max_length=60, blank=True)
    final_coach = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+")
    #: The `round`, and the `home` and `away` teams' ids, of each fixture that its dropping out took away.
    removed_fixtures = models.JSONField(default=list)

    # What a table needs besides. `tables.entrants` loads them.
    squad_size: int
    own_awards: "list[Award]"
    own_byes: "list[Bye]"

    class Meta:
        ordering = ["seed", "id"]
        constraints = [models.UniqueConstraint(fields=["stage", "team"], name="a_team_enters_once")]

    def __str__(self) -> str:
        return f"{self.stage_id}/{self.team_id}"

    @property
    def name(self) -> str:
        return self.final_name or self.team.name

    @property
    def coach(self) -> Member:
        return self.final_coach or self.team.coach

    @property
    def team_ids(self) -> list[int]:
        return [*self.former_teams, self.team_id]

    def fixtures_to_restore(self, places: "dict[int, Entrant]") -> "list[tuple[int, Entrant, Entrant]]":
        """The round, host and guest of each of its removed fixtures whose teams are both in."""
        present = {team: each for team, each in places.items() if not each.left_at}
        return [
            (each["round"], present[each["home"]], present[each["away"]])
            for each in self.removed_fixtures
            if each["home"] in present and each["away"] in present
        ]


def by_team(entrants: Iterable[Entrant]) -> dict[int, Entrant]:
    """By the id of each team that has had the place."""
    return {team_id: entrant for entrant in entrants for team_id in entrant.team_ids}


class Bye(models.Model):
    """A win in the table with no match, and so with nothing for the roster."""

    entrant = models.ForeignKey(Entrant, models.CASCADE, related_name="byes")
    round = models.PositiveSmallIntegerField()
    #: The opponent who dropped out, if that is why.
    instead_of = models.ForeignKey(Entrant, models.CASCADE, null=True, related_name="+")

    class Meta:
        ordering = ["round", "id"]

    def __str__(self) -> str:
        return f"{self.entrant_id}/{self.round}"


class Fixture(models.Model):
    stage = models.ForeignKey(Stage, models.CASCADE, related_name="fixtures")
    match = models.OneToOneField(Match, models.CASCADE, related_name="fixture")
    #: In a knock-out, its tie's place in the round.
    slot = models.PositiveSmallIntegerField(null=True)
    #: On a ladder.
    challenger = models.ForeignKey(Entrant, models.SET_NULL, null=True, related_name="+")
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
