"""Random seasons, and what must hold at every moment of one."""

from collections import Counter
from contextlib import contextmanager
from random import Random
from unittest import mock

from django.db import transaction

from accounts.models import User
from competitions.services import draws, stages
from leagues.services import leagues
from leagues.services.rules import apply_preset
from matches.services import confirming, scheduling, submitting
from rulebook.match.sheet import SIDES
from rulebook.team import effects
from teams.queries import live_entries, state_of
from teams.services import founding
from tests.support.club import person
from torshov.demo import playing, spending
from torshov.demo.drafting import random_draft

#: Those with rules of their own come up more often.
QUIRKY = [
    "nurgle",
    "shambling-undead",
    "ogre",
    "snotling",
    "orc",
    "vampire",
    "chaos-chosen",
    "undead",
    "khemri",
]


@contextmanager
def random_season(seed, ruleset=None, presets=()):
    """The seed also fixes the ids and secrets that the server's own dice follow from."""
    secret = Random(f"secrets {seed}")
    with mock.patch("secrets.token_hex", lambda size: secret.randbytes(size).hex()), transaction.atomic():
        yield RandomSeason(Random(seed), ruleset, presets)
        transaction.set_rollback(True)


class RandomSeason:
    def __init__(self, random, ruleset=None, presets=(), size=3, legs=2):
        self.random, self.api = random, person()
        self.user: User = self.api.user
        self.league = leagues.create_league(
            self.user,
            leagues.NewLeague(name="Random", ruleset=ruleset or random.choice(["torshov", "bb2025"])),
        )
        for preset in presets:
            self.league = apply_preset(self.user, self.league, preset)
        self.rules = self.league.rules
        quirky = [key for key in QUIRKY if key in self.rules.races]
        for number in range(size):
            listed = random_draft(self.rules, random.choice([*self.rules.races, *quirky * 3]), random)
            founding.create_team(
                self.user, self.league, founding.NewTeam(**listed.model_dump(), name=f"Team {number}")
            )
        season = stages.create_season(
            self.user, self.league, stages.NewStage(name="One", teams=[team.pk for team in self.teams()])
        )
        draws.draw(self.user, season.stage, draws.Draw(legs=legs, seed=random.randrange(1000)))
        self.matches = list(self.league.matches.all())
        random.shuffle(self.matches)

    def teams(self):
        return list(self.league.teams.all())

    def play(self, match):
        user, random = self.user, self.random
        scheduling.open_match(user, match)
        playing.pre_match(user, match, random)
        playing.play(user, match, random, random.randint(2, 12))
        kind = random.choice(["played"] * 6 + ["conceded", "conceded_without_penalty"])
        submitting.submit(
            user,
            match,
            playing.ending(match, random, kind, None if kind == "played" else random.choice(SIDES)),
        )
        confirming.confirm(user, match)
        for role in SIDES:
            spending.post_match(user, match, role, random)

    def states(self):
        return {
            team.name: (with_own_numbers(team), team.team_value, team.current_value, team.phase)
            for team in self.teams()
        }


def with_own_numbers(team):
    """A player who came back to a taken shirt wears another only until they leave again."""
    state = state_of(team)
    for player in team.players.exclude(lost_number=None).filter(pk__in=state.players):
        state.players[player.pk].number = player.lost_number
    return state


def assert_sums_add_up(team):
    """Adds the journal up without the code that folds it."""
    totals, earned, spent = Counter(), Counter(), Counter()
    for entry in live_entries(team):
        for effect in entry.change.effects:
            if isinstance(effect, effects.Counted):
                totals[effect.total] += effect.change
            elif isinstance(effect, effects.Earned):
                earned[effect.player] += effect.spp
            elif isinstance(effect, effects.Advanced):
                spent[effect.player] += effect.advancement.spp
        assert min(totals["treasury"], totals["fund"]) >= 0
        assert totals["treasury"] % team.league.rules.gold_step == 0
        if entry.change.working.lines:
            assert entry.change.working.total == entry.change.gold
    assert (team.treasury, team.fund, team.fans) == (totals["treasury"], totals["fund"], totals["fans"])
    for player in state_of(team).players.values():
        assert player.spp == earned[player.id] - spent[player.id] >= 0
