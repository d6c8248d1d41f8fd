"""The English wording of every message, by its key. Keys are stored, so never rename or remove one."""

from rulebook.messages.catalogue import (
    conflicts,
    corrections,
    imported_teams,
    imports,
    journal,
    leagues,
    match,
    match_log,
    patterns,
    post_match,
    seasons,
)

SUBJECTS = [
    conflicts,
    corrections,
    imported_teams,
    imports,
    journal,
    leagues,
    match,
    match_log,
    patterns,
    post_match,
    seasons,
]
WORDINGS = {key: wording for subject in SUBJECTS for key, wording in subject.WORDINGS.items()}
