from rulebook.match.events import recording
from tests.support.club import score, touchdown


def test_a_full_report_takes_its_mvps_and_awarded_touchdowns_and_nothing_else(club, rivals, monkeypatch):
    monkeypatch.setattr(recording, "MAX_EVENTS", 4)
    match, coach = club.opened(*rivals), rivals[0].coach
    for event in score(1, 3):
        last = coach.post(f"{match}/events", **event)
    coach.refused("too_many_events", "post", f"{match}/events", **touchdown("home"))
    coach.post(f"{match}/events", kind="mvp", side="home", player=3)
    coach.patch(f"{match}/events/{last['id']}", player=2)
    coach.post(f"{match}/submit")
    assert len(club.events(match, "mvp")) == 2
    coach.refused("too_many_events", "post", f"{match}/events", **touchdown("home"))
    coach.put(f"{match}/ending", result="conceded", conceder="away")
    assert any(event["awarded"] for event in club.events(match, "touchdown"))
