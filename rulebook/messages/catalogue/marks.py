"""Marks by which gettext finds the catalogue's wordings. They are translated when a message is shown."""

Wordings = dict[str, str | tuple[str, str]]


def gettext_noop(wording: str) -> str:
    return wording


def ngettext_noop(singular: str, plural: str) -> tuple[str, str]:
    return singular, plural
