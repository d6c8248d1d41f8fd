"""Roster JSON in the rules' own spelling."""

from import_export.teams.fitting import marks
from import_export.teams.fitting.unknown_names import LEAVE_OUT, NameFinder
from rulebook.schema.roster import Position, Race, Star
from rulebook.team import grudges
from rulebook.team.drafting.roster_list import ListedSkill, RosterList
from rulebook.text import plain


def respell(finder: NameFinder, listed: RosterList, team: str) -> list[Star]:
    """Respell the list's names, and take out and return its stars.

    A name that stays unknown is left for the rulebook to refuse.
    """
    race = finder.race(listed.race, team)
    if not isinstance(race, Race):
        return []
    by_name = {plain(star.name): star for star in finder.rules.stars.values()}
    stars, players = [], []
    for player in listed.players:
        if plain(player.position) in by_name and not finder.names.position(race.key, player.position):
            stars.append(by_name[plain(player.position)])
            continue
        position = finder.position(race, player.position, team, is_described=False)
        if isinstance(position, Position):
            player.position = position.key
        if position != LEAVE_OUT:
            player.skills = [skill for each in player.skills if (skill := _skill(finder, each, team))]
            players.append(player)
    listed.race, listed.players = race.key, players
    return stars


def _skill(finder: NameFinder, listed: str | ListedSkill, team: str) -> ListedSkill | None:
    """Return a skill in the rules' spelling, or None if an answer leaves it out."""
    skill = ListedSkill(name=listed) if isinstance(listed, str) else listed
    if marks.stat_change(skill.name) or grudges.is_grudge(finder.rules, skill.name):
        return skill
    key = finder.skill(skill.name, team, may_keep=False)
    return None if key == LEAVE_OUT else ListedSkill(name=key or skill.name, random=skill.random)
