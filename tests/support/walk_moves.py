"""What can happen in a random walk. A move that the rules refuse is rolled back, and another is tried."""

from contextlib import contextmanager, suppress
from functools import partial
from typing import get_args

from competitions import queries
from competitions.services import arranging, finishing, mid_season
from competitions.services.next_season import NextSeason
from matches.models import Match
from matches.services import confirming, corrections, reporting, scheduling, submitting, undoing
from matches.services.corrections import MatchResolution
from rulebook.errors import RuleError
from rulebook.match.ending import finishing as finishing_rules
from rulebook.match.pre_match.lineup import Pitch
from rulebook.match.sheet import SIDES, EventReport
from rulebook.team.between_seasons.recovery import RecoveryInput
from rulebook.team.between_seasons.redraft import RedraftList
from rulebook.team.correcting.adjustments import Adjustment, AdjustmentKind
from rulebook.team.hiring import Signing
from teams.models import Entry
from teams.queries import state_of
from teams.services import details, purchases, redrafting
from teams.services import undoing as team_undoing
from tests.support import books
from torshov.demo import playing, spending

# Playing


def play(walk):
    _confirm(walk, _report(walk, walk.next_day()))
    _go_through_post_matches(walk)


def play_and_stop_halfway(walk):
    """Leave the report, or both post-matches, waiting for the moves that come next."""
    match = _report(walk, walk.next_day())
    if walk.chance(0.6):
        _confirm(walk, match)


def report_late(walk):
    walk.pick(_matches(walk, "confirmed"))
    _confirm(walk, _report(walk, walk.earlier_time()))


def _matches(walk, status):
    return list(walk.league.matches.filter(status=status))


def _report(walk, played_at):
    _catch_up(walk)
    user, random = walk.user, walk.random
    match = scheduling.open_match(user, walk.pick(_matches(walk, "scheduled")), played_at)
    with _accepted():
        playing.pre_match(user, match, random)
        playing.play(user, match, random, random.randint(2, 7))
        kind = random.choice(["played"] * 6 + ["conceded", "conceded_without_penalty"])
        conceder = None if kind == "played" else random.choice(SIDES)
        return submitting.submit(user, match, playing.ending(match, random, kind, conceder))


def _confirm(walk, match):
    if confirming.needs_preview(match):
        _correct(walk, match, "confirm")
    else:
        confirming.confirm(walk.user, match)


def _go_through_post_matches(walk):
    for team in walk.league.teams.filter(phase="post_match"):
        match = Match.objects.get(pk=team.match_id)
        with _accepted():
            spending.post_match(walk.user, match, match.sides.get(team=team).role, walk.random)


def _catch_up(walk):
    for match in _matches(walk, "submitted"):
        _confirm(walk, match)
    _go_through_post_matches(walk)


@contextmanager
def _accepted():
    """Fail the test if something lawful is refused."""
    try:
        yield
    except RuleError as error:
        raise AssertionError(f"Refused: {error.message}") from error


# Teams and seasons


def hand_over(walk):
    team = walk.pick(walk.league.teams.all())
    coach = walk.pick(walk.league.members.exclude(pk=team.coach_id))
    details.update_team(walk.user, team, {"coach": coach.pk})


def drop_out_or_come_back(walk):
    stage = walk.league.seasons.first().stage
    if gone := stage.entrants.exclude(left_at=None).first():
        mid_season.enter_late(walk.user, stage, mid_season.LateEntry(team=gone.team_id))
        return
    team, fixtures = walk.pick(stage.entrants.all()).team_id, walk.pick(["byes", "removed", "kept"])
    mid_season.drop_out(walk.user, stage, mid_season.DropOut(team=team, fixtures=fixtures))


def finish_season(walk):
    """Finish the season, calling off what has not been played."""
    _catch_up(walk)
    season, rules = walk.league.seasons.first(), walk.league.rules
    walk.pick(queries.fixtures_of(season.stage).filter(status="confirmed"))
    _call_off_the_rest(walk, season)
    teams = [entrant.team_id for entrant in season.stage.entrants.filter(left_at=None)]
    change = finishing.SeasonChange(
        podium=[walk.pick(teams)],
        heal=walk.chance(0.5),
        redraft=rules.off_season.redraft.enabled and walk.chance(0.5),
        next_season=NextSeason(name=f"Season {walk.league.seasons.count() + 1}"),
    )
    finishing.finish(walk.user, season, change)
    for team in walk.league.teams.filter(phase="redraft"):
        _redraft(walk, team)
    walk.draw(walk.league.seasons.first())
    walk.began = walk.next_day() if walk.chance(0.8) else walk.began


def _call_off_the_rest(walk, season):
    for match in queries.without_result(season):
        arranging.call_off(walk.user, match)


def _redraft(walk, team):
    """Keep some of the team's cheapest players, and make up the numbers with linemen."""
    rules = walk.league.rules
    roster = sorted(state_of(team).roster, key=lambda player: player.value)
    lineman = Signing(position=rules.races[team.race].linemen[0].key)
    kept = [player.id for player in roster[: walk.random.randint(3, 6)]]
    listed = RedraftList(keep=kept, hire=[lineman] * (rules.draft.min_players - len(kept)))
    while team.phase == "redraft":
        if ailments := redrafting.open_redraft(rules, team).ailments:
            dice = playing.thrown([each.roll for each in ailments], walk.random)
            redrafting.recover(walk.user, team, RecoveryInput(dice=dice))
        else:
            redrafting.save_redraft(walk.user, team, listed)


def reopen_season(walk):
    """Reopen a season for a while. With no corrections, its table is the one that it finished with."""
    if not walk.league.seasons.filter(has_ended=True).exists():
        finish_season(walk)
    season = walk.pick(walk.league.seasons.filter(has_ended=True))
    table = books.table_of(season)
    if season.is_finished:
        finishing.reopen(walk.user, season)
    else:
        _call_off_the_rest(walk, season)
        table = books.table_of(season)
        finishing.finish(walk.user, season, finishing.SeasonChange())
    assert books.table_of(walk.league.seasons.get(pk=season.pk)) == table


def adjust(walk):
    team, kind = walk.pick(walk.league.teams.all()), walk.pick(get_args(AdjustmentKind))
    step = walk.league.rules.gold_step if kind in ("gold", "value") else 1
    order = Adjustment(
        kind=kind,
        reason="A whim",
        amount=step * walk.pick([-2, -1, 1, 6]),
        player=walk.pick(sorted(state_of(team).players)),
        skill=walk.pick(["Block", "Dodge"]),
        injury="niggling",
    )
    purchases.adjust(walk.user, team, order)


# Corrections


def edit_match(walk):
    match = corrections.start_draft(walk.user, walk.pick(_matches(walk, "confirmed")))
    players = sorted(Pitch(match.rules, match.sheet).players)
    changes = [(reporting.remove_event, event.id) for event in match.sheet.events if walk.chance(0.5)]
    changes += [(reporting.add_event, EventReport(kind="touchdown", player=walk.pick(players)))]
    changes += [
        (reporting.add_event, EventReport(kind="casualty", victim=walk.pick(players), result=result))
        for result in ("dead", "serious_injury")
    ]
    for service, argument in changes:
        with suppress(RuleError):
            service(walk.user, match, argument)
    return _and_back(walk, lambda: _correct(walk, match, "edit"))


def edit_notes_and_time(walk):
    match = corrections.start_draft(walk.user, walk.pick(_matches(walk, "confirmed")))
    asked = finishing_rules.ending_of(match.sheet)
    asked.played_at = walk.earlier_time()
    if walk.chance(0.5):
        asked.home.winnings = match.rules.gold_step * walk.random.randrange(12)
    submitting.set_ending(walk.user, match, asked)
    return _and_back(walk, lambda: _correct(walk, match, "edit"))


def reset_match(walk):
    match = walk.pick(_matches(walk, "confirmed"))
    return _and_back(walk, lambda: _correct(walk, match, "reset"))


def undo_purchase(walk):
    entries = Entry.objects.filter(
        team__league=walk.league, is_live=True, kind__in=team_undoing.UNDOABLE_KINDS
    )
    entry = walk.pick(entries.order_by("pk"))
    services = (team_undoing.preview_entry_undo, team_undoing.undo_entry)
    return _and_back(walk, lambda: _resolve(walk, *(partial(each, walk.user, entry) for each in services)))


def undo_old_correction(walk):
    revision = walk.pick(walk.league.revisions.filter(undone_by=None))
    return _and_back(walk, lambda: undo(walk, revision))


def undo(walk, revision):
    return _resolve(
        walk, *(partial(each, walk.user, revision) for each in (undoing.preview_undo, undoing.undo))
    )


def _correct(walk, match, action):
    services = (corrections.preview, corrections.apply)
    return _resolve(walk, *(partial(each, walk.user, match, action) for each in services))


def _resolve(walk, preview, apply):
    """Decide each conflict at random, until the preview has none left open. What it shows must be saved."""
    asked = MatchResolution(roll_missing=True)
    shown = preview(asked)
    while undecided := [each for each in shown.conflicts if each.decision is None]:
        asked.decisions |= {each.key: walk.pick(["stand", "void"]) for each in undecided}
        shown = preview(asked)
    asked.token = shown.token
    with _accepted():
        return apply(asked)


def _and_back(walk, correct):
    """Make a correction, and often its undo, and the undo of that. Each gives back what was there."""

    def snapshot():
        return books.rosters(walk.league), books.results(walk.league)

    states = [snapshot()]
    revision = correct()
    for _undo in range(walk.pick([0, 0, 1, 2])):
        books.assert_clean(walk.league)
        states.append(snapshot())
        with _accepted():
            revision = undo(walk, revision)
        assert snapshot() == states[-2]
    return [revision.match_id]


LAWFUL = [play] * 5 + [play_and_stop_halfway, hand_over, drop_out_or_come_back, finish_season, reopen_season]
CORRECTIONS = [edit_match, edit_notes_and_time, reset_match, undo_purchase]
ALL = [*LAWFUL[3:], *CORRECTIONS, *CORRECTIONS, undo_old_correction, undo_old_correction, report_late, adjust]
