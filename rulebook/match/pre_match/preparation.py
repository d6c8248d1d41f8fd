"""One side's pre-match choices: journeymen, inducements, stars, mercenaries and prayers."""

from collections import Counter

from rulebook.dice import DiceRoller, RollRequest, Tray
from rulebook.errors import RuleError
from rulebook.match import set_aside
from rulebook.match.pre_match import lineup, market, petty_cash, prayers, stadium
from rulebook.match.sheet import Mercenary, Preparation, Sheet, SideName, other
from rulebook.messages import message, term
from rulebook.schema import Ruleset
from rulebook.schema.roster import Race
from rulebook.schema.ruleset import find_position
from rulebook.team import limits
from rulebook.team.advancing import skills
from rulebook.team.state import PlayerState, TeamState
from rulebook.text import _, gold, listing, ngettext

#: A form asks for the outcomes of these rolls by name.
DRAWS = ("prayers", "handicaps")


def prepare(
    rules: Ruleset,
    sheet: Sheet,
    side: SideName,
    choices: Preparation,
    roller: DiceRoller,
    is_over: bool = False,
) -> None:
    """Replace the side's choices.

    What they cost is checked with both sides in view, in `petty_cash`. Free prayers wait for kick-off, when
    the spending is settled. For a match that `is_over`, the server draws no handicap result that was never
    used.
    """
    own = sheet.side(side)
    race = rules.races[own.team.race]
    chosen = Preparation(
        journeymen=[lineman(race, name, "journeymen") for name in choices.journeymen],
        inducements=_inducements(rules, sheet, side, choices.inducements),
        stars=_stars(rules, own.team, choices.stars),
        mercenaries=[_mercenary(rules, race, hire) for hire in choices.mercenaries],
        **choices.model_dump(include={"prayers", "handicaps", "fewer_journeymen", "declared"}),
    )
    _check_terms(rules, sheet, side, chosen)
    for key in chosen.inducements:
        if (rival := rules.inducements[key].not_with_star) in chosen.stars:
            wording = _("{name} cannot be both on the staff and on the pitch.")
            raise RuleError("star_on_staff", wording.format(name=rules.stars[rival].name), "stars")
    bought = [rules.inducements[key] for key, count in chosen.inducements.items() for _ in range(count)]
    tray = roller.tray(f"preparation/{side}", choices.dice)
    tray.accept(roll_requests(rules, sheet, side))
    own.preparation, own.prepared = chosen, True
    own.discounts = _discounts(rules, sheet, side, tray)
    own.declared = _declared(rules, sheet, side)
    purse, paid = petty_cash.purses(rules, sheet)[side], sum(item.gives_prayer for item in bought)
    due = paid + purse.prayers_due
    own.prayers = prayers.prayers(rules, due, paid, choices.prayers, tray)
    due = purse.handicap_results_due
    own.handicaps = prayers.handicap_results(rules, due, 0 if is_over else due, choices.handicaps, tray)
    own.extra_journeymen = sum(
        tray.total(item.key, item.extra_journeymen) for item in bought if item.extra_journeymen
    )
    own.rolls = tray.record()
    chosen.dice = own.rolls.typed
    own.set_aside = set_aside.remarks(
        roller, f"preparation/{side}", own.rolls, roll_requests(rules, sheet, side)
    )
    if not set(own.drawn_at_kick_off) <= {*own.prayers, *own.handicaps}:
        own.set_aside.append(message("kick_off_draw_changed"))
    _check_squad(rules, sheet, side)


def draw_what_is_due(rules: Ruleset, sheet: Sheet, roller: DiceRoller) -> None:
    """Draw the prayers and handicap results that an underdog still lacks at kick-off."""
    for side, purse in petty_cash.purses(rules, sheet).items():
        own = sheet.side(side)
        tray, held = roller.tray(f"kick_off/{side}", {}), own.prayers + own.handicaps
        if len(own.prayers) < (due := purse.prayers_due):
            own.prayers = own.preparation.prayers = prayers.prayers(rules, due, due, own.prayers, tray)
        if len(own.handicaps) < (due := purse.handicap_results_due):
            own.handicaps = prayers.handicap_results(rules, due, due, own.handicaps, tray)
            own.preparation.handicaps = own.handicaps
        own.drawn_at_kick_off = [each for each in own.prayers + own.handicaps if each not in held]
        own.rolls.faces |= tray.used
        own.rolls.by_server += tray.used


def _check_terms(rules: Ruleset, sheet: Sheet, side: SideName, chosen: Preparation) -> None:
    optional = lineup.journeymen_offered(rules, sheet, side) if rules.journeymen.optional else 0
    if chosen.fewer_journeymen > optional:
        wording = ngettext(
            "The team can go without {count} journeyman at most.",
            "The team can go without {count} journeymen at most.",
            optional,
        ).format(count=optional)
        raise RuleError("journeymen_needed", wording, "fewer_journeymen")
    if (chosen.stars or chosen.mercenaries) and not market.may_hire(rules, sheet):
        wording = _("No stars or mercenaries can be hired for a semi-final or a final.")
        raise RuleError("no_hires", wording, "stars" if chosen.stars else "mercenaries")
    if chosen.declared:
        if rules.petty_cash.mechanic not in ("declared", "answering"):
            raise RuleError("field_does_not_apply", _("In these rules no gold is declared."), "declared")
        limits.check_gold_step(rules, chosen.declared, "declared")
        if chosen.declared > (treasury := sheet.side(side).team.treasury):
            wording = _("The treasury has only {treasury}.").format(treasury=gold(treasury))
            raise RuleError("not_enough_gold", wording, "declared")
    limits.refuse_any(market.group_problems(rules, chosen.inducements, "inducement_limit"))


def _declared(rules: Ruleset, sheet: Sheet, side: SideName) -> int:
    """Return the gold that the side puts up from its treasury.

    Unless the coach names the sum, it is what the side must pay, or what the opponent relies on.
    """
    own = sheet.side(side)
    if own.preparation.declared is not None or rules.petty_cash.mechanic != "answering":
        return own.preparation.declared or 0
    both = petty_cash.purses(rules, sheet)
    mine, theirs = both[side], both[other(side)]
    lead, they_paid = mine.standing - theirs.standing, min(sheet.side(other(side)).declared, theirs.to_pay)
    relied_on = theirs.to_pay - max(lead, 0) - they_paid
    return max(0, mine.to_pay - max(-lead, 0) - they_paid, min(own.declared, relied_on))


def _discounts(rules: Ruleset, sheet: Sheet, side: SideName, tray: Tray) -> list[int]:
    found = stadium.attribute(rules, sheet)
    famous = [line for line in petty_cash.priced(rules, sheet, side) if line[2]]
    return (
        [tray.total("discounts", found.discount_dice) for _line in famous]
        if found and found.discount_dice
        else []
    )


def roll_requests(rules: Ruleset, sheet: Sheet, side: SideName) -> list[RollRequest]:
    items = [offer.inducement for offer in market.inducement_offers(rules, sheet.side(side).team).values()]
    requests = [
        RollRequest(item.key, term(item.name), item.extra_journeymen)
        for item in items
        if item.extra_journeymen
    ]
    if rules.prayers:
        requests.insert(0, RollRequest("prayers", message("roll_prayers"), rules.prayers.dice))
    if rating := rules.active_team_rating:
        requests.append(RollRequest("handicaps", message("roll_handicaps"), rating.dice))
    if (found := stadium.attribute(rules, sheet)) and found.discount_dice:
        requests.append(RollRequest("discounts", message("roll_discounts"), found.discount_dice))
    return requests


def lineman(race: Race, name: str, field: str) -> str:
    """Return the key of the named position, and refuse one that is no lineman."""
    position = find_position(race, name, field)
    if not position.lineman:
        wording = _("This must be a lineman: {names}.").format(
            names=listing(each.name for each in race.linemen)
        )
        raise RuleError("not_a_lineman", wording, field)
    return position.key


def _inducements(rules: Ruleset, sheet: Sheet, side: SideName, asked: dict[str, int]) -> dict[str, int]:
    offers = market.inducement_offers(rules, sheet.side(side).team)
    free = Counter(item.key for item in market.free_inducements(rules, sheet, side))
    counts: Counter[str] = Counter()
    for name, count in asked.items():
        field = f"inducements.{name}"
        item = rules.inducement(name, field)
        if not count:
            continue
        if item.banned:
            raise RuleError("banned", _("{name} is banned in this league.").format(name=item.name), field)
        if item.key not in offers:
            raise RuleError(
                "not_for_this_team", _("This team may not have: {name}.").format(name=item.name), field
            )
        counts[item.key] += count
        if counts[item.key] + free[item.key] > offers[item.key].max:
            wording = _("{name}: a team may have {limit} at most.").format(
                name=item.name, limit=offers[item.key].max
            )
            raise RuleError(
                "inducement_limit",
                wording + (" " + _("The free one counts.") if free[item.key] else ""),
                field,
            )
    return dict(counts)


def _stars(rules: Ruleset, team: TeamState, names: list[str]) -> list[str]:
    stars = [rules.star(name) for name in names]
    for star in stars:
        if market.is_banned(market.hired_together(rules, star)):
            raise RuleError("banned", _("{name} is banned in this league.").format(name=star.name), "stars")
        if not market.plays_for(star, team.affiliations(rules)):
            raise RuleError(
                "not_for_this_team", _("{name} does not play for this team.").format(name=star.name), "stars"
            )
        if stars.count(star) > 1:
            raise RuleError("star_twice", _("{name} can be hired only once.").format(name=star.name), "stars")
    acts = list(dict.fromkeys(market.hired_together(rules, star)[0].key for star in stars))
    if len(acts) > rules.star_hire.max:
        raise RuleError(
            "star_limit",
            ngettext(
                "A team may hire {limit} star at most.",
                "A team may hire {limit} stars at most.",
                rules.star_hire.max,
            ).format(limit=rules.star_hire.max),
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
        wording = _("A mercenary {position} can have one new primary skill, and {skill} is not one.")
        raise RuleError(
            "no_skill_access", wording.format(position=position.name, skill=skill.name), "mercenaries"
        )
    return Mercenary(position=position.key, skill=skill.name)


def _check_squad(rules: Ruleset, sheet: Sheet, side: SideName) -> None:
    own = sheet.side(side)
    needed = lineup.journeymen_needed(rules, sheet, side)
    if len(own.preparation.journeymen) > needed + own.extra_journeymen:
        wording = ngettext(
            "The team gets {count} journeyman.",
            "The team gets {count} journeymen.",
            needed + own.extra_journeymen,
        ).format(count=needed + own.extra_journeymen)
        raise RuleError("too_many_journeymen", wording, "journeymen")
    if len(own.preparation.mercenaries) > rules.mercenaries.max:
        wording = ngettext(
            "A team may hire {limit} mercenary at most.",
            "A team may hire {limit} mercenaries at most.",
            rules.mercenaries.max,
        ).format(limit=rules.mercenaries.max)
        raise RuleError("mercenary_limit", wording, "mercenaries")
    hired = [player for player in lineup.lineup(rules, sheet, side) if player.is_hired_for_the_day]
    if hired and (count := len(own.team.available) + needed + len(hired)) > rules.draft.max_players:
        wording = ngettext(
            "With stars and mercenaries a team may field {limit} player at most; this makes {count}.",
            "With stars and mercenaries a team may field {limit} players at most; this makes {count}.",
            rules.draft.max_players,
        )
        field = "mercenaries" if own.preparation.mercenaries else "stars"
        raise RuleError("squad_full", wording.format(limit=rules.draft.max_players, count=count), field)
    if mercenaries := [player for player in hired if player.status == "mercenary"]:
        race, fielded = rules.races[own.team.race], own.team.available + mercenaries
        problems = [
            *limits.position_problems(race, fielded),
            *limits.specialist_problems(rules, race, fielded),
        ]
        if problems:
            raise RuleError(problems[0].code, problems[0].message, "mercenaries")
