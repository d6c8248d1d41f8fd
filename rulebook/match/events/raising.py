"""Turning a dead opponent into a new lineman."""

from rulebook.errors import RuleError
from rulebook.match.events import casualties
from rulebook.match.pre_match.lineup import Pitch
from rulebook.match.sheet import RAISE, Event
from rulebook.schema import Ruleset
from rulebook.schema.report import Raising
from rulebook.text import _


def ways_to_raise(rules: Ruleset, pitch: Pitch, death: Event) -> list[Raising]:
    """Return the rules under which this casualty's victim may rise, leaving aside how often each was used."""
    if not death.victim or not casualties.is_dead(rules, death):
        return []
    victim, killer = pitch.players[death.victim], pitch.players.get(death.player or "")
    affiliations = pitch.sheet.side(death.side).team.affiliations(rules)

    def applies(way: Raising) -> bool:
        by_own_player = killer and pitch.sides[killer.id] == death.side and killer.has(way.killer_skill or "")
        return (
            (not way.team_rule or way.team_rule in affiliations)
            and (not way.teams or bool(set(way.teams) & set(affiliations)))
            and (not way.killer_skill or bool(by_own_player))
            and (not way.causes or death.cause in way.causes)
            and all((victim.stat(rules, key) or 0) <= most for key, most in way.victim_max_stats.items())
            and not any(map(victim.has, way.victim_not_skills))
            and not set(way.victim_not_keywords) & set(victim.profile.keywords)
        )

    return [way for way in rules.raising.values() if applies(way)]


def open_way(rules: Ruleset, pitch: Pitch, death: Event, claim_id: str = "") -> Raising | None:
    """Return a way that the side has not used up, not counting the claim with `claim_id`."""
    claims = [event for event in pitch.sheet.of_kind(RAISE, death.side) if event.id != claim_id]
    if any(claim.victim == death.victim for claim in claims):
        return None
    ways = ways_to_raise(rules, pitch, death)
    return next(
        (way for way in ways if sum(claim.raising == way.key for claim in claims) < way.per_game), None
    )


def check_claim(rules: Ruleset, pitch: Pitch, claim: Event) -> Raising:
    deaths = [
        event
        for event in pitch.sheet.of_kind("casualty", claim.side)
        if event.victim == claim.victim and casualties.is_dead(rules, event)
    ]
    words = {"player": pitch.label(claim.victim), "team": pitch.sheet.side(claim.side).name}
    if not deaths:
        message = _("{player} can be raised only if the report has them dead. Undo any raising first.")
        raise RuleError("not_dead", message.format(**words), "victim")
    if not ways_to_raise(rules, pitch, deaths[0]):
        raise RuleError("cannot_raise", _("No rule lets {team} raise {player}.").format(**words), "victim")
    way = open_way(rules, pitch, deaths[0], claim.id)
    if way is None:
        raise RuleError(
            "raised_already", _("{team} has already raised a player in this match.").format(**words), "victim"
        )
    return way
