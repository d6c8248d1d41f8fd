"""What a signed-in person has to do now, across their leagues."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from django.db.models import Q
from django.db.models.functions import Coalesce, Greatest
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from competitions.knock_outs.cups import cups_of
from competitions.models import Season, Stage
from competitions.progress import next_steps
from interface.dates import spoken_day, spoken_time
from leagues.models import League, Member
from matches import queries
from matches.models import Extension, Match
from matches.services.timing import awaited_coach
from teams.models import Team
from teams.queries import known_by_results

Status = Match.Status


@dataclass
class Task:
    """Describes one thing that a person has to do, with a link to where it is done."""

    league: League
    text: str
    button: str
    url: str
    #: A lower number comes first.
    urgency: int


def tasks_of(members: list[Member]) -> list[Task]:
    own = {member.pk for member in members}
    run = {member.league_id for member in members if member.is_commissioner}
    teams = list(Team.objects.filter(Q(coach__in=own) | Q(league__in=run)).select_related("league", "coach"))
    concerning = Q(league__in=run) | Q(pk__in=Match.objects.filter(sides__team__coach__in=own).values("pk"))
    matches = queries.listed().filter(concerning, status__in=Match.OPEN).select_related("league")
    resting = _resting([team for team in teams if not team.is_complete])
    tasks = [task for team in teams if team.pk not in resting for task in _for_team(team, own, run)]
    tasks += _missing_rosters([team for team in teams if team.coach_id in own], resting)
    tasks += [task for match in matches for task in _for_match(match, own, run)]
    tasks += _next_fixtures([team for team in teams if team.coach_id in own and not team.match_id])
    tasks += _for_leagues(members, teams)
    tasks += _for_seasons(run)
    tasks += _for_late_matches([member.league for member in members if member.is_commissioner])
    tasks += _picks(own, run)
    return sorted(tasks, key=lambda task: task.urgency)


def _resting(drafts: list[Team]) -> set[int]:
    """Return the ids of teams that are known only from imported results and have no match to play, so need no
    roster.
    """
    if not drafts:
        return set()
    known = known_by_results(Team.objects.filter(league__in={team.league_id for team in drafts}))
    return set(known.exclude(sides__match__status=Status.SCHEDULED).values_list("pk", flat=True))


def _missing_rosters(own_teams: list[Team], resting: set[int]) -> Iterator[Task]:
    """Yield a task for each team that needs a roster, or just one for a coach who has no team that could
    play.
    """
    ready = {team.coach_id for team in own_teams if team.pk not in resting}
    for team in {team.coach_id: team for team in own_teams if team.coach_id not in ready}.values():
        text = _("{team} needs a roster to play again").format(team=team.name)
        yield Task(team.league, text, _("Go to the team"), team.get_absolute_url(), 5)


def _for_team(team: Team, own: set[int], run: set[int]) -> Iterator[Task]:
    def task(text: str, button: str, page: str, urgency: int) -> Task:
        return Task(
            team.league,
            text.format(team=team.name, note=team.approval_note),
            button,
            reverse(page, args=[team.pk]),
            urgency,
        )

    looks_after = team.coach_id in own or team.coach.user_id is None
    if looks_after and team.phase == Team.Phase.POST_MATCH:
        yield task(_("Finish the post-match of {team}"), _("Go on"), "post_match", 2)
    elif looks_after and team.phase == Team.Phase.REDRAFT:
        yield task(_("Redraft {team} for the new season"), _("Redraft"), "redraft", 1)
    elif looks_after and team.approval == Team.Approval.RETURNED:
        yield task(_("{team} was sent back: {note}"), _("Change the draft"), "draft", 3)
    elif looks_after and not team.is_complete:
        yield task(_("Finish drafting {team}"), _("Go on"), "draft", 3)
    elif team.league_id in run and team.is_complete and team.approval == Team.Approval.PENDING:
        yield task(_("{team} waits for approval"), _("Look it over"), "team", 3)
    elif team.coach_id in own and team.approval == Team.Approval.PENDING:
        yield task(_("{team} waits for a commissioner's approval"), _("Look at it"), "team", 6)


def _for_match(match: Match, own: set[int], run: set[int]) -> Iterator[Task]:
    def task(text: str, button: str, page: str, urgency: int) -> Task:
        return Task(match.league, text.format(match=match), button, reverse(page, args=[match.pk]), urgency)

    coaches = [side.team.coach for side in match.both_sides]
    plays = any(coach.pk in own for coach in coaches) or all(coach.user_id is None for coach in coaches)
    if match.status == Status.PRE_MATCH and plays:
        yield task(_("{match} is in its pre-match"), _("Go on"), "pre_match", 0)
    elif match.is_withdrawn:
        text = (
            _("The disputed report of {match} has changed, and must be submitted again")
            if match.dispute
            else _("The report of {match} has changed, and must be submitted again")
        )
        yield task(text, _("Open the report"), "report", 1 if plays or match.dispute else 4)
    elif match.status == Status.PLAYING and plays:
        yield task(_("{match} is being played"), _("Open the report"), "report", 0)
    elif match.status == Status.DISPUTED:
        yield task(_("The report of {match} is disputed"), _("Look at it"), "match", 1)
    elif match.status == Status.SUBMITTED:
        if match.league_id in run or match.submitted_by_id not in own:
            yield task(_("Confirm the report of {match}"), _("Check it"), "match", 1 if plays else 4)
        else:
            yield task(_("{match} waits for your opponent to confirm"), _("Look at it"), "match", 6)


def _for_late_matches(leagues: list[League]) -> Iterator[Task]:
    unplayed = Match.objects.filter(league__in=leagues).exclude(status=Status.CONFIRMED)
    last_day = Greatest("due_on", Coalesce("extended_to", "due_on"))
    dates = list(unplayed.exclude(due_on=None).values_list("league_id", last_day))
    asking = set(unplayed.filter(extensions__state=Extension.State.ASKED).values_list("league_id", flat=True))
    for league in leagues:
        today, page = league.today, reverse("late", args=[league.slug])
        if count := sum(owner == league.pk and due < today for owner, due in dates):
            yield Task(
                league, _("Matches past their deadline: {count}").format(count=count), _("See who"), page, 3
            )
        if league.pk in asking:
            yield Task(league, _("A coach asks for more time"), _("Answer"), page, 2)


def _for_seasons(league_ids: set[int]) -> Iterator[Task]:
    for each in next_steps.waiting_for_commissioner(league_ids):
        if isinstance(each, Stage):
            text = _("{stage} waits for its teams or its next draw").format(stage=each.title)
            yield Task(each.season.league, text, _("Go to it"), each.get_absolute_url(), 3)
        else:
            text = _("{season} has no match left to play").format(season=each.name)
            page = each.get_absolute_url() if each.has_ended else reverse("finish_season", args=[each.pk])
            yield Task(each.league, text, _("Finish it"), page, 4)


def _picks(own: set[int], run: set[int]) -> Iterator[Task]:
    concerning = Q(teams__coach__in=own) | Q(season__league__in=run, teams__coach__user=None)
    stages = Stage.objects.filter(concerning, pairing="picked", season__final_rules=None)
    for cup in cups_of(list(stages.select_related("season__league").distinct())):
        if not (turn := cup.next_pick()):
            continue
        stage, coach = cup.stage, turn.picker.team.coach
        if coach.pk in own or (coach.user_id is None and coach.league_id in run):
            text = _("Pick the opponent of {team} in {stage}").format(team=turn.picker.team.name, stage=stage)
            yield Task(stage.season.league, text, _("Pick"), stage.get_absolute_url(), 1)


def _next_fixtures(teams: list[Team]) -> list[Task]:
    waiting, own = {team.pk for team in teams}, {team.coach_id for team in teams}
    fixtures = (
        queries.listed().filter(status=Status.SCHEDULED, sides__team__in=waiting).select_related("league")
    )
    tasks = []
    for match in queries.still_to_play(fixtures):
        playing, coach = waiting & {side.team_id for side in match.both_sides}, awaited_coach(match)
        waiting -= playing
        if coach and coach.pk in own:
            text = _("A time is proposed for {match}").format(match=match)
            tasks.append(Task(match.league, text, _("Answer"), match.get_absolute_url(), 1))
        elif playing or match.agreed_kick_off or (match.deadline or date.max) < match.league.today:
            text = _("Next: {match} ({occasion})").format(match=match, occasion=_when(match))
            tasks.append(Task(match.league, text, _("Go to the match"), match.get_absolute_url(), 2))
    return tasks


def _when(match: Match) -> str:
    if match.agreed_kick_off:
        with timezone.override(match.league.zone):
            return spoken_time(match.agreed_kick_off)
    due = _("{occasion}, by {day}")
    return (
        due.format(occasion=match.occasion, day=spoken_day(match.deadline))
        if match.deadline
        else str(match.occasion)
    )


def _for_leagues(members: list[Member], teams: list[Team]) -> Iterator[Task]:
    coaching = {team.coach_id for team in teams}
    seasons = Season.objects.filter(league__in=[member.league_id for member in members])
    begun = set(seasons.values_list("league_id", flat=True))
    for member in members:
        league, slug = member.league, [member.league.slug]
        if not member.is_commissioner and member.pk not in coaching:
            yield Task(
                league, _("You have no team yet"), _("Draft a team"), reverse("new_team", args=slug), 3
            )
        if member.is_commissioner and league.pk not in begun:
            if sum(team.league_id == league.pk and team.is_complete for team in teams) < 2:
                yield Task(
                    league,
                    _("Invite coaches, or add them yourself"),
                    _("Members"),
                    reverse("members", args=slug),
                    5,
                )
            else:
                yield Task(
                    league,
                    _("Start a season and draw its fixtures"),
                    _("Fixtures"),
                    reverse("fixtures", args=slug),
                    5,
                )
