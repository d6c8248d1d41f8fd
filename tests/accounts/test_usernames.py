from importlib import import_module

import pytest
from django.apps import apps
from django.contrib.auth.hashers import make_password
from django.test import Client

from accounts.models import User
from tests.support.api import Api
from tests.support.club import PASSWORD

pytestmark = pytest.mark.django_db


def signs_in_as(login, password):
    client = Client()
    client.post("/accounts/login/", {"login": login, "password": password})
    return client.get("/api/v1/accounts/me/").json().get("username")


@pytest.mark.parametrize(("first", "second"), [("Øyvind", "øyvind"), ("Иван", "ИВАН"), ("kari", "ｋａｒｉ")])
def test_a_name_is_one_account_however_it_is_written(first, second):
    Api().post("accounts", username=first, password=PASSWORD)
    assert (
        "exists"
        in Api().refused("invalid", "post", "accounts", username=second, password=PASSWORD)["message"]
    )
    assert signs_in_as(second, PASSWORD) == first
    assert Api().post("tokens", username=second, password=PASSWORD)["username"] == first


def test_two_accounts_that_a_database_already_had_are_both_kept():
    User.objects.bulk_create(
        User(username=name, folded_name=str(number), password=make_password(f"phrase {number}"))
        for number, name in enumerate(["Øyvind", "øyvind"])
    )
    import_module("accounts.migrations.0004_site_and_usernames").fold_names(apps, None)
    assert [user.folded_name for user in User.objects.all()] == ["øyvind", "øyvind"]
    Api().refused("invalid", "post", "accounts", username="ØYVIND", password=PASSWORD)
    assert signs_in_as("Øyvind", "phrase 0") == "Øyvind"
    assert signs_in_as("øyvind", "phrase 1") == "øyvind"
    assert signs_in_as("Øyvind", "phrase 1") is None
