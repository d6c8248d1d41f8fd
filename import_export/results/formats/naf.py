"""The NAF's results upload. It knows coaches and no teams, so each team goes by its coach's name."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from import_export.files.cells import whole_number
from import_export.files.uploads import Upload
from import_export.jobs.asking import Asker
from import_export.results.formats.sheet import values
from import_export.results.games import FileGame, Side
from import_export.results.names import name_key
from rulebook.text import _

_CASUALTIES = ("badlyHurt", "seriouslyInjured", "dead")
_GOLD_PER_RATING_POINT = 10_000
#: A rating above this is not in tens of thousands.
_HIGHEST_RATING = 400
#: Tournament programs write this for a score that was never entered.
_NO_SCORE = "-1"


@dataclass(frozen=True)
class _Coach:
    name: str
    number: int | None
    race: str


def is_report(root: Element) -> bool:
    return root.tag.rpartition("}")[2] == "nafReport"


def games_in(upload: Upload, root: Element, asker: Asker) -> list[FileGame]:
    elements = root.findall(".//{*}game")
    if not elements:
        cause = _("it is a NAF results file with no games. Export it again once the results are entered.")
        raise upload.refusal("no_results", cause)
    coaches = _Coaches([_coach(each) for each in root.iterfind(".//{*}coach")])
    source, games = _("{file}: Game").format(file=upload.name), []
    for number, element in enumerate(elements, start=1):
        try:
            home, away = _sides(element, coaches)
        except values.BadCell as error:
            asker.problem(f"{source} {number}: {error}.")
            continue
        games.append(FileGame(source, number, home, away, date_text=_text(element, "timeStamp")))
        if not games[-1].is_played:
            asker.note(games[-1].about(_("its score is -1 to -1, so it was not played")))
    _identify(games)
    return games


def _text(element: Element, tag: str) -> str:
    return " ".join(element.findtext("{*}" + tag, "").split())


def _coach(element: Element) -> _Coach:
    number, race = whole_number(_text(element, "number")) or 0, _text(element, "team")
    return _Coach(
        _text(element, "name"),
        number if 0 < number < 10**9 else None,
        "" if race in ("Multiple Races", "Unknown") else race,
    )


class _Coaches:
    """Holds the file's list of coaches. A game may give a coach's name, number or both."""

    def __init__(self, listed: list[_Coach]) -> None:
        self.by_name: defaultdict[str, dict[int | None, _Coach]] = defaultdict(dict)
        self.by_number: defaultdict[int | None, dict[str, _Coach]] = defaultdict(dict)
        for coach in listed:
            self.by_name[name_key(coach.name)][coach.number] = coach
            self.by_number[coach.number][name_key(coach.name)] = coach

    def complete(self, given: _Coach) -> _Coach:
        named = list(self.by_name[name_key(given.name)].values()) if given.name else []
        numbered = list(self.by_number[given.number].values()) if given.number else []
        listed = next((found[0] for found in (named, numbered) if len(found) == 1), given)
        name, number = listed.name or given.name, listed.number or given.number
        if not name and (not number or len(numbered) > 1):
            raise values.BadCell(_("a coach's name is missing"))
        if not name:
            name = f"NAF {number}"
        elif len(self.by_name[name_key(name)]) > 1:
            if not number:
                raise values.BadCell(_("several coaches are called {name}").format(name=name[:60]))
            name = f"{name} ({number})"
        # Organisers give one stand-in number to all who are not members.
        return _Coach(name, number if len(numbered) < 2 else None, given.race or listed.race)


def _sides(game: Element, coaches: _Coaches) -> list[Side]:
    records = game.findall("{*}playerRecord")
    if len(records) != 2:
        raise values.BadCell(_("a game needs two of playerRecord"))
    is_played = any(_text(record, "touchDowns") != _NO_SCORE for record in records)
    sides = []
    for record in records:
        coach = coaches.complete(_coach(record))
        side = Side(coach.name, coach.name, coach.race, naf_number=coach.number)
        if rating := values.gold(_text(record, "teamRating"), "teamRating"):
            side.value = rating * _GOLD_PER_RATING_POINT if rating < _HIGHEST_RATING else rating
        if is_played:
            side.touchdowns = values.count(_text(record, "touchDowns"), "touchDowns")
            given = {tag: text for tag in _CASUALTIES if (text := _text(record, tag)) not in ("", _NO_SCORE)}
            side.casualties = sum(values.count(text, tag) for tag, text in given.items()) if given else None
        sides.append(side)
    return sides


def _identify(games: list[FileGame]) -> None:
    """Give each game an id.

    The format has no ids. A game is known by its time and its coaches, where no other shares them.
    """
    keys = [":".join([game.date_text, *sorted(name_key(s.coach) for s in game.sides)]) for game in games]
    counts = Counter(keys)
    for game, key in zip(games, keys, strict=True):
        if game.date_text and counts[key] == 1:
            game.source_id = f"naf:{key}"
