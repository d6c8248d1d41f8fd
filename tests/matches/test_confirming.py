from datetime import timedelta

import pytest
from django.utils import timezone

from leagues.models import Receipt
from matches.models import Match
from matches.tasks import confirm_overdue
from tests.support.club import browser_of, score, touchdown
from tests.support.forms import submit


@pytest.fixture
def match(club, rivals):
    """The Ants' coach has submitted a 1-0 win."""
    path = club.fixture(*rivals)
    club.report(path, score(1, 0), by=rivals[0].coach)
    return path


@pytest.mark.slow
def test_the_opponent_confirms_with_a_pin_on_the_submitters_phone(club, rivals, match):
    ants, bees = rivals
    ants.coach.refused("no_pin", "post", f"{match}/confirm", pin="1234")
    browser = browser_of(ants.coach)
    assert f"/{match}/pin/" not in browser.get(f"/{match}/").text
    bees.coach.put("accounts/me/pin", pin="4321")
    club.league.members.filter(pk=bees.member).update(name="Bea")
    assert f"/{match}/pin/" in browser.get(f"/{match}/").text
    assert "not the PIN of Bea. Tries left: 4." in submit(browser, f"/{match}/pin/", {"pin": "1234"}).text
    assert submit(browser, f"/{match}/pin/", {"pin": "4321"}).url == f"/{ants.path}/post-match/"
    confirmed = club.boss.all(f"{club.path}/log", search="Confirmed")[0]
    assert confirmed["actor"] == bees.member
    assert "By PIN" in confirmed["reason"]


@pytest.mark.slow
def test_five_wrong_guesses_lock_a_pin_until_its_owner_sets_another(rivals, match):
    ants, bees = rivals
    bees.coach.put("accounts/me/pin", pin="4321")
    for guess in range(5):
        ants.coach.refused(
            "wrong_pin", "post", f"{match}/confirm", pin=f"000{guess}", headers={"Idempotency-Key": "k"}
        )
    ants.coach.refused("pin_locked", "post", f"{match}/confirm", pin="4321")
    bees.coach.put("accounts/me/pin", pin="9999")
    assert ants.coach.post(f"{match}/confirm", pin="9999")["status"] == "confirmed"


@pytest.mark.slow
def test_a_change_after_submission_voids_the_confirmation(club, rivals, match):
    ants, bees = rivals
    away = browser_of(bees.coach)
    seen = away.get(f"/{match}/")
    ants.coach.post(f"{match}/events", **touchdown("home"))
    bees.coach.refused("not_submitted", "post", f"{match}/confirm")
    ants.coach.post(f"{match}/submit")
    submit(away, f"/{match}/", {"version": seen.context["match"].version}, on=seen)
    assert club.boss.get(match)["status"] == "submitted"
    submit(away, f"/{match}/", {"version": club.boss.get(match)["version"]})
    assert club.boss.get(match)["status"] == "confirmed"
    assert ants.player(1)["spp"] == 6


@pytest.mark.slow
def test_a_dispute_needs_a_comment_and_is_ruled_by_a_commissioner(club, rivals, match):
    ants, bees = rivals
    bees.coach.refused("required", "post", f"{match}/dispute", comment="")
    ants.coach.refused("own_report", "post", f"{match}/dispute", comment="Hm")
    submit(browser_of(bees.coach), f"/{match}/dispute/", {"comment": "We scored too"})
    assert ants.coach.get(match)["dispute"] == "We scored too"
    assert "is disputed" in browser_of(club.boss).get("/").text
    ants.coach.refused("disputed", "post", f"{match}/submit")
    club.boss.post(f"{match}/events", **touchdown("away"))
    club.boss.post(f"{match}/submit")
    club.boss.post(f"{match}/confirm")
    assert club.points() == {"Ants": 1, "Bees": 1}


@pytest.mark.parametrize(
    ("setting", "days", "disputed", "status"),
    [
        (None, 99, False, "submitted"),
        (3, 2, False, "submitted"),
        (3, 3, False, "confirmed"),
        (3, 9, True, "disputed"),
    ],
)
def test_a_league_may_confirm_automatically(club, rivals, match, setting, days, disputed, status):
    club.boss.patch(club.path, auto_confirm_days=setting)
    if disputed:
        rivals[1].coach.post(f"{match}/dispute", comment="No")
    Match.objects.update(submitted_at=timezone.now() - timedelta(days=days))
    confirm_overdue()
    confirm_overdue()
    assert club.boss.get(match)["status"] == status
    assert club.points()["Ants"] == (3 if status == "confirmed" else 0)


@pytest.mark.slow
def test_a_commissioner_closes_a_silent_coachs_post_match(club):
    ants, bees = club.team("Ants", players=[{"spp": 30}], size=10, treasury=300_000), club.team("Bees")
    match = club.play(ants, bees, score(1, 0), close=False)
    ants.coach.refused("not_a_commissioner", "post", f"{match}/home/post-match/close")
    assert club.boss.post(f"{match}/home/post-match/close")["step"] is None
    # 33 SPP force random skills at 3, 4, 6 and then no more: 20 is short of the next 24.
    assert ants.player(1)["spp"] == 20
    assert len(ants.player(1)["gained_skills"]) == 3
    assert ants["phase"] == "free"
    assert len(ants["roster"]["players"]) == 10
    assert club.boss.all("entries", team=ants.id)[0]["kind"] == "expensive_mistakes"


def test_a_step_sent_twice_does_not_run_the_next_one(club, rivals):
    ants, bees = rivals
    match = club.play(ants, bees, score(1, 0), close=False)
    ants.coach.post(f"{match}/home/post-match", step="fans", dice={"fans": 2})
    ants.coach.refused("wrong_step", "post", f"{match}/home/post-match", step="fans", dice={"fans": 2})
    assert ants["fans"] == 3


@pytest.mark.slow
def test_the_coach_who_finishes_second_can_still_draw_their_own_mvp(club, rivals, match):
    ants, bees = rivals
    nominees = {"away.mvps.0.nominees": list("123456"), "away.mvps.0.dice.mvp": "2"}
    submit(browser_of(bees.coach), f"/{match}/finish/", nominees)
    ants.coach.post(f"{match}/confirm")
    assert [team.player(number)["spp"] for team, number in ((ants, 11), (bees, 11), (bees, 2))] == [4, 0, 4]


@pytest.mark.slow
def test_a_stale_finish_page_takes_the_other_coachs_entries_and_keeps_its_own(club, rivals):
    ants, bees = rivals
    match = club.opened(ants, bees)
    page, home, away = f"/{match}/finish/", browser_of(ants.coach), browser_of(bees.coach)
    older = away.get(page)
    submit(home, page, {"home.mvps.0.player": "4", "home.stalled": "on", "away.mvps.0.player": "1"})
    refused = submit(away, page, {"away.mvps.0.player": "5"}, on=older)
    assert "Someone saved “#1 Human Lineman” here meanwhile" in refused.text
    assert submit(away, page, on=refused).status_code == 302
    assert "This is not what the coach" not in home.get(f"/{match}/").text
    report = ants.coach.post(f"{match}/confirm")["report"]
    assert report["home"]["stalled"] is True
    assert ants.player(4)["spp"] == 4
    assert bees.player(5)["spp"] == 4


def test_a_coach_is_shown_what_a_resubmission_changed_on_their_side(rivals, match):
    ants, bees = rivals
    submit(browser_of(bees.coach), f"/{match}/finish/", {"home.mvps.0.player": "2", "home.stalled": "on"})
    assert "A player stalled: was no, is now yes." in browser_of(ants.coach).get(f"/{match}/").text
    mvp = ants.coach.get(match)["report"]["home"]["changed_by_others"][0]
    assert mvp["before"] == "#11 Human Lineman"
    assert mvp["after"] == "#2 Human Lineman"


@pytest.mark.slow
def test_an_event_that_arrives_after_submission_is_told_of_once_and_stays_on_every_list(club, rivals, match):
    ants, bees = rivals
    for _event in range(2):
        bees.coach.post(f"{match}/events", **touchdown("away"))
    told = str(Receipt.objects.get(member=ants.member, notice__kind="request").notice)
    assert f"{bees.coach.user.username} changed the report" in told
    assert "Ants 1–1 Bees" in told
    for person in (ants.coach, bees.coach, club.boss):
        for page in ("/", f"/{match}/", f"/{match}/report/"):
            assert "must be submitted again" in browser_of(person).get(page).text
    club.boss.post(f"{match}/cancel", reason="Wrong match")
    club.opened(ants, bees)
    ants.coach.post(f"{match}/kick-off")
    assert "must be submitted again" not in browser_of(ants.coach).get("/").text


def test_a_dispute_stays_on_every_list_until_the_report_is_submitted_again(club, rivals, match):
    rivals[1].coach.post(f"{match}/dispute", comment="We scored too")
    club.boss.post(f"{match}/events", **touchdown("away"))
    for person in (club.boss, *(team.coach for team in rivals)):
        assert "The disputed report of Ants – Bees" in browser_of(person).get("/").text
    assert "must be submitted again" in str(club.boss.get("late", league=club.slug))
    club.boss.post(f"{match}/submit")
    assert "disputed" not in browser_of(club.boss).get("/").text


@pytest.mark.slow
@pytest.mark.parametrize("entered", [{}, {"home.mvps.0.player": "4", "away.mvps.0.player": "5"}])
@pytest.mark.parametrize("was_open_before", [True, False])
def test_the_second_coach_to_submit_the_same_report_is_led_to_confirm(club, rivals, entered, was_open_before):
    match, (home, away) = club.opened(*rivals), (browser_of(team.coach) for team in rivals)
    page = f"/{match}/finish/"
    older = away.get(page)
    submit(home, page, {"home.mvps.0.player": "4", "away.mvps.0.player": "5"})
    submitted = club.boss.get(match)
    shown = away.get(submit(away, page, entered, on=older if was_open_before else None).url).text
    assert "already submitted" in shown
    assert "Confirm the result" in shown
    assert club.boss.get(match) == submitted


def test_a_request_is_new_only_while_it_waits_for_an_answer(club, rivals, match):
    ants, bees = rivals

    def unread():
        waiting = Receipt.objects.filter(notice__kind="request", is_read=False)
        return sorted(waiting.filter(member__in=[ants.member, bees.member]).values_list("member", flat=True))

    assert unread() == [bees.member]
    ants.coach.post(f"{match}/events", **touchdown("home"))
    waiting = Receipt.objects.get(notice__kind="request", is_read=False, member=bees.member)
    assert "must be submitted again" in str(waiting.notice)
    ants.coach.post(f"{match}/submit")
    assert unread() == [bees.member]
    bees.coach.post(f"{match}/dispute", comment="No")
    assert unread() == [ants.member]
    club.boss.post(f"{match}/submit")
    assert unread() == [ants.member, bees.member]
    club.boss.post(f"{match}/confirm")
    assert unread() == []
