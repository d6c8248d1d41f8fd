import pytest

from examples import report_result


def test_the_example_reports_a_score_and_shows_a_refusal(club, rivals, live_server, monkeypatch, capsys):
    ants, bees = rivals
    match = club.fixture(ants, bees)
    monkeypatch.setenv("TORSHOV_TOKEN", bees.coach.post("tokens", league=club.slug)["token"])
    monkeypatch.setenv("no_proxy", "*")
    club.boss.post("seasons", league=club.slug, name="A later one, with no teams")
    report_result.main(live_server.url, club.slug, "bees", "1", "2", "Ants")
    printed = capsys.readouterr().out
    assert "  1 Ants" in printed
    assert "A later one" not in printed
    reported = club.boss.get(match)
    assert reported["status"] == "submitted"
    assert reported["home"]["touchdowns"] == 2
    assert reported["away"]["touchdowns"] == 1
    with pytest.raises(SystemExit, match="no such match left"):
        report_result.main(live_server.url, club.slug, "Bees", "1", "2", "Ants")
