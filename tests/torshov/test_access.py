"""Every route, as everyone. The expectations are the tables in `tests/support/access`."""

import gc
from urllib.parse import urljoin

import pytest
from django.db import connection

from accounts.services import create_token
from leagues.models import Channel, League
from tests.support import schema
from tests.support.access import texts
from tests.support.access.expectations import OUTSIDERS, PEOPLE, WHO, expectations, route_of, routes
from tests.support.access.scene import Scene
from tests.support.access.walker import Walker, rolled_back
from tests.support.club import browser_of
from tests.support.forms import Forms
from tests.support.fuzzing import Fuzzer
from tests.support.tour import CONFIDENTIAL, MARK

pytestmark = [pytest.mark.django_db, pytest.mark.slow]
EVERYTHING = ("site", "pages", "api")


@pytest.fixture(scope="module")
def walker(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), rolled_back():
        made = Walker(Scene())
        # Else the collector goes through the rulesets and the schema again every few requests.
        gc.freeze()
        yield made
        gc.unfreeze()


def report(faults):
    assert not faults, "\n".join(["", *dict.fromkeys(faults)])


def test_every_route_and_method_has_an_expectation(walker):
    expected = {(route_of(row.url(walker.scene.names)), row.method) for row in expectations(*EVERYTHING)}
    # Every walk reads it, once: it takes seconds to make.
    expected.add((route_of("/api/v1/schema/"), "GET"))
    known = {route for route, _method in expected}
    report(
        [route for route, _methods in routes() if route not in known]
        + [
            f"{each} {route}"
            for route, methods in routes()
            for each in methods
            if (route, each) not in expected
        ]
    )


def permission_faults(row, role, reply):
    is_refused = reply.status == 403 or reply.is_hidden
    if role not in WHO[row.who]:
        if not (is_refused or reply.is_empty_list or reply.status == row.refusal):
            yield f"is not refused: {reply}"
        if reply.wrote:
            yield "is refused, and writes"
    elif is_refused or (reply.status >= 400 and reply.status != row.status):
        yield f"is refused: {reply}"
    elif reply.wrote and (reply.status >= 400 or (row.method == "GET" and not row.writes)):
        yield "writes"


def content_faults(row, reply, names):
    path = row.url(names).partition("?")[0]
    yield from texts.faults_in(reply.response, reply.content)
    if row.is_api:
        yield from schema.reply_faults(row.method, path, reply.response, reply.content)
        yield from schema.request_faults(row.method, path, row.data(names))
    elif "default-src 'self'" not in reply.response.get("Content-Security-Policy", ""):
        yield "has no content security policy"


def test_each_person_can_do_what_the_manual_says_and_nothing_more(walker):
    scene, faults = walker.scene, []
    rows, channel = list(expectations(*EVERYTHING)), Channel.objects.get(pk=scene.names["channel"])
    posted_to = {route_of(row.url(scene.names)) for row in rows if row.method == "POST" or row.kind == "OPEN"}
    secrets = dict.fromkeys(PEOPLE[1:], (channel.url, channel.secret, scene.names["invitation"]))
    secrets |= {role: (*secrets[role], CONFIDENTIAL) for role in OUTSIDERS}
    # Who may does not depend on the database, so PostgreSQL gets each query once and each refusal once.
    roles = PEOPLE if connection.vendor == "sqlite" else ("boss", "stranger")
    for row in rows:
        url, seen = row.url(scene.names), set()
        for role in roles:
            reply = walker.send(row, scene.people(row.names)[role])
            found = list(permission_faults(row, role, reply))
            found += [
                f"shows {s}" for s in secrets.get(role, ()) if s.encode() in reply.content and s not in url
            ]
            if reply.content not in seen and (role in ("boss", "visitor") or reply.status < 300):
                seen.add(reply.content)
                found += content_faults(row, reply, scene.names)
            if role == "boss":
                actions = {route_of(urljoin(url, each)) for form in reply.forms for each in form["targets"]}
                found += [f"has a form for {each}, with no expectation" for each in actions - posted_to]
            faults += [f"{row}, as {role}, {fault}" for fault in found]
    report(faults)


def outside_faults(walker, rows, send, hidden):
    """The replies must be those of a site that never had the league."""
    replies = [send(row) for row in rows]
    with rolled_back():
        walker.scene.remove_league()
        replies_without = [send(row) for row in rows]
    for row, reply, without in zip(rows, replies, replies_without, strict=True):
        is_about_it = row.names and not row.names[0].startswith("foreign")
        if is_about_it and not (hidden(reply) or reply.is_empty_list or "by-teams" in row.address):
            yield f"{row} is not hidden: {reply}"
        elif MARK.encode() in reply.content or reply.looks != without.looks:
            yield f"{row} gives the league away: {reply}, against {without}"


@pytest.mark.parametrize("role", OUTSIDERS)
def test_to_an_outsider_a_private_league_is_one_that_does_not_exist(walker, role):
    League.objects.filter(slug=walker.scene.club.slug).update(is_public=False)
    rows, person = list(expectations("pages", "api")), walker.scene.people([])[role]
    report(list(outside_faults(walker, rows, lambda row: walker.send(row, person), lambda r: r.is_hidden)))


def test_a_token_held_to_another_league_sees_nothing_of_this_one(walker):
    scene = walker.scene
    _token, held = create_token(scene.club.boss.user, "Held", league=scene.other_club.slug)
    rows = list(expectations("api"))
    report(
        list(outside_faults(walker, rows, lambda row: walker.send(row, token=held), lambda r: r.is_hidden))
    )


def test_a_read_only_token_writes_nowhere(walker):
    _token, read_only = create_token(walker.scene.club.boss.user, "Reader", is_read_only=True)
    rows = [row for row in expectations("site", "api") if row.is_api and row.method != "GET"]
    replies = {row: walker.send(row, token=read_only) for row in rows}
    report([f"{row}: {reply}" for row, reply in replies.items() if reply.status != 403 or reply.wrote])


def test_a_short_run_of_schemathesis_finds_nothing(walker):
    """`scripts/fuzz_api.py` is the long one."""
    fuzzer = Fuzzer(walker, seed=1)
    for operation in fuzzer.operations(r"/v1/(news|stats/players|matches/\{id\}/events)/$"):
        fuzzer.run(operation, examples=4)
    assert fuzzer.faults == {}
    assert bool(fuzzer.reached)


def test_every_form_survives_nonsense(walker):
    # Only these two mean something else to PostgreSQL.
    kinds = ["\x00", "9" * 30] if connection.vendor == "postgresql" else ["9" * 30, "", "-1", "x.y:²"]
    boss, tried = browser_of(walker.scene.club.boss), set()
    for name, path in walker.scene.tour.pages().items():
        page = boss.get(path)
        assert page.status_code == 200, name
        assert texts.faults_in(page, page.content) == [], name
        forms = [(form, each) for form in Forms(page.text).forms for each in sorted(form["targets"])]
        for form, target in forms:
            action, fields = urljoin(path, target), frozenset(filter(None, form["names"]))
            # The same form is on many pages, and on one page for each of its rows.
            if (route_of(action), fields) not in tried:
                tried.add((route_of(action), fields))
                for nonsense in kinds:
                    session = boss.cookies["sessionid"].value
                    with rolled_back():
                        assert boss.post(action, dict.fromkeys(fields, nonsense)).status_code < 500, name
                    boss.cookies["sessionid"] = session
