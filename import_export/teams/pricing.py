"""Pricing and checking the rosters of some files."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

from pydantic import BaseModel

from import_export.files.uploads import Upload
from import_export.files.zips import unpacked
from import_export.jobs.asking import Asker
from import_export.jobs.command_line import how_to_answer, require_clear
from import_export.jobs.encodings import with_encoding
from import_export.teams.finding import find_teams
from import_export.teams.fitting import comparing
from import_export.teams.fitting.building import broken_limits, build
from import_export.teams.fitting.respelling import respell
from import_export.teams.fitting.unknown_names import NameFinder
from import_export.teams.formats import own_json
from import_export.teams.formats.reading import (
    JSON_FORMATS,
    OWN_JSON,
    format_of,
    is_meant_as_json,
    items_in_json,
)
from import_export.teams.formats.written import WrittenTeam
from rulebook import inputs
from rulebook.errors import RuleError
from rulebook.faults import in_words
from rulebook.messages import Text
from rulebook.schema import Ruleset
from rulebook.team import value
from rulebook.team.drafting import draft
from rulebook.team.drafting.roster_list import read_list
from rulebook.team.state import TeamState
from rulebook.text import _, gold, ngettext
from rulebook.tournament.roster import stars_called


class PricedRoster(BaseModel):
    name: str
    #: This is none for a roster that cannot be read, such as one with an unknown name.
    team_value: int | None
    current_value: int | None
    problems: list[str]


@dataclass
class _Roster:
    team: TeamState
    problems: list[str]
    has_a_past: bool
    has_a_treasury: bool
    budget: int | None = None
    star_fees: int = 0


def price_all(rules: Ruleset, files: list[Upload], asker: Asker) -> list[PricedRoster]:
    """Price every roster in the files. One roster that cannot be read does not stop the others."""
    finder = NameFinder(rules, asker)
    listed, others = sort_files(files, asker)
    written = find_teams(others, finder) if others else []
    require_clear(asker.preview)
    priced = [_price_listed(finder, data, number) for number, data in enumerate(listed, start=1)]
    priced += [found for name, team in written if (found := _price_written(finder, name, team))]
    # Such as an answer that is none of its question's options.
    if asker.preview.problems:
        require_clear(asker.preview)
    return priced


def sort_files(files: list[Upload], asker: Asker) -> tuple[list[Any], list[Upload]]:
    """Return the rosters that are in Torshov's own JSON, and the files of other kinds."""
    listed: list[Any] = []
    others = []
    for upload in with_encoding(unpacked(files), asker) or []:
        items = items_in_json(upload) if is_meant_as_json(upload) else None
        if items is None or any(map(_is_another_programs, items)):
            others.append(upload)
        else:
            listed += items
    return listed, others


def require_priced(priced: Sequence[PricedRoster]) -> None:
    faulty = [(place, each) for place, each in enumerate(priced, start=1) if each.team_value is None]
    if not faulty:
        return
    place, first = faulty[0]
    message = ngettext(
        "{count} of {total} roster could not be priced. Number {place} ({name}): {cause}",
        "{count} of {total} rosters could not be priced. Number {place} ({name}): {cause}",
        len(priced),
    )
    if len(priced) == 1:
        message = "{name}: {cause}"
    words = {"place": place, "name": first.name, "cause": first.problems[0]}
    raise RuleError("not_priced", message.format(count=len(faulty), total=len(priced), **words))


def _is_another_programs(item: Any) -> bool:
    return isinstance(item, dict) and format_of(JSON_FORMATS, item) not in (OWN_JSON, None)


def _price_listed(finder: NameFinder, data: Any, number: int) -> PricedRoster:
    """Price roster JSON.

    Roster JSON is held to the rules as the API holds it, so nothing in it is mended but its spelling.
    """
    name, ids = name_of(data, number), count()
    faults: list[Text] = []
    try:
        listed = read_listed(finder, data, name, faults)
        reading = read_list(finder.rules, listed, lambda: f"/{next(ids)}")
        stars = [star for each in listed.stars for star in stars_called(finder.rules, each)]
    except RuleError as error:
        return refused(finder, name, error)
    problems = [each.message for each in reading.problems] + list(map(str, faults))
    message = _("{name} is a star: in a league, stars are hired for one match only.")
    problems += [message.format(name=star.name) for star in stars]
    if any(listed.inducements.values()) or listed.package is not None:
        problems.append(_("Only a rules pack gives a roster inducements or a package. Add --pack."))
    roster = _Roster(reading.team, problems, listed.has_a_past, listed.treasury is not None, listed.budget)
    roster.star_fees = sum(star.cost for star in stars)
    return _priced(finder.rules, name, roster)


def name_of(data: Any, number: int) -> str:
    label = _("Roster {number}").format(number=number)
    if not isinstance(data, dict):
        raise RuleError(
            "invalid", _("{roster} must be an object with a race and players.").format(roster=label)
        )
    return next((str(name) for key, name in data.items() if name and key.strip().lower() == "name"), label)


def read_listed(
    finder: NameFinder, data: dict[str, Any], name: str, faults: list[Text]
) -> own_json.RosterFile:
    """Read roster JSON, and add a sentence to `faults` for each part of it that is left out."""
    finder.waiting.clear()
    listed = own_json.read_roster(data, faults)
    respell(finder, listed, name, faults)
    return listed


def refused(finder: NameFinder, name: str, error: RuleError) -> PricedRoster:
    cause = error.message
    if error.field and not isinstance(error, inputs.Malformed):
        place = in_words([int(part) if part.isdecimal() else part for part in error.field.split(".")])
        cause = f"{place}: {cause}"
    return _unpriced(finder, name, cause)


def _price_written(finder: NameFinder, name: str, written: WrittenTeam) -> PricedRoster | None:
    """Price a written team, or return None if an answer leaves it out."""
    ids = count()
    finder.waiting.clear()
    built = build(finder, written, name, lambda: f"/{next(ids)}")
    if finder.waiting:
        return _unpriced(finder, name, finder.waiting[0].label)
    if built is None:
        return None
    notes = [*comparing.differences(finder.rules, built), *dict.fromkeys(built.notes)]
    finder.asker.preview.notes += [f"{name}: {note}" for note in notes]
    has_a_treasury = written.treasury is not None
    has_a_past = has_a_treasury or any(each.has_a_past for each in built.players)
    roster = _Roster(built.state, list(map(str, broken_limits(finder, built))), has_a_past, has_a_treasury)
    return _priced(finder.rules, name, roster)


def _unpriced(finder: NameFinder, name: str, cause: str) -> PricedRoster:
    if finder.waiting:
        answers = " ".join(dict.fromkeys(map(how_to_answer, finder.waiting[:5])))
        cause += " " + _("Add {answers}.").format(answers=answers)
    return PricedRoster(name=name, team_value=None, current_value=None, problems=[cause])


def _priced(rules: Ruleset, name: str, roster: _Roster) -> PricedRoster:
    team, problems, fees = roster.team, roster.problems, roster.star_fees
    full, current = value.team_value(rules, team).total + fees, value.current_value(rules, team).total + fees
    # The budget is a league's for new teams. A roster with a past, a tournament's too, has its own or none.
    if roster.budget is None and not roster.has_a_past:
        problems += [each.message for each in draft.purchase_problems(rules, team)]
    elif roster.budget is not None and full > roster.budget:
        message = _("Its value is {over} over the budget of {budget}.")
        problems.append(message.format(over=gold(full - roster.budget), budget=gold(roster.budget)))
    # A team that has played may have fallen below the size that it was drafted at.
    if not roster.has_a_treasury:
        problems += [each.message for each in draft.line_up_problems(rules, team)]
    return PricedRoster(
        name=name, team_value=full, current_value=current, problems=list(dict.fromkeys(problems))
    )
