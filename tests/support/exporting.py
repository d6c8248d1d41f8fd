"""Downloads through the API, and a league's past entered in bulk."""

import csv
import io
from datetime import UTC, datetime

from python_calamine import CalamineWorkbook

from competitions.services import history
from competitions.services.history import PastMatch
from leagues.locking import as_commissioner
from rulebook.match.past import PastResult, PastSide
from teams.services import history as team_history
from teams.services.history import KnownTeam

#: In Oslo it is already the next day.
LATE_EVENING = datetime(2025, 3, 1, 23, 30, tzinfo=UTC)


def download(club, kind, by=None, **parameters):
    response = (by or club.boss).send("get", f"exports/{club.slug}/{kind}", **parameters)
    assert response.status_code == 200, response.content
    return response


def csv_rows(response):
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))


def xlsx_rows(response):
    """Read by another library than the one that wrote it."""
    headings, *rows = (
        CalamineWorkbook.from_filelike(io.BytesIO(response.content)).get_sheet_by_index(0).to_python()
    )
    return [dict(zip(headings, row, strict=True)) for row in rows]


def game(home, away, score=(1, 0), casualties=(0, 0), value=1_100_000, at=LATE_EVENING, round=1, **result):
    sides = (PastSide(*counts, value) for counts in zip(score, casualties, strict=True))
    return home, away, at, PastResult(*sides, **result), round


def enter(club, games, season="Spring", competition="", name="", races=None, coaches=None):
    """Enter past games, and return their stage.

    A new team is Human, and its coach is called "Coach of" it.
    """
    names = dict.fromkeys(team for each in games for team in each[:2])
    coach_of = {team: (coaches or {}).get(team, f"Coach of {team}") for team in names}
    with as_commissioner(club.boss.user, club.league.pk) as access:
        members = team_history.coaches(access, coach_of.values())
        teams = team_history.teams(
            access,
            [KnownTeam(team, members[coach_of[team]], (races or {}).get(team, "human")) for team in names],
        )
        stage = history.stage(access, season, competition, name)
        history.record(
            access, [PastMatch(stage, teams[home], teams[away], *rest) for home, away, *rest in games]
        )
    return stage
