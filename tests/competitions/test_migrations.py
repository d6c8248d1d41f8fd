import pytest
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from competitions.models import Season
from tests.support.club import score

pytestmark = pytest.mark.sqlite


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_a_season_from_before_competitions_opens_whole(club, rivals):
    club.play(*rivals, score(1, 0))
    before = club.table()
    MigrationExecutor(connection).migrate([("competitions", "0001_initial")])
    call_command("migrate", verbosity=0)
    stage = Season.objects.get().stage
    assert stage.competition.is_main is True
    assert stage.title == "Season 1"
    assert stage.format == "round_robin"
    assert [each.seed for each in stage.entrants.all()] == [1, 2]
    assert club.table() == before


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_a_table_that_was_finished_before_a_handover_gets_its_coach_back(club, rivals):
    club.play(*rivals, score(1, 0))
    club.boss.post(f"seasons/{club.season_id}/finish")
    club.boss.patch(rivals[0].path, coach=club.join().member)
    MigrationExecutor(connection).migrate([("competitions", "0004_every_stage_has_a_competition")])
    call_command("migrate", verbosity=0)
    kept = Season.objects.get().stage.entrants.values_list("final_name", "final_coach")
    assert list(kept) == [(team.name, team.member) for team in rivals]
