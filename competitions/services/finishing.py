"""Finishing a season, with its prizes, healing, promotions and redrafts, and reopening one."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Annotated, Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from pydantic import BaseModel, Field

from accounts.models import Visitor
from competitions import queries
from competitions.models import Entrant, Season, by_team
from competitions.services import freezing, next_season
from competitions.services.next_season import NextSeason, Placing
from competitions.services.seasons import check_name, require_running, running
from competitions.signals import season_changed, season_finished, season_reopened
from competitions.standings import podium
from competitions.standings.review import SeasonReview
from leagues.access import Access, access_to
from leagues.locking import as_commissioner
from leagues.models import LogEntry, Notice
from leagues.services.notices import announce
from matches.models import Side
from rulebook.errors import RuleError, WrongMoment, within
from rulebook.inputs import Amount, Id, Input, Name
from rulebook.messages import message
from rulebook.team.between_seasons import off_season, redraft
from rulebook.team.between_seasons.surplus import Surplus, purchases
from rulebook.team.effects import Change, fold
from rulebook.team.limits import check_gold_step
from rulebook.text import gold, listing
from rulebook.working import Working
from teams.models import Team
from teams.queries import state_of
from teams.services import journal, phases
from teams.services.redrafting import SEASON_ENDED


class Prize(Input):
    team: Id
    amount: Annotated[Amount, Field(gt=0)]
    name: Name = Field(description="What it is for, such as a cup.")


class SeasonChange(Input):
    """Says how a season ends.

    With nothing set, the teams go on as they are, but for players who come back from retirement.
    """

    podium: list[Id] = Field([], max_length=20, description="The teams that get prizes, the champion first.")
    prizes: list[Prize] = Field([], max_length=100, description="Besides those of the podium.")
    heal: bool = Field(False, description="No one misses a game. A redraft includes this.")
    redraft: bool = False
    cap: Amount | None = Field(
        None, description="On the redraft's budget. The ruleset's, unless given; 0 is none."
    )
    caps: dict[Id, Amount] = Field(
        {}, description="In its place, by the division being entered: the id of that division in this season."
    )
    above_cap: Surplus | None = Field(None, description="What the gold above the cap can buy.")
    keeps_fans: bool = Field(False, description="Fans come through the redraft for free.")
    next_season: NextSeason | None = Field(
        None, description="Creates it, with the same stages and the new line-up."
    )


class TeamChangePreview(BaseModel):
    team: int
    name: str
    changes: list[str]
    redraft_budget: Working | None
    #: This is stays, promoted, relegated, new or leaves. It is empty for a team that was only in a cup.
    move: str
    #: The team's move then waits for the commissioner, since it is level with a team that goes elsewhere.
    is_in_dead_heat: bool
    #: This is next season's division, by its id and name in this season.
    division: int | None
    division_name: str | None


class SeasonChangePreview(BaseModel):
    warnings: list[str]
    teams: list[TeamChangePreview]
    podium: list[list[int]] = Field(
        description="For each place with a prize, the table's team, or all that are level for it."
    )


@dataclass
class TeamChange:
    team: Team
    #: These are each journal entry's kind, change and inputs.
    entries: list[tuple[str, Change, dict[str, Any]]]
    placing: Placing | None
    budget: Working | None = None
    over_cap: int = 0
    surplus_purchases: int = 0


def preview(
    visitor: Visitor, season: Season, asked: SeasonChange, review: SeasonReview | None = None
) -> SeasonChangePreview:
    access = access_to(season.league, visitor)
    access.require_commissioner()
    require_running(season)
    review = review or SeasonReview(season)
    changes = _changes(access, season, asked, review)
    # Every match has a result by now, so a round robin that is drawn is over.
    unfinished = [stage for stage in review.stages if not (stage.legs or review.is_over(stage))]
    dead_heats = _dead_heats(season, asked, review)
    warnings = [_dead_heat_in_words(level) for level in dead_heats]
    if unfinished:
        message = _("These have not been played to the end: {stages}.")
        warnings.insert(0, message.format(stages=listing(unfinished)))
    undecided = {each.team_id for level in dead_heats for each in level}
    places = podium.contenders(review, review.deciding_stages()[0])
    prize_count = len(access.league.rules.off_season.prizes)
    return SeasonChangePreview(
        warnings=warnings,
        teams=[_outlook(each, each.team.pk in undecided) for each in changes],
        podium=[[each.team_id for each in level] for level in places[:prize_count]],
    )


def _dead_heats(season: Season, asked: SeasonChange, review: SeasonReview) -> list[list[Entrant]]:
    """Return the dead heats that decide who changes division, and that the commissioner has not settled."""
    placed = {*asked.next_season.moves, *asked.next_season.leavers} if asked.next_season else set()
    found = podium.dead_heats_over_promotion(review, queries.siblings(season.stage))
    return [level for level in found if any(each.team_id not in placed for each in level)]


def _dead_heat_in_words(level: list[Entrant]) -> str:
    message = _("These are level, and not all of them change division: {teams}. Choose the division of each.")
    return message.format(teams=listing(each.name for each in level))


def _outlook(each: TeamChange, is_in_dead_heat: bool) -> TeamChangePreview:
    lines = [
        str(line)
        for kind, change, _inputs in each.entries
        for line in ([change.summary] if kind == "prize" else []) + change.notes
    ]
    if each.over_cap:
        lines.append(_("{gold} is over the redraft's cap").format(gold=gold(each.over_cap)))
    if each.surplus_purchases:
        lines.append(_("Purchases with the gold above the cap: {count}").format(count=each.surplus_purchases))
    division = each.placing.goes_to if each.placing else None
    return TeamChangePreview(
        team=each.team.pk, name=each.team.name, changes=lines, redraft_budget=each.budget,
        move=each.placing.move if each.placing else "", division=division.pk if division else None,
        division_name=str(division) if division else None, is_in_dead_heat=is_in_dead_heat,
    )  # fmt: skip


def finish(visitor: Visitor, season: Season, asked: SeasonChange) -> Season:
    with running(visitor, season) as access:
        review, is_first_end = SeasonReview(season), not season.has_ended
        changes = _changes(access, season, asked, review)
        if asked.next_season and (dead_heats := _dead_heats(season, asked, review)):
            raise RuleError("dead_heat", _dead_heat_in_words(dead_heats[0]), "next_season.moves")
        # Before the prizes, which change the figures that break ties.
        freezing.freeze(season)
        for each in changes:
            for kind, change, inputs in each.entries:
                journal.append(access, each.team, kind, change, inputs)
            if each.budget:
                phases.move(each.team, Team.Phase.REDRAFT)
        if is_first_end:
            champion = next((each.team for each in changes if [each.team.pk] == asked.podium[:1]), None)
            announce(
                access,
                Notice.Kind.SEASON,
                message("season_won" if champion else "season_over", season=season.name, team=str(champion)),
                season.get_absolute_url(),
            )
        access.log(LogEntry.Kind.SEASON, message("season_finished", season=season.name))
        season_finished.send(Season, season=season, podium=asked.podium)
        if asked.next_season:
            next_season.create(
                access, season, asked.next_season.name, [each.placing for each in changes if each.placing]
            )
    return season


def reopen(visitor: Visitor, season: Season) -> Season:
    """Reopen a season, so that its matches can be corrected. What its end did to the teams stands."""
    with as_commissioner(visitor, season.league_id) as access:
        season.refresh_from_db()
        if not season.is_finished:
            raise WrongMoment("season_running", _("{season} is not finished.").format(season=season.name))
        freezing.thaw(season)
        access.log(LogEntry.Kind.SEASON, message("season_reopened", season=season.name))
        season_changed.send(Season, access=access)
        season_reopened.send(Season, season=season)
    return season


def missing_results_warning(review: SeasonReview) -> str:
    """Return a sentence about the matches with no result, or "" if there are none."""
    waiting = review.results_missing
    message = ngettext(
        "{count} match has no result yet. Report it, rule on it, or call it off.",
        "{count} matches have no result yet. Report them, rule on them, or call them off.",
        waiting,
    )
    return message.format(count=waiting) if waiting else ""


def _changes(access: Access, season: Season, asked: SeasonChange, review: SeasonReview) -> list[TeamChange]:
    if obstacle := missing_results_warning(review):
        raise WrongMoment("matches_left", obstacle)
    if season.has_ended:
        if asked != SeasonChange():
            raise WrongMoment(
                "already_ended", _("This season has ended once, and its prizes and redrafts stand.")
            )
        return []
    entrants = review.entrants
    teams = access.league.teams.prefetch_related("players").in_bulk(by_team(entrants))
    if busy := [team for team in teams.values() if team.match_id or team.phase == Team.Phase.REDRAFT]:
        message = _("These teams are still in a match, a post-match or a redraft: {teams}.")
        raise WrongMoment("team_busy", message.format(teams=listing(busy)))
    _check(access, season, asked, set(teams))
    with within("next_season"):
        placings = {
            each.team.pk: each
            for each in next_season.line_up(access, season, asked.next_season, review.tables)
        }
    lasting = {stage.pk for stage in review.stages if not stage.settings.resurrection}
    carrying_over = by_team(each for each in entrants if each.stage_id in lasting)
    replaced = teams.keys() - {each.team_id for each in entrants} - placings.keys()
    placings |= {team_id: Placing(teams[team_id], None, None) for team_id in sorted(replaced)}
    records, changes = _records(access, review), []
    for team_id in dict.fromkeys([*placings, *teams]):
        change = TeamChange(teams.get(team_id) or placings[team_id].team, [], placings.get(team_id))
        _add_prizes(access, season, asked, change)
        if team_id in carrying_over:
            _end_season(access, season, asked, change, records[team_id])
        changes.append(change)
    return changes


def _check(access: Access, season: Season, asked: SeasonChange, teams: set[int]) -> None:
    rules = access.league.rules
    if asked.redraft and not rules.off_season.redraft.enabled:
        raise RuleError("no_redraft", _("This league's rules have no redraft."), "redraft")
    check_gold_step(rules, asked.cap or 0, "cap")
    for stage_id, cap in asked.caps.items():
        check_gold_step(rules, cap, f"caps.{stage_id}")
        if stage_id not in [stage.pk for stage in queries.siblings(season.stage)]:
            raise RuleError("unknown_stage", _("That is not a division of this season."), f"caps.{stage_id}")
    if len(set(asked.podium) & teams) < len(asked.podium) or len(asked.podium) > len(rules.off_season.prizes):
        message = ngettext(
            "Prizes go to {count} team of this season at most.",
            "Prizes go to {count} different teams of this season at most.",
            len(rules.off_season.prizes),
        )
        raise RuleError("bad_podium", message.format(count=len(rules.off_season.prizes)), "podium")
    for place, prize in enumerate(asked.prizes):
        check_gold_step(rules, prize.amount, f"prizes.{place}.amount")
        if prize.team not in teams:
            raise RuleError(
                "unknown_team", _("A prize goes to a team of this season."), f"prizes.{place}.team"
            )
    if asked.next_season:
        check_name(access.league, asked.next_season.name, "next_season.name")


def _records(access: Access, review: SeasonReview) -> dict[int, Counter[str]]:
    """Count what a redraft pays each team for. An unplayed fixture counts only for its winner."""
    paying = [each for each in review.stages if each.settings.counts_for_redraft]
    sides = Side.objects.filter(match__fixture__stage__in=paying, match__is_resurrection=False)
    records: dict[int, Counter[str]] = defaultdict(Counter)
    for side in sides.values(
        "team_id", "outcome", "counts", "casualties", "match__result", "match__is_friendly"
    ):
        record, outcome = records[side["team_id"]], side["outcome"]
        if side["match__is_friendly"]:
            record["friendlies"] += 1
        elif access.league.rules.results[side["match__result"]].played or outcome == "win":
            record.update(played=1, won=outcome == "win", drawn=outcome == "draw")
            record.update(touchdowns=side["counts"].get("touchdown", 0), casualties=side["casualties"])
    lasting = {each.pk for each in paying if not each.settings.resurrection}
    for entrant in review.entrants:
        if entrant.stage_id in lasting:
            records[entrant.team_id].update(played=len(entrant.own_byes), won=len(entrant.own_byes))
    return records


def _add_prizes(access: Access, season: Season, asked: SeasonChange, change: TeamChange) -> None:
    if (team_id := change.team.pk) in asked.podium:
        won = off_season.prize(access.league.rules, season.name, asked.podium.index(team_id) + 1)
        change.entries.append(("prize", won, {}))
    for prize in asked.prizes:
        if prize.team == team_id:
            change.entries.append(
                ("prize", off_season.named_prize(season.name, prize.name, prize.amount), {})
            )


def _end_season(
    access: Access, season: Season, asked: SeasonChange, change: TeamChange, record: Counter[str]
) -> None:
    rules, state, placing = access.league.rules, state_of(change.team), change.placing
    cap = rules.off_season.redraft.cap if asked.cap is None else asked.cap
    if placing and placing.goes_to:
        cap = asked.caps.get(placing.goes_to.pk, cap)
    terms = redraft.Terms(
        played=record["played"],
        won=record["won"],
        drawn=record["drawn"],
        friendlies=record["friendlies"],
        touchdowns=record["touchdowns"],
        casualties=record["casualties"],
        cap=cap or None,
        keeps_fans=asked.keeps_fans,
        retired=[player.id for player in state.roster if player.retired],
        above_cap=asked.above_cap,
    )
    redrafts = asked.redraft and not (placing and placing.goes_to is None)
    ended = off_season.end_season(state, season.name, heals=asked.heal or asked.redraft)
    inputs = {"season": season.pk, "redraft": terms.model_dump() if redrafts else None}
    # Before the prizes, since it hands the old trophy back.
    change.entries.insert(0, (SEASON_ENDED, ended, inputs))
    if redrafts:
        after = fold((effect for _kind, each, _inputs in change.entries for effect in each.effects), state)
        change.budget = redraft.funds(rules, after, terms)
        change.over_cap = redraft.excess(rules, after, terms)
        change.surplus_purchases = purchases(terms.above_cap, change.over_cap)
