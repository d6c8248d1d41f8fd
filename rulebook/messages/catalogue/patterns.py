"""Ways of putting values together, which every subject uses."""

from rulebook.messages.catalogue.marks import Wordings, gettext_noop

WORDINGS: Wordings = {
    "value": gettext_noop("{value}"),
    "labelled": gettext_noop("{label}: {value}"),
    "remarked": gettext_noop("{text} ({remarks})"),
    "times": gettext_noop("{count} × {what}"),
    "times_rate": gettext_noop("{what}: {count} × {rate}"),
}
