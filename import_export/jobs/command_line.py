"""Questions and answers for the commands, which cannot stop to ask."""

import sys

from import_export.jobs.asking import Asker
from import_export.jobs.preview import Preview, Question
from rulebook.errors import RuleError

LISTED_OPTIONS = 8


def answer_in(argument: str) -> tuple[str, str]:
    """Split KEY=VALUE at its first equals sign. No key has one, but a season's name may."""
    key, equals, answer = argument.partition("=")
    if not equals:
        raise RuleError("invalid", f"--answer takes KEY=VALUE, not “{argument}”.")
    return key, answer


def how_to_answer(question: Question) -> str:
    options = list(question.options)
    if len(options) > LISTED_OPTIONS:
        options[LISTED_OPTIONS:] = ["…"]
    return f"--answer '{question.key}={'|'.join(options) or 'TEXT'}'"


def require_clear(preview: Preview) -> None:
    """Refuse with the first problem, or else with the first question and the answer that each takes."""
    if preview.problems:
        raise RuleError("bad_row", " ".join(preview.first_problem.split()))
    if preview.unanswered:
        first = preview.unanswered[0]
        answers = " ".join(map(how_to_answer, preview.unanswered[:LISTED_OPTIONS]))
        where = f"{first.where}: " if first.where else ""
        raise RuleError(
            "import_has_questions", " ".join(f"{where}{first.help} {first.label} Add {answers}.".split())
        )


def notes_of(asker: Asker) -> list[str]:
    """Return the preview's notes, with one for each answer that fits no question, since a mistyped key would
    pass unnoticed.
    """
    unused = [key for key in asker.answers if key not in asker.asked]
    notes = [f"There is no question “{key}”, so its answer was not used." for key in unused]
    return notes + asker.preview.shortened().notes


def print_notes(asker: Asker) -> None:
    for note in notes_of(asker):
        print(f"Note: {note}", file=sys.stderr)
