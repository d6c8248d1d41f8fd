"""Bringing what imports have made into line with its games, after an import or its taking back."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress

from django.db.models import Exists, Model, OuterRef, ProtectedError, QuerySet

from competitions import occasions
from competitions.models import Entrant, Fixture, Season, Stage
from competitions.services import seeding
from competitions.services.freezing import freeze_imported
from import_export.results import layouts, play_offs
from import_export.results.credit import stand_in_coach
from import_export.results.known import KnownMatch, known_matches
from import_export.results.records import EarlierMatch
from leagues.models import League
from matches.models import Match, Side
from rulebook.season.bracket import THIRD_PLACE
from rulebook.season.formats import usual_settings


def arrange(league: League, seasons: Iterable[Season]) -> None:
    """Arrange imported tables as groups or one after another, and their play-offs as knock-outs."""
    stages = Stage.objects.filter(season__in=seasons).order_by("pk")
    competitions: defaultdict[int, list[Stage]] = defaultdict(list)
    for stage in stages:
        competitions[stage.competition_id].append(stage)
    wanted = [own for own in competitions.values() if len(own) > 1 or layouts.is_for_play_offs(own[0].name)]
    games: defaultdict[int | None, list[KnownMatch]] = defaultdict(list)
    for match in known_matches(league) if wanted else []:
        if not match.follows_file and match.stored:
            match.game, match.home, match.away = match.stored.game, match.stored.home, match.stored.away
        games[match.stage_id].append(match)
    imported = set(stages.exclude(imports=None).values_list("pk", flat=True))
    for own in wanted:
        laid_out = layouts.lay_out({stage.name: games[stage.pk] for stage in own if stage.pk in imported})
        steps_before = max((stage.step for stage in own if stage.pk not in imported), default=0)
        for stage in [stage for stage in own if stage.pk in imported]:
            layout, is_for_play_offs = laid_out[stage.name], layouts.is_for_play_offs(stage.name)
            if is_for_play_offs or not steps_before:
                stage.step, stage.is_group, stage.tier = (
                    steps_before + layout.step,
                    layout.is_group,
                    layout.tier,
                )
            if is_for_play_offs:
                _arrange_play_offs(stage, games[stage.pk])
            stage.save()


def _arrange_play_offs(stage: Stage, ties: list[KnownMatch]) -> None:
    cup = play_offs.knock_out(ties) if ties else None
    fixtures = {each.match_id: each for each in stage.fixtures.select_related("match")}
    entrants = list(stage.entrants.select_related("team"))
    if cup and len(cup.teams) == len(entrants):
        has_third = (len(cup.draw), THIRD_PLACE) in cup.places.values()
        stage.format, stage.bracket = "knock_out", cup.draw
        stage.stored_settings = usual_settings("knock_out", is_fed=True) | {"third_place": has_third}
        for entrant in entrants:
            entrant.seed = cup.teams.index(entrant.team.name) + 1
        for tie in ties:
            fixture = fixtures[tie.id]
            (fixture.match.round, fixture.slot), fixture.decides_place = cup.places[tie], None
            fixture.match.needs_winner = True
    else:
        stage.format, stage.bracket, stage.stored_settings = "open", [], {}
        places = play_offs.deciding_places(ties)
        for tie in ties:
            fixtures[tie.id].slot, fixtures[tie.id].decides_place = None, places.get(tie)
    seeding.save_seeds(entrants)
    Fixture.objects.bulk_update(fixtures.values(), ["slot", "decides_place"])
    Match.objects.bulk_update([each.match for each in fixtures.values()], ["round", "needs_winner"])


def without_games(entrants: QuerySet[Entrant]) -> QuerySet[Entrant]:
    sides = Side.objects.filter(team=OuterRef("team"), match__fixture__stage=OuterRef("stage"))
    return entrants.exclude(Exists(sides)).filter(byes=None, awards=None, former_teams=[])


def drop_what_has_no_games(league: League, earlier: Sequence[EarlierMatch]) -> None:
    """Delete what an import made and no game now needs, such as the team of a name that was mended."""
    teams = {side.team for each in earlier for side in each.sides}
    stages = {each.stage for each in earlier}
    without_games(Entrant.objects.filter(stage__in=stages, team__in=teams).exclude(imports=None)).delete()
    seeding.close_gaps(stages)
    unused = league.teams.filter(pk__in=teams, sides=None, players=None).exclude(imports=None)
    coaches = league.members.filter(name__in={side.coach for each in earlier for side in each.sides})
    for row in [*unused, *coaches.filter(user=None).exclude(imports=None)]:
        delete_unless_used(row)


def delete_unless_used(row: Model) -> None:
    with suppress(ProtectedError):
        row.delete()


def rename(league: League, teams: dict[int, str], seasons: dict[int, str]) -> None:
    """Rename teams and seasons by id. A name that another has by now is not given."""
    for team in league.teams.filter(pk__in=teams):
        if not league.teams.filter(name__iexact=teams[team.pk]).exists():
            Entrant.objects.filter(team=team, final_name=team.name).exclude(imports=None).update(
                final_name=teams[team.pk]
            )
            if not league.members.filter(name=stand_in_coach(teams[team.pk])).exists():
                league.members.filter(name=stand_in_coach(team.name)).update(
                    name=stand_in_coach(teams[team.pk])
                )
            team.name, team.version = teams[team.pk], team.version + 1
            team.save()
    for season in league.seasons.filter(pk__in=seasons):
        if not league.seasons.filter(name=seasons[season.pk]).exists():
            old_name, season.name = season.name, seasons[season.pk]
            season.save()
            occasions.follow_new_name(season, old_name)


def freeze_again(league: League, seasons: Iterable[Season]) -> None:
    """Store each finished table's coaches again, since a team's last game may be another one now."""
    Entrant.objects.filter(stage__season__in=seasons).exclude(imports=None).exclude(final_name="").update(
        final_coach=None
    )
    freeze_imported(league)
