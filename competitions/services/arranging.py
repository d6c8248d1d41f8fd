"""Games that coaches arrange themselves: friendlies, open play and challenges. And moving a fixture."""

from typing import Any

from django.db.models import Q
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from pydantic import Field

from accounts.models import Visitor
from competitions import occasions, queries
from competitions.models import Entrant, Fixture, Season, Stage, by_team
from competitions.services import booking, refitting, seasons
from competitions.services.cups import stage_of
from competitions.services.entries import teams_of
from competitions.services.mid_season import entrant_of, require_present
from competitions.standings.ladders import Ladder
from leagues.access import Access
from leagues.locking import as_member
from leagues.models import Notice
from leagues.services.notices import announce
from matches.models import Match, Side
from matches.services.common import changing, log, require_part, save, tell
from matches.services.scheduling import Booking, schedule
from rulebook.errors import NotAllowed, RuleError, WrongMoment
from rulebook.inputs import Id, Input
from rulebook.messages import Text, message
from rulebook.season import ladder, open_play
from rulebook.season.windows import RoundNumber
from rulebook.text import listing
from teams.models import Team
from teams.services import phases
from teams.services.guards import require_coach


class Friendly(Input):
    home: Id
    away: Id


class ArrangedGame(Input):
    team: Id = Field(description="In open play it is at home. On a ladder it is the challenger, and away.")
    opponent: Id


class Move(Input):
    """Asks to move a fixture to another round."""

    round: RoundNumber
    allows_two_games: bool = Field(False, description="Even if a team has another game in that round.")


def _require_own(access: Access, one: Team, other: Team, field: str) -> None:
    if one == other:
        raise RuleError("same_team", _("A team cannot play itself."), field)
    if not (access.acts_for(one.coach_id) or access.acts_for(other.coach_id)):
        raise NotAllowed("not_your_team", _("One of the two teams must be yours."))


def arrange_friendly(visitor: Visitor, season: Season, friendly: Friendly) -> Match:
    with as_member(visitor, season.league_id) as access:
        season.refresh_from_db()
        seasons.require_running(season)
        (home,), (away,) = (
            teams_of(access.league, [friendly.home], "home"),
            teams_of(access.league, [friendly.away], "away"),
        )
        _require_own(access, home, away, "away")
        for team, opponent in ((home, away), (away, home)):
            phases.require_ready(access, team)
            _check_friendly(access, season, team, opponent)
        occasion = occasions.occasion(season.name, round_name=message("round_friendly"))
        (match,) = schedule(access, [Booking(home, away, occasion, is_friendly=True)])
        Fixture.objects.create(stage=season.stages.filter(teams=home).first() or season.stage, match=match)
        _announce(access, match, message("friendly_arranged", match=str(match)))
    return match


def _announce(access: Access, match: Match, text: Text) -> None:
    log(access, match, text)
    tell(access, match, Notice.Kind.FIXTURES, text)


def _check_friendly(access: Access, season: Season, team: Team, opponent: Team) -> None:
    limits = access.league.rules.friendlies
    earlier = Match.objects.filter(fixture__stage__season=season, is_friendly=True, sides__team=team)
    if limits.max_per_season is not None and earlier.count() >= limits.max_per_season:
        message = ngettext(
            "{team} has had the {limit} friendly that a season allows.",
            "{team} has had the {limit} friendlies that a season allows.",
            limits.max_per_season,
        )
        raise RuleError("friendly_limit", message.format(team=team.name, limit=limits.max_per_season))
    met = Side.objects.filter(match__in=earlier).exclude(team=team)
    if (
        limits.different_coaches
        and met.filter(Q(coach=opponent.coach_id) | Q(coach=None, team__coach=opponent.coach_id)).exists()
    ):
        message = _("{team} has already had a friendly against {coach} this season.")
        raise RuleError("same_coach_again", message.format(team=team.name, coach=opponent.coach.name))
    divisions = season.stages.filter(pk__in=[each.pk for each in queries.siblings(season.stage)])
    if limits.outside_division and divisions.filter(teams=team).filter(teams=opponent).exists():
        raise RuleError("same_division", _("A friendly must be against a team of another division."), "away")


def arrange_game(visitor: Visitor, stage: Stage, asked: ArrangedGame) -> Match:
    with seasons.changing(visitor, stage, by_coaches=True) as access:
        if stage.legs and access.is_commissioner:
            return _put_back(access, stage, asked)
        if stage.has_rounds:
            raise RuleError("other_format", _("The games of {stage} are drawn.").format(stage=stage.title))
        own, other = entrant_of(stage, asked.team), entrant_of(stage, asked.opponent, "opponent")
        _require_own(access, own.team, other.team, "opponent")
        require_present(own)
        require_present(other, "opponent")
        if stage.format == "ladder":
            require_coach(access, own.team)
            _check_challenge(stage, own, other)
            game = booking.PlannedFixture(other.team, own.team, challenger=own)
        else:
            for one, two in ((own, other), (other, own)):
                met = _opponents(stage, one.team_id, queries.fixtures_of(stage))
                open_play.check_game(stage.settings, (one.team.name, two.team.name), met, two.pk)
            game = booking.PlannedFixture(own.team, other.team)
        (match,) = booking.book(access, stage, [game])
        text = message(
            "challenge_made" if game.challenger else "fixture_arranged",
            team=own.team.name,
            other=other.team.name,
            stage=stage.title,
        )
        _announce(access, match, text)
    return match


def _put_back(access: Access, stage: Stage, game: ArrangedGame) -> Match:
    """Book again a round robin's fixture that was called off."""
    own, other = entrant_of(stage, game.team), entrant_of(stage, game.opponent, "opponent")
    _require_own(access, own.team, other.team, "opponent")
    require_present(own)
    require_present(other, "opponent")
    if not (booked := refitting.book_missing(access, stage, own, other)):
        refusal = _("The games of {stage} are drawn, and these two teams have all of theirs.")
        raise RuleError("other_format", refusal.format(stage=stage.title))
    (match,) = booked
    _announce(access, match, message("fixture_restored", match=str(match), number=match.round or 0))
    return match


def _opponents(stage: Stage, team_id: int, matches: Any) -> list[int]:
    """Return the ids of the entrants that the team's place has met in these matches, in order."""
    places = by_team(stage.entrants.all())
    own = places[team_id]
    games = queries.in_order_of_play(matches.filter(sides__team__in=own.team_ids))
    return [
        places[side.team_id].pk for match in games for side in match.both_sides if places[side.team_id] != own
    ]


def _check_challenge(stage: Stage, own: Entrant, other: Entrant) -> None:
    entrants = list(stage.entrants.select_related("team"))
    now = Ladder(stage, entrants)
    for each in (own, other):
        if each.team_id in now.expelled:
            raise RuleError("expelled", _("{team} is out for missing games.").format(team=each.team.name))
    names, new = (
        {each.team_id: each.team.name for each in entrants},
        ladder.Challenge(own.team_id, other.team_id),
    )
    ladder.check_challenge(stage.settings, now.rungs, names, now.challenges, new, own.is_late)


def guard_twice_running(match: Match) -> None:
    """Refuse to open a game that would be the same pairing twice running.

    Games can be played in another order than they were arranged in.
    """
    if match.round or match.is_friendly or match.has_begun or not (stage := stage_of(match)):
        return
    if stage.settings.not_twice_running and not match.corrections.exists():
        before, places = (
            queries.fixtures_of(stage).filter(played_at__lt=match.played_at),
            by_team(stage.entrants.all()),
        )
        for own, other in (match.both_sides, match.both_sides[::-1]):
            names, met = (own.team.name, other.team.name), _opponents(stage, own.team_id, before)
            open_play.check_not_twice_running(stage.settings, names, met, places[other.team_id].pk)


def require_can_call_off(access: Access, match: Match) -> None:
    """Refuse a visitor who may not call the match off.

    Only a commissioner can call off a fixture that was drawn, and no one a challenge to their own team.
    """
    require_part(access, match)
    if match.has_begun:
        message = _("A match that has been opened cannot be called off. Cancel or reset it first.")
        raise WrongMoment("cannot_call_off", message)
    if match.round and not access.is_commissioner:
        raise WrongMoment("cannot_call_off", _("Only a commissioner can call off a fixture that was drawn."))
    if match.round and match.fixture.stage.format in ("knock_out", "swiss"):
        message = _("The next round follows from this match, so it needs a result. Rule it unplayed.")
        raise WrongMoment("cannot_call_off", message)
    if challenger := match.fixture.challenger:
        require_coach(access, challenger.team)
    if not access.is_commissioner and match.corrections.exists():
        access.require_commissioner()


def call_off(visitor: Visitor, match: Match) -> None:
    with changing(visitor, match) as access:
        require_can_call_off(access, match)
        text = message("fixture_called_off", match=str(match))
        log(access, match, text)
        path, coaches = match.fixture.stage.get_absolute_url(), match.coach_ids
        booking.remove(match)
        announce(access, Notice.Kind.FIXTURES, text, path, coaches)


def is_movable(match: Match) -> bool:
    return bool(match.round) and not match.has_begun and match.fixture.stage.format == "round_robin"


def move_fixture(visitor: Visitor, match: Match, move: Move) -> Match:
    with changing(visitor, match) as access:
        access.require_commissioner()
        stage = match.fixture.stage
        seasons.require_running(stage.season)
        if not is_movable(match):
            raise WrongMoment("cannot_move", _("Only an unopened fixture of a round robin can be moved."))
        if move.round > (spare := queries.last_round(stage) + 1):
            raise RuleError(
                "no_such_round", _("The next new round is number {number}.").format(number=spare), "round"
            )
        if move.round == match.round:
            return match
        if (busy := queries.other_games(match).get(move.round)) and not move.allows_two_games:
            refusal = _(
                "{teams} would have two games in round {number}. Allow that, or choose another round."
            )
            raise RuleError("two_games", refusal.format(teams=listing(busy), number=move.round), "round")
        match.round = move.round
        save(match)
        booking.apply_terms(access, stage)
        match.refresh_from_db()
        _announce(access, match, message("fixture_moved", match=str(match), number=move.round))
    return match
