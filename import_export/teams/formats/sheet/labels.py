"""Labels with values: "Race, Orc", "Race: Orc", or a row of labels over a row of values."""

from collections.abc import Iterator
from typing import NamedTuple

from import_export.files.cells import Row, cell
from import_export.teams.formats.sheet.columns import OF_A_TEAM, meaning
from rulebook.text import plain


class Labelled(NamedTuple):
    """Holds a value that a sheet gives beside a label, such as "Race: Orc"."""

    line: int
    key: str
    label: str
    value: str


def label_of(text: str) -> tuple[str, str] | None:
    """Return the key of a label, and its value if that is in the same cell."""
    label, _colon, value = text.partition(":")
    key = meaning(label.strip())
    # "Name" is a column's heading, but as a label it is the team's.
    key = "team" if key == "name" and plain(label) in ("name", "nom", "nombre", "navn") else key
    return (key, value.strip()) if key and key in OF_A_TEAM else None


def labelled_in(rows: list[Row]) -> Iterator[Labelled]:
    is_used = False
    for index, (line, cells) in enumerate(rows):
        if is_used:
            is_used = False
            continue
        filled = [(place, text) for place, text in enumerate(cells) if text]
        labels = [label_of(text) for _place, text in filled]
        below = rows[index + 1][1] if index + 1 < len(rows) else []
        is_heading = len(filled) > 1 and all(label and not label[1] for label in labels[:2])
        if is_heading and not label_of(cell(below, filled[0][0])):
            is_used = True
            for (place, text), label in zip(filled, labels, strict=True):
                if label and cell(below, place):
                    yield Labelled(rows[index + 1][0], label[0], text, below[place])
        else:
            yield from _pairs(line, [text for _place, text in filled])


def _pairs(line: int, texts: list[str]) -> Iterator[Labelled]:
    place = 0
    while place < len(texts):
        text, following = texts[place], cell(texts, place + 1)
        place += 1
        if not (label := label_of(text)):
            continue
        # A team may be called Gold, so a label is a name's value if nothing follows it.
        is_last_name = label[0] in ("team", "coach") and place + 1 == len(texts) and ":" not in following
        if label[1]:
            yield Labelled(line, label[0], text.partition(":")[0], label[1])
        elif following in ("x", "×", "@") and cell(texts, place + 1)[:1].isdigit():
            # "x 50,000" with no number before it is a price, and no tick.
            place += 1
        elif following and (is_last_name or not label_of(following)):
            yield Labelled(line, label[0], text.rstrip(": "), following)
            place += 1
