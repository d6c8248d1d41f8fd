"""Pricing and checking the rosters of a JSON file."""

from itertools import count
from typing import Any

from pydantic import BaseModel

from import_export.files.documents import json_in
from import_export.files.uploads import Upload
from rulebook import inputs
from rulebook.errors import RuleError
from rulebook.faults import in_words
from rulebook.schema import Ruleset
from rulebook.schema.ruleset import find_position
from rulebook.team import draft, value
from rulebook.team.roster_list import ListedPlayer, RosterList, read_list
from rulebook.text import _, gold, listing, plain


class RosterFile(RosterList):
    name: str = ""
    coach: str = ""
    budget: inputs.Amount | None = None


class PricedRoster(BaseModel):
    name: str
    #: None for a roster that cannot be read, such as one with an unknown name.
    team_value: int | None
    current_value: int | None
    problems: list[str]


def price_all(rules: Ruleset, upload: Upload) -> list[PricedRoster]:
    """One roster that cannot be read does not stop the others. If none can, there is nothing to give."""
    data = json_in(upload)
    priced, faults = [], []
    for place, roster in enumerate(data if isinstance(data, list) else [data], start=1):
        label = _("Roster {number}").format(number=place)
        if not isinstance(roster, dict):
            raise RuleError(
                "invalid", _("{roster} must be an object with a race and players.").format(roster=label)
            )
        try:
            priced.append(price(rules, roster, label))
        except RuleError as error:
            name = str(roster.get("name") or "")
            field = "" if isinstance(error, inputs.Malformed) else _place(error.field or "")
            where = listing(filter(None, [f"{label} ({name})" if name else label, field]))
            faults.append(RuleError(error.code, f"{where}: {error.message}"))
            cause = f"{field}: {error.message}" if field else error.message
            priced.append(
                PricedRoster(name=name or label, team_value=None, current_value=None, problems=[cause])
            )
    if faults and len(faults) == len(priced):
        raise faults[0]
    return priced


def _place(field: str) -> str:
    return in_words([int(part) if part.isdecimal() else part for part in field.split(".")])


def require_priced(priced: list[PricedRoster]) -> None:
    faulty = [(place, each) for place, each in enumerate(priced, start=1) if each.team_value is None]
    for place, each in faulty[:1]:
        message = _("{count} of {total} rosters could not be priced. Number {place} ({name}): {cause}")
        raise RuleError(
            "not_priced",
            message.format(
                count=len(faulty), total=len(priced), place=place, name=each.name, cause=each.problems[0]
            ),
        )


def price(rules: Ruleset, data: dict[str, Any], default_name: str) -> PricedRoster:
    problems: list[str] = []
    listed = inputs.read(RosterFile, known_fields(data, RosterFile, problems))
    stars = _take_out_stars(rules, listed, problems)
    ids = count()
    reading = read_list(rules, listed, lambda: f"/{next(ids)}")
    team, found = reading.team, reading.problems
    full, current = (each(rules, team).total + stars for each in (value.team_value, value.current_value))
    # The budget is a league's for new teams. A roster with a past, a tournament's too, has its own or none.
    if not listed.has_a_past and listed.budget is None:
        found += draft.purchase_problems(rules, team)
    elif listed.budget is not None and full > listed.budget:
        problems.append(
            _("Its value is {over} over the budget of {budget}.").format(
                over=gold(full - listed.budget), budget=gold(listed.budget)
            )
        )
    # A team that has played may have fallen below the size that it was drafted at.
    if listed.treasury is None:
        found += draft.line_up_problems(rules, team)
    return PricedRoster(
        name=listed.name or default_name,
        team_value=full,
        current_value=current,
        problems=list(dict.fromkeys([*(problem.message for problem in found), *problems])),
    )


def known_fields(data: dict[str, Any], model: type[RosterFile], problems: list[str]) -> dict[str, Any]:
    data = _only(data, {*model.model_fields, "dedicated_fans"}, problems)
    if "players" not in data:
        raise RuleError("required", _("It needs a list of players."))
    if isinstance(data["players"], list):
        fields = set(ListedPlayer.model_fields)
        data["players"] = [
            _only(each, fields, problems) if isinstance(each, dict) else each for each in data["players"]
        ]
    return data


def _only(data: dict[str, Any], known: set[str], problems: list[str]) -> dict[str, Any]:
    """A misspelt field could change the price, so it is reported. An empty one is the same as none."""
    unknown = [name for name in data if name not in known]
    problems += [
        _("The field “{name}” is unknown, and was not read.").format(name=name[:80])
        for name in unknown[: inputs.MAX_FAULTS]
    ]
    if more := len(unknown[inputs.MAX_FAULTS :]):
        problems.append(_("{count:,} more fields are unknown.").format(count=more))
    return {name: given for name, given in data.items() if name in known and given is not None}


def _take_out_stars(rules: Ruleset, listed: RosterFile, problems: list[str]) -> int:
    """Gives what they cost."""
    race, stars, cost = rules.race(listed.race), {plain(star.name): star for star in rules.stars.values()}, 0
    for player in list(listed.players):
        if (star := stars.get(plain(player.position))) is None:
            continue
        try:
            find_position(race, player.position)
        except RuleError:
            listed.players.remove(player)
            cost += star.cost
            problems.append(
                _("{name} is a star: in a league, stars are hired for one match only.").format(name=star.name)
            )
    return cost
