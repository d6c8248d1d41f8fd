"""Importing teams, and looking at what came in."""

from teams.queries import state_of
from tests.support.importing import imported, previewed


def bring(club, *files, **fields):
    """Import teams, and return the preview."""
    done = imported(club.boss, *files, league=club.slug, **fields)
    assert done["kind"] == "teams"
    assert club.faults() == []
    return done["preview"]


def look(club, *files, **fields):
    return previewed(club.boss, *files, league=club.slug, **fields)["preview"]


def squad(club, name):
    """Return the team's row, and its players by number."""
    team = club.league.teams.get(name=name)
    return team, {player.number: player for player in state_of(team).roster}


def said(preview, words):
    return any(words in line for line in preview["notes"] + preview["problems"])


def question(preview, key):
    return next(each for each in preview["questions"] if each["key"] == key)
