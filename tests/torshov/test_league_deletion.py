import pytest
from django.apps import apps

from accounts.services import create_token
from import_export.models import Import
from leagues.locking import locked
from rulebook.errors import RuleError
from tests.support.api import BOOKS
from tests.support.club import Club, browser_of
from tests.support.tour import Tour
from torshov.league_deletion.deleting import delete_league

pytestmark = pytest.mark.django_db


def every_row():
    models = [model for app in (*BOOKS, "transfer") for model in apps.get_app_config(app).get_models()]
    return {
        model._meta.label: set(model.objects.values_list("pk", flat=True))
        for model in models
        if model._meta.app_label != "accounts" and model.__name__ != "RulesDocument"
    }


@pytest.mark.slow
def test_a_deleted_league_leaves_nothing_and_takes_nothing_of_another():
    other = Club(name="Elsewhere")
    other.play(other.team("Kites"), other.team("Larks"))
    before, club = every_row(), Club()
    tour = Tour(club)
    club.resolve(f"corrections/{tour.revision}/undo")
    league, address = club.league, f"{club.path}/delete"
    create_token(club.boss.user, "Held", league=club.slug)

    club.boss.refused("wrong_name", "post", address, name="Elsewhere")
    tour.teams[0].coach.refused("not_a_commissioner", "post", address, name=league.name)
    club.boss.refused("import_running", "post", address, name=league.name)
    Import.objects.filter(pk=tour.importing).delete()
    assert browser_of(club.boss).post(f"/{address}/", {"name": league.name.upper()}).url == "/"

    assert every_row() == before
    assert not club.boss.user.tokens.filter(name="Held").exists()
    with pytest.raises(RuleError, match="has been deleted"), locked(league.pk):
        pass


def test_a_limited_token_cannot_delete_its_league(club):
    user = club.boss.user
    user.token = create_token(user, "Held", league=club.slug)[0]
    with pytest.raises(RuleError, match="token"):
        delete_league(user, club.league, club.league.name)
    user.token = None
