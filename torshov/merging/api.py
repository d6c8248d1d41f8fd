from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from leagues.api.views import MemberViewSet
from teams.api.teams import TeamViewSet
from torshov.merging.coaches import merge_coaches
from torshov.merging.outcome import Merge, MergeOutcome
from torshov.merging.teams import merge_teams


class MergeableTeamViewSet(TeamViewSet):
    @extend_schema(request=Merge, responses=MergeOutcome)
    @action(["post"], detail=True, url_path="merge/preview")
    def preview_merge(self, request: Request, pk: str) -> Response:
        """Show what would move, and the trophies that would change hands. It saves nothing."""
        return self.show(merge_teams(request.user, self.get_object(), self.read(Merge), is_preview=True))

    @extend_schema(request=Merge, responses=MergeOutcome)
    @action(["post"], detail=True)
    def merge(self, request: Request, pk: str) -> Response:
        """Merge a duplicate into this team, for good."""
        return self.show(merge_teams(request.user, self.get_object(), self.read(Merge)))


class MergeableMemberViewSet(MemberViewSet):
    @extend_schema(request=Merge, responses=MergeOutcome)
    @action(["post"], detail=True, url_path="merge/preview")
    def preview_merge(self, request: Request, pk: str) -> Response:
        """Show what would move. It saves nothing."""
        return self.show(merge_coaches(request.user, self.get_object(), self.read(Merge), is_preview=True))

    @extend_schema(request=Merge, responses=MergeOutcome)
    @action(["post"], detail=True)
    def merge(self, request: Request, pk: str) -> Response:
        """Merge a duplicate into this coach, for good."""
        return self.show(merge_coaches(request.user, self.get_object(), self.read(Merge)))
