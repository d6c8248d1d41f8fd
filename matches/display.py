"""A match with everything worked out that a page or the API shows."""

from django.utils.translation import gettext as _
from pydantic import BaseModel

from matches.models import Match, Side
from matches.services.post_match import post_match_side
from rulebook.dice import RollRequest, Rolls
from rulebook.match import story
from rulebook.match.ending import last_submission, result
from rulebook.match.pre_match import gate, home_ground, market, petty_cash, preparation, stadium
from rulebook.match.pre_match import prayers as prayers_rules
from rulebook.match.pre_match.lineup import lineup
from rulebook.match.sheet import SIDES, Preparation, Sheet, ShootOut, SideName
from rulebook.messages import Text
from rulebook.post_match import STEPS, PostMatchSide, ends_the_sequence, income
from rulebook.post_match.fans import FansStep
from rulebook.post_match.mistakes import GoldAtRisk, MistakesStep, gold_at_risk
from rulebook.post_match.players import GettingEvenStep
from rulebook.schema import Ruleset
from rulebook.team.correcting.differences import Difference
from rulebook.team.drafting import captaincy
from rulebook.team.state import PlayerState
from rulebook.working import Working
from teams.display import PlayerCard, card


class SideReport(BaseModel):
    role: SideName
    name: str
    #: These two are as they were when the match was opened.
    fans: int
    treasury: int
    score: result.Score
    fan_factor: Working
    #: This is set in editions that have FAME.
    fame: int | None
    #: This is less than `fans` after bad press.
    fans_in_play: int
    purse: petty_cash.Purse
    prepared: bool
    preparation: Preparation
    free_inducements: list[str]
    prayers: list[str]
    #: This describes each prayer, by its name.
    prayer_effects: dict[str, str] = {}
    #: This says what each result of the handicap table does, by its name.
    handicaps: dict[str, str]
    rolls: Rolls
    roll_names: dict[str, str] = {}
    #: These are the server's rolls that were not used, in words.
    set_aside: list[Text] = []
    stalled: bool
    #: These are the league's own counters, by name.
    counters: dict[str, int]
    #: This is what was noted on paper in place of dice, for the opponent to check.
    noted_winnings: int | None
    #: This is what the rules give for this report, in words, where the noted winnings are something else.
    winnings_by_the_rules: str = ""
    noted_fans_change: int | None
    noted_dice: dict[str, list[int]]
    #: This shows how the side's ending differs from what its own coach last submitted.
    changed_by_others: list[Difference] = []
    lineup: list[PlayerCard]
    absent: list[PlayerCard]
    #: These two are for an imported match, of which the rest is mostly unknown.
    recorded_value: int | None = None
    tallies: list[story.Tally] = []


class MatchReport(BaseModel):
    result: str
    result_name: str
    was_played: bool
    #: An imported match was played before the league came here, and changed no roster.
    imported: bool = False
    conceder: SideName | None
    extra_time: bool
    shoot_out: ShootOut | None
    weather: str | None
    attendance: int
    ground: str | None
    #: These give the stadium's attribute, and what that does.
    stadium: str | None
    stadium_effect: str | None
    #: This side is resident at the stadium.
    host: SideName | None
    rolls: Rolls
    roll_names: dict[str, str] = {}
    set_aside: list[Text] = []
    home: SideReport
    away: SideReport
    timeline: list[story.TimelineEvent]

    @property
    def sides(self) -> list[SideReport]:
        return [self.home, self.away]

    @property
    def doubted(self) -> list[story.TimelineEvent]:
        return [moment for moment in self.timeline if moment.doubt]


def match_report(rules: Ruleset, sheet: Sheet) -> MatchReport:
    scores, purses = result.scores(rules, sheet), petty_cash.purses(rules, sheet)
    home, away = (_side(rules, sheet, role, scores[role], purses[role]) for role in SIDES)
    kind, ground = rules.results[sheet.result], home_ground.ground(rules, sheet, "home")
    attribute = stadium.attribute(rules, sheet)
    return MatchReport(
        result=kind.key,
        result_name=kind.name,
        was_played=kind.played,
        imported=sheet.imported,
        conceder=sheet.conceder,
        extra_time=sheet.extra_time,
        shoot_out=sheet.shoot_out,
        weather=sheet.gate.weather if sheet.gate else None,
        attendance=gate.crowd(rules, sheet),
        stadium=attribute.name if attribute else None,
        stadium_effect=attribute.summary if attribute else None,
        host=stadium.host(rules, sheet),
        ground=ground.name if ground else None,
        rolls=sheet.gate.rolls if sheet.gate else Rolls(),
        set_aside=sheet.gate.set_aside if sheet.gate else [],
        roll_names=_names(gate.roll_requests(rules, sheet)) if sheet.gate else {},
        home=home,
        away=away,
        timeline=story.timeline(rules, sheet),
    )


def _side(
    rules: Ruleset, sheet: Sheet, role: SideName, score: result.Score, purse: petty_cash.Purse
) -> SideReport:
    own = sheet.side(role)
    return SideReport(
        role=role,
        name=own.name,
        fans=own.team.fans,
        treasury=own.team.treasury,
        score=score,
        fan_factor=gate.fan_factor(rules, sheet, role),
        fame=gate.fame(rules, sheet, role) if rules.gate.mechanic == "fame" and sheet.gate else None,
        fans_in_play=prayers_rules.fans_in_play(rules, sheet, role),
        handicaps={each.name: each.summary for each in prayers_rules.held_results(rules, sheet, role)},
        purse=purse,
        prepared=own.prepared,
        preparation=own.preparation,
        free_inducements=[
            each.name
            for each in market.free_inducements(rules, sheet, role)
            + market.stadium_inducements(rules, sheet, role)
        ],
        prayers=own.prayers,
        prayer_effects=prayers_rules.prayer_effects(rules, own.prayers),
        rolls=own.rolls,
        roll_names=_names(preparation.roll_requests(rules, sheet, role)) if own.rolls.faces else {},
        set_aside=own.set_aside,
        stalled=own.stalled,
        counters={rules.counters[key].name: count for key, count in own.counters.items()},
        noted_winnings=own.winnings,
        winnings_by_the_rules=_winnings_if_other_than_noted(rules, sheet, role),
        noted_fans_change=own.steps["fans"].change if "fans" in own.steps else None,
        noted_dice={name: faces for step in own.steps.values() for name, faces in step.dice.items()},
        changed_by_others=last_submission.changes(rules, sheet, role),
        lineup=[
            card(rules, player)
            for player in sorted(lineup(rules, sheet, role), key=lambda player: player.number)
        ],
        absent=[_absentee(rules, player) for player in own.team.roster if not player.is_available],
        recorded_value=own.recorded_value,
        tallies=story.tallies(rules, sheet, role) if sheet.imported else [],
    )


def _winnings_if_other_than_noted(rules: Ruleset, sheet: Sheet, role: SideName) -> str:
    own = sheet.side(role)
    if own.winnings is None:
        return ""
    least, most = income.span(PostMatchSide(rules, sheet, role, own.team))
    return "" if least <= own.winnings <= most else str(income.span_in_words(least, most))


def _names(requests: list[RollRequest]) -> dict[str, str]:
    return {request.name: str(request.label) for request in requests}


def _absentee(rules: Ruleset, player: PlayerState) -> PlayerCard:
    """Return the card of a player who sits the match out.

    The roster is from before it, so "the next game" is this one.
    """
    shown = card(rules, player)
    return shown if player.retired else shown.model_copy(update={"standing": _("misses this game")})


class StepStatus(BaseModel):
    step: str
    title: Text
    done: bool


class PostMatch(BaseModel):
    """Describes a team's current post-match step. `step` is null while there is no open post-match."""

    team: int
    step: str | None = None
    title: Text = ""
    guide: Text = ""
    steps: list[StepStatus] = []
    rolls: list[RollRequest] = []
    #: This lists what `choice` can be, in words by key. The first is the default.
    options: dict[str, str] = {}
    #: These options use none of the dice.
    options_without_dice: list[str] = []
    #: This lists what `change` can be, in place of the dice.
    possible_changes: list[int] = []
    #: This lists the keywords that each injured player could come to hate.
    keywords: dict[str, list[str]] = {}
    #: This is set while the expensive mistakes roll is still to come, and the treasury is large enough for
    #: it.
    gold_at_risk: GoldAtRisk | None = None
    #: As the team stands, nothing is left to roll or choose after this step.
    is_last: bool = False
    #: While the captaincy is vacant, these players could be named, by id.
    captains: dict[str, str] = {}


def post_match(match: Match, side: Side) -> PostMatch:
    team = side.team
    if not side.is_in_post_match:
        return PostMatch(team=team.pk)
    step, after, rules = STEPS[team.step], post_match_side(match, side), match.rules
    to_come = team.steps[team.steps.index(team.step) :]
    options = step.options(after)
    return PostMatch(
        team=team.pk,
        gold_at_risk=gold_at_risk(after) if MistakesStep.name in to_come else None,
        step=team.step,
        title=step.title(rules),
        guide=step.guide(after),
        steps=[
            StepStatus(step=name, title=STEPS[name].title(rules), done=place < team.steps.index(team.step))
            for place, name in enumerate(team.steps)
        ],
        rolls=step.rolls(after),
        options=options,
        options_without_dice=[key for key in options if not step.rolls_for(key)],
        is_last=ends_the_sequence(after, to_come),
        captains={player.id: player.label for player in captaincy.candidates(rules, after.team)},
        possible_changes=step.possible_changes(after) if isinstance(step, FansStep | MistakesStep) else [],
        keywords=step.grudges(after) if isinstance(step, GettingEvenStep) else {},
    )
