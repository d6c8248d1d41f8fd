"""The English wording of every message, by its key. Keys are stored, so never rename or remove one."""

from rulebook.messages.catalogue import conflicts, corrections, journal, match, patterns, post_match

SUBJECTS = [conflicts, corrections, journal, match, patterns, post_match]
WORDINGS = {key: wording for subject in SUBJECTS for key, wording in subject.WORDINGS.items()}
