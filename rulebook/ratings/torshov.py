"""Torshov's own model. docs/prediction.md explains it.

A Kalman filter learns from results and margins what makes one side stronger than the other. A small
logistic regression, also learned game by game, turns that lead into an expected score.
"""

from collections import defaultdict, deque
from collections.abc import Hashable
from math import exp, log, sqrt, tanh
from typing import NamedTuple

from rulebook.ratings.beliefs import Belief, Beliefs, Term, correct, total
from rulebook.ratings.system import Contender, Estimate, Pairing, Result

CENTRE = 1500.0
POINTS_PER_LOG_ODDS = 400 / log(10)
#: The dice give anyone a chance: an expected score stays between 0.04 and 0.96.
LONGEST_LOG_ODDS = log(24)
#: This is the variance of one game's outcome, which is the unit of all the others.
LUCK = 1.0
WIDEST_MARGIN = 4
REMEMBERED_OPPONENTS = 16


class Parameters(NamedTuple):
    """Holds the model's constants, which scripts/tune_ratings.py reproduces.

    None is about a particular coach or race.
    """

    coach_variance: float = 0.2
    #: This is the variance of a coach with one race. Histories name no teams, so a team's own variance
    #: borrows this too.
    roster_variance: float = 0.02
    race_variance: float = 0.02
    matchup_variance: float = 0.015
    #: This is the variance of how much a race gains as teams grow in value.
    growth_variance: float = 0.08
    value_mean: float = 1.0
    value_variance: float = 0.1
    #: Inducements make up for a wide gap in value, so its effect levels off around this share.
    value_reach: float = 0.167
    #: A belief regains this share of its first variance in a year.
    yearly_drift: float = 0.2
    #: A game's outcome is this much for the win, and then this much for each touchdown of the margin.
    win_worth: float = 0.35
    touchdown_worth: float = 0.5
    #: These are the log odds for a lead of 1, at first, and how far the games may bend that.
    slope: float = 1.6
    slope_variance: float = 0.05
    #: These are a veteran's log odds against a newcomer of the same rating, at first.
    experience_mean: float = 0.4
    experience_variance: float = 0.05
    #: After this many games a coach is half way to being a veteran.
    experience_games: float = 3.0


TUNED = Parameters()


class Career:
    """Remembers a coach's number of games and recent opponents."""

    __slots__ = ("games", "opponents")

    def __init__(self) -> None:
        self.games = 0
        self.opponents: deque[Belief] = deque(maxlen=REMEMBERED_OPPONENTS)


class Torshov:
    """Rates coaches and teams with Torshov's own model."""

    def __init__(self, parameters: Parameters = TUNED) -> None:
        self.parameters = parameters
        drift = parameters.yearly_drift
        self.coaches = Beliefs(parameters.coach_variance, drift)
        self.rosters = Beliefs(parameters.roster_variance, drift)
        self.teams = Beliefs(parameters.roster_variance, drift)
        self.races = Beliefs(parameters.race_variance, drift)
        self.matchups = Beliefs(parameters.matchup_variance, drift)
        self.growths = Beliefs(parameters.growth_variance, drift)
        self.value_gap = Belief(parameters.value_variance, parameters.value_mean, drift)
        self.coach_slope = Belief(parameters.slope_variance, parameters.slope, drift)
        self.other_slope = Belief(parameters.slope_variance, parameters.slope, drift)
        self.experience = Belief(parameters.experience_variance, parameters.experience_mean, drift)
        self.careers: defaultdict[Hashable, Career] = defaultdict(Career)
        self.usual_log_value = 0.0
        self.valued_games = 0
        self.day = 0

    def expect(self, pairing: Pairing) -> float:
        lead, variance = total(self._lead_terms(pairing), pairing.day)
        log_odds, _ = total(self._odds_terms(pairing, lead, variance), pairing.day)
        return _expected_score(log_odds)

    def learn(self, pairing: Pairing, result: Result) -> None:
        self.day = max(self.day, pairing.day)
        terms = self._lead_terms(pairing)
        lead, variance = total(terms, pairing.day)
        self._learn_odds(self._odds_terms(pairing, lead, variance), pairing.day, result.score)

        error = self._outcome(result) - lead
        if error * (result.score - 0.5) < 0:
            # A win that was narrower than expected costs the winner nothing.
            error = 0.0
        home, away = self.coaches[pairing.home.coach], self.coaches[pairing.away.coach]
        home_before, away_before = home.mean, away.mean
        correct(terms, pairing.day, error, LUCK + variance)
        if home is not away:
            _pass_on(self.careers[pairing.home.coach], home.mean - home_before, away)
            _pass_on(self.careers[pairing.away.coach], away.mean - away_before, home)
        if values := _values(pairing):
            self.valued_games += 1
            self.usual_log_value += (
                log(values[0] * values[1]) / 2 - self.usual_log_value
            ) / self.valued_games

    def of_coach(self, coach: Hashable) -> Estimate:
        belief = self.coaches[coach]
        return self._shown(belief.mean, belief.variance_on(self.day))

    def of_team(self, side: Contender) -> Estimate:
        """Rate the coach with this team and race.

        Its value is left out, because any purchase changes that.
        """
        terms = [
            (self.coaches[side.coach], 1),
            (self.rosters[side.coach, side.race], 1),
            (self.races[side.race], 1),
        ]
        if side.team is not None:
            terms.append((self.teams[side.team], 1))
        return self._shown(*total(terms, self.day))

    def _lead_terms(self, pairing: Pairing) -> list[Term]:
        """Return the terms of the home side's lead. Whatever the two sides share cancels out."""
        home, away = pairing.home, pairing.away
        terms: list[Term] = []
        if home.coach != away.coach:
            terms += (self.coaches[home.coach], 1.0), (self.coaches[away.coach], -1.0)
        if home.coach != away.coach or home.race != away.race:
            terms += (self.rosters[home.coach, home.race], 1.0), (self.rosters[away.coach, away.race], -1.0)
        if home.team != away.team:
            terms += (self.teams[home.team], 1.0), (self.teams[away.team], -1.0)
        if home.race != away.race:
            terms += (self.races[home.race], 1.0), (self.races[away.race], -1.0)
            if home.race < away.race:
                terms.append((self.matchups[home.race, away.race], 1.0))
            else:
                terms.append((self.matchups[away.race, home.race], -1.0))
        if values := _values(pairing):
            # Only ratios are used, so any currency will do.
            reach = self.parameters.value_reach
            terms.append((self.value_gap, reach * tanh(log(values[0] / values[1]) / reach)))
            if self.valued_games:
                home_size = tanh(log(values[0]) - self.usual_log_value)
                away_size = tanh(log(values[1]) - self.usual_log_value)
                if home.race == away.race:
                    terms.append((self.growths[home.race], home_size - away_size))
                else:
                    terms += (self.growths[home.race], home_size), (self.growths[away.race], -away_size)
        return terms

    def _odds_terms(self, pairing: Pairing, lead: float, variance: float) -> list[Term]:
        """Return the terms of the log odds. An uncertain lead counts for less."""
        home, away = pairing.home.coach, pairing.away.coach
        coach_lead = self.coaches[home].mean - self.coaches[away].mean
        spread = sqrt(LUCK + variance)
        home_games, away_games = self.careers[home].games, self.careers[away].games
        half = self.parameters.experience_games
        return [
            (self.coach_slope, coach_lead / spread),
            (self.other_slope, (lead - coach_lead) / spread),
            (self.experience, home_games / (home_games + half) - away_games / (away_games + half)),
        ]

    def _learn_odds(self, terms: list[Term], day: int, score: float) -> None:
        # One Newton step of logistic regression is a Kalman update with this much noise.
        log_odds, variance = total(terms, day)
        expected = _expected_score(log_odds)
        noise = 1 / (expected * (1 - expected))
        correct(terms, day, (score - expected) * noise, noise + variance)

    def _outcome(self, result: Result) -> float:
        sign = 2 * result.score - 1
        # A side that was ahead when it conceded has lost by the least margin.
        margin = min(max(sign * (result.home_touchdowns - result.away_touchdowns), 1), WIDEST_MARGIN)
        return sign * (self.parameters.win_worth + self.parameters.touchdown_worth * margin)

    def _shown(self, mean: float, variance: float) -> Estimate:
        points = POINTS_PER_LOG_ODDS * self.parameters.slope
        return Estimate(CENTRE + points * mean, points * sqrt(variance))


def _pass_on(career: Career, shift: float, opponent: Belief) -> None:
    """Pass a change in a coach's rating on to their earlier opponents.

    A coach who proves better than was thought makes their earlier opponents' results look better too. This
    stands in for the covariances between coaches, which would cost the square of their number to keep.
    """
    for earlier in career.opponents:
        if earlier is not opponent:
            earlier.mean += shift * earlier.variance / LUCK
    # Each is kept once, so that an old rival never moves further than the coach who played.
    if opponent in career.opponents:
        career.opponents.remove(opponent)
    career.opponents.append(opponent)
    career.games += 1


def _values(pairing: Pairing) -> tuple[int, int] | None:
    home, away = pairing.home.value or 0, pairing.away.value or 0
    return (home, away) if home > 0 and away > 0 else None


def _expected_score(log_odds: float) -> float:
    return 1 / (1 + exp(-min(max(log_odds, -LONGEST_LOG_ODDS), LONGEST_LOG_ODDS)))
