"""The schema as a whole. `test_access.py` holds each endpoint's requests and replies against it."""

import json
import re

import pytest

from tests.support.schema import published, reply_faults, request_faults

COMPONENT = "#/components/schemas/"


@pytest.mark.slow
def test_every_reference_leads_to_a_component():
    wanted = set(re.findall(f'"{COMPONENT}([^"]+)"', json.dumps(published())))
    assert wanted - set(published()["components"]["schemas"]) == set()


def test_null_is_written_as_openapi_3_1_has_it():
    assert '"nullable"' not in json.dumps(published())


def test_two_classes_of_one_name_each_keep_their_own_shape():
    # A table's row has games, and a challenge is a game too.
    assert request_faults("POST", "/api/v1/stages/1/fixtures/", {"team": 1, "opponent": 2}) == []
    assert request_faults("POST", "/api/v1/stages/1/fixtures/", {"match": 1, "outcome": "win"}) != []


def test_a_patch_needs_only_what_changes():
    assert request_faults("PATCH", "/api/v1/leagues/oslo/", {"is_public": False}) == []
    assert request_faults("POST", "/api/v1/leagues/", {"is_public": False}) != []


def test_a_body_may_have_a_version_only_where_one_is_checked():
    event = {"kind": "touchdown", "side": "home", "version": 3}
    assert request_faults("POST", "/api/v1/matches/1/events/", event) == []
    assert request_faults("PATCH", "/api/v1/players/ab/", {"name": "Ada", "version": 3}) == []
    assert request_faults("PATCH", "/api/v1/leagues/oslo/", {"version": 3}) == []
    assert request_faults("PATCH", "/api/v1/news/1/", {"title": "Cup", "version": 3}) != []


def test_every_operation_may_answer_that_the_database_is_away():
    operations = [each for path in published()["paths"].values() for each in path.values()]
    assert operations
    assert [each["operationId"] for each in operations if "503" not in each["responses"]] == []


def test_a_reply_outside_the_schema_is_noticed(client):
    response = client.get("/api/v1/rulesets/")
    assert reply_faults("GET", "/api/v1/rulesets/", response, response.content) == []
    assert reply_faults("GET", "/api/v1/rulesets/", response, b'{"id": "bb2025"}') != []
