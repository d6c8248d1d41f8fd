"""What a league asks of the packages above it. Their `apps.py` register the functions that answer."""

from infrastructure.hooks import Hook
from leagues.models import League
from rulebook.schema import Ruleset


@Hook
def check_new_rules(league: League, rules: Ruleset) -> None:
    """Raise a `RuleError` if these rules take away something that the league uses."""
