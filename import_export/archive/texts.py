"""IdMap inside text: links, the keys of notices and rolls, and sentences that cite a correction."""

import re
from typing import Any

from django.conf import settings

from import_export.archive.ids import IdMap
from rulebook.messages import from_json, to_json

#: This maps the first part of an address to the table that the number after it belongs to.
_PAGES = {
    "teams": "teams", "matches": "matches", "seasons": "seasons", "stages": "stages", "news": "news",
    "members": "members", "coaches": "members", "corrections": "revisions", "entries": "entries",
}  # fmt: skip
_PAGE = rf"/(?P<page>{'|'.join(_PAGES)}|players|leagues)/(?P<id>[\w-]{{1,70}})(?:/against/(?P<other>\d+))?"
#: In an archive these stand before a link to one of the league's own pages, with its site or without.
_WITH_SITE, _WITHOUT_SITE = "archive-site:", "archive-path:"
_MOST_GROWTH = 5
_NUMBER = r"([0-9]{1,18})"
_CITED = re.compile(rf"(?<=Undid correction ){_NUMBER}(?=: )")
_CHANNEL_IN_PLAIN_TEXT = re.compile(r"(Discord|Signed webhook) \d+ \([^\s()]*\)")
_KEYS = [
    (re.compile(rf"(?:kick-off|late|due)/{_NUMBER}/.*"), ["matches"]),
    (re.compile(rf"pick/{_NUMBER}/\w+/\w+/{_NUMBER}"), ["stages", "entrants"]),
    (re.compile(rf"recovery/{_NUMBER}/.*"), ["entries"]),
    (re.compile(rf"{_NUMBER}-\w+"), ["teams"]),
    (re.compile(_NUMBER), ["entries"]),
]


def key(ids: IdMap, text: str) -> str:
    """Rewrite the ids in the key of a notice, a roll, or a conflict in a correction."""
    text = ids.players_in(text) if "/" in text else text
    for pattern, tables in _KEYS:
        if found := pattern.fullmatch(text):
            for group, table in reversed(list(enumerate(tables, start=1))):
                number = ids.trace(table, int(found[group]))
                text = f"{text[: found.start(group)]}{number}{text[found.end(group) :]}"
            break
    return text


def sentence(ids: IdMap, text: Any) -> Any:
    """Renumber the rows that a message cites. The first release cited corrections in plain text."""
    return _renumbered(ids, to_json(from_json(text)))


def _renumbered(ids: IdMap, stored: Any) -> Any:
    match stored:
        case str():
            return _CITED.sub(lambda found: str(ids.trace("revisions", int(found[1]))), stored)
        case {"key": key, "params": params}:
            return {"key": key, "params": {name: _renumbered(ids, each) for name, each in params.items()}}
        case {"table": table, "id": number}:
            return {"table": table, "id": ids.trace(table, number)}
        case dict():
            return {kind: _renumbered(ids, each) for kind, each in stored.items()}
        case list():
            return [_renumbered(ids, each) for each in stored]
    return stored


def without_hosts(ids: IdMap, text: Any) -> Any:
    """Name a channel by its kind alone, since with some services its host is the secret."""
    stored = sentence(ids, text)
    match stored:
        case str():
            return _CHANNEL_IN_PLAIN_TEXT.sub(r"\1", stored)
        case {"params": {"channel": {"key": "channel", "params": {"kind": kind}}}}:
            stored["params"]["channel"] = kind
    return stored


def path(ids: IdMap, text: str) -> str:
    """Rewrite a notice's path, so that it always leads to one of the league's own pages."""
    found = re.fullmatch(rf"{_PAGE}/", text)
    return f"{(found and _own_page(ids, found)) or f'/leagues/{ids.new_slug}'}/"


def prose(ids: IdMap, text: str) -> str:
    """Rewrite the links in what members wrote.

    A link to something outside the league goes on leading to the old site.
    """

    def packed(found: re.Match[str]) -> str:
        if own := _own_page(ids, found):
            return (_WITH_SITE if found["site"] else _WITHOUT_SITE) + own
        return found[0] if found["site"] else settings.SITE_URL + found[0]

    def unpacked(found: re.Match[str]) -> str:
        own = _own_page(ids, found)
        return (settings.SITE_URL if found["mark"] == _WITH_SITE else "") + own if own else found[0]

    if ids.is_leaving:
        # A site with no address set knows only Markdown's links that start at its root.
        site = re.escape(settings.SITE_URL) or "(?!)"
        return re.sub(rf"(?:(?P<site>{site})|(?<=\]\()|(?<=\]: )){_PAGE}", packed, text)
    return re.sub(rf"(?P<mark>{_WITH_SITE}|{_WITHOUT_SITE}){_PAGE}", unpacked, text)


def typed_length(text: str) -> int:
    """Return the shortest that the text can have been as typed.

    Each move of its league may have lengthened its links.
    """
    site = rf"{_WITH_SITE}|{_WITHOUT_SITE}|https?://[^\s/]{{1,260}}"
    shortest = re.sub(rf"(?:{site}){_PAGE}", "/news/1", text)
    return max(len(shortest), len(text) // _MOST_GROWTH)


def _own_page(ids: IdMap, found: re.Match[str]) -> str | None:
    page, names = found["page"], [name for name in found.group("id", "other") if name]
    if page == "leagues":
        return f"/leagues/{ids.new_slug}" if names == [ids.old_slug] else None
    if page == "players":
        return f"/players/{ids.player(names[0])}" if ids.is_player(names[0]) else None
    numbers = [ids.find(_PAGES[page], int(name)) if re.fullmatch(_NUMBER, name) else None for name in names]
    return f"/{page}/" + "/against/".join(map(str, numbers)) if all(numbers) else None
