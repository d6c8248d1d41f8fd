"""The deals that a team has with sponsors."""

from rulebook.messages import Message, Term, message
from rulebook.schema import Ruleset
from rulebook.schema.stadiums import Sponsor
from rulebook.team.state import TeamState


def held(rules: Ruleset, team: TeamState) -> list[Sponsor]:
    """Return the team's sponsors, or none while the league has sponsors switched off."""
    deals = rules.active_sponsors.deals if rules.active_sponsors else {}
    return [deals[key] for key in team.sponsors if key in deals]


def on_offer(rules: Ruleset, team: TeamState) -> list[Sponsor]:
    deals = rules.active_sponsors.deals if rules.active_sponsors else {}
    names, has_major = set(team.affiliations(rules)), any(deal.major for deal in held(rules, team))
    return [
        deal
        for deal in deals.values()
        if not (deal.major and has_major)
        and deal.key not in team.lost_sponsors
        and not names & set(deal.not_for)
    ]


def numbered(deal: Sponsor, number: int) -> Message:
    """Label a deal with its number, since a team can have the same deal several times."""
    return message("sponsor_numbered", number=number, name=Term(deal.name))
