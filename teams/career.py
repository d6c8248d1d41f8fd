"""One player's part of a team's journal."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from rulebook.schema import Ruleset
from rulebook.team import effects as fx
from rulebook.text import listing
from teams.models import Entry


@dataclass
class CareerLine:
    entry: Entry
    details: list[str]


def career(rules: Ruleset, player_id: str, entries: Iterable[Entry]) -> list[CareerLine]:
    """Return the journal lines that concern the player, newest first."""
    own = [entry for entry in entries if entry.change.concerns(player_id)]
    return [CareerLine(entry, list(_details(rules, player_id, entry))) for entry in reversed(own)]


def _details(rules: Ruleset, player_id: str, entry: Entry) -> Iterator[str]:
    for effect in entry.change.effects:
        if not isinstance(effect, fx.OnPlayer) or effect.player != player_id:
            continue
        match effect:
            case fx.Earned():
                deeds = listing(
                    f"{count} × {rules.events[kind].name}" for kind, count in effect.events.items()
                )
                points = f"{effect.spp:+} SPP" + (f" ({deeds})" if deeds else "")
                yield points if effect.spp or rules.advancement.has_spp else deeds
            case fx.Recounted():
                if effect.spp:
                    yield f"{effect.spp:+} SPP"
                for kind, count in effect.events.items():
                    yield f"{count:+} × {rules.events[kind].name if kind in rules.events else _('Game')}"
            case fx.Advanced(advancement=gain) if gain.spp:
                yield f"−{gain.spp} SPP"
            case fx.Injured():
                yield effect.injury.name
            case fx.Absence(reason="misses_next_game", absent=True):
                yield _("Misses the next game")
            case fx.Trait(held=True):
                yield effect.trait
            case fx.Left(reason="dead"):
                yield _("Dead")
            case fx.Left(reason="quit"):
                yield _("Quit")
