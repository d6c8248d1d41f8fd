"""Team captains."""

from rulebook.errors import RuleError
from rulebook.messages import message
from rulebook.schema import Ruleset
from rulebook.schema.roster import Captaincy
from rulebook.team.effects import Change, MadeCaptain
from rulebook.team.state import PlayerState, TeamState
from rulebook.text import _


def terms(rules: Ruleset, team: TeamState) -> Captaincy | None:
    """Return the rule that lets the team have a captain, if any."""
    return next((rule.captain for rule in rules.rules_among(team.affiliations(rules)) if rule.captain), None)


def candidate_problem(rules: Ruleset, team: TeamState, player: PlayerState) -> RuleError | None:
    captaincy = terms(rules, team)
    if captaincy is None:
        wording = _("{race} teams have no captain.").format(race=rules.races[team.race].name)
    elif any(other.captain for other in team.roster):
        wording = _("A team has one captain at most.")
    elif player.status != "rostered":
        wording = _("The captain must be on the roster.")
    elif barred := set(captaincy.not_keywords) & set(player.profile.keywords):
        wording = _("A {keyword} cannot be captain.").format(keyword=min(barred))
    else:
        return None
    return RuleError("cannot_be_captain", wording, "captain")


def is_vacant(team: TeamState) -> bool:
    """Return whether the team's captain has left. After the draft, only then can another be named."""
    captains = [player for player in team.players.values() if player.captain]
    return bool(captains) and all(player.gone for player in captains)


def candidates(rules: Ruleset, team: TeamState) -> list[PlayerState]:
    """Return the players who could be named captain, or none if the captaincy is not vacant."""
    return [p for p in team.roster if not candidate_problem(rules, team, p)] if is_vacant(team) else []


def name_captain(rules: Ruleset, team: TeamState, player_id: str) -> Change:
    player = team.player(player_id)
    if problem := candidate_problem(rules, team, player):
        raise problem
    captaincy = terms(rules, team)
    if captaincy is None or not is_vacant(team):
        wording = _("After the draft, a captain can only be named in place of one who has left.")
        raise RuleError("no_vacancy", wording, "player")
    return Change(
        summary=message("captain_named", player=player.mention),
        effects=[MadeCaptain(player=player.id, skill=captaincy.skill)],
    )
