"""Roster JSON in the rules' own spelling."""

from import_export.teams.fitting import marks
from import_export.teams.fitting.unknown_names import LEAVE_OUT, NameFinder
from rulebook.messages import Text
from rulebook.schema.roster import Position, Race, Star
from rulebook.schema.ruleset import skill_name
from rulebook.team import grudges
from rulebook.team.drafting.roster_list import ListedPlayer, ListedSkill
from rulebook.text import _, plain
from rulebook.tournament.roster import TournamentList


def respell(finder: NameFinder, listed: TournamentList, team: str, problems: list[Text]) -> None:
    """Mend the roster's names, and move any star among its players to its `stars`.

    A name that stays unknown is left for the rulebook to refuse.
    """
    race = finder.race(listed.race, team)
    if not isinstance(race, Race):
        return
    by_name = {plain(star.name): star for star in finder.rules.stars.values()}
    players = []
    for player in listed.players:
        star = by_name.get(plain(player.position))
        if star and not finder.names.position(race.key, player.position):
            listed.stars.append(star.key)
            if _has_added_skills(star, player):
                problems.append(_("{name} is a star, and takes no added skills.").format(name=star.name))
            continue
        position = finder.position(race, player.position, team, is_described=False)
        if isinstance(position, Position):
            player.position = position.key
        if position != LEAVE_OUT:
            player.skills = [skill for each in player.skills if (skill := _skill(finder, each, team))]
            players.append(player)
    listed.race, listed.players = race.key, players


def _has_added_skills(star: Star, player: ListedPlayer) -> bool:
    own = {plain(skill_name(held)) for held in star.skills}
    return any(
        plain(skill_name(each if isinstance(each, str) else each.name)) not in own for each in player.skills
    )


def _skill(finder: NameFinder, listed: str | ListedSkill, team: str) -> ListedSkill | None:
    """Return a skill in the rules' spelling, or None if an answer leaves it out."""
    skill = ListedSkill(name=listed) if isinstance(listed, str) else listed
    if marks.stat_change(skill.name) or grudges.is_grudge(finder.rules, skill.name):
        return skill
    key = finder.skill(skill.name, team, may_keep=False)
    return None if key == LEAVE_OUT else ListedSkill(name=key or skill.name, random=skill.random)
