"""A TourPlay roster as a written team."""

from collections.abc import Callable, Iterator
from typing import Any

from import_export.teams.formats.fumbbl import stats_of
from import_export.teams.formats.written import WrittenPlayer, WrittenPosition, WrittenSkill, WrittenTeam
from import_export.tourplay.shapes import Characteristics, Player, Position, Roster, Skill, spaced
from rulebook import inputs
from rulebook.errors import RuleError
from rulebook.messages import message
from rulebook.text import _

_CATEGORIES = {1: "Agility", 2: "General", 4: "Mutation", 8: "Passing", 16: "Strength", 128: "Devious"}
_LEAGUES = {
    1: "Badlands Brawl", 2: "Elven Kingdoms League", 4: "Halfling Thimble Cup", 8: "Lustrian Superleague",
    16: "Old World Classic", 32: "Sylvanian Spotlight", 64: "Underworld Challenge",
    128: "Worlds Edge Superleague", 256: "Woodland League", 512: "Chaos Clash",
}  # fmt: skip
_ALIGNMENTS = {
    512: "Favoured of Undivided", 1024: "Favoured of Khorne", 2048: "Favoured of Nurgle",
    4096: "Favoured of Tzeentch", 8192: "Favoured of Slaanesh", 131072: "Favoured of Hashut",
}  # fmt: skip
#: The 2020 rules have their leagues among the special rules.
_SPECIAL_RULES = {bit: name for bit, name in _LEAGUES.items() if bit <= 128} | _ALIGNMENTS
#: An increase adds this to each characteristic.
_INCREASES = {"ma": 1, "st": 1, "ag": -1, "pa": -1, "av": 1}
#: TourPlay writes 0 for no passing ability, which is one step worse than 6+.
_NO_PASSING = 7
_MISSPELLED = {"Eye Gunge": "Eye Gouge"}


def is_roster(data: Any) -> bool:
    return isinstance(data, dict) and ("lineUps" in data or {"teamName", "teamRace"} <= data.keys())


def team_in(data: dict[str, Any], source: str) -> WrittenTeam:
    return written_team(inputs.read(Roster, data), source)


def written_team(
    roster: Roster, source: str, id_of: Callable[[Player], str] = lambda player: ""
) -> WrittenTeam:
    if not roster.line_ups:
        cause = _("it is a TourPlay roster with no players. If it is hidden, sign in and save it again.")
        raise RuleError("no_teams", cause)
    star_ids = {each.id for each in roster.roster_master.star_players_masters if each.id}
    stars = [each for each in roster.line_ups if each.is_star_player or each.line_up_master_id in star_ids]
    inducements = [each.inducement_master.name for each in roster.inducements]
    team = WrittenTeam(
        source=source,
        name=roster.team_name,
        race=roster.race,
        coach=roster.coach,
        affiliations=_named(roster.league, _LEAGUES) + _named(roster.team_special_rules, _SPECIAL_RULES),
        treasury=roster.treasury,
        fans=roster.fan_factor,
        staff={
            "rerolls": roster.re_rolls,
            "apothecary": roster.apothecary,
            "assistant_coaches": roster.assistant_coaches,
            "cheerleaders": roster.cheer_leaders,
        },
        team_value=roster.team_value or roster.team_value_vanilla,
        reroll_cost=roster.roster_master.prize_re_roll,
        players=[_player(roster, each, id_of(each)) for each in roster.line_ups if each not in stars],
        # The inducement StarPlayers repeats the stars.
        hired=[each.position or each.name for each in stars]
        + [spaced(name) for name in inducements if name not in ("", "StarPlayers")],
    )
    if roster.is_redrafting:
        team.notes.append(message("file_mid_redraft_on_tourplay"))
    return team


def _named(bits: int, names: dict[int, str]) -> list[str]:
    return [name for bit, name in names.items() if bits & bit]


def _player(roster: Roster, read: Player, player_id: str) -> WrittenPlayer:
    listed = {each.id: each for each in roster.roster_master.line_up_masters if each.id}
    position = read.line_up_master or listed.get(read.line_up_master_id) or Position()
    changes = list(_changes(position, read))
    skills = [WrittenSkill(name, each.is_random) for each in read.skills if (name := _skill_name(each))]
    # Where the others are said to be fit, silence is a false that was left out.
    is_fitness_given = any(each.can_play_next_game is not None for each in roster.line_ups)
    player = WrittenPlayer(
        position=read.position or position.position,
        id=player_id,
        name=read.name,
        number=read.number,
        skills=skills + [WrittenSkill(each) for each in changes if each.startswith("+")],
        injuries=["NI"] * read.niggling_injuries + [each for each in changes if each.startswith("-")],
        misses_next_game=is_fitness_given and not read.can_play_next_game,
        is_journeyman=read.is_journeyman,
        is_gone=_is_a_mercenary(read, listed),
        spp_unspent=read.star_player_points,
        spp_earned=read.total_star_player_points,
        record={
            "touchdown": read.total_touchdowns,
            "completion": read.total_pass,
            "casualty": read.total_casualties,
            "interception": read.total_interceptions,
            "mvp": read.total_mvp,
        },
        stats=_stats(read),
    )
    if position.cost is not None:
        player.listed_as = WrittenPosition(
            player.position,
            position.cost,
            _stats(position),
            [name for each in position.skills if (name := _skill_name(each))],
            _named(position.skill_normal, _CATEGORIES),
            _named(position.skill_double, _CATEGORIES),
        )
    return player


def _is_a_mercenary(read: Player, listed: dict[str, Position]) -> bool:
    """Return whether the player seems to be a mercenary.

    Nothing marks one, but its position may be missing from the race's.
    """
    is_unlisted = bool(listed and read.line_up_master_id) and read.line_up_master_id not in listed
    return is_unlisted and not (read.is_journeyman or read.total_star_player_points)


def _stats(read: Characteristics) -> dict[str, int]:
    return stats_of(read.ma, read.st, read.ag, read.pa, read.av)


def _skill_name(skill: Skill) -> str:
    name = _MISSPELLED.get(skill.skill_master.name, skill.skill_master.name)
    parameter = skill.skill_attribute_master.value
    return f"{name} ({parameter})" if name and parameter else name


def _changes(position: Position, player: Player) -> Iterator[str]:
    """Yield the increases and lasting injuries, which show only as differences from the position's
    characteristics.
    """
    for key, increase in _INCREASES.items():
        start, now = getattr(position, key), getattr(player, key)
        if start is None or now is None:
            continue
        if key == "pa":
            start, now = start or _NO_PASSING, now or _NO_PASSING
        steps = (now - start) * increase
        yield from [("+" if steps > 0 else "-") + key.upper()] * abs(steps)
