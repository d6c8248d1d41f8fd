from operator import attrgetter
from typing import Any

from rest_framework import serializers

from interface.api.messages import TextField
from interface.pages import full_url
from leagues.models import Invitation, League, LogEntry, Member


def league_slug(source: str = "league.slug") -> serializers.SlugField:
    return serializers.SlugField(source=source, read_only=True)


class ForMembers(serializers.CharField):
    """Shows text that is null for anyone outside the league. `league` is the path to the league's id."""

    def __init__(self, league: str = "league_id") -> None:
        self.league_of = attrgetter(league)
        super().__init__(read_only=True, allow_null=True, help_text="Null for anyone outside the league.")

    def get_attribute(self, instance: Any) -> str | None:
        if "joined" not in self.context:
            memberships = Member.objects.filter(user_id=self.context["request"].user.pk or 0)
            self.context["joined"] = set(memberships.values_list("league_id", flat=True))
        return super().get_attribute(instance) if self.league_of(instance) in self.context["joined"] else None


class LeagueSerializer(serializers.ModelSerializer):
    class Meta:
        model = League
        fields = [
            "slug",
            "name",
            "description",
            "is_public",
            "approves_teams",
            "auto_confirm_days",
            "time_zone",
            "reminder_days",
            "ruleset",
            "rules_version",
            "version",
        ]


class MemberSerializer(serializers.ModelSerializer):
    league = league_slug()
    has_login = serializers.SerializerMethodField()
    contact = ForMembers()

    class Meta:
        model = Member
        fields = [
            "id",
            "league",
            "name",
            "is_commissioner",
            "has_login",
            "contact",
            "club",
            "naf_number",
            "naf_name",
            "wants_mail",
        ]

    def get_has_login(self, member: Member) -> bool:
        return member.user_id is not None


class InvitationSerializer(serializers.ModelSerializer):
    league = league_slug()
    url = serializers.SerializerMethodField()

    class Meta:
        model = Invitation
        fields = ["code", "url", "league", "member", "is_for_successor", "expires_at"]

    def get_url(self, invitation: Invitation) -> str:
        return full_url(self.context["request"], invitation.get_absolute_url())


class LogEntrySerializer(serializers.ModelSerializer):
    actor_name = serializers.CharField(read_only=True, allow_null=True, help_text="As it was at the time.")
    text = TextField()
    reason = TextField()

    class Meta:
        model = LogEntry
        fields = [
            "id",
            "at",
            "kind",
            "actor",
            "actor_name",
            "text",
            "reason",
            "team_id",
            "other_team_id",
            "match_id",
        ]
