"""Seeded random walks over the services. After each move the books must be clean, and the past in its place.

WALKS=200 runs that many of each test, with fresh seeds. A failure names its seed, and WALK_SEED replays it.
"""

import os
import secrets
from contextlib import contextmanager
from datetime import timedelta
from random import Random
from unittest import mock

import pytest
from django.db import transaction
from django.utils import timezone

from accounts.models import User
from competitions.services import draws, stages
from leagues.services import leagues, members
from leagues.services.rules import apply_preset
from rulebook.errors import RuleError
from teams.services import founding
from tests.support import books
from torshov.demo.drafting import random_draft

#: Races with rules of their own come up more often.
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
TEAMS = 3
#: This is far more than a walk needs, unless the services refuse nearly everything.
MOST_TRIES = 200


class Impossible(Exception):
    """The league has nothing for this move to act on."""


def for_each_seed(count):
    """Give the test a `seed`. A fresh one is drawn later, as pytest's workers must collect the same."""
    if replayed := os.environ.get("WALK_SEED"):
        return pytest.mark.parametrize("seed", [int(replayed)])
    if fresh := int(os.environ.get("WALKS", 0)):
        return pytest.mark.parametrize("seed", [None] * fresh)
    return pytest.mark.parametrize("seed", range(count))


@contextmanager
def walking(seed, rulesets):
    """Start a walk.

    The seed picks among `rulesets`, and fixes the ids and secrets that the server's dice follow from.
    """
    seed = secrets.randbelow(10**9) if seed is None else seed
    secret, ruleset = Random(f"secrets {seed}"), rulesets[seed % len(rulesets)]
    print(f"WALK_SEED={seed} ({ruleset})")
    with mock.patch("secrets.token_hex", lambda size: secret.randbytes(size).hex()):
        yield Walk(Random(seed), *ruleset.split())


class Walk:
    """Plays a commissioner with a league of three teams, whose first season is drawn."""

    def __init__(self, random, ruleset, *presets):
        self.random, self.user = random, User.objects.create_user("walker")
        self.league = leagues.create_league(self.user, leagues.NewLeague(name="Random", ruleset=ruleset))
        for preset in presets:
            self.league = apply_preset(self.user, self.league, preset)
        rules = self.league.rules
        races = [*rules.races, *[key for key in QUIRKY if key in rules.races] * 3]
        for number in range(TEAMS):
            coach = members.add_coach(self.user, self.league, members.Coach(name=f"Coach {number}"))
            listed = random_draft(rules, random.choice(races), random).model_dump()
            new = founding.NewTeam(**listed, name=f"Team {number}", coach=coach.pk)
            founding.create_team(self.user, self.league, new)
        teams = [team.pk for team in self.league.teams.all()]
        season = stages.create_season(self.user, self.league, stages.NewStage(name="Season 1", teams=teams))
        self.draw(season)
        self.began = self.clock = timezone.now() - timedelta(days=100)

    def draw(self, season):
        draws.draw(self.user, season.stage, draws.Draw(legs=2, seed=self.random.randrange(1000)))

    def pick(self, things):
        if not (things := list(things)):
            raise Impossible
        return self.random.choice(things)

    def chance(self, probability):
        return self.random.random() < probability

    def next_day(self):
        self.clock += timedelta(days=1)
        return self.clock

    def earlier_time(self):
        return self.began + (self.clock - self.began) * self.random.random()

    def go(self, moves, count, check=lambda: None):
        """Make `count` moves. Each of `moves` is tried once before any is tried again."""
        deck = []
        for _try in range(MOST_TRIES):
            deck = deck or self.random.sample(moves, len(moves))
            if self.make(deck.pop()):
                check()
                if not (count := count - 1):
                    return
        raise AssertionError("The walk is stuck.")

    def make(self, move):
        """Make one move. A move returns the ids of the confirmed matches that it means to change."""
        before = books.results(self.league)
        try:
            with transaction.atomic():
                changed = move(self) or []
        except Impossible:
            return False
        except RuleError as error:
            print(f"  {move.__name__} was refused: {error.code}")
            return False
        print(move.__name__)
        books.assert_clean(self.league)
        after = books.results(self.league)
        for match_id in before.keys() - changed:
            assert after.get(match_id) == before[match_id]
        return True
