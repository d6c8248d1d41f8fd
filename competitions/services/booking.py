"""Putting a stage's matches in the calendar on its terms, and taking them out. Callers hold the lock."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.db.models import F
from django.utils.translation import gettext as _

from competitions import occasions, queries
from competitions.models import Bye, Entrant, Fixture, Stage
from leagues.access import Access
from leagues.models import Notice
from matches import signals
from matches.models import Match
from matches.services.scheduling import Booking, schedule
from rulebook.errors import WrongMoment
from rulebook.messages import Text, message
from rulebook.season import bracket, cup_draw
from teams.models import Team


@dataclass(frozen=True)
class PlannedFixture:
    home: Team
    away: Team
    round: int | None = None
    slot: int | None = None
    challenger: Entrant | None = None


def book(access: Access, stage: Stage, games: list[PlannedFixture]) -> list[Match]:
    """Schedule the games as fixtures of the stage, on its terms."""
    if not games:
        return []
    size, days = stage.entrants.count(), stage.settings.days_to_play
    arranged: dict[str, Any] = {"due_on": access.league.today + timedelta(days=days)} if days else {}
    terms = {key: _terms(stage, size, *key) | arranged for key in {(game.round, game.slot) for game in games}}
    matches = schedule(
        access,
        [Booking(game.home, game.away, round=game.round, **terms[game.round, game.slot]) for game in games],
    )
    Fixture.objects.bulk_create(
        Fixture(stage=stage, match=match, slot=game.slot, challenger=game.challenger)
        for match, game in zip(matches, games, strict=True)
    )
    return matches


def _terms(stage: Stage, size: int, number: int | None, slot: int | None) -> dict[str, Any]:
    settings, is_cup = stage.settings, stage.format == "knock_out"
    is_last = is_cup and number == cup_draw.round_count(size)
    is_for_third = is_last and slot == bracket.THIRD_PLACE
    round_name = (
        _knock_out_round(cup_draw.round_count(size) - number, is_for_third) if is_cup and number else ""
    )
    return {
        "occasion": occasions.occasion(stage.title, number, round_name),
        "is_neutral": settings.neutral == "always" or (settings.neutral == "final" and is_last),
        "needs_winner": is_cup,
        "is_final": is_cup and (number or 0) >= cup_draw.round_count(size) - 1 and not is_for_third,
        "is_resurrection": settings.resurrection,
        "has_handicaps": settings.handicaps,
        **(vars(stage.schedule.window(number)) if number else {}),
    }


def _knock_out_round(rounds_left: int, is_for_third: bool) -> Text:
    """Name one of the last three rounds. The earlier ones go by their numbers."""
    if is_for_third:
        return message("round_third_place")
    names = {0: message("round_final"), 1: message("round_semi_finals"), 2: message("round_quarter_finals")}
    return names.get(rounds_left, "")


def apply_terms(access: Access, stage: Stage, venues: bool = False) -> None:
    """Copy a changed stage's terms onto its matches.

    An opened match keeps its terms, and takes only a new name or deadline.
    """
    matches, size = Match.objects.filter(fixture__stage=stage, is_friendly=False), stage.entrants.count()
    for number, slot in set(matches.values_list("round", "fixture__slot")):
        terms, own = _terms(stage, size, number, slot), matches.filter(round=number, fixture__slot=slot)
        if not venues:
            del terms["is_neutral"]
        own.update(**{name: terms[name] for name in terms.keys() & {"occasion", "opens_on", "due_on"}})
        own.filter(status=Match.Status.SCHEDULED).update(**terms, version=F("version") + 1)
    signals.schedule_changed.send(Match, access=access)


def require_not_begun(stage: Stage) -> None:
    if queries.has_begun(stage):
        message = _("Matches of {stage} have begun, so its teams and fixtures stand.")
        raise WrongMoment("season_under_way", message.format(stage=stage.title))


def clear(stage: Stage) -> None:
    """Take the whole draw back."""
    require_not_begun(stage)
    clear_from(stage, None)
    stage.legs, stage.draw_seed, stage.bracket = None, None, []
    stage.save()


def clear_from(stage: Stage, number: int | None) -> None:
    matches = Match.objects.filter(fixture__stage=stage, is_friendly=False)
    (matches.filter(round__gte=number) if number else matches).delete()
    Bye.objects.filter(entrant__stage=stage, round__gte=number or 0).delete()
    stage.entrants.update(removed_fixtures=[])


def remove(match: Match) -> None:
    """Delete a fixture's match, and point its notices at the stage."""
    Notice.objects.filter(match_id=match.pk).update(path=match.fixture.stage.get_absolute_url())
    Match.objects.filter(pk=match.pk).delete()
