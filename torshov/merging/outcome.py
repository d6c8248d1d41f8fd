"""The input and the result of a merge."""

from django.utils.translation import gettext_lazy
from pydantic import BaseModel, Field

from rulebook.inputs import Id, Input, Reason
from rulebook.messages import Text
from rulebook.team.correcting.differences import Difference


class Merge(Input):
    """Names the duplicate to merge, and the reason."""

    duplicate: Id = Field(description="The one that goes. The one in the address stays, with its name.")
    reason: Reason = ""


#: These are the words for the keys of an outcome's `moved`.
MOVED_LABELS = {
    "teams": gettext_lazy("Teams"),
    "results": gettext_lazy("Results"),
    "fixtures": gettext_lazy("Fixtures"),
    "places": gettext_lazy("Places in tables"),
    "honours": gettext_lazy("Trophies and awards"),
    "players": gettext_lazy("Players"),
}


class MergeOutcome(BaseModel):
    summary: Text
    moved: dict[str, int] = Field(description="How much passes to the one that stays, by what it is.")
    notes: list[str] = []
    trophies: list[Difference] = Field([], description="Those of finished seasons that change hands.")

    def moved_in_words(self) -> dict[str, int]:
        return {str(MOVED_LABELS[key]): count for key, count in self.moved.items()}
