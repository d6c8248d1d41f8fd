"""The input and the result of a merge."""

from pydantic import BaseModel, Field

from rulebook.inputs import Id, Input, Reason
from rulebook.messages import Text
from rulebook.team.correcting.differences import Difference


class Merge(Input):
    """Names the duplicate to merge, and the reason."""

    duplicate: Id = Field(description="The one that goes. The one in the address stays, with its name.")
    reason: Reason = ""


class MergeOutcome(BaseModel):
    summary: Text
    moved: dict[str, int] = Field(description="How much passes to the one that stays, by what it is.")
    notes: list[str] = []
    trophies: list[Difference] = Field([], description="Those of finished seasons that change hands.")
