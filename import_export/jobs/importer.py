"""What an importer is given, and what it gives back."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from django.utils.functional import Promise
from django.utils.translation import gettext as _

from accounts.models import User
from import_export.files.uploads import Upload
from import_export.jobs.asking import Asker
from import_export.models import Import
from leagues.access import Access
from leagues.models import League

#: This callback is told the share that is done, from 0 to 1.
Progress = Callable[[float], None]
Changes = TypeVar("Changes")


def part_of(report: Progress, start: float, end: float) -> Progress:
    """Return a callback for a step that takes the whole from `start` to `end`."""
    return lambda share: report(start + share * (end - start))


@dataclass(frozen=True)
class Job:
    """Holds all that an importer is given: the files, the league and the means to ask questions."""

    #: The row is saved by the time that the importer saves.
    row: Import
    files: list[Upload]
    asker: Asker
    #: This is a commissioner's access to the league to add to, or None for an importer that makes a league.
    access: Access | None = None
    #: This is the address that was asked for, if a league is made.
    slug: str = ""

    @property
    def into(self) -> Access:
        assert self.access, "Only an importer that adds to a league has one."
        return self.access

    @property
    def user(self) -> User | None:
        """Return the uploader, or None on the command line."""
        return self.row.user

    def commissioner_name(self) -> str:
        return self.user.username[:60] if self.user else _("Commissioner")


@dataclass(frozen=True)
class Plan(Generic[Changes]):
    """Holds the changes that an importer would save."""

    changes: Changes
    #: For a league that is made, this is the same for every copy of its file, so that a repeat is noticed.
    identity: str = ""
    #: An importer that makes leagues found the one that an earlier file made, and brings that up to date.
    is_update: bool = False


@dataclass(frozen=True)
class Importer(Generic[Changes]):
    """Bundles the functions that recognise, plan and save one kind of import."""

    name: Promise
    makes_league: bool
    #: This takes a quick look, and says whether the files are of this kind.
    recognises: Callable[[list[Upload]], bool]
    #: This fills in the job's preview, and writes nothing. It gives None if it cannot get past a question,
    #: and raises `RuleError` for a file that cannot be read at all.
    plan: Callable[[Job], Plan[Changes] | None]
    #: This runs in a transaction, with the league locked, if the preview is ready and changes something.
    save: Callable[[Job, Changes, Progress], League]
    #: This returns what is stored of an upload while it waits, for a kind of file that holds people's
    #: secrets.
    keep: Callable[[list[Upload]], list[Upload]] | None = None
