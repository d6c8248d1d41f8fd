import base64
import hmac
import json
import re
from http.server import BaseHTTPRequestHandler, HTTPServer
from ipaddress import ip_address, ip_network
from threading import Event, Thread

import pytest
from django.utils import timezone
from django.utils.http import http_date

from leagues import tasks
from leagues.delivery import addresses, http, sending
from leagues.models import Channel, Delivery, Notice
from rulebook.errors import RuleError
from tests.support.club import browser_of, person, score
from tests.support.deliveries import news, wait, work
from tests.support.forms import submit


@pytest.fixture
def receiver(settings, monkeypatch):
    """Start a local mock that notes each request, and gives the answers that are queued on it, or
    else 204.
    """
    settings.WEBHOOK_NETWORKS, settings.SITE_URL = [ip_network("127.0.0.1/32")], "https://league.example.org"
    monkeypatch.setattr(sending, "queue_task", lambda *arguments: True)

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            server.got.append((self.headers, self.rfile.read(int(self.headers["Content-Length"]))))
            server.paths.append(self.path)
            status, headers, body = server.answers.pop(0) if server.answers else (204, {}, b"")
            while status == "drip" and not server.is_done.wait(0.05):
                self.wfile.write(b"H")
            self.send_response(204 if status == "drip" else status)
            for name, value in {**headers, "Content-Length": len(body)}.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *arguments):
            pass

    server = HTTPServer(("127.0.0.1", 0), Handler)
    server.got, server.paths, server.answers, server.is_done = [], [], [], Event()
    server.url, server.handle_error = (
        f"http://127.0.0.1:{server.server_port}/hook?wait=1",
        lambda *arguments: None,
    )
    Thread(target=server.serve_forever, args=[0.01]).start()
    yield server
    server.is_done.set()
    server.shutdown()
    server.server_close()


def discord_error(status, code):
    return status, {}, json.dumps({"message": "In Discord's words", "code": code}).encode()


def channel(club, receiver, kind="webhook", **rest):
    return club.boss.post("channels", league=club.slug, kind=kind, url=receiver.url, **rest)


@pytest.mark.parametrize(
    "address",
    [
        *(
            "127.0.0.1",
            "10.1.2.3",
            "172.16.0.1",
            "192.168.1.1",
            "169.254.0.1",
            "100.64.0.1",
            "0.0.0.0",
            "224.0.0.1",
        ),
        *(
            "::1",
            "::",
            "fe80::1",
            "fd00::1",
            "ff0e::1",
            "::ffff:10.0.0.1",
            "64:ff9b::a00:1",
            "2002:a00:1::",
            "::a00:1",
        ),
    ],
)
def test_a_private_address_is_barred_unless_the_admin_allows_it(address, settings):
    assert not addresses.is_allowed(ip_address(address))
    settings.WEBHOOK_NETWORKS = [ip_network("10.0.0.0/8")]
    is_inside = address in ("10.1.2.3", "::ffff:10.0.0.1", "64:ff9b::a00:1", "2002:a00:1::")
    assert addresses.is_allowed(ip_address(address)) == is_inside


def test_public_addresses_pass_and_a_name_with_one_private_address_does_not(monkeypatch):
    assert all(addresses.is_allowed(ip_address(each)) for each in ("93.184.216.34", "2606:4700::1"))
    answers = [(0, 0, 0, "", ("93.184.216.34", 443)), (0, 0, 0, "", ("10.0.0.1", 443))]
    monkeypatch.setattr(addresses.socket, "getaddrinfo", lambda *arguments, **options: answers)
    with pytest.raises(RuleError, match="private network"):
        addresses.resolve("hooks.example.org", 443)


@pytest.mark.parametrize(
    "url",
    [
        "",
        "ftp://example.org",
        "https://",
        "https://a:b@example.org",
        "http://a..b",
        "http://x/a b",
        "http://x:99999",
        "http://[::",
    ],
)
def test_an_address_must_be_a_whole_web_address(url):
    with pytest.raises(RuleError, match="whole address"):
        addresses.parsed(url)


def test_nothing_reaches_the_mock_once_its_network_is_no_longer_allowed(club, receiver, settings):
    made = channel(club, receiver)
    settings.WEBHOOK_NETWORKS = []
    club.boss.refused(
        "private_address", "post", "channels", league=club.slug, kind="webhook", url=receiver.url
    )
    news(club)
    work()
    (delivery,) = club.boss.all(f"channels/{made['id']}/deliveries")
    assert receiver.got == []
    assert delivery["state"] == "failed"
    assert "private network" in delivery["error"]


def test_a_webhook_gets_each_result_once_and_signed(club, rivals, receiver):
    secret = channel(club, receiver, topics=["result"])["secret"]
    match = club.play(*rivals, score(2, 1), close=False)
    assert receiver.got == []
    work()
    ((headers, body),) = receiver.got
    signed = f"{headers['webhook-id']}.{headers['webhook-timestamp']}.".encode() + body
    digest = hmac.digest(base64.b64decode(secret.removeprefix("whsec_")), signed, "sha256")
    assert headers["webhook-signature"] == f"v1,{base64.b64encode(digest).decode()}"
    data = json.loads(body)["data"]
    assert data["text"] == "Season 1, round 1: Ants 2–1 Bees"
    assert data["url"] == f"https://league.example.org/{match}/"
    assert rivals[0].coach.all("channels") == []


def test_a_failing_receiver_is_tried_again_and_at_last_given_up(club, receiver):
    channel(club, receiver)
    receiver.answers += [(500, {}, b""), (302, {"Location": receiver.url}, b""), (204, {}, b"")] + [
        (503, {}, b"")
    ] * 9
    news(club)
    for seconds, requests in ((0, 1), (30, 1), (31, 2), (301, 3), (9999, 3)):
        wait(seconds)
        work()
        assert len(receiver.got) == requests
    news(club)
    for _day in range(9):
        work()
        wait(86_400)
    assert list(Delivery.objects.values_list("state", "attempts")) == [("failed", 7), ("sent", 3)]


def test_a_receiver_that_never_finishes_its_answer_is_cut_off(club, receiver, monkeypatch):
    monkeypatch.setattr(http, "ANSWER_SECONDS", 0.3)
    channel(club, receiver)
    receiver.answers.append(("drip", {}, b""))
    news(club)
    news(club)
    work()
    assert len(receiver.got) == 1
    assert list(Delivery.objects.values_list("state", "attempts")) == [("pending", 0), ("pending", 1)]


def test_discord_pings_no_one_and_keeps_to_its_size(club, receiver):
    channel(club, receiver, "discord")
    news(club, "@everyone <@&1> [x](https://example.org)")
    news(club)
    club.league.notices.filter(text__key="news_announced").update(text="🏈" * 1500)
    work()
    wait(2)
    work()
    first, second = (json.loads(body) for _headers, body in receiver.got)
    assert first["allowed_mentions"] == {"parse": []}
    assert not any(part in first["content"] for part in ("@everyone", "<@&", "[x]", "https://example.org"))
    assert 1990 < len(second["content"].encode("utf-16-le")) // 2 <= 2000


def test_discords_rate_limits_are_followed_and_a_deleted_webhook_is_left_alone(club, receiver):
    made = channel(club, receiver, "discord")
    receiver.answers += [
        (429, {}, b'{"retry_after": 20.5}'),
        (204, {"X-RateLimit-Remaining": 0, "X-RateLimit-Reset-After": 40}, b""),
        discord_error(404, 10015),
    ]
    for _each in range(3):
        news(club)
    for seconds, requests in ((0, 1), (10, 1), (11, 2), (30, 2), (11, 3), (9999, 3)):
        wait(seconds)
        work()
        assert len(receiver.got) == requests
    assert not club.boss.get(f"channels/{made['id']}")["is_active"]


def test_a_receiver_that_keeps_asking_for_a_pause_gets_everything_in_order(club, receiver):
    channel(club, receiver, "discord")
    receiver.answers += [(429, {"Retry-After": 3}, b"")] * 10
    for title in ("First", "Second"):
        club.boss.post("news", league=club.slug, title=title)
    for _each in range(14):
        work()
        wait(6)
    assert [b"First" in body for _headers, body in receiver.got] == [True] * 11 + [False]


def test_a_delivery_is_queued_after_the_commit_or_else_by_the_sweep(
    club, receiver, monkeypatch, django_capture_on_commit_callbacks
):
    queued = []
    monkeypatch.setattr(sending, "queue_task", lambda name, row: queued.append(row))
    channel(club, receiver)
    with django_capture_on_commit_callbacks(execute=True):
        news(club)
        assert queued == []
    tasks.sweep()
    assert queued == [Delivery.objects.get(due_at__lte=timezone.now()).pk] * 2


def test_a_pause_that_a_failing_receiver_asks_for_is_kept(club, receiver):
    channel(club, receiver)
    in_five_hours = http_date(timezone.now().timestamp() + 5 * 3600)
    receiver.answers += [(503, {"Retry-After": 7200}, b""), (503, {"Retry-After": in_five_hours}, b"")]
    news(club)
    for seconds, requests in ((0, 1), (7000, 1), (201, 2), (17_000, 2), (1001, 3)):
        wait(seconds)
        work()
        assert len(receiver.got) == requests
    assert len({headers["webhook-id"] for headers, _body in receiver.got}) == 1


def test_a_notice_that_gets_an_earlier_one_s_id_after_a_restore_has_a_new_webhook_id(club, receiver):
    channel(club, receiver)
    news(club)
    work()
    lost = Notice.objects.get().pk
    Notice.objects.all().delete()
    notice = club.league.notices.create(pk=lost, kind="news", text="After the restore", path="/")
    notice.deliveries.create(channel=Channel.objects.get())
    work()
    first, second = (headers["webhook-id"] for headers, _body in receiver.got)
    assert first != second
    assert "." not in second


def test_discord_is_told_who_sends_and_asked_to_confirm(club, receiver):
    receiver.url += "&thread_id=7"
    channel(club, receiver, "discord")
    news(club)
    work()
    assert receiver.paths == ["/hook?wait=true&thread_id=7"]
    assert re.match(r"DiscordBot \(https://league.example.org, [0-9.]+\)", receiver.got[0][0]["User-Agent"])


@pytest.mark.parametrize(
    "answer",
    [(403, {}, b"error code: 1010"), (404, {}, b"<html>"), (410, {}, b"[]"), discord_error(403, 40333)],
)
def test_a_refusal_from_what_stands_in_front_of_discord_is_tried_again(club, receiver, answer):
    channel(club, receiver, "discord")
    receiver.answers.append(answer)
    news(club)
    work()
    wait(61)
    work()
    assert Channel.objects.get().is_active is True
    assert Delivery.objects.get().state == "sent"


@pytest.mark.parametrize(
    ("kind", "answer", "advice"),
    [
        ("discord", discord_error(404, 10015), "no such webhook"),
        ("discord", discord_error(401, 50027), "Copy the whole of it"),
        ("discord", discord_error(400, 220001), "forum channel. Make a post there, and add ?thread_id="),
        ("webhook", (410, {}, b""), "answered 410"),
    ],
)
def test_the_commissioners_hear_why_a_channel_is_switched_off(club, rivals, receiver, kind, answer, advice):
    made = channel(club, receiver, kind)
    channel(club, receiver, topics=["request"])
    receiver.answers.append(answer)
    news(club)
    news(club)
    work()
    wait(9999)
    work()
    assert len(receiver.got) == 1
    assert club.boss.get(f"channels/{made['id']}")["is_active"] is False
    (notice,) = club.boss.all("notices")
    assert advice in notice["text"]
    assert notice["path"] == f"/channels/{made['id']}/"
    assert {each["kind"] for each in rivals[0].coach.all("notices")} == {"news"}


def test_a_stale_page_does_not_switch_a_channel_back_on(club, receiver):
    path, browser = f"/channels/{channel(club, receiver)['id']}/", browser_of(club.boss)
    page = browser.get(path)
    Channel.objects.update(is_active=False)
    assert submit(browser, path, {"topics": ["news"]}, on=page).status_code == 400
    assert not Channel.objects.get().is_active


def test_the_commissioners_hear_once_a_day_of_notices_that_were_given_up(club, receiver):
    channel(club, receiver, "discord")
    receiver.answers += [(403, {}, b"")] * 14
    news(club)
    news(club)
    for _turn in range(14):
        work()
        wait(86_400)
    (notice,) = club.boss.all("notices")
    assert len(receiver.got) == 14
    assert "answered 403" in notice["text"]
    assert Channel.objects.get().is_active


def test_notices_come_in_the_site_to_all_but_their_author(club, rivals):
    ants, bees = rivals
    post = news(club)
    assert club.boss.all("notices") == []
    assert person().all("notices") == []
    (notice,) = bees.coach.all("notices", is_read=False)
    assert browser_of(ants.coach).get(f"/notices/{notice['id']}/").status_code == 404
    assert browser_of(bees.coach).get(f"/notices/{notice['id']}/").url == f"/news/{post['id']}/"
    assert bees.coach.all("notices", is_read=False) == []
    ants.coach.refused("not_a_commissioner", "patch", f"news/{post['id']}", title="Mine")
    club.boss.patch(club.path, is_public=False)
    assert person().all("news") == []
