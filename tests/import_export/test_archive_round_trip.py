import re

import pytest

from competitions.standings import tables
from leagues.models import Member
from matches.models import Match
from rulebook import loader
from teams.models import Player, Team
from teams.queries import state_of
from tests.import_export.archives import (
    HIGH,
    archive_of,
    arrived,
    assert_same_content,
    busy_league,
    files_in,
    high_ids,
)
from tests.support import walk_moves
from tests.support.api import Api, everything_stored
from tests.support.books import assert_clean
from tests.support.club import person
from tests.support.walks import for_each_seed, walking
from torshov.verification import faults

pytestmark = pytest.mark.django_db


def books_of(league):
    """Return all that a coach would miss, with no ids."""

    def roster(team):
        state = state_of(team)
        return state.model_dump(exclude={"players"}), team.team_value, team.phase

    def players(team):
        return sorted(
            (p.number, p.name, p.spp, p.skills, p.value, p.gone or "")
            for p in state_of(team).players.values()
        )

    return {
        "rosters": {team.name: (roster(team), players(team)) for team in league.teams.all()},
        "tables": [
            [
                (each.team.name, each.row.rank, each.row.points, each.row.td_for)
                for each in tables.table(stage)
            ]
            for season in league.seasons.all()
            for stage in season.stages.all()
        ],
        "journals": [
            [(entry.at, entry.summary, entry.is_live) for entry in team.entries.order_by("pk")]
            for team in league.teams.all()
        ],
        "times": [league.created_at, *league.seasons.values_list("created_at", flat=True)],
    }


@pytest.mark.slow
@for_each_seed(4)
def test_a_random_league_comes_back_the_same_and_goes_on(seed):
    with walking(seed, loader.SHIPPED) as walk:
        walk.go([walk_moves.play], 2)
        walk.go(walk_moves.ALL, 4)
        original = walk.league
        archive, before = archive_of(original), books_of(original)

        walk.league = copy = arrived(
            Api(walk.user), archive, copy="yes", member="1", visibility="public", name=original.name
        )
        assert_same_content(archive, archive_of(copy))
        assert books_of(copy) == before
        assert_clean(copy)

        walk.make(walk_moves.undo_old_correction)
        walk.go(walk_moves.ALL, 2)
        assert books_of(original) == before


@pytest.mark.slow
def test_a_busy_league_leaves_its_ids_and_secrets_behind(club):
    with high_ids():
        busy_league(club)
        hook = "https://hush-hush.invalid/hidden"
        club.boss.post("channels", league=club.slug, kind="webhook", url=hook, topics=[])
        club.boss.post("calendars", league=club.slug)
        club.boss.user.email = "boss@example.invalid"
        club.boss.user.save()
        league = club.league
        archive = archive_of(league)
        files = files_in(archive)
        assert [name for name, content in files.items() if not content] == []

        text = b"".join(files.values()).decode()
        assert re.findall(rf".{{0,60}}\b{HIGH // 10_000}\d{{4}}\b", text) == []
        secrets = [
            *Player.objects.values_list("pk", flat=True),
            *(match.sheet.id for match in Match.objects.exclude(stored_sheet=None)),
            *Team.objects.values_list("seed", flat=True),
            *Match.objects.values_list("seed", flat=True),
            *league.invitations.values_list("code", flat=True),
            *league.members.exclude(calendar_key="").values_list("calendar_key", flat=True),
            league.channels.get().secret,
            club.boss.user.password,
            club.boss.user.email,
            "hush-hush",
            club.slug,
        ]
        assert [each for each in secrets if each in text] == []

        before, mover = everything_stored(), person()
        copy = arrived(mover, archive, member="1", visibility="public")
        assert_same_content(archive, archive_of(copy))
        assert books_of(copy) == books_of(league)
        assert faults(copy) == []
        after = everything_stored()
        assert all(row in after[model] for model, rows in before.items() for row in rows)
        assert list(Member.objects.filter(league=copy).exclude(user=None)) == [mover.user.memberships.get()]

        ants, game = copy.teams.get(name="Ants"), copy.matches.get(status="confirmed")
        assert copy.posts.get().body == (
            f"[Ants](/teams/{ants.pk}/), [the game](/matches/{game.pk}/) "
            f"and [the log](/leagues/{copy.slug}/log/)"
        )
        assert game.home.write_up == f"Thanks to [him](/players/{ants.players.get(number=2).pk}/)!"
        undo, undone = copy.revisions.all()
        assert str(undo.summary).startswith(f"Undid correction {undone.pk}: ")
