"""What is late in a league, and who is holding it up."""

from dataclasses import dataclass
from datetime import timedelta

from django.db.models import F, Q
from django.utils import timezone
from django.utils.translation import gettext as _

from competitions.models import Entrant
from interface.dates import spoken_time
from leagues.models import League, Member
from matches.models import Extension, Match, Side
from matches.queries import listed
from matches.services.confirming import confirmers
from matches.services.timing import awaited_coach
from rulebook.match import story
from teams.models import Team

#: A report or a post-match that has waited longer than this is late, whatever its deadline.
PATIENCE = timedelta(days=2)
Status = Match.Status


@dataclass
class Delay:
    """Describes a late match, and who is holding it up."""

    match: Match
    #: This is unplayed, unanswered, blocked, dropped_out, unfinished, unconfirmed, disputed or post_match.
    cause: str
    text: str
    held_up_by: list[Member]
    days_late: int = 0
    extension: Extension | None = None


def delays(league: League) -> list[Delay]:
    """Return the league's late matches, the longest overdue first."""
    today, long_ago = league.today, timezone.now() - PATIENCE
    requests = Extension.objects.filter(match__league=league, state=Extension.State.ASKED)
    asked = {each.match_id: each for each in requests.select_related("asked_by")}
    left = {
        (each.stage_id, team_id)
        for each in Entrant.objects.filter(stage__season__league=league)
        for team_id in (each.team_ids if each.left_at else each.former_teams)
    }
    in_post_match = league.teams.filter(phase=Team.Phase.POST_MATCH).values("match_id")
    matches = (
        listed()
        .filter(~Q(status=Status.CONFIRMED) | Q(pk__in=in_post_match), league=league)
        .select_related("league")
        .annotate(stage=F("fixture__stage_id"))
        .order_by("round", "id")
    )
    found: list[Delay] = []
    # The first round that each team has yet to play, in each stage.
    behind: dict[tuple[int, int], int] = {}
    for match in (each for each in matches if not each.is_confirmed):
        gone = [side for side in match.both_sides if (match.stage, side.team_id) in left]
        earlier = [
            side
            for side in match.both_sides
            if behind.setdefault((match.stage, side.team_id), match.round or 0) < (match.round or 0)
        ]
        days_late = max((today - match.deadline).days, 0) if match.deadline else 0
        has_waited = match.submitted_at is not None and match.submitted_at < long_ago
        if days_late or has_waited or (gone and not earlier) or match.pk in asked or match.dispute:
            found.append(Delay(match, *_cause(match, gone, earlier), days_late, asked.get(match.pk)))
    holding = {side.team.match_id for each in found for side in each.match.both_sides}
    for match in (each for each in matches if each.is_confirmed):
        if match.pk in holding or (match.submitted_at or long_ago) <= long_ago:
            sides = [side for side in match.both_sides if side.is_in_post_match]
            found.append(
                Delay(match, *_held("post_match", _("The post-match is still open for {teams}."), sides))
            )
    return sorted(found, key=lambda each: -each.days_late)


def _cause(match: Match, gone: list[Side], earlier: list[Side]) -> tuple[str, str, list[Member]]:
    if match.status in (Status.DISPUTED, Status.SUBMITTED) and (sheet := match.sheet):
        result = story.headline(match.rules, sheet)
        if match.status == Status.DISPUTED:
            return (
                "disputed",
                _("{result} is disputed, and waits for a commissioner.").format(result=result),
                [],
            )
        return "unconfirmed", _("{result} waits for confirmation.").format(result=result), confirmers(match)
    if match.is_withdrawn:
        return _held(
            "unfinished", _("Its report has changed, and must be submitted again."), match.both_sides
        )
    if match.is_open:
        return _held("unfinished", _("It was started, and has no report yet."), match.both_sides)
    if gone:
        return _held("dropped_out", _("Dropped out: {teams}."), gone)
    if busy := [
        side for side in match.both_sides if side.team.match_id or side.team.phase == Team.Phase.REDRAFT
    ]:
        return _held("blocked", _("Still in another match, a post-match or a redraft: {teams}."), busy)
    if coach := awaited_coach(match):
        return "unanswered", _("A proposed time has had no answer."), [coach]
    if len(earlier) == 1:
        return _held("blocked", _("An earlier round is still to be played by {teams}."), earlier)
    if match.kick_off_at and match.kick_off_at > timezone.now():
        return "unplayed", _("It is agreed for {time}.").format(time=spoken_time(match.kick_off_at)), []
    text = (
        _("The agreed time has passed, and there is no report.")
        if match.kick_off_at
        else _("No one has proposed a time.")
    )
    return _held("unplayed", text, match.both_sides)


def _held(cause: str, text: str, sides: list[Side]) -> tuple[str, str, list[Member]]:
    teams = ", ".join(side.team.name for side in sides)
    return cause, text.format(teams=teams), list(dict.fromkeys(side.team.coach for side in sides))
