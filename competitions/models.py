import secrets
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any

from django.db import models
from django.urls import reverse
from django.utils import timezone

from infrastructure.columns import CompositeKey, copied_from_json
from interface.fields import MessageField
from leagues.models import League, Member, RulesDocument, rules_in
from matches.models import Match
from rulebook.schema import Ruleset
from rulebook.schema.report import ResultKind
from rulebook.schema.standings import Table
from rulebook.season.formats import Settings, format_names
from rulebook.season.qualifying import Feed
from rulebook.season.windows import Schedule
from teams.models import Team

#: An imported season has this date until its games are in, and `season_dates` gives it one.
NOT_DATED_YET = datetime(1900, 1, 1, tzinfo=UTC)
#: Pass this to the `order_by` of rows that have a `season`.
LATEST_SEASON_FIRST = ("-season__began_at", "-season_id")

#: A season's main competition starts with this name. It is in no reader's language, since imports go by it.
MAIN_COMPETITION = "League"


class Season(models.Model):
    """A season holds competitions, and ends with prizes, promotions and redrafts."""

    league = models.ForeignKey(League, models.CASCADE, related_name="seasons")
    name = models.CharField(max_length=60)
    #: This is set when the season is finished, so that later house rules leave its table alone.
    final_rules = models.ForeignKey(RulesDocument, models.PROTECT, null=True, related_name="+")
    #: The final rules wait here while the season is reopened.
    reopened_rules = models.ForeignKey(RulesDocument, models.PROTECT, null=True, related_name="+")
    #: This stays true from the season's first finish on, since what that did to the teams happens only once.
    has_ended = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)
    is_imported = models.BooleanField(default=False)
    #: Seasons sort by this, which is when one was made, or for an imported one when it was played.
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
        """Return the rules that the tables follow: the league's, as they were when the season first ended if
        it has.
        """
        return rules_in(self.rules_id)

    @property
    def result_kinds(self) -> dict[str, ResultKind]:
        """Return every kind of result, with those that the league has added since a reopened season first
        ended.
        """
        return {**self.league.rules.results, **self.rules.results}

    @property
    def stage(self) -> "Stage":
        """Return the first stage of the main competition, which is the top division where there are
        several.
        """
        return self.stages.all()[0]


class Competition(models.Model):
    """A competition is a chain of stages, such as divisions and their play-offs, or a cup."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="competitions")
    name = models.CharField(max_length=60)
    #: A season is created with its main competition. It has the prizes and the promotions.
    is_main = models.BooleanField(default=False)
    #: This many teams go up, and down, between two of its divisions.
    exchanged = models.PositiveSmallIntegerField(default=0)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["season", "name"], name="one_competition_per_name"),
            # A stage's composite key needs this to refer to.
            models.UniqueConstraint(fields=["id", "season"], name="a_competition_with_its_season"),
        ]

    def __str__(self) -> str:
        return self.name


class StageManager(models.Manager["Stage"]):
    def get_queryset(self) -> models.QuerySet["Stage"]:
        """Fetch the competition too, since a stage is hardly ever shown without its name."""
        return super().get_queryset().select_related("competition")


class Stage(models.Model):
    """A stage is a set of teams with a format and a table of its own. Each division or group is one."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="stages")
    competition = models.ForeignKey(Competition, models.CASCADE, related_name="stages")
    #: This is empty for a stage that goes by its competition's name.
    name = models.CharField(max_length=60, blank=True)
    format: Any = models.CharField(max_length=12, default="round_robin")
    stored_settings = models.JSONField(default=dict)
    pairing = copied_from_json("stored_settings__pairing")
    stored_feeds = models.JSONField(default=list)
    stored_schedule = models.JSONField(default=dict)
    #: This is one more than the highest step of the stages that feed it.
    step = models.PositiveSmallIntegerField(default=1)
    #: A group is one of several stages side by side, of which a team is in only one.
    is_group = models.BooleanField(default=False)
    #: This is set for a division. The top one is 1.
    tier = models.PositiveSmallIntegerField(null=True)
    #: This is a knock-out's draw, as `rulebook.season.bracket` describes it.
    bracket = models.JSONField(default=list)
    teams: "models.ManyToManyField[Team, Entrant]" = models.ManyToManyField(
        Team, through="Entrant", through_fields=("stage", "team"), related_name="+"
    )
    #: The teams of a round robin meet this often. It is None until the fixtures are drawn.
    legs = models.PositiveSmallIntegerField(null=True)
    draw_seed = models.PositiveIntegerField(null=True)
    #: These table settings replace the league's.
    own_scoring = models.JSONField(null=True)

    objects = StageManager()

    class Meta:
        ordering = ["competition_id", "step", "id"]
        constraints = [
            CompositeKey(
                name="a_stage_is_in_its_competitions_season",
                columns=["competition_id", "season_id"],
                table="competitions_competition",
                references=["id", "season_id"],
            )
        ]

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
        """Return whether the two stages are divisions or groups of one set."""
        is_level = (other.competition_id, other.step) == (self.competition_id, self.step)
        return other != self and self.is_group and other.is_group and is_level

    @property
    def has_rounds(self) -> bool:
        """Return whether games are drawn in rounds. In the other formats the coaches arrange their own."""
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
    """An entrant is a place in a stage. It can outlive its team."""

    stage = models.ForeignKey(Stage, models.CASCADE, related_name="entrants")
    team = models.ForeignKey(Team, models.PROTECT, related_name="+")
    #: Seeds run from 1 with no gaps. A seed is 0 only while `seeding.save_seeds` rearranges them.
    seed = models.PositiveSmallIntegerField(default=0)
    #: This is the division that the team came from.
    origin = models.ForeignKey(Stage, models.SET_NULL, null=True, related_name="+")
    is_late = models.BooleanField(default=False)
    left_at = models.DateTimeField(null=True)
    #: These are the ids of the teams that had this place before. Their games count as its own.
    former_teams = models.JSONField(default=list)
    restarts = models.PositiveSmallIntegerField(default=0)
    #: The coin is tossed on entry, so that the table is the same every time. The higher one wins.
    coin_toss = models.PositiveIntegerField(default=toss_coin)
    #: These three are set when the season first ends, so that its table and tie-breaks stay as they were.
    final_figures = models.JSONField(null=True)
    final_name = models.CharField(max_length=60, blank=True)
    final_coach = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+")
    #: This holds the `round`, and the `home` and `away` teams' ids, of each fixture that its dropping out
    #: took away.
    removed_fixtures = models.JSONField(default=list)

    # What a table needs besides. `tables.entrants` loads them.
    squad_size: int
    own_awards: "list[Award]"
    own_byes: "list[Bye]"

    class Meta:
        ordering = ["seed", "id"]
        constraints = [
            models.UniqueConstraint(fields=["stage", "team"], name="a_team_enters_once"),
            models.UniqueConstraint(
                fields=["stage", "seed"], condition=~models.Q(seed=0), name="one_entrant_per_seed"
            ),
        ]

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
        """Return the round, host and guest of each removed fixture whose teams are both still in."""
        present = {team: each for team, each in places.items() if not each.left_at}
        return [
            (each["round"], present[each["home"]], present[each["away"]])
            for each in self.removed_fixtures
            if each["home"] in present and each["away"] in present
        ]


def by_team(entrants: Iterable[Entrant]) -> dict[int, Entrant]:
    """Index the entrants by the id of each team that has had the place."""
    return {team_id: entrant for entrant in entrants for team_id in entrant.team_ids}


class Bye(models.Model):
    """A bye is a win in the table with no match, and so with nothing for the roster."""

    entrant = models.ForeignKey(Entrant, models.CASCADE, related_name="byes")
    round = models.PositiveSmallIntegerField()
    #: This is the opponent who dropped out, if that caused the bye.
    instead_of = models.ForeignKey(Entrant, models.CASCADE, null=True, related_name="+")

    class Meta:
        ordering = ["round", "id"]

    def __str__(self) -> str:
        return f"{self.entrant_id}/{self.round}"


class Fixture(models.Model):
    """A fixture puts a match into a stage, and holds what the stage's table or bracket needs to
    know of it.
    """

    stage = models.ForeignKey(Stage, models.CASCADE, related_name="fixtures")
    match = models.OneToOneField(Match, models.CASCADE, related_name="fixture")
    #: In a knock-out, this is the tie's place in the round.
    slot = models.PositiveSmallIntegerField(null=True)
    #: This is set only on a ladder.
    challenger = models.ForeignKey(Entrant, models.SET_NULL, null=True, related_name="+")
    #: These replace the stage's points for each outcome that is given, such as {"win": 6}.
    own_points = models.JSONField(default=dict)
    #: Its winner takes this place in the table, and its loser the next.
    decides_place = models.PositiveSmallIntegerField(null=True)
    #: These are the ids of the teams that play it for double points.
    jokers = models.JSONField(default=list)

    def __str__(self) -> str:
        return f"{self.stage_id}/{self.match_id}"


class Award(models.Model):
    """Records points given to a team, or with a minus docked, outside any match."""

    entrant = models.ForeignKey(Entrant, models.CASCADE, related_name="awards")
    points = models.IntegerField()
    reason = MessageField()

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return str(self.reason)
