"""What a match asks of its competition. `competitions/apps.py` registers the functions that answer."""

from datetime import datetime

from infrastructure.hooks import Hook
from matches.models import Match
from rulebook.match.sheet import Sheet
from rulebook.messages import Text
from rulebook.schema import Ruleset
from rulebook.team.correcting.differences import Difference


@Hook
def check_change(match: Match) -> None:
    """Raise a `RuleError` if the match may not be opened, confirmed or corrected. `set_status` asks this."""


@Hook
def check_time_of_play(match: Match, time: datetime) -> None:
    """Raise a `RuleError` if the match cannot have been played at this time."""


@Hook
def result_warnings(match: Match, winner: int | None) -> list[Text]:
    """Say what it would conflict with if the team with this id, or neither team, were the winner."""
    raise NotImplementedError


@Hook
def table_differences(match: Match, rules: Ruleset, sheet: Sheet | None) -> list[Difference]:
    """Return what this sheet would change in the tables. With no sheet, the result is taken back."""
    raise NotImplementedError
