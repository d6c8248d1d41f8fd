"""The inducements that a tournament roster may keep for the whole event."""

from collections.abc import Iterator
from dataclasses import replace

from rulebook.errors import RuleError
from rulebook.match.pre_match import market
from rulebook.schema.ruleset import skill_name
from rulebook.text import _
from rulebook.tournament.roster import TournamentRoster


def offers(roster: TournamentRoster) -> dict[str, market.Offer]:
    """Return the edition's offers to this team that the pack allows, under the pack's caps."""
    offered, allowed = market.inducement_offers(roster.rules, roster.team), roster.pack.inducements
    if allowed is None:
        return offered
    return {
        key: offered[key] if cap is None else replace(offered[key], max=cap)
        for key, cap in allowed.items()
        if key in offered
    }


def inducement_problems(roster: TournamentRoster) -> Iterator[RuleError]:
    rules, allowed, offered = roster.rules, roster.pack.inducements, offers(roster)
    for key, count in roster.inducements.items():
        item, field = rules.inducements[key], f"inducements.{key}"
        if allowed is not None and key not in allowed:
            message = _("This pack does not allow: {name}.")
            yield RuleError("inducement_not_allowed", message.format(name=item.name), field)
        elif key not in offered:
            message = _("This team may not have: {name}.")
            yield RuleError("inducement_not_for_team", message.format(name=item.name), field)
        elif count > offered[key].max:
            message = _("{name}: this team may have {limit} at most, and has {count}.")
            yield RuleError(
                "inducement_limit", message.format(name=item.name, limit=offered[key].max, count=count), field
            )
        if any(star.key == item.not_with_star for star in roster.stars):
            message = _("{name} cannot be hired together with the star of that name.")
            yield RuleError("inducement_not_with_star", message.format(name=item.name), field)
    yield from market.group_problems(rules, roster.inducements, "inducement_group_limit")
    yield from _caps_that_stars_bring(roster)


def _caps_that_stars_bring(roster: TournamentRoster) -> Iterator[RuleError]:
    held = {skill_name(skill) for star in roster.stars for skill in star.skills}
    for cap in roster.pack.stars.inducement_caps:
        if cap.star_skill in held and (count := roster.inducements.get(cap.inducement, 0)) > cap.max:
            message = _(
                "{name}: a team whose star has {skill} may have {limit} at most, and this one has {count}."
            )
            name = roster.rules.inducements[cap.inducement].name
            words = message.format(name=name, skill=cap.star_skill, limit=cap.max, count=count)
            yield RuleError("star_caps_inducement", words, f"inducements.{cap.inducement}")
