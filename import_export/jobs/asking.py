"""Asking what a file leaves unclear."""

from collections.abc import Mapping

from import_export.jobs.preview import Preview, Question
from rulebook.inputs import is_legible
from rulebook.text import _, listing

MOST_NAMED = 5


class Asker:
    """Puts each question into the preview once, and gives its answer."""

    def __init__(
        self, answers: Mapping[str, str] | None = None, remembered: Mapping[str, str] | None = None
    ) -> None:
        self.preview = Preview()
        self.answers = {key: answer for key, answer in (answers or {}).items() if is_legible(answer)}
        #: These are what the league's earlier imports were told, and what this one will add to that.
        self.remembered = remembered or {}
        self.to_remember: dict[str, str] = {}
        self.asked: dict[str, Question] = {}

    def told(self, key: str, memory: str = "") -> str | None:
        return self.answers.get(key) or self.remembered.get(memory)

    def ask(
        self,
        key: str,
        label: str,
        options: Mapping[str, str],
        usual: str | None = None,
        *,
        help: str = "",
        group: str = "",
        where: str = "",
        memory: str = "",
    ) -> str | None:
        """Ask a question, and return its answer.

        With no answer and no `usual`, the result is None and the import waits. Give no `usual` where a wrong
        guess could change a table, a title or who gets the credit. A later import takes the answer over if it
        asks with the same `memory`.
        """
        if key in self.asked:
            return self.asked[key].answer
        answer = self.told(key, memory)
        if options and answer is not None and answer not in options:
            if key in self.answers:
                message = _("“{answer}” is no answer to “{label}”. Choose from: {options}.")
                self.preview.problems.append(
                    message.format(answer=answer[:80], label=label, options=listing(options))
                )
            answer = None
        elif answer is None:
            answer = usual
        elif memory:
            self.to_remember[memory] = answer
        self.asked[key] = Question(
            key=key, label=label, help=help, group=group, where=where, options=dict(options), answer=answer
        )
        self.preview.questions.append(self.asked[key])
        return answer

    def ask_for_all(
        self, key: str, label: str, options: Mapping[str, str], cases: Mapping[str, str]
    ) -> dict[str, str | None]:
        """Ask once about several like cases.

        Each is a sentence under its `memory`, and gets its answer. A case that an earlier import was told
        about keeps that answer, unless there is no other case.
        """
        if not cases:
            return {}
        answers = {memory: self.remembered.get(memory) for memory in cases}
        new = [memory for memory, answer in answers.items() if answer not in options]
        asked = new or list(cases)
        help = " ".join(cases[memory] for memory in asked[:MOST_NAMED])
        if len(asked) > MOST_NAMED:
            help += " " + _("There are {count} in all.").format(count=len(asked))
        answer = self.ask(key, label, options, None if new else answers[asked[0]], help=help)
        if new or key in self.answers:
            answers |= dict.fromkeys(asked, answer)
            self.to_remember |= dict.fromkeys(asked, answer) if answer else {}
        return answers

    def note(self, text: str) -> None:
        self.preview.notes.append(text)

    def problem(self, text: str) -> None:
        self.preview.problems.append(text)
