"""Reading a coach's files, and saving their draft. The page and the API share this."""

from collections.abc import Mapping
from dataclasses import dataclass

from accounts.models import Visitor
from import_export.files import uploads
from import_export.files.uploads import MEGABYTE, Upload
from import_export.jobs.asking import Asker
from import_export.jobs.preview import Preview
from import_export.jobs.run import require_ready
from import_export.teams.drafts.proposal import Proposal, propose
from interface.refusals import check_version
from leagues.access import Access
from leagues.zone_and_currency import in_zone_and_currency
from rulebook import inputs
from rulebook.errors import RuleError
from teams.models import Team
from teams.services import founding
from teams.services.details import check_name
from teams.services.guards import changing, require_coach

#: Nothing is stored before the draft is saved, so the page sends the files again with each answer.
MAX_BYTES = MEGABYTE


@dataclass(frozen=True)
class ReadDraft:
    access: Access
    #: This is the team whose draft is replaced.
    team: Team | None
    preview: Preview
    proposal: Proposal | None


def require_may_draft(access: Access, team: Team | None) -> None:
    access.require_member()
    if team:
        require_coach(access, team)
        founding.require_open_draft(team)


def read_draft(
    access: Access, team: Team | None, files: list[Upload], answers: Mapping[str, str]
) -> ReadDraft:
    """Read a draft from files, taking no lock and writing nothing."""
    require_may_draft(access, team)
    uploads.check_together(files)
    if sum(len(each.content) for each in files) > MAX_BYTES:
        raise uploads.too_large(files[0].name, MAX_BYTES)
    asker = Asker(answers)
    with in_zone_and_currency(access.league):
        proposal = propose(access.league.rules, files, asker, team.name if team else "")
    if proposal and team is None:
        try:
            check_name(access.league, proposal.name)
        except RuleError as error:
            asker.problem(error.message)
    return ReadDraft(access, team, asker.preview.shortened(), proposal)


def save_draft(visitor: Visitor, read: ReadDraft, version: int | None) -> Team:
    require_ready(read.preview)
    assert read.proposal
    listed = read.proposal.listed
    if read.team is None:
        new = inputs.read(founding.NewTeam, {**listed.model_dump(), "name": read.proposal.name})
        return founding.create_team(visitor, read.access.league, new)
    with changing(visitor, read.team):
        check_version(read.team.version, version)
        return founding.save_draft(visitor, read.team, listed)
