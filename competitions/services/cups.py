"""Keeping a knock-out's matches in step with its results, and the seeds' picks."""

from typing import Any

from django.utils.translation import gettext as _

from accounts.models import Visitor
from competitions import queries
from competitions.knock_outs.cups import Cup, Pick
from competitions.models import Entrant, Stage
from competitions.services import booking
from competitions.services.seasons import changing
from leagues.access import Access
from leagues.models import LogEntry, Notice
from leagues.services.notices import announce
from matches.models import Match
from matches.services.common import tell
from matches.services.scheduling import replace_teams
from rulebook.errors import RuleError, WrongMoment
from rulebook.inputs import Id, Input
from rulebook.messages import Clauses, Text, message
from rulebook.season.bracket import Tie
from rulebook.text import listing
from teams.models import Team
from teams.services.guards import require_coach


class Choice(Input):
    """Names the opponent that a seed picks."""

    opponent: Id


def stage_of(match: Match) -> Stage | None:
    return Stage.objects.select_related("season").filter(fixtures__match=match).first()


def follow_result(access: Access, match: Match, **signal: Any) -> None:
    if match.needs_winner and (stage := stage_of(match)):
        settle(access, stage, keep=match)
        match.refresh_from_db()


def follow_history(access: Access, **signal: Any) -> None:
    running = Stage.objects.filter(season__league=access.league, season__final_rules=None, format="knock_out")
    for stage in running.select_related("season"):
        settle(access, stage)


def settle(access: Access, stage: Stage, keep: Match | None = None, announces: bool = True) -> None:
    """Book each tie whose teams are known, and mend or remove unopened matches that no longer fit."""
    if stage.format != "knock_out" or not stage.bracket:
        return
    cup = _with_forced_picks(access, Cup(stage))
    ties = {(tie.round, tie.slot): tie for tie in cup.bracket.ties}
    due = [tie for key, tie in ties.items() if tie.needs_match and key not in cup.matches]
    changed = booking.book(
        access, stage, [booking.PlannedFixture(*_teams(cup, tie), tie.round, tie.slot) for tie in due]
    )
    for key, match in cup.matches.items():
        tie = ties.get(key)
        if match.has_begun:
            continue
        # One with a past or a time of its own waits for its teams, so that undoing a reset loses nothing.
        has_own_time = match.kick_off_at or match.extended_to
        may_return = tie and not tie.through and (has_own_time or match.corrections.exists())
        if not (tie and tie.needs_match) and match != keep and not may_return:
            booking.remove(match)
        elif tie and all(tie.teams) and set(tie.teams) != set(cup.seeds_in(match)):
            replace_teams(access, match, *_teams(cup, tie))
            changed.append(match)
    for match in changed if announces else []:
        tell(
            access,
            match,
            Notice.Kind.FIXTURES,
            message("fixture_booked", occasion=match.occasion, match=str(match)),
        )


def _teams(cup: Cup, tie: Tie) -> tuple[Team, Team]:
    """Return the tie's home and away teams. The better seed is at home, unless lots decide."""
    seeds = [seed for seed in tie.teams if seed]
    home, away = seeds if cup.stage.settings.pairing == "drawn" or tie.round == 1 else sorted(seeds)
    return cup.entrants[home].team, cup.entrants[away].team


def _with_forced_picks(access: Access, cup: Cup) -> Cup:
    """Open a round for picks once the one before is decided, and make each pick that has only one option."""
    stage = cup.stage
    while stage.settings.pairing == "picked":
        latest = len(stage.bracket)
        if (turn := cup.next_pick()) and len(turn.options) == 1:
            _pair(cup, turn, turn.options[0])
        elif latest < cup.round_count - 1 and cup.arrivals(latest + 1):
            stage.bracket.append([])
            stage.save()
        else:
            if turn:
                text = message("opponent_to_pick", team=turn.picker.team.name, stage=stage.title)
                key = f"pick/{stage.pk}/{stage.draw_seed}/{latest}/{turn.picker.pk}"
                announce(
                    access,
                    Notice.Kind.REQUEST,
                    text,
                    stage.get_absolute_url(),
                    [turn.picker.team.coach_id],
                    key=key,
                )
            break
        cup = Cup(stage, list(cup.entrants.values()))
    return cup


def _pair(cup: Cup, turn: Pick, opponent: Entrant) -> None:
    sources = cup.arrivals(len(cup.stage.bracket)) or {}
    cup.stage.bracket[-1].append([sources[turn.picker.seed], sources[opponent.seed]])
    cup.stage.save()


def pick(visitor: Visitor, stage: Stage, choice: Choice) -> Stage:
    """Pick an opponent in a knock-out, for the seed whose turn it is."""
    with changing(visitor, stage, by_coaches=True) as access:
        if stage.format != "knock_out" or (turn := (cup := Cup(stage)).next_pick()) is None:
            raise WrongMoment("no_pick", _("No team has an opponent to pick just now."))
        require_coach(access, turn.picker.team)
        opponent = next((each for each in turn.options if each.team_id == choice.opponent), None)
        if opponent is None:
            refusal = _("{team} can pick one of: {teams}.")
            words = refusal.format(
                team=turn.picker.team.name, teams=listing(each.team for each in turn.options)
            )
            raise RuleError("cannot_pick", words, "opponent")
        _pair(cup, turn, opponent)
        text = message(
            "opponent_picked", team=turn.picker.team.name, other=opponent.team.name, stage=stage.title
        )
        access.log(LogEntry.Kind.SEASON, text, teams=[turn.picker.team_id, opponent.team_id])
        settle(access, stage)
    return stage


def guard_undecided_tie(match: Match) -> None:
    """Refuse to open a tie whose teams are unknown. A match that was reset may still be in the calendar."""
    if match.needs_winner and not match.has_begun and (stage := stage_of(match)):
        cup = Cup(stage)
        tie = cup.tie_at(cup.key_of(match))
        if tie is None or set(tie.teams) != set(cup.seeds_in(match)):
            raise WrongMoment(
                "tie_undecided", _("Who plays this match depends on an earlier one, which has no result.")
            )


def consequences(match: Match, winner: int | None) -> list[Text]:
    """Describe what a corrected result would do to later rounds and stages, or cannot do."""
    if match.is_friendly or (fixture := queries.fixture_in_preview(match)) is None:
        return []
    stage = fixture.stage
    found = _in_the_bracket(Cup(stage), match, winner) if stage.format == "knock_out" else []
    if stage.format == "swiss" and queries.last_round(stage) > (match.round or 0):
        found.append(message("later_rounds_stand"))
    if filled := [each for each in queries.fed_by(stage) if each.entrants.exists()]:
        found.append(message("later_stages_stand", stages=[str(each) for each in filled]))
    if stage.season.has_ended:
        found.append(message("season_prizes_stay"))
    return found


def _in_the_bracket(cup: Cup, match: Match, winner: int | None) -> list[Text]:
    key = cup.key_of(match)
    before, after = cup.tie_at(key), cup.tie_at(key, cup.with_result(match, winner))
    if before is None or after is None or before.round == cup.round_count:
        return []
    wanted = cup.by_team[winner].seed if winner else None
    if after.through and after.through != wanted:
        later = [
            message("remarked", text=str(each), remarks=each.occasion)
            for (number, _slot), each in sorted(cup.matches.items())
            if number > before.round and each.has_begun and set(before.teams) & set(cup.seeds_in(each))
        ]
        if not later:
            return []
        team = cup.name_of(after.through)
        return [message("cup_conflict", team=team, matches=Clauses(later), same_team=team)]
    if after.through == before.through or before.through is None:
        return []
    return [
        message(
            "cup_winner_replaced" if after.through else "cup_winner_removed",
            new=cup.name_of(after.through),
            old=cup.name_of(before.through),
        )
    ]
