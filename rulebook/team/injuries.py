"""The marks that injuries leave on a player."""

from rulebook.schema import Ruleset
from rulebook.schema.report import LastingInjury
from rulebook.schema.ruleset import choose
from rulebook.team.state import Injury, PlayerState
from rulebook.text import _, plain

NIGGLING = "niggling"


def niggling_injury() -> Injury:
    return Injury(name="Niggling Injury", niggling=True)


def lasting_injury(rules: Ruleset, kind: LastingInjury) -> Injury:
    name = f"{kind.name} (−{rules.characteristics[kind.characteristic].name})"
    return Injury(name=name, characteristic=kind.characteristic)


def can_worsen(rules: Ruleset, player: PlayerState, characteristic: str) -> bool:
    most = rules.casualties.max_loss
    if most is not None and player.trend(characteristic) <= -most:
        return False
    return player.stat(rules, characteristic) not in (None, rules.characteristics[characteristic].worst)


def named_injury(rules: Ruleset, name: str, field: str = "injury") -> Injury:
    """An injury as a roster sheet has it: "niggling", "NI", "Smashed Knee" or "-MA"."""
    if plain(name) in (NIGGLING, "ni", "nigglinginjury"):
        return niggling_injury()
    for kind in rules.casualties.lasting.values():
        if plain(name).strip("1") == kind.characteristic or name == lasting_injury(rules, kind).name:
            return lasting_injury(rules, kind)
    return lasting_injury(rules, choose(rules.casualties.lasting, name, _("injury"), field))


def injury_choices(rules: Ruleset) -> list[tuple[str, str]]:
    lasting = [(kind.key, lasting_injury(rules, kind).name) for kind in rules.casualties.lasting.values()]
    return [(NIGGLING, niggling_injury().name), *lasting]
