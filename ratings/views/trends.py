"""Pages of charts: a team's and a coach's, and a stage's with its forecast."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from competitions.models import LATEST_SEASON_FIRST, Stage
from competitions.standings.positions import positions
from competitions.views.lookup import visit_stage
from interface.reports.tables import table_page
from leagues.access import visit
from leagues.models import Member
from ratings import forecast_table, trends
from teams.views.lookup import visit_team


def team_trends(request: HttpRequest, team_id: int) -> HttpResponse:
    access, team = visit_team(request, team_id)
    rating = trends.rating_of(team)
    games = trends.games_of(team, rating)
    stages = Stage.objects.filter(teams=team, fixtures__match__status="confirmed").exclude(
        format__in=["knock_out", "ladder"]
    )
    latest_first = stages.order_by(*LATEST_SEASON_FIRST, "competition_id", "-step")
    stage = latest_first.select_related("season__league").first()
    found = positions(stage) if stage else None
    context = {
        "access": access,
        "tab": "ratings",
        "team": team,
        "subject": team,
        "rating": rating,
        "rating_chart": trends.rating_chart(rating),
        "value_chart": trends.value_chart(team, games),
        "stage": stage,
        "positions": found,
        "position_chart": trends.position_chart(found, team) if found else None,
    }
    return table_page(request, "ratings/trends.html", context, [trends.games_table(games)])


def coach_trends(request: HttpRequest, member_id: int) -> HttpResponse:
    coach = get_object_or_404(Member.objects.select_related("league"), pk=member_id)
    access, rating = visit(request, coach.league), trends.rating_of(coach)
    context = {
        "access": access,
        "tab": "ratings",
        "subject": coach,
        "rating": rating,
        "rating_chart": trends.rating_chart(rating),
    }
    return table_page(
        request, "ratings/trends.html", context, [trends.games_table(trends.games_of(coach, rating))]
    )


def stage_forecast(request: HttpRequest, stage_id: int) -> HttpResponse:
    access, stage = visit_stage(request, stage_id)
    forecast, found = forecast_table.forecast_of(stage), positions(stage)
    context = {
        "access": access,
        "tab": "fixtures",
        "stage": stage,
        "forecast": forecast,
        "positions": found,
        "position_chart": trends.position_chart(found),
    }
    tables = [forecast_table.table(stage, forecast), trends.positions_table(found)]
    return table_page(request, "ratings/forecast.html", context, tables)
