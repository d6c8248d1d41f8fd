"""What an import would do, and what it has to ask first."""

from pydantic import BaseModel, Field, computed_field

from rulebook.messages import Message, message
from rulebook.messages.catalogue import WORDINGS
from rulebook.text import _

MOST_LISTED = 50


class Question(BaseModel):
    """Asks the uploader about something that the files leave unclear."""

    key: str
    label: str
    help: str = ""
    #: Questions of one group are shown together.
    group: str = ""
    where: str = Field("", description="The file and sheet that it is about, if the label does not say.")
    options: dict[str, str] = Field(description="In words, by key. With none, the answer is any text.")
    answer: str | None = Field(description="What was answered, or is taken for granted. Null holds it up.")

    @computed_field(description="The import waits for its answer.")  # type: ignore[prop-decorator]
    @property
    def is_doubtful(self) -> bool:
        return self.answer is None

    @property
    def full_label(self) -> str:
        """Return a label that makes sense without the question's group."""
        return f"{self.where}: {self.label}" if self.where else self.label


class PreviewTable(BaseModel):
    title: str
    columns: list[str]
    rows: list[list[str]]
    is_open: bool = Field(False, description="A page shows it unfolded, as it does the first.")

    @property
    def labelled_rows(self) -> list[list[tuple[str, str]]]:
        """Return each cell with its heading, which a phone shows beside it."""
        return [list(zip(self.columns, cells, strict=False)) for cells in self.rows]


class Preview(BaseModel):
    """Shows what an import would do, with its questions, problems and notes."""

    totals: dict[str, int] = Field({}, description="What would be added or changed, by a stable key.")
    questions: list[Question] = []
    problems: list[str] = Field([], description="Each holds the import up, and names its row and its cause.")
    notes: list[str] = Field([], description="What was left out, assumed, or differs from the file's own.")
    tables: list[PreviewTable] = []

    @computed_field(description="The `totals` by their names in English.")  # type: ignore[prop-decorator]
    @property
    def counts(self) -> dict[str, int]:
        return {str(WORDINGS[f"total_of_{key}"]): count for key, count in self.totals.items()}

    @property
    def named_totals(self) -> list[tuple[Message, int]]:
        """Return the totals that are not zero, each with its name."""
        return [(message(f"total_of_{key}"), count) for key, count in self.totals.items() if count]

    @property
    def unanswered(self) -> list[Question]:
        return [each for each in self.questions if each.is_doubtful]

    @property
    def is_ready(self) -> bool:
        return not self.problems and not self.unanswered

    @property
    def first_problem(self) -> str:
        """Return the first problem and the count of them all, or "" if there is none."""
        more = _(" There are {count} problems in all.").format(count=len(self.problems))
        return "".join(self.problems[:1]) + more * (len(self.problems) > 1)

    @property
    def changes_nothing(self) -> bool:
        return not any(self.totals.values())

    @property
    def counted(self) -> list[Message]:
        return [message("import_total", name=name, count=f"{count:,}") for name, count in self.named_totals]

    def shortened(self) -> "Preview":
        """Return a copy with its long lists cut.

        A file with ten thousand bad rows needs no page of ten thousand lines.
        """

        def cut(lines: list[str]) -> list[str]:
            more = len(lines) - MOST_LISTED
            return lines[:MOST_LISTED] + ([_("And {count} more.").format(count=more)] if more > 0 else [])

        return self.model_copy(update={"problems": cut(self.problems), "notes": cut(self.notes)})
