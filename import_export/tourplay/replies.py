"""Telling TourPlay's replies apart, and reading all those of one import."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from import_export.files.documents import MAX_BYTES, is_json, json_in
from import_export.files.uploads import Upload
from import_export.tourplay.rosters import is_roster
from import_export.tourplay.shapes import Match, Registration, Roster, Tournament
from rulebook import inputs
from rulebook.errors import RuleError
from rulebook.text import _

MAX_MATCHES = 20_000
_OWN_KEYS = re.compile(
    rb'"(teamRace|lineUps|rosterLocal|rosterVisitor|inscriptionLocal|currentRound|roundNumber'
    rb'|nameNormalized|rosterMasters|userNameToShow)"\s*:'
)
_OF_A_MATCH = {"matchId", "rosterLocal", "rosterVisitor", "inscriptionLocal"}


@dataclass(eq=False)
class Page:
    """Holds the matches of one reply. They are all of one phase."""

    file: str
    matches: list[Match]
    #: These number all the phase's rounds, where the reply lists them.
    rounds: set[int] = field(default_factory=set)
    #: The page is then a match's own reply, and no list of fixtures.
    is_one_match: bool = False


@dataclass
class Replies:
    """Collects what all the saved replies of one import hold."""

    files: list[Upload]
    #: Each roster comes with its file's name.
    rosters: list[tuple[str, Roster]] = field(default_factory=list)
    pages: list[Page] = field(default_factory=list)
    tournaments: list[Tournament] = field(default_factory=list)
    #: These are keyed by the coach's name.
    naf_numbers: dict[str, int] = field(default_factory=dict)

    @property
    def has_matches(self) -> bool:
        return any(len(match.teams) == 2 for page in self.pages for match in page.matches)

    @property
    def matches_with_events(self) -> list[Match]:
        """Return the fullest copy of each match that has events."""
        matches = [m for page in self.pages for m in page.matches if m.match_events and len(m.teams) == 2]
        matches.sort(key=lambda match: len(match.match_events))
        return list({match.match_id: match for match in matches}.values())


def is_reply(upload: Upload) -> bool:
    return is_json(upload) and bool(_OWN_KEYS.search(upload.content[:MAX_BYTES].replace(b"\x00", b"")))


def read_replies(files: list[Upload]) -> Replies:
    replies = Replies(files)
    for upload in files:
        data = json_in(upload)
        try:
            for each in data if isinstance(data, list) else [data]:
                _read(each, upload.name, replies)
        except RuleError as error:
            raise upload.refusal(error.code, error.message) from error
        if sum(len(page.matches) for page in replies.pages) > MAX_MATCHES:
            raise upload.refusal("too_large", _too_many())
    return replies


def _read(data: Any, file: str, replies: Replies) -> None:
    keys = data.keys() if isinstance(data, dict) else set()
    if is_roster(data):
        replies.rosters.append((file, inputs.read(Roster, data)))
    elif keys & _OF_A_MATCH:
        replies.pages.append(Page(file, [inputs.read(Match, data)], is_one_match=True))
    elif keys & {"matches", "rounds"}:
        replies.pages.append(_page(data, file))
    elif "nameNormalized" in keys:
        replies.tournaments.append(inputs.read(Tournament, data))
    elif "rosterMasters" in keys:
        raise RuleError("not_needed", what_to_save(_("it is TourPlay's list of races")))
    elif phases := [key for key in keys if isinstance(data[key], dict) and "rounds" in data[key]]:
        # Until 2026, a reply had its phases under their ids.
        replies.pages += [_page(data[key], file, key) for key in phases]
    elif entries := [each for key in keys if key.isdecimal() for each in _objects(data, key)]:
        for coach in (inputs.read(Registration, each).player for each in entries):
            if re.fullmatch(r"[1-9][0-9]{0,8}", coach.naf_number):
                replies.naf_numbers[coach.user_name_to_show] = int(coach.naf_number)
    else:
        raise RuleError("not_needed", what_to_save(_("it is a TourPlay reply of a kind that is not read")))


def what_to_save(cause: str) -> str:
    advice = _("Save rosters/… from a team's page, phases?… from the scores, or match/… from a match.")
    return f"{cause}. {advice}"


def _too_many() -> str:
    return _("one import takes {limit:,} of TourPlay's matches at most.").format(limit=MAX_MATCHES)


def _objects(data: dict[str, Any], key: str) -> list[dict[str, Any]]:
    listed = data.get(key)
    return [each for each in listed if isinstance(each, dict)] if isinstance(listed, list) else []


def _page(data: dict[str, Any], file: str, phase_id: str = "") -> Page:
    listed = list(_fixtures(data))
    if len(listed) > MAX_MATCHES:
        raise RuleError("too_large", _too_many())
    matches = [inputs.read(Match, each) for each in listed]
    if phase_id:
        for match in matches:
            match.group.phase.id = phase_id
    numbers = (each.get("roundNumber") for each in _objects(data, "rounds"))
    return Page(file, matches, {number for number in numbers if isinstance(number, int)})


def _fixtures(phase: dict[str, Any]) -> Iterator[dict[str, Any]]:
    yield from _objects(phase, "matches")
    for listed in _objects(phase, "rounds"):
        for group in _objects(listed, "groups"):
            for match in _objects(group, "matches"):
                yield {"round": listed.get("roundNumber"), "group": {"name": group.get("name")}, **match}
