"""The marks that injuries leave on a player."""

from collections import Counter
from collections.abc import Sequence

from rulebook.errors import RuleError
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


def impossible_injury(rules: Ruleset, player: PlayerState, known: Sequence[Injury] = ()) -> RuleError | None:
    """Return an error for an injury that the player cannot have suffered, even if every improvement came
    first.

    As many as are `known` of a characteristic are taken on trust, since an import may have brought them.
    """
    so_far, trusted = (
        player.model_copy(update={"injuries": []}),
        Counter(each.characteristic for each in known),
    )
    for injury in player.injuries:
        trusted[key := injury.characteristic] -= 1
        if key and trusted[key] < 0 and not can_worsen(rules, so_far, key):
            message = (
                _("{player} cannot have lost that much {stat}.")
                if key in player.profile.stats
                else _("{player} has no {stat} to lose.")
            )
            words = message.format(player=player.label, stat=rules.characteristics[key].name)
            return RuleError("characteristic_limit", words, "injuries")
        so_far.injuries.append(injury)
    return None


def named_injury(rules: Ruleset, name: str, field: str = "injury") -> Injury:
    """Read an injury as a roster sheet has it: "niggling", "NI", "Smashed Knee" or "-MA"."""
    if plain(name) in (NIGGLING, "ni", "nigglinginjury"):
        return niggling_injury()
    for kind in rules.casualties.lasting.values():
        if plain(name).strip("1") == kind.characteristic or name == lasting_injury(rules, kind).name:
            return lasting_injury(rules, kind)
    return lasting_injury(rules, choose(rules.casualties.lasting, name, _("injury"), field))


def injury_choices(rules: Ruleset) -> list[tuple[str, str]]:
    lasting = [(kind.key, lasting_injury(rules, kind).name) for kind in rules.casualties.lasting.values()]
    return [(NIGGLING, niggling_injury().name), *lasting]
