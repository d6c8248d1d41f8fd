"""The figures that several tables share."""

from collections.abc import Callable
from typing import Any

from django.utils.translation import gettext_lazy as _

from interface.reports.columns import Column, Name

#: These columns read the rows of `stats.sums`.
RESULTS = [
    Column("games", _("Games"), short=_("P")),
    Column("wins", _("Wins"), short=_("W")),
    Column("draws", _("Draws"), short=_("D"), roomy=True),
    Column("losses", _("Losses"), short=_("L"), roomy=True),
    Column("win_rate", _("Win rate"), "percent", short=_("Win")),
    Column("touchdowns", _("Touchdowns"), short=_("TD"), roomy=True),
    Column("touchdowns_against", _("Touchdowns against"), short=_("TD−"), roomy=True),
    Column("touchdown_difference", _("Touchdown difference"), "signed", unseen=True),
    Column("casualties", _("Casualties"), short=_("Cas"), roomy=True),
    Column("casualties_against", _("Casualties against"), short=_("Cas−"), roomy=True),
    Column("completions", _("Completions"), short=_("Cmp"), roomy=True),
    Column("interceptions", _("Interceptions"), short=_("Int"), roomy=True),
    Column("kills", _("Kills"), roomy=True),
    Column("deaths", _("Deaths"), roomy=True),
]
DEEDS = [
    Column("touchdowns", _("Touchdowns"), short=_("TD")),
    Column("casualties", _("Casualties"), short=_("Cas")),
    Column("completions", _("Completions"), short=_("Cmp"), roomy=True),
    Column("interceptions", _("Interceptions"), short=_("Int"), roomy=True),
    Column("kills", _("Kills"), roomy=True),
    Column("mvps", _("MVPs"), short=_("MVP"), roomy=True),
    Column("spp", _("Star Player Points"), short=_("SPP")),
]
CAREER = [Column("games", _("Games"), short=_("P"), roomy=True), *DEEDS]


def named(key: str, label: Any, value: Callable[[Any], Name | None], **options: Any) -> Column:
    """Return a column of names."""
    return Column(key, label, "name", value=value, **options)
