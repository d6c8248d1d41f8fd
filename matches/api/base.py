"""What the groups of a match's endpoints share."""

from django.db.models import QuerySet
from drf_spectacular.utils import OpenApiParameter
from rest_framework.response import Response

from leagues.access import access_to
from leagues.api.base import LeagueEndpoint
from matches.api.serializers import MatchDetailSerializer
from matches.models import Match
from matches.services.reporting import working_sheet
from rulebook.match.sheet import SIDES

SIDE = "(?P<side>home|away)"
SIDE_PARAMETER = [OpenApiParameter("side", str, "path", enum=SIDES)]


class MatchEndpoint(LeagueEndpoint):
    def get_queryset(self) -> QuerySet[Match]:
        return Match.objects.filter(league__in=self.visible()).select_related("league")

    def show_edited(self, match: Match) -> Response:
        """Answer with the match and the sheet that the sender is writing on, which during a correction is the
        draft.
        """
        sheet = working_sheet(access_to(match.league, self.request.user), match)
        data = MatchDetailSerializer(match, context={**self.get_serializer_context(), "sheet": sheet}).data
        return Response(data, headers={"ETag": f'"{match.version}"'})
