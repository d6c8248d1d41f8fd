"""Fitting a team's games into a round robin that is drawn. Callers hold the league's lock."""

from django.db.models import F

from competitions import queries
from competitions.models import Entrant, Stage, by_team
from competitions.services import booking
from leagues.access import Access
from leagues.models import Notice
from leagues.services.notices import announce
from matches.models import Match
from matches.services.common import log
from rulebook.messages import message
from rulebook.season import packing
from rulebook.season.round_robin import missing_games


def book_missing(access: Access, stage: Stage, entrant: Entrant, rival: Entrant | None = None) -> list[Match]:
    """Book the fixtures that an entrant lacks, against everyone who is still in or only against `rival`.

    In the first case other games make way, unless they have begun or have a time of their own.
    """
    entrants = list(stage.entrants.select_related("team"))
    places, matches = by_team(entrants), list(queries.fixtures_of(stage))
    pairs = [(places[match.home.team_id].team_id, places[match.away.team_id].team_id) for match in matches]
    rivals = [
        each.team_id for each in ([rival] if rival else entrants) if each != entrant and not each.left_at
    ]
    missing = missing_games(entrant.team_id, rivals, pairs, stage.legs or 1)[: 1 if rival else None]
    if not missing:
        return []
    drawn = {match: pair for match, pair in zip(matches, pairs, strict=True) if match.round}
    slots = [packing.Slot(pair, match.round, not rival and _is_loose(match)) for match, pair in drawn.items()]
    rounds = packing.fit([*slots, *map(packing.Slot, missing)], _first_open_round(access, stage, matches))
    _move(
        access, stage, {match: new for match, new in zip(drawn, rounds, strict=False) if new != match.round}
    )
    games = zip(missing, rounds[len(slots) :], strict=True)
    return booking.book(
        access,
        stage,
        [
            booking.PlannedFixture(places[home].team, places[away].team, number)
            for (home, away), number in games
        ],
    )


def _is_loose(match: Match) -> bool:
    return not (match.has_begun or match.kick_off_at or match.extended_to)


def _first_open_round(access: Access, stage: Stage, matches: list[Match]) -> int:
    """Return the first round that can take a game.

    A postponed game does not keep its round open past the round's last day.
    """
    today = access.league.today
    waiting = [match for match in matches if not match.is_confirmed and match.round]
    in_time = [match for match in waiting if (match.due_on or today) >= today]
    return min((match.round or 0 for match in in_time or waiting), default=queries.last_round(stage) + 1)


def _move(access: Access, stage: Stage, rounds: dict[Match, int]) -> None:
    if not rounds:
        return
    for match, number in rounds.items():
        Match.objects.filter(pk=match.pk).update(round=number, version=F("version") + 1)
        log(access, match, message("fixture_moved", match=str(match), number=number))
    booking.apply_terms(access, stage)
    coaches = {coach for match in rounds for coach in match.coach_ids}
    announce(
        access,
        Notice.Kind.FIXTURES,
        message("stage_refitted", stage=stage.title),
        stage.get_absolute_url(),
        coaches,
    )


def restore_removed(access: Access, stage: Stage, entrant: Entrant) -> None:
    """Put back each fixture that the entrant's dropping out took away, if both teams are free in
    its round.
    """
    places, games = by_team(stage.entrants.select_related("team")), []
    busy = {
        (match.round, places[side.team_id])
        for match in queries.fixtures_of(stage)
        for side in match.both_sides
    }
    for number, home, away in entrant.fixtures_to_restore(places):
        if busy.isdisjoint({(number, home), (number, away)}):
            games.append(booking.PlannedFixture(home.team, away.team, number))
    booking.book(access, stage, games)
