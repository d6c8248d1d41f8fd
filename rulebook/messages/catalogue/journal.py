"""What a team's journal says."""

from rulebook.messages.catalogue.marks import Wordings, gettext_noop

WORDINGS: Wordings = {
    "player": gettext_noop("#{number} {name}"),
    "journeyman": gettext_noop("Journeyman"),
    "mercenary": gettext_noop("Mercenary"),
}
