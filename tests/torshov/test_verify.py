import pytest
from django.core.management import CommandError, call_command

from matches.models import Side
from teams.models import Entry, Player, Team
from tests.support.club import Club, score


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda: Team.objects.filter(name="Ants").update(treasury=5000), "treasury is stored as 5000"),
        (lambda: Team.objects.update(team_value=1), "team_value is stored as 1"),
        (lambda: Player.objects.filter(number=1).update(folded=None), "differs from the journal"),
        (lambda: Side.objects.update(touchdowns=9), "touchdowns differs from the sheet"),
        (lambda: Entry.objects.filter(kind="played").update(is_live=False), "disagree on whether it counts"),
    ],
)
def test_verify_finds_a_total_that_was_tampered_with(db, capsys, damage, complaint):
    club = Club()
    club.play(club.team("Ants"), club.team("Bees"), score(1, 0))
    call_command("verify", club.slug)
    assert "clean" in capsys.readouterr().out
    damage()
    with pytest.raises(CommandError):
        call_command("verify")
    assert complaint in capsys.readouterr().out


def test_the_commands_name_an_unknown_league(club, rivals, capsys):
    club.play(*rivals, score(1, 0))
    call_command("recalculate")
    assert "rated 1 games" in capsys.readouterr().out
    with pytest.raises(CommandError, match="no league “nope”"):
        call_command("recalculate", "nope")
