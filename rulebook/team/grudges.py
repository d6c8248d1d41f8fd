"""A trait such as Hatred (Orc), as someone types it."""

from rulebook.errors import RuleError
from rulebook.schema import Ruleset
from rulebook.schema.ruleset import skill_name
from rulebook.team.state import PlayerState
from rulebook.text import _, plain, suggestion


def is_grudge(rules: Ruleset, typed: str) -> bool:
    rule = rules.casualties.getting_even
    return rule is not None and plain(skill_name(typed)) == plain(rule.trait)


def named_grudge(rules: Ruleset, player: PlayerState, typed: str) -> tuple[str, RuleError | None]:
    """Return the trait as the rules spell it, and why the player cannot have it, if that is so."""
    rule = rules.casualties.getting_even
    assert rule is not None
    everyone = [*(p for race in rules.races.values() for p in race.positions.values()), *rules.stars.values()]
    hateable = {
        plain(word): word for each in everyone for word in each.keywords if word not in rule.not_keywords
    }
    whom = typed.partition("(")[2].strip(" )")
    trait = f"{rule.trait} ({hateable.get(plain(whom), whom)})" if whom else rule.trait
    if not whom:
        code, message = "required", _("Say whom {player} hates, in brackets: such as {trait} (Orc).")
    elif hateable and plain(whom) not in hateable:
        code, message = "unknown_choice", _("{player} cannot come to hate “{whom}”.")
    elif trait in player.skills:
        code, message = "skill_held", _("{player} already has {trait}.")
    else:
        return trait, None
    hint = suggestion(whom, hateable.values()) if code == "unknown_choice" else ""
    return trait, RuleError(code, message.format(player=player.label, trait=trait, whom=whom) + hint, "skill")
