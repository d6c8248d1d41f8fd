"""What an importer is given, and what it gives back."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Protocol

from django.utils.translation import gettext as _

from accounts.models import User
from leagues.access import Access
from leagues.models import League
from leagues.services.leagues import save_new
from transfer.footprints import Footprint
from transfer.preview import Preview
from transfer.uploads import Upload

#: Is told the share that is done, from 0 to 1.
Progress = Callable[[float], None]


@dataclass(frozen=True)
class Job:
    files: list[Upload]
    answers: dict[str, str] = field(default_factory=dict)
    #: A commissioner of the league to add to. None for an importer that makes a league.
    access: Access | None = None
    #: Who runs a league that is made. None on the command line.
    user: User | None = None
    #: The address asked for, for a league that is made.
    slug: str = ""

    @property
    def into(self) -> Access:
        assert self.access, "Only an importer that adds to a league has one."
        return self.access

    def save_new(self, league: League) -> None:
        league.slug = self.slug
        save_new(league)

    def commissioner_name(self) -> str:
        return self.user.username[:60] if self.user else _("Commissioner")


@dataclass(frozen=True)
class Plan:
    preview: Preview
    #: Called only if the preview is ready and adds something, in a transaction, with the league locked.
    carry_out: Callable[[Progress], League]
    #: For a league that is made: the same for every copy of its file, so that a repeat is noticed.
    identity: str = ""
    #: Whether the statistics and ratings must be made afresh.
    has_matches: bool = True
    #: Whether `carry_out` makes the statistics itself.
    makes_statistics: bool = False
    #: For an import that can be taken back. `carry_out` fills it in.
    footprint: Footprint | None = None

    @property
    def stored_footprint(self) -> dict[str, Any] | None:
        return self.footprint.model_dump(mode="json") if self.footprint and self.footprint.after else None


class Importer(Protocol):
    MAKES_LEAGUE: bool

    def recognises(self, files: list[Upload]) -> bool:
        """A quick look, which refuses nothing."""

    def plan(self, job: Job) -> Plan:
        """Writes nothing. Raises `RuleError` for a file that cannot be read at all."""
