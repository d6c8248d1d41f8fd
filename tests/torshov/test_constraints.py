"""The database refuses what must not be stored twice, and what an older site stored is mended."""

from itertools import pairwise

import pytest
from django.core.management import call_command
from django.db import IntegrityError, connection, transaction
from django.db.migrations.executor import MigrationExecutor

from competitions.models import Competition, Entrant, Season, Stage
from leagues.models import Receipt
from matches.models import Match
from rulebook.inputs import read
from teams.models import Player
from teams.services.details import Shirts, relabel
from tests.import_export.archives import archive_of, arrived, edited
from tests.support.club import casualty, person
from tests.support.lock_check import ROOT


def repeat_a_shirt(models):
    models["Player"].objects.filter(team__name="Ants", number=2).update(number=1)


def repeat_a_seed(models):
    models["Entrant"].objects.update(seed=2)


def repeat_a_receipt(models):
    first = models["Receipt"].objects.first()
    models["Receipt"].objects.create(notice=first.notice, member=first.member)


def misplace_a_stage(models):
    stage = models["Stage"].objects.get()
    season = models["Season"].objects.create(league=stage.season.league, name="Other")
    cup = models["Competition"].objects.create(season=season, name="Cup")
    models["Stage"].objects.update(competition=cup)


FAULTS = [repeat_a_shirt, repeat_a_seed, repeat_a_receipt, misplace_a_stage]
MODELS = {model.__name__: model for model in (Player, Entrant, Receipt, Stage, Season, Competition)}


def shirts(league):
    return [player.number for player in league.teams.get(name="Ants").players.all()]


def seeds(league):
    return [(each.team.name, each.seed) for each in league.seasons.get(name="Season 1").stage.entrants.all()]


def commit(fault):
    with transaction.atomic():
        fault(MODELS)
        connection.check_constraints()


def test_the_database_refuses_each_fault(club, rivals):
    club.play(*rivals)
    for fault in FAULTS:
        with pytest.raises(IntegrityError):
            commit(fault)


def test_players_can_pass_their_shirts_round(club, rivals):
    ants = rivals[0]
    ids = [ants.player(number)["id"] for number in (1, 2, 3)]
    numbers = {ids[0]: {"number": 2}, ids[1]: {"number": 3}, ids[2]: {"number": 1}}
    relabel(club.boss.user, club.league.teams.get(name="Ants"), read(Shirts, {"players": numbers}))
    assert [ants.player(number)["id"] for number in (2, 3, 1)] == ids


def test_the_columns_follow_the_json(club, rivals):
    club.play(rivals[0], club.team("Orcs", "orc"), [casualty("home", 1, 2, "dead")])
    match = Match.objects.get(status="confirmed")
    assert not match.is_imported
    assert match.home_race == "human"
    assert match.away_race == "orc"
    assert Player.objects.exclude(gone=None).get().gone == "dead"
    assert Player.objects.get(team__name="Ants", number=1).status == "rostered"


@pytest.mark.slow
def test_an_archive_with_repeats_is_mended(club, rivals):
    club.play(*rivals)
    receipts = Receipt.objects.count()

    def share_a_shirt(rows):
        next(row for row in rows if row["team"] == 1 and row["number"] == 2)["number"] = 1

    def share_a_seed(rows):
        rows[0]["seed"] = 2

    archive = edited(archive_of(club.league), "players", share_a_shirt)
    archive = edited(archive, "entrants", share_a_seed)
    archive = edited(archive, "receipts", lambda rows: rows.append({**rows[0], "id": len(rows) + 1}))
    copy = arrived(person(), archive)
    assert shirts(copy) == list(range(1, 12))
    assert seeds(copy) == [("Ants", 1), ("Bees", 2)]
    assert Receipt.objects.filter(notice__league=copy).count() == receipts


def migration_before(app, name):
    names = sorted(path.stem for path in ROOT.glob(f"{app}/migrations/0*.py"))
    return app, next(earlier for earlier, later in pairwise(names) if later.endswith(name))


@pytest.mark.slow
@pytest.mark.sqlite
@pytest.mark.django_db(transaction=True)
def test_an_upgrade_mends_each_fault(club, rivals):
    club.play(*rivals)
    receipts = Receipt.objects.count()
    earlier = [
        migration_before("competitions", "mend_seeds_and_stages"),
        migration_before("teams", "columns_and_constraints"),
        migration_before("leagues", "one_receipt_per_member"),
    ]
    state = MigrationExecutor(connection).migrate(earlier)
    for fault in FAULTS:
        fault({model.__name__: model for model in state.apps.get_models()})
    call_command("migrate", verbosity=0)
    assert shirts(club.league) == list(range(1, 12))
    assert seeds(club.league) == [("Ants", 1), ("Bees", 2)]
    assert Receipt.objects.count() == receipts
    assert Stage.objects.get().competition.season.name == "Season 1"
    Season.objects.filter(name="Other").delete()
