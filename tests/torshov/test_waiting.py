"""Requests that meet a league which a long job, such as an import, has locked."""

from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from threading import Event

import pytest
from django.db import connection
from django.test import Client

from infrastructure import waiting
from leagues.locking import locked
from leagues.models import Post
from tests.support.api import Api
from tests.support.club import PASSWORD, Club, browser_of
from tests.support.forms import Forms, form_on

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.sqlite]


@pytest.fixture(autouse=True)
def _little_patience(monkeypatch):
    monkeypatch.setattr(waiting, "FIRST_WAITS_SECONDS", 0.3)
    monkeypatch.setattr(waiting, "OTHERS_WAIT_SECONDS", 0.1)
    yield
    waiting._lines.clear()


@contextmanager
def long_job_in(club):
    league_id, has_lock, is_done = club.league.pk, Event(), Event()

    def work():
        with locked(league_id):
            has_lock.set()
            is_done.wait()
        connection.close()

    with ThreadPoolExecutor(1) as pool:
        pool.submit(work)
        has_lock.wait()
        try:
            yield
        finally:
            is_done.set()


def post_news(club, title):
    api = Api(club.boss.user)
    api.client.raise_request_exception = False
    try:
        return api.send(
            "post", "news", {"Idempotency-Key": title}, league=club.slug, title=title, body="Text"
        )
    finally:
        connection.close()


@pytest.mark.slow
def test_a_crowd_of_writers_is_sent_away_and_can_send_again(club):
    titles = [f"Post {number}" for number in range(8)]
    with long_job_in(club), ThreadPoolExecutor(len(titles)) as pool:
        answers = list(pool.map(lambda title: post_news(club, title), titles))
    assert {
        (each.status_code, each["Retry-After"], each.json()["errors"][0]["code"]) for each in answers
    } == {(503, "2", "unavailable")}
    assert not Post.objects.exists()
    assert [post_news(club, title).status_code for title in titles] == [201] * len(titles)


def test_only_the_first_in_line_waits_on(club, monkeypatch):
    monkeypatch.setattr(waiting, "FIRST_WAITS_SECONDS", 60)
    with ThreadPoolExecutor(4) as pool:
        with long_job_in(club):
            sent = [pool.submit(post_news, club, f"Post {number}") for number in range(4)]
            finished = as_completed(sent)
            assert [next(finished).result().status_code for _ in range(3)] == [503] * 3
        assert next(finished).result().status_code == 201


def test_another_league_can_write_on_postgresql(club):
    other = Club(name="Other League")
    with long_job_in(club):
        status = post_news(other, "Elsewhere").status_code
    # SQLite has one lock for all leagues.
    assert status == {"postgresql": 201, "sqlite": 503}[connection.vendor]


def test_the_first_read_with_a_token_does_not_wait_to_note_its_use(club):
    token = Api().post("tokens", username=club.boss.user.username, password=PASSWORD)["token"]
    with long_job_in(club):
        assert Api(token=token).get(club.path)["slug"] == club.slug


def test_a_request_is_authenticated_and_read_before_it_waits(club):
    with long_job_in(club):
        assert Api(token="unknown").send("post", "news", league=club.slug).status_code == 401
        assert club.boss.client.post("/api/v1/news/", "{", content_type="application/json").status_code == 400


def test_a_form_that_is_sent_away_keeps_what_was_typed(club):
    browser, page = browser_of(club.boss), f"/leagues/{club.slug}/news/new/"
    browser.raise_request_exception = False
    typed = {"title": 'The "final" <b>', "body": "Two lines\r\nof text"}
    with long_job_in(club):
        refusal = browser.post(page, {**form_on(browser.get(page), typed)["values"], **typed})
    assert refusal.status_code == 503
    assert "no-store" in refusal["Cache-Control"]
    (kept,) = Forms(refusal.text).forms
    assert browser.post(page, kept["values"]).status_code == 302
    assert list(Post.objects.values_list("title", flat=True)) == [typed["title"]]
    assert Post.objects.get().body.splitlines() == ["Two lines", "of text"]


def test_the_page_that_sends_a_form_away_holds_no_password(club, monkeypatch):
    def busy(*arguments, **options):
        raise waiting.Busy

    monkeypatch.setattr("django.contrib.sessions.backends.db.SessionStore.save", busy)
    refusal = Client(raise_request_exception=False).post(
        "/accounts/login/", {"login": club.boss.user.username, "password": PASSWORD}
    )
    assert refusal.status_code == 503
    assert PASSWORD not in refusal.text
    assert "reload" in refusal.text
