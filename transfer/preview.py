"""What an import would do, and what it has to ask first."""

from collections.abc import Iterable, Mapping

from pydantic import BaseModel, Field

from rulebook.errors import RuleError
from rulebook.inputs import is_legible
from rulebook.text import _, listing

MOST_LISTED = 50


class Question(BaseModel):
    key: str
    label: str
    help: str = ""
    #: Questions of one group are shown together.
    group: str = ""
    where: str = Field("", description="The file and sheet that it is about, if the label does not say.")
    is_doubtful: bool = Field(False, description="What is taken for granted may well be wrong.")
    options: dict[str, str] = Field(description="In words, by key. With none, the answer is any text.")
    answer: str | None = Field(description="What was answered, or is taken for granted. Null holds it up.")

    @property
    def full_label(self) -> str:
        """For where it stands without its group."""
        return f"{self.where}: {self.label}" if self.where else self.label


def answer_in(argument: str) -> tuple[str, str]:
    """From a command's --answer. No key has an equals sign, but a season's name may."""
    key, equals, answer = argument.partition("=")
    if not equals:
        raise RuleError("invalid", f"--answer takes KEY=VALUE, not “{argument}”.")
    return key, answer


def unused_answers(keys: Iterable[str], questions: Iterable[Question]) -> list[str]:
    """A note for each, since a mistyped key would otherwise pass for an answer."""
    asked = {each.key for each in questions}
    note = _("There is no question “{key}”, so its answer was not used.")
    return [note.format(key=key) for key in keys if key not in asked]


class PreviewTable(BaseModel):
    title: str
    columns: list[str]
    rows: list[list[str]]
    is_open: bool = Field(False, description="A page shows it unfolded, as it does the first.")

    @property
    def labelled_rows(self) -> list[list[tuple[str, str]]]:
        """Each cell with its heading, which a phone shows beside it."""
        return [list(zip(self.columns, cells, strict=False)) for cells in self.rows]


class Preview(BaseModel):
    counts: dict[str, int] = Field({}, description="What would be added, by what it is called.")
    questions: list[Question] = []
    problems: list[str] = Field([], description="Each holds the import up, and names its row and its cause.")
    notes: list[str] = Field([], description="What was left out, assumed, or differs from the file's own.")
    tables: list[PreviewTable] = []

    def ask(
        self,
        answers: Mapping[str, str],
        key: str,
        label: str,
        options: Mapping[str, str],
        usual: str | None = None,
        help: str = "",
        group: str = "",
        where: str = "",
        is_doubtful: bool = False,
    ) -> str | None:
        """Gives the answer, or `usual`. Give no `usual` where a guess could be wrong unnoticed."""
        answer = answers[key] if is_legible(answers.get(key) or "") else usual
        if options and answer is not None and answer not in options:
            message = _("“{answer}” is no answer to “{label}”. Choose from: {options}.")
            self.problems.append(message.format(answer=answer[:80], label=label, options=listing(options)))
            answer = None
        if not any(each.key == key for each in self.questions):
            self.questions.append(
                Question(
                    key=key,
                    label=label,
                    help=help,
                    group=group,
                    where=where,
                    is_doubtful=is_doubtful,
                    options=dict(options),
                    answer=answer,
                )
            )
        return answer

    @property
    def unanswered(self) -> list[Question]:
        return [each for each in self.questions if each.answer is None]

    @property
    def is_ready(self) -> bool:
        return not self.problems and not self.unanswered

    @property
    def first_problem(self) -> str:
        """With the count of them all, for where there is room for one. Blank if there is none."""
        more = _(" There are {count} problems in all.").format(count=len(self.problems))
        return "".join(self.problems[:1]) + more * (len(self.problems) > 1)

    @property
    def adds_nothing(self) -> bool:
        return not any(self.counts.values())

    def shortened(self) -> "Preview":
        """A file with ten thousand bad rows needs no page of ten thousand lines."""

        def cut(lines: list[str]) -> list[str]:
            more = len(lines) - MOST_LISTED
            return lines[:MOST_LISTED] + [_("And {count} more.").format(count=more)] * (more > 0)

        return self.model_copy(update={"problems": cut(self.problems), "notes": cut(self.notes)})
