"""A coming match: ratings, values, petty cash, handicaps and chances."""

from django.db.models import prefetch_related_objects
from django.utils.translation import gettext as _
from pydantic import BaseModel, Field

from matches.models import Match, Side
from matches.services.scheduling import blank_sheet
from rulebook.match.pre_match.petty_cash import Purse, purses
from rulebook.messages import Text
from rulebook.ratings.chances import chances
from rulebook.ratings.outlook import Outlook
from rulebook.text import counting_in
from rulebook.working import Working


class ShownRating(BaseModel):
    value: float
    deviation: float | None = Field(description="One standard deviation. The Elo systems have none.")


class SidePreview(BaseModel):
    team: int
    name: str
    rating: ShownRating | None
    coach_rating: ShownRating | None
    value: Working = Field(description="Its current value, with journeymen.")
    team_rating: Working | None = Field(description="Only in a league that plays with Team Rating.")
    petty_cash: Working = Field(description="Before the match is opened: if neither team buys anything.")
    handicap: int
    handicap_reason: Text
    handicap_results: int = Field(description="Rolls and picks on the handicap table.")
    handicap_results_reason: str


class MatchChances(BaseModel):
    """Gives the chance of each result at the end of normal time."""

    home_win: float
    draw: float
    away_win: float


class MatchPreview(BaseModel):
    match: int
    chances: MatchChances | None = Field(description="Null until the worker has seen the match.")
    home: SidePreview
    away: SidePreview


def previews(matches: list[Match]) -> list[MatchPreview]:
    """Return a preview of each match. None of them may be confirmed."""
    prefetch_related_objects(matches, "prediction")
    unopened = [side.team for match in matches if not match.has_begun for side in match.both_sides]
    prefetch_related_objects(unopened, "players")
    found = []
    for match in matches:
        with counting_in(match.rules.money):
            found.append(_preview(match))
    return found


def _preview(match: Match) -> MatchPreview:
    home, away = match.both_sides
    both = purses(match.rules, match.sheet or blank_sheet(match))
    outlook = (
        match.prediction.outlook_for(home.team_id, away.team_id) if hasattr(match, "prediction") else None
    )
    found = None
    if outlook:
        win, draw, loss = chances(outlook.expected(both["home"].value.total, both["away"].value.total))
        found = MatchChances(home_win=win, draw=draw, away_win=loss)
    return MatchPreview(
        match=match.pk,
        chances=found,
        home=_side(home, both["home"], both["away"], outlook, 0),
        away=_side(away, both["away"], both["home"], outlook, 1),
    )


def _side(side: Side, purse: Purse, theirs: Purse, outlook: Outlook | None, place: int) -> SidePreview:
    why = _("Its Team Rating is {own} against {theirs}, a difference of {gap}.").format(
        own=purse.standing, theirs=theirs.standing, gap=theirs.standing - purse.standing
    )
    return SidePreview(
        team=side.team_id,
        name=side.team.name,
        rating=ShownRating(**outlook.teams[place]._asdict()) if outlook else None,
        coach_rating=ShownRating(**outlook.coaches[place]._asdict()) if outlook else None,
        value=purse.value,
        team_rating=purse.rating,
        petty_cash=purse.petty_cash,
        handicap=side.handicap,
        handicap_reason=side.handicap_reason,
        handicap_results=purse.handicap_results_due,
        handicap_results_reason=why if purse.handicap_results_due else "",
    )
