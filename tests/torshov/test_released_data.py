"""What the first release stored opens whole, and gives the answers that it gave then."""

import gzip
import json
import re
import subprocess
from contextlib import nullcontext

import pytest
from django.core.management import call_command
from django.db import connection

from leagues.models import League
from tests.support.club import person
from tests.support.hosted import Web
from tests.support.pseudo_language import pseudo_language
from tests.support.served import TORSHOV, options_for, served
from tests.support.shared import shared
from torshov.verification import faults

pytestmark = [pytest.mark.slow, pytest.mark.sqlite]


def released(name):
    return gzip.decompress(shared(f"releases/c218cce/{name}.gz").read_bytes())


def lost(then, now, path="", in_any_order=False):
    """Yield where today's answer lacks a key of the old one, or has another value. New keys are welcome."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            yield from lost(value, now.get(key, "(gone)"), f"{path}.{key}", in_any_order)
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        unmatched = list(now)
        for number, old in enumerate(then):
            alike = (new for new in unmatched if in_any_order and not any(lost(old, new, path, True)))
            unmatched.remove(new := next(alike, unmatched[0]))
            yield from lost(old, new, f"{path}.{number}", in_any_order)
    elif then != now:
        yield f"{path}: {then!r:.100} became {now!r:.100}"


def as_in_an_archive(answer):
    """An archive has no accounts, and its players get new ids."""
    return json.loads(
        re.sub(r"\b[0-9a-f]{12}\b", "PLAYER", answer),
        object_hook=lambda fields: {k: v for k, v in fields.items() if k not in ("PLAYER", "has_login")},
    )


def outline(schema):
    """Return the names that a program relies on: routes, their parameters, and the keys of requests and
    answers.
    """

    def keys(part, above):
        if name := part.get("$ref", "").rpartition("/")[2]:
            if name not in above:
                yield from keys(schema["components"]["schemas"][name], (*above, name))
            return
        for inner in (*part.get("allOf", ()), *part.get("anyOf", ()), *part.get("oneOf", ())):
            yield from keys(inner, above)
        if "items" in part:
            yield from keys(part["items"], above)
        for key, inner in part.get("properties", {}).items():
            yield key
            yield from (f"{key}.{below}" for below in keys(inner, above))

    names = set()
    for path, operations in schema["paths"].items():
        for method, operation in operations.items():
            route = f"{method} {path}"
            names |= {route, *(f"{route} ?{each['name']}" for each in operation.get("parameters", ()))}
            for role, body in {"request": operation.get("requestBody", {}), **operation["responses"]}.items():
                for content in body.get("content", {}).values():
                    names |= {f"{route} {role} {key}" for key in keys(content["schema"], ())}
    return names


@pytest.mark.skipif(connection.vendor != "sqlite", reason="the sample is a SQLite database")
def test_its_database_gives_the_same_answers(tmp_path):
    then = json.loads(released("api-answers.json"))
    (data := tmp_path / "data").mkdir()
    (data / "torshov.sqlite3").write_bytes(released("site.sqlite3"))
    with served(options_for(data), "--processes", "1") as server:
        now = {path: json.loads(Web(server).fetch("GET", f"/api/v1{path}").body) for path in then}
    assert list(lost(then, now)) == []
    assert ": clean" in subprocess.run([*TORSHOV, "verify"], **options_for(data), check=True).stdout


@pytest.mark.django_db(transaction=True, reset_sequences=True)
def test_its_archive_gives_the_same_answers(client):
    then = as_in_an_archive(released("api-answers.json").decode())
    call_command("import", shared("releases/c218cce/league.zip"), league="demo-league")
    League.objects.update(is_public=True)
    now = {path: as_in_an_archive(client.get(f"/api/v1{path}").text) for path in then}
    assert list(lost(then, now, in_any_order=True)) == []
    assert faults(League.objects.get()) == []


@pytest.mark.django_db
def test_a_correction_that_changes_nothing_lists_nothing_in_any_language():
    call_command("import", shared("releases/c218cce/league.zip"), league="demo-league")
    league, boss = League.objects.get(), person("boss")
    league.members.filter(pk=league.members.filter(is_commissioner=True)[0].pk).update(user=boss.user)
    for match in league.matches.filter(status="confirmed").order_by("-played_at")[:4]:
        boss.post(f"matches/{match.pk}/draft")
        for language in (nullcontext, pseudo_language):
            with language():
                preview = boss.post(f"matches/{match.pk}/correction/preview")
            assert preview["differences"] == []
            assert preview["table"] == []
            for team in preview["teams"]:
                assert team["entries_removed"] == []
                assert team["entries_added"] == []
                assert team["differences"] == []
                assert team["conflicts"] == []


def test_its_ruleset_file_gives_the_same_rules(club):
    club.boss.put(f"{club.path}/ruleset/file", content=released("ruleset.yaml").decode())
    then = json.loads(released("api-answers.json"))["/leagues/demo-league/ruleset/"]
    assert list(lost(then, club.boss.get(f"{club.path}/ruleset"))) == []


def test_its_routes_and_their_keys_are_all_there(client, db):
    now = client.get("/api/v1/schema/?format=json").json()
    assert sorted(outline(json.loads(released("openapi.json"))) - outline(now)) == []
