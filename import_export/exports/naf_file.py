"""The NAF's results upload, and what the NAF calls each race."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from interface.reports.downloads import xml_text
from rulebook.schema.roster import Race
from rulebook.text import plain

GOLD_PER_RATING_POINT = 10_000
SEVERAL_RACES = "Multiple Races"
#: This maps today's name to any others that the editions have for the race.
RACES = {
    "Amazon": (),
    "Black Orc": (),
    "Bretonnian": (),
    "Chaos Chosen": ("Chaos",),
    "Chaos Dwarf": (),
    "Chaos Renegade": ("Chaos Pact",),
    "Dark Elf": (),
    "Dwarf": (),
    "Elf Union": ("Elven Union", "Elf"),
    "Gnome": (),
    "Goblin": (),
    "Halfling": (),
    "High Elf": (),
    "Human": (),
    "Imperial Nobility": (),
    "Khorne": ("Daemons of Khorne",),
    "Lizardmen": (),
    "Necromantic Horror": ("Necromantic",),
    "Norse": (),
    "Nurgle": (),
    "Ogre": (),
    "Old World Alliance": (),
    "Orc": (),
    "Shambling Undead": ("Undead",),
    "Skaven": (),
    "Slann": (),
    "Snotling": (),
    "Tomb Kings": ("Khemri",),
    "Underworld Denizens": ("Underworld",),
    "Vampire": (),
    "Wood Elf": (),
}
_BY_ANY_NAME = {plain(each): name for name, others in RACES.items() for each in (name, *others)}


def naf_race(race: Race) -> str | None:
    """Return the NAF's name for a race. The key comes first, since a league may have renamed the race."""
    names = map(plain, (race.key, race.name, *race.aliases))
    return next((_BY_ANY_NAME[name] for name in names if name in _BY_ANY_NAME), None)


@dataclass(frozen=True)
class PlayerRecord:
    """Holds one coach's part in one game."""

    name: str
    number: int
    race: str
    value: int
    touchdowns: int
    casualties: int


@dataclass(frozen=True)
class NafGame:
    local_time: datetime
    records: Sequence[PlayerRecord]


def naf_xml(organiser: str, games: Sequence[NafGame]) -> bytes:
    races: dict[tuple[str, int], set[str]] = {}
    for record in (record for game in games for record in game.records):
        races.setdefault((record.name, record.number), set()).add(record.race)
    # Real uploads declare this prefix and never use it.
    report = Element("nafReport", {"xmlns:blo": "http://www.bloodbowl.net"})
    _add(report, organiser=organiser)
    coaches = SubElement(report, "coaches")
    for (name, number), own in races.items():
        team = SEVERAL_RACES if len(own) > 1 else min(own)
        _add(SubElement(coaches, "coach"), name=name, number=number, team=team)
    for game in games:
        element = SubElement(report, "game")
        _add(element, timeStamp=f"{game.local_time:%Y-%m-%d %H:%M}")
        for record in game.records:
            part = SubElement(element, "playerRecord")
            _add(part, name=record.name, number=record.number)
            if len(races[record.name, record.number]) > 1:
                _add(part, team=record.race)
            rating = record.value // GOLD_PER_RATING_POINT
            _add(part, teamRating=rating, touchDowns=record.touchdowns, badlyHurt=record.casualties)
    indent(report)
    return tostring(report, "UTF-8", xml_declaration=True, short_empty_elements=False) + b"\n"


def _add(parent: Element, **children: str | int) -> None:
    for tag, content in children.items():
        SubElement(parent, tag).text = xml_text(str(content))
