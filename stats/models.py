"""The statistics' tables. All but `NamedPodium` can be rebuilt from the match sheets."""

from django.db import models

from competitions.models import Competition, Season, Stage
from leagues.models import League, Member
from matches.models import Match
from teams.models import Player, Team

#: These are counted for each player.
DEEDS = ("touchdowns", "casualties", "completions", "interceptions", "mvps", "kills", "spp")


class Game(models.Model):
    """Records one team's part in a confirmed match."""

    league = models.ForeignKey(League, models.CASCADE, related_name="+")
    season = models.ForeignKey(Season, models.CASCADE, related_name="+")
    competition = models.ForeignKey(Competition, models.CASCADE, related_name="+")
    match = models.ForeignKey(Match, models.CASCADE, related_name="+", db_index=False)
    played_at = models.DateTimeField()
    #: This is false for a friendly, and for a ruling on a match that was not played.
    counts = models.BooleanField()
    is_home = models.BooleanField()
    was_conceded = models.BooleanField()
    edition = models.TextField()

    team = models.ForeignKey(Team, models.CASCADE, related_name="+")
    #: This is whoever coached the team that day.
    coach = models.ForeignKey(Member, models.CASCADE, related_name="+")
    opponent = models.ForeignKey(Team, models.CASCADE, related_name="+", db_index=False)
    opposing_coach = models.ForeignKey(Member, models.CASCADE, related_name="+", db_index=False)
    race = models.CharField(max_length=80)
    race_name = models.TextField()

    outcome = models.CharField(max_length=4)
    #: The score includes any awarded touchdowns.
    score = models.PositiveSmallIntegerField()
    score_against = models.PositiveSmallIntegerField()
    #: These are only the touchdowns that were really scored.
    touchdowns = models.PositiveSmallIntegerField()
    touchdowns_against = models.PositiveSmallIntegerField()
    casualties = models.PositiveSmallIntegerField()
    casualties_against = models.PositiveSmallIntegerField()
    completions = models.PositiveSmallIntegerField()
    interceptions = models.PositiveSmallIntegerField()
    kills = models.PositiveSmallIntegerField()
    deaths = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "team"], name="one_game_per_side")]

    def __str__(self) -> str:
        return f"{self.match_id}/{self.team_id}"


class Deeds(models.Model):
    """Holds the counts of what a player did."""

    touchdowns = models.PositiveIntegerField(default=0)
    casualties = models.PositiveIntegerField(default=0)
    completions = models.PositiveIntegerField(default=0)
    interceptions = models.PositiveIntegerField(default=0)
    mvps = models.PositiveIntegerField(default=0)
    kills = models.PositiveIntegerField(default=0)
    spp = models.PositiveIntegerField(default=0)

    class Meta:
        abstract = True


class Appearance(Deeds):
    """Records one player's part in a game that counts."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="appearances")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"{self.game_id}/{self.player_id}"


class PlayerTotal(Deeds):
    """Sums a player's appearances in a competition, in a season, or in all time if it names neither."""

    league = models.ForeignKey(League, models.CASCADE, related_name="+", db_index=False)
    season = models.ForeignKey(Season, models.CASCADE, null=True, related_name="+", db_index=False)
    competition = models.ForeignKey(Competition, models.CASCADE, null=True, related_name="+", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    games = models.PositiveIntegerField(default=0)

    class Meta:
        indexes = [
            # In the leaders' usual order, so that their page neither sorts nor reads every player's row.
            models.Index(
                fields=[
                    "league",
                    "season",
                    "competition",
                    "-spp",
                    "-touchdowns",
                    "-casualties",
                    "games",
                    "player",
                ],
                name="leaders_in_order",
            )
        ]

    def __str__(self) -> str:
        return f"{self.player_id}/{self.season_id}/{self.competition_id}"


class Death(models.Model):
    """Records a player's death in a match. A commissioner may have brought them back since."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="+")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    cause = models.TextField()
    killer = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")
    #: This names a killer who is on no roster, such as a star.
    killer_name = models.TextField(blank=True)

    def __str__(self) -> str:
        return f"{self.game_id}/{self.player_id}"


class Honour(models.Model):
    """Records a place in a competition, or an award, from a finished season."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="+")
    team = models.ForeignKey(Team, models.CASCADE, related_name="+")
    #: This is whoever coached the team's last match of the season.
    coach = models.ForeignKey(Member, models.CASCADE, null=True, related_name="+")

    competition = models.ForeignKey(Competition, models.CASCADE, null=True, related_name="+")
    #: This is set for the winner of a division or a group.
    stage = models.ForeignKey(Stage, models.CASCADE, null=True, related_name="+")
    place = models.PositiveSmallIntegerField(null=True)

    award = models.CharField(max_length=30, blank=True)
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")

    def __str__(self) -> str:
        return f"{self.season_id}/{self.team_id}/{self.award or self.place}"


class NamedPodium(models.Model):
    """Holds the podium that a commissioner named in place of the table's."""

    season = models.OneToOneField(Season, models.CASCADE, related_name="+")
    #: These are team ids, with the champion first.
    teams = models.JSONField()

    def __str__(self) -> str:
        return str(self.season_id)
