"""Notices by e-mail, through a real mail server, and the link that stops them."""

import pytest
from django.test import Client

from leagues.models import Delivery, Member
from tests.support.club import person
from tests.support.deliveries import news, wait, work
from tests.support.mail import SITE, give_address


@pytest.fixture
def ants(rivals, smtp):
    give_address(rivals[0].coach.user, "ants@example.org")
    return rivals[0]


def test_notices_go_to_confirmed_addresses_of_those_who_want_them(club, rivals, ants, smtp):
    cats = club.team("Cats")
    give_address(rivals[1].coach.user, "bees@example.org", is_confirmed=False)
    give_address(cats.coach.user, "cats@example.org")
    cats.coach.patch(f"members/{cats.member}", wants_mail=False)
    news(club, "Finalé\nBcc: x@example.org")
    work()
    assert smtp.offered == ["ants@example.org"]
    assert smtp.inbox[0]["Subject"].strip() == "[Test League] News: Finalé Bcc: x@example.org"


def test_a_waiting_notice_does_not_follow_a_change_to_an_unconfirmed_address(club, ants, smtp):
    news(club)
    ants.coach.user.emailaddress_set.all().delete()
    give_address(ants.coach.user, "other@example.org", is_confirmed=False)
    work()
    assert smtp.offered == []


@pytest.mark.parametrize("step", ["to_recipient", "to_message"])
@pytest.mark.parametrize(("reply", "tries", "state"), [("550 No", 1, "failed"), ("451 Later", 2, "sent")])
def test_only_a_passing_refusal_is_tried_again(club, ants, smtp, step, reply, tries, state):
    setattr(smtp, step, reply)
    news(club)
    work()
    setattr(smtp, step, None)
    wait(61)
    work()
    assert len(smtp.offered) == tries
    assert Delivery.objects.get().state == state


def test_notices_wait_until_the_site_s_own_password_is_mended(club, ants, smtp):
    smtp.start("smtp://site:wrong@{server}", "starttls")
    news(club)
    work()
    smtp.start("smtp://site:right@{server}", "starttls")
    wait(61)
    work()
    assert len(smtp.inbox) == 1


@pytest.mark.slow
def test_a_server_that_hangs_costs_one_time_out_for_all_that_waits(club, ants, smtp, settings):
    smtp.to_recipient, settings.EMAIL_TIMEOUT = "hang", 0.5
    for _each in range(3):
        news(club)
    work()
    assert sorted(Delivery.objects.values_list("attempts", flat=True)) == [0, 0, 1]
    smtp.to_recipient, settings.EMAIL_TIMEOUT = None, 10
    wait(61)
    work()
    assert len(smtp.inbox) == 3


def test_a_mail_program_unsubscribes_with_one_post_and_no_cookie(club, ants, smtp):
    club.boss.patch(club.path, is_public=False)
    news(club)
    work()
    (mail,), link, stranger = smtp.inbox, smtp.last_link(), Client(enforce_csrf_checks=True)
    assert mail["List-Unsubscribe"].strip() == f"<{SITE}{link}>"
    assert mail["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    assert "Stop these e-mails" in stranger.get(link).text
    assert Member.objects.get(pk=ants.member).wants_mail

    for _twice in range(2):
        assert stranger.post(link, {"List-Unsubscribe": "One-Click"}).status_code == 200
    news(club)
    work()
    assert len(smtp.inbox) == 1

    stranger.post(link, {"again": ""})
    news(club)
    work()
    assert len(smtp.inbox) == 2


def test_the_link_has_no_power_over_anyone_else(club, rivals, ants, smtp):
    news(club)
    work()
    link, bees = smtp.last_link(), rivals[1]
    altered = link.replace(f"{ants.member}-{ants.coach.user.pk}:", f"{bees.member}-{bees.coach.user.pk}:")
    assert Client().post(altered).status_code == 404
    Member.objects.filter(pk=ants.member).update(user=person().user)
    assert Client().post(link).status_code == 404
    assert not Member.objects.filter(wants_mail=False).exists()
