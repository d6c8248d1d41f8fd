"""The message board, the teams' news and the summaries of matches."""

from dataclasses import dataclass
from datetime import datetime

from import_export.naflm.source import Source
from import_export.naflm.tables import MESSAGE, SUMMARY, TEAM_NEWS
from import_export.naflm.values import LONG_AGO, label, prose
from interface.markdown import MAX_LENGTH
from rulebook.text import _


@dataclass(frozen=True)
class Story:
    """Holds a message or a piece of team news from the dump."""

    #: The key is the same in every dump.
    key: str
    #: This is None for an author who has no team in the league.
    coach: int | None
    at: datetime | None
    title: str
    body: str
    is_pinned: bool


def _cut(words: str) -> str:
    text = prose(words)
    return text if len(text) <= MAX_LENGTH else text[: MAX_LENGTH - 1] + "…"


def stories(source: Source) -> list[Story]:
    """Return the dump's news, the oldest first."""
    found = []
    for text in sorted(source.tables.texts, key=lambda each: each.date or LONG_AGO):
        if text.type == MESSAGE and (source.is_whole or text.f_id2 in (0, source.league.lid)):
            coach, title = text.f_id, prose(text.txt2) or _("News")
            if title.startswith(("NAFLM", "OBBLM")) and title.endswith("installed!"):
                continue
        elif text.type == TEAM_NEWS and text.f_id in source.teams:
            coach, title = source.teams[text.f_id].owned_by_coach_id, source.team_names[text.f_id]
        else:
            continue
        author = coach if coach in source.coach_names else None
        key = f"{text.type} {text.f_id} {text.date}"
        found.append(Story(key, author, text.date, label(title, 120), _cut(text.txt), bool(text.pinned)))
    return found


def notes(source: Source) -> list[str]:
    """Return a note for the preview if any texts will be cut."""
    texts = [*(each.body for each in stories(source)), *summaries(source).values()]
    count = sum(len(each) == MAX_LENGTH and each.endswith("…") for each in texts)
    note = _("Texts that are longer than {limit:,} characters, and are cut there: {count}.")
    return [note.format(limit=MAX_LENGTH, count=count)] if count else []


def summaries(source: Source) -> dict[int, str]:
    """Return the matches' summaries, by match id."""
    return {each.f_id: _cut(each.txt) for each in source.tables.texts if each.type == SUMMARY}
