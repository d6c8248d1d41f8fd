"""The English wording of every message, by its key. Keys are stored, so never rename or remove one."""

from rulebook.messages.catalogue import journal

SUBJECTS = [journal]
WORDINGS = {key: wording for subject in SUBJECTS for key, wording in subject.WORDINGS.items()}
