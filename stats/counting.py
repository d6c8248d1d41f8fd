"""What one confirmed match adds to the statistics. Nothing here writes."""

from collections import Counter
from dataclasses import dataclass, field

from django.db.models import QuerySet

from matches.models import Match, Side, with_sides
from rulebook.match.ending import result
from rulebook.match.events import casualties, spp
from rulebook.match.played import played
from rulebook.match.pre_match.lineup import Pitch
from rulebook.match.sheet import SIDES, Event, SideName, other
from rulebook.schema import Ruleset
from rulebook.team import effects as fx
from stats.models import Appearance, Death, Game

_DEED_OF = {
    "touchdown": "touchdowns",
    "completion": "completions",
    "interception": "interceptions",
    "mvp": "mvps",
}


@dataclass
class Rows:
    """Holds the unsaved statistics of some matches."""

    games: list[Game] = field(default_factory=list)
    appearances: list[Appearance] = field(default_factory=list)
    deaths: list[Death] = field(default_factory=list)


def confirmed() -> QuerySet[Match]:
    """Return the confirmed matches, with all that `rows_of` reads."""
    matches = Match.objects.filter(status=Match.Status.CONFIRMED, fixture__isnull=False)
    return matches.select_related("fixture__stage").prefetch_related(with_sides())


def rows_of(match: Match) -> Rows:
    rows, rules, sheet = Rows(), match.rules, match.sheet
    if sheet is None:
        return rows
    pitch = Pitch(rules, sheet)
    if sheet.imported:
        return _imported_rows(match, pitch)
    effects = {side.role: played(rules, sheet, side.role).effects for side in match.both_sides}
    # Stars and mercenaries are on no roster, and nor is a journeyman whom the team has no chance to keep.
    rostered = {
        role: next(effect.players for effect in own if isinstance(effect, fx.Played))
        for role, own in effects.items()
    }
    for side in match.both_sides:
        game = _game(match, side, pitch)
        rows.games.append(game)
        if game.counts:
            deeds = _deeds(rules, pitch, side.role, effects[side.role])
            rows.appearances += [
                Appearance(game=game, player_id=player, **deeds[player]) for player in rostered[side.role]
            ]
        dead = {
            each.player for each in effects[side.role] if isinstance(each, fx.Left) and each.reason == "dead"
        }
        for event in _fatal(rules, pitch, other(side.role)):
            if event.victim in dead:
                death = Death(
                    game=game, player_id=event.victim, cause=rules.casualties.causes[event.cause or ""].name
                )
                if any(event.player in players for players in rostered.values()):
                    death.killer_id = event.player
                elif event.player:
                    death.killer_name = pitch.players[event.player].called
                rows.deaths.append(death)
    return rows


def _imported_rows(match: Match, pitch: Pitch) -> Rows:
    """Return the rows of an imported match.

    It changed no roster, so SPP and deaths come from the sheet alone.
    """
    rows, rules, sheet = Rows(), match.rules, pitch.sheet
    dead = {
        role: [each for each, key in sheet.side(role).suffered.items() if rules.casualties.results[key].dead]
        for role in SIDES
    }
    for side in match.both_sides:
        game, own = _game(match, side, pitch), dead[side.role]
        game.deaths = len(own)
        rows.games.append(game)
        if game.counts and pitch.lineups[side.role]:
            earned: list[fx.Effect] = [
                fx.Earned(player=event.player, spp=spp.worth(rules, pitch, event) or 0)
                for event in sheet.events
                if event.player and pitch.sides[event.player] == side.role
            ]
            deeds = _deeds(rules, pitch, side.role, earned)
            rows.appearances += [Appearance(game=game, player_id=each, **deeds[each]) for each in deeds]
        killers = [event.player for event in _fatal(rules, pitch, other(side.role))] if own else []
        # The killer is certain only where one player made as many kills as there were deaths.
        killer = killers[0] if len(killers) == len(own) and len(set(killers)) == 1 else None
        rows.deaths += [Death(game=game, player_id=each, cause="", killer_id=killer) for each in own]
    return rows


def _game(match: Match, side: Side, pitch: Pitch) -> Game:
    rules, sheet, stage = match.rules, pitch.sheet, match.fixture.stage
    theirs, race = match.side(other(side.role)), sheet.side(side.role).team.race
    assert match.played_at
    return Game(
        league_id=match.league_id,
        season_id=stage.season_id,
        competition_id=stage.competition_id,
        match_id=match.pk,
        played_at=match.played_at,
        counts=rules.results[sheet.result].played and not sheet.friendly,
        is_home=side.role == "home",
        was_conceded=sheet.conceder is not None,
        edition=rules.name,
        team_id=side.team_id,
        coach_id=side.coach_id or side.team.coach_id,
        opponent_id=theirs.team_id,
        opposing_coach_id=theirs.coach_id or theirs.team.coach_id,
        race=race,
        race_name=rules.races[race].name,
        outcome=side.outcome,
        score=side.touchdowns,
        score_against=theirs.touchdowns,
        touchdowns=result.scored(sheet, side.role),
        touchdowns_against=result.scored(sheet, theirs.role),
        casualties=side.casualties,
        casualties_against=theirs.casualties,
        completions=len(sheet.of_kind("completion", side.role)),
        interceptions=len(sheet.of_kind("interception", side.role)),
        kills=len(_kills(rules, pitch, side.role)),
        deaths=len(_fatal(rules, pitch, theirs.role)),
    )


def _deeds(rules: Ruleset, pitch: Pitch, side: SideName, effects: list[fx.Effect]) -> dict[str, Counter[str]]:
    """Count what each player did.

    They come from the events, since a resurrection match leaves none on a roster.
    """
    deeds = {player.id: Counter[str]() for player in pitch.lineups[side]}
    for event in pitch.sheet.events:
        if event.player not in deeds or event.side != side or event.awarded:
            continue
        if event.kind in _DEED_OF:
            deeds[event.player][_DEED_OF[event.kind]] += 1
        elif event.kind == "casualty" and spp.casualty_worth(rules, pitch, event) is not None:
            deeds[event.player]["casualties"] += 1
    for event in _kills(rules, pitch, side):
        if event.player:
            deeds[event.player]["kills"] += 1
    for effect in effects:
        if isinstance(effect, fx.Earned):
            deeds[effect.player]["spp"] += effect.spp
    return deeds


def _fatal(rules: Ruleset, pitch: Pitch, side: SideName) -> list[Event]:
    """Return the casualties that count for this side, and that killed for good."""
    if not (result.carried_over(rules, pitch.sheet).injuries or pitch.sheet.imported):
        return []
    return [event for event in pitch.sheet.of_kind("casualty", side) if casualties.is_dead(rules, event)]


def _kills(rules: Ruleset, pitch: Pitch, side: SideName) -> list[Event]:
    """Return the deaths that the side caused, which leaves out falls and blows from the victim's
    team-mates.
    """
    return [
        event
        for event in _fatal(rules, pitch, side)
        if pitch.sides.get(event.player or "") == side or spp.casualty_worth(rules, pitch, event) is not None
    ]
