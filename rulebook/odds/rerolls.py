"""The re-roll that a coach has to spend."""

from rulebook.odds.rollers import Roller
from rulebook.odds.schema import Setting
from rulebook.text import _


def loner_options() -> dict[str, str]:
    return {f"loner_{target}": _("Loner, on a {target}+").format(target=target) for target in range(2, 7)}


def setting() -> Setting:
    """Return the input that says whether a re-roll is at hand."""
    return Setting(label=_("Re-roll"), options={"none": _("None"), "sure": _("Yes"), **loner_options()})


def is_granted(roller: Roller, kind: str) -> bool:
    if not kind.startswith("loner_"):
        return kind != "none"
    return roller.roll(_("Loner"), "D6", lambda faces: faces[0] >= int(kind.removeprefix("loner_")))


def label(of: str) -> str:
    """Return the label of a roll that is made again."""
    return _("{roll}, again").format(roll=of)
