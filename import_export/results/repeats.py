"""A game that is in the files twice, as when a line was pasted again."""

from collections import defaultdict
from collections.abc import Container, Hashable, Sequence

from import_export.jobs.asking import Asker
from import_export.results.meetings import Meeting
from import_export.results.names import label_key
from rulebook.text import _

_MOST_COMPARED = 50


def to_leave_out(rows: Sequence[Meeting], asker: Asker, settled: Container[Meeting] = ()) -> set[Meeting]:
    """Return the rows that repeat an earlier one and are not to count.

    Those `settled` are not asked about.
    """
    earlier: defaultdict[Hashable, list[Meeting]] = defaultdict(list)
    memories, cases = {}, {}
    for row in rows:
        alike = earlier[row.game.table_names, row.result]
        first = next((each for each in alike[-_MOST_COMPARED:] if _may_be_one(each, row)), None)
        alike.append(row)
        if first and row.score and row not in settled:
            # It names the teams only where it must, so that it outlasts their renaming.
            when = f"{row.day} {row.game.round}" if row.day or row.game.round else row.teams
            memories[row] = f"repeat of {sorted(row.score)} in {when}"
            place = "" if first.game.source == row.game.source else f" ({first.game.source})"
            cause = _("{game} repeats line {line}").format(game=row, line=first.game.line)
            cases[memories[row]] = row.game.about(cause + place)
    options = {"keep": _("Count each row as a game"), "once": _("Count the game once")}
    answers = asker.ask_for_all("repeats", _("What of a game that is there twice?"), options, cases)
    return {row for row, memory in memories.items() if answers[memory] != "keep"}


def _may_be_one(first: Meeting, second: Meeting) -> bool:
    if first.game.source_id and second.game.source_id:
        return first.game.source_id == second.game.source_id
    times = [
        (first.day or first.game.date_text, second.day or second.game.date_text),
        (first.round or label_key(first.game.round), second.round or label_key(second.game.round)),
    ]
    if known := [one == other for one, other in times if one and other]:
        return all(known)
    # With no round or date, a return game or any other figure tells a rematch from a repeat.
    marks = [(each.home, each.game.home.casualties, each.game.other_numbers) for each in (first, second)]
    return marks[0] == marks[1]
