"""One side's pre-match choices: journeymen, inducements, stars, mercenaries and prayers."""

from collections import Counter

from rulebook.dice import Cup, RollRequest, Tray
from rulebook.errors import RuleError
from rulebook.match import lineup, market
from rulebook.match.sheet import Mercenary, Preparation, Sheet, SideName
from rulebook.schema import Ruleset
from rulebook.schema.roster import Race
from rulebook.schema.ruleset import choose, find, find_position
from rulebook.team import limits, skills
from rulebook.team.state import PlayerState, TeamState
from rulebook.text import _, listing


def prepare(rules: Ruleset, sheet: Sheet, side: SideName, asked: Preparation, cup: Cup) -> None:
    """Replaces the side's choices. What they cost is checked with both sides in view, in `petty_cash`."""
    own = sheet.side(side)
    race = rules.races[own.team.race]
    chosen = Preparation(
        journeymen=[lineman(race, name, "journeymen") for name in asked.journeymen],
        inducements=_inducements(rules, sheet, side, asked.inducements),
        stars=_stars(rules, own.team, asked.stars),
        mercenaries=[_mercenary(rules, race, hire) for hire in asked.mercenaries],
        prayers=asked.prayers,
    )
    for key in chosen.inducements:
        if (rival := rules.inducements[key].not_with_star) in chosen.stars:
            message = _("{name} cannot be both on the staff and on the pitch.")
            raise RuleError("star_on_staff", message.format(name=rules.stars[rival].name), "stars")
    bought = [rules.inducements[key] for key, count in chosen.inducements.items() for _ in range(count)]
    tray = cup.tray(f"preparation/{side}", asked.dice)
    tray.accept(roll_requests(rules, own.team))
    own.prayers = _prayers(rules, sum(item.gives_prayer for item in bought), asked.prayers, tray)
    own.extra_journeymen = sum(
        tray.total(item.key, item.extra_journeymen) for item in bought if item.extra_journeymen
    )
    own.rolls = tray.record()
    chosen.dice = own.rolls.typed
    own.preparation, own.prepared = chosen, True
    _check_squad(rules, sheet, side)


def roll_requests(rules: Ruleset, team: TeamState) -> list[RollRequest]:
    items = [offer.inducement for offer in market.inducement_offers(rules, team).values()]
    requests = [
        RollRequest(item.key, item.name, item.extra_journeymen) for item in items if item.extra_journeymen
    ]
    if rules.prayers:
        requests.insert(0, RollRequest("prayers", _("Prayers, one die each"), rules.prayers.dice))
    return requests


def lineman(race: Race, name: str, field: str) -> str:
    position = find_position(race, name, field)
    if not position.lineman:
        message = _("This must be a lineman: {names}.").format(
            names=listing(each.name for each in race.linemen)
        )
        raise RuleError("not_a_lineman", message, field)
    return position.key


def _inducements(rules: Ruleset, sheet: Sheet, side: SideName, asked: dict[str, int]) -> dict[str, int]:
    offers = market.inducement_offers(rules, sheet.side(side).team)
    free = Counter(item.key for item in market.free_inducements(rules, sheet, side))
    counts: Counter[str] = Counter()
    for name, count in asked.items():
        field = f"inducements.{name}"
        item = find(
            rules.inducements, name, "unknown_inducement", _("There is no inducement called “{name}”."), field
        )
        if not count:
            continue
        if item.key not in offers:
            raise RuleError(
                "not_for_this_team", _("This team may not have: {name}.").format(name=item.name), field
            )
        counts[item.key] += count
        if counts[item.key] + free[item.key] > offers[item.key].max:
            message = _("{name}: a team may have {limit} at most.").format(
                name=item.name, limit=offers[item.key].max
            )
            raise RuleError(
                "inducement_limit",
                message + (" " + _("The free one counts.") if free[item.key] else ""),
                field,
            )
    return dict(counts)


def _stars(rules: Ruleset, team: TeamState, names: list[str]) -> list[str]:
    stars = [rules.star(name) for name in names]
    for star in stars:
        if not market.plays_for(star, team.affiliations(rules)):
            raise RuleError(
                "not_for_this_team", _("{name} does not play for this team.").format(name=star.name), "stars"
            )
        if stars.count(star) > 1:
            raise RuleError("star_twice", _("{name} can be hired only once.").format(name=star.name), "stars")
    acts = list(dict.fromkeys(market.act(rules, star)[0].key for star in stars))
    if len(acts) > rules.star_hire.max:
        raise RuleError(
            "star_limit",
            _("A team may hire {limit} stars at most.").format(limit=rules.star_hire.max),
            "stars",
        )
    return acts


def _mercenary(rules: Ruleset, race: Race, hire: Mercenary) -> Mercenary:
    position = find_position(race, hire.position, "mercenaries")
    if not hire.skill:
        return Mercenary(position=position.key)
    skill = rules.skill(hire.skill, "mercenaries")
    rookie = PlayerState(id="", profile=position.profile())
    if skill not in skills.learnable(rules, rookie, "primary"):
        message = _("A mercenary {position} can have one new primary skill, and {skill} is not one.")
        raise RuleError(
            "no_skill_access", message.format(position=position.name, skill=skill.name), "mercenaries"
        )
    return Mercenary(position=position.key, skill=skill.name)


def _prayers(rules: Ruleset, count: int, named: list[str], tray: Tray) -> list[str]:
    if rules.prayers is None:
        return []
    prayers = [choose(rules.prayers.table, name, _("prayer"), "prayers").key for name in named]
    if len(set(prayers)) < len(prayers) or len(prayers) > count:
        message = _("The team bought {count} prayers, and each must be a different one.")
        raise RuleError("wrong_prayers", message.format(count=count), "prayers")
    by_roll = {prayer.roll: prayer.key for prayer in rules.prayers.table.values()}
    while len(prayers) < min(count, len(by_roll)):
        if tray.has_run_out("prayers"):
            message = _("Each prayer needs a die of its own, and a repeated one is rolled again.")
            raise RuleError("dice_needed", message, "dice.prayers")
        rolled = by_roll.get(tray.total("prayers", rules.prayers.dice))
        if rolled and rolled not in prayers:
            prayers.append(rolled)
    return prayers


def _check_squad(rules: Ruleset, sheet: Sheet, side: SideName) -> None:
    own = sheet.side(side)
    needed = lineup.journeymen_needed(rules, sheet, side)
    if len(own.preparation.journeymen) > needed + own.extra_journeymen:
        message = _("The team gets {count} journeymen.").format(count=needed + own.extra_journeymen)
        raise RuleError("too_many_journeymen", message, "journeymen")
    if len(own.preparation.mercenaries) > rules.mercenaries.max:
        message = _("A team may hire {limit} mercenaries at most.").format(limit=rules.mercenaries.max)
        raise RuleError("mercenary_limit", message, "mercenaries")
    hired = [player for player in lineup.lineup(rules, sheet, side) if player.is_hired_for_the_day]
    if hired and (count := len(own.team.available) + needed + len(hired)) > rules.draft.max_players:
        message = _(
            "With stars and mercenaries a team may field {limit} players at most; this makes {count}."
        )
        field = "mercenaries" if own.preparation.mercenaries else "stars"
        raise RuleError("squad_full", message.format(limit=rules.draft.max_players, count=count), field)
    if mercenaries := [player for player in hired if player.status == "mercenary"]:
        for problem in limits.position_problems(rules.races[own.team.race], own.team.available + mercenaries):
            raise RuleError(problem.code, problem.message, "mercenaries")
