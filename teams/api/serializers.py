from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from interface.api.messages import TextField
from interface.api.openapi import ShapeField
from leagues.api.serializers import ForMembers, league_slug
from rulebook.team.effects import Change
from teams import display
from teams.models import Entry, Player, Revision, Team
from teams.queries import state_of
from teams.services.revisions import Preview


class TeamSerializer(serializers.ModelSerializer):
    league = league_slug()
    approval_note = ForMembers()
    coach_name = serializers.CharField(source="coach.name")

    class Meta:
        model = Team
        fields = [
            "id", "version", "league", "name", "colour", "coach", "coach_name", "race", "choices",
            "approval", "approval_note", "is_draft", "is_complete", "phase", "match_id", "step", "treasury",
            "fans", "staff", "ground", "facilities", "fund", "trophies", "stadium", "owns_stadium",
            "stadium_fund", "sponsors", "team_value", "current_value",
        ]  # fmt: skip


class TeamDetailSerializer(TeamSerializer):
    roster = serializers.SerializerMethodField()

    class Meta(TeamSerializer.Meta):
        fields = [*TeamSerializer.Meta.fields, "roster"]

    @extend_schema_field(display.Roster)  # type: ignore[arg-type]
    def get_roster(self, team: Team) -> dict:
        return display.roster(team.league.rules, state_of(team), team.is_draft).model_dump(mode="json")


class TeamPlayer(display.PlayerCard):
    team: int


class PlayerSerializer(serializers.BaseSerializer):
    """Serializes a player as a `TeamPlayer`."""

    def to_representation(self, player: Player) -> dict:
        return {
            **display.card(player.team.league.rules, player.state).model_dump(mode="json"),
            "team": player.team_id,
        }


class EntrySerializer(serializers.ModelSerializer):
    summary = TextField()
    reason = ForMembers("team.league_id")
    gold = serializers.IntegerField(source="change.gold")
    change = ShapeField(Change)

    class Meta:
        model = Entry
        fields = [
            "id",
            "team",
            "kind",
            "summary",
            "gold",
            "at",
            "by",
            "reason",
            "inputs",
            "change",
            "play_time",
            "match_id",
            "is_live",
            "covers",
        ]


@extend_schema_field(Preview)  # type: ignore[arg-type]
class PreviewField(serializers.JSONField):
    pass


class RevisionSerializer(serializers.ModelSerializer):
    league = league_slug()
    summary = TextField()
    preview = PreviewField()

    class Meta:
        model = Revision
        fields = ["id", "league", "at", "by", "summary", "reason", "match_id", "undoes", "preview"]
