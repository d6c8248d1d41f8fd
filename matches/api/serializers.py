from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from interface.api.messages import TextField
from leagues.api.serializers import ForMembers, league_slug
from matches import display
from matches.models import Match, Side


class SideSerializer(serializers.ModelSerializer):
    name = serializers.CharField(source="team.name")
    coach_name = serializers.CharField()
    handicap_reason = TextField()
    post_match_step = serializers.SerializerMethodField()

    class Meta:
        model = Side
        fields = [
            "team", "name", "coach", "coach_name", "handicap", "handicap_reason", "touchdowns", "casualties",
            "all_casualties", "outcome", "post_match_step", "write_up",
        ]  # fmt: skip

    def get_post_match_step(self, side: Side) -> str | None:
        return side.team.step if side.is_in_post_match else None


class MatchSerializer(serializers.ModelSerializer):
    league = league_slug()
    occasion = TextField()
    home = SideSerializer()
    away = SideSerializer()
    deadline = serializers.DateField(allow_null=True, help_text="The last day, with any extension.")

    class Meta:
        model = Match
        fields = [
            "id", "version", "league", "occasion", "round", "is_friendly", "is_neutral", "status",
            "rules_version", "played_at", "submitted_at", "submitted_by", "result", "conceder", "home",
            "away", "needs_winner", "is_final", "is_resurrection", "opens_on", "deadline", "kick_off_at",
            "kick_off_proposer",
        ]  # fmt: skip


class MatchDetailSerializer(MatchSerializer):
    report = serializers.SerializerMethodField(allow_null=True, help_text="Null until the match is opened.")
    dispute = ForMembers()

    class Meta(MatchSerializer.Meta):
        fields = [*MatchSerializer.Meta.fields, "dispute", "report"]

    @extend_schema_field(display.MatchReport)  # type: ignore[arg-type]
    def get_report(self, match: Match) -> dict | None:
        sheet = self.context.get("sheet") or match.sheet
        return display.match_report(match.rules, sheet).model_dump(mode="json") if sheet else None
