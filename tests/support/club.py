"""A league that is set up through the services, and that tests then look at through the API."""

from itertools import count

from django.core.cache import cache
from django.test import Client

from accounts.models import User
from competitions.services import draws, stages
from leagues.models import League
from leagues.services import leagues, members, rules
from matches import display
from matches.models import Match
from matches.services import post_match, reporting, scheduling, submitting
from rulebook.inputs import read
from rulebook.match.sheet import Conditions, StepInput
from teams.services import founding
from tests.support.api import Api
from torshov.verification import faults

#: The fan factors are then each team's fans plus one.
GATE = {"dice": {"home_fans": [1], "away_fans": [1]}}
#: At these faces no one hates, quits or makes a mistake.
HARMLESS = {"injuries": 1, "quitting": 6, "expensive_mistakes": 6, "winnings": 1}
PASSWORD = "a long pass phrase"
_people = count()


def person(name="coach"):
    return Api(User.objects.create_user(f"{name}{next(_people)}", password=PASSWORD))


def browser_of(api):
    client = Client()
    client.force_login(api.user)
    return client


def touchdown(side, player=1):
    return {"kind": "touchdown", "side": side, "player": player}


def casualty(side, player, victim, result="badly_hurt", **rest):
    """Return a casualty that `side` caused."""
    return {"kind": "casualty", "side": side, "player": player, "victim": victim, "result": result, **rest}


def score(home, away):
    return [touchdown("home")] * home + [touchdown("away")] * away


def match_at(path):
    return Match.objects.get(pk=path.rpartition("/")[2])


class Team:
    def __init__(self, club, coach, made):
        self.club, self.coach, self.id, self.name, self.member = (
            club,
            coach,
            made["id"],
            made["name"],
            made["coach"],
        )
        self.path = f"teams/{self.id}"

    def __getitem__(self, field):
        return self.club.boss.get(self.path)[field]

    def player(self, number):
        roster = self["roster"]
        return next(
            player for player in roster["players"] + roster["former_players"] if player["number"] == number
        )

    def at(self, number):
        """Return the address of the player who has this number."""
        return f"players/{self.player(number)['id']}"

    def books(self):
        return {field: value for field, value in self.club.boss.get(self.path).items() if field != "version"}


class Club:
    def __init__(self, ruleset="bb2025", boss=None, name="Test League", **details):
        cache.clear()
        self.boss = boss or person("commissioner")
        new = read(leagues.NewLeague, {"name": name, "ruleset": ruleset, **details})
        self.slug = leagues.create_league(self.boss.user, new).slug
        self.path = f"leagues/{self.slug}"
        self.season_id = None

    @property
    def league(self):
        return League.objects.get(slug=self.slug)

    def faults(self):
        return faults(self.league)

    def rules(self, **changes):
        rules.update_rules(self.boss.user, self.league, changes)

    def house_rules(self, **changes):
        rules.change(self.boss.user, self.league, changes)

    def join(self):
        coach = person()
        name, invitation = coach.user.username, members.invite(self.boss.user, self.league)
        details = members.Coach(name=name, contact=f"phone of {name}")
        coach.member = members.accept(coach.user, invitation, details).pk
        return coach

    def team(self, name, race="human", players=(), size=11, **rest):
        """Make an existing team: the given players, then linemen up to `size`. They are numbered from 1."""
        lineman = self.league.rules.race(race).linemen[0].key
        rows = [
            {"position": lineman, **({"position": each} if isinstance(each, str) else each)}
            for each in players
        ]
        rows += [{"position": lineman}] * (size - len(rows))
        coach = self.join()
        new = {"name": name, "race": race, "players": rows, "coach": coach.member, "existing": True, **rest}
        made = founding.create_team(self.boss.user, self.league, read(founding.NewTeam, new))
        return Team(self, coach, {"id": made.pk, "name": made.name, "coach": made.coach_id})

    def season(self, *teams, legs=1):
        league = self.league
        new = stages.NewStage(name=f"Season {league.seasons.count() + 1}", teams=[team.id for team in teams])
        season = stages.create_season(self.boss.user, league, new)
        draws.draw(self.boss.user, season.stage, draws.Draw(legs=legs, seed=1))
        self.season_id = season.pk
        return f"seasons/{season.pk}"

    def fixture(self, home, away):
        """Return the address of their next match, at the first one's ground.

        If there is none, a season is made for it.
        """
        scheduled = Match.objects.filter(status="scheduled", is_friendly=False)
        waiting = scheduled.filter(sides__team=home.id).filter(sides__team=away.id)
        if not waiting:
            self.season(home, away)
            return self.fixture(home, away)
        match = next((each for each in waiting if each.side("home").team_id == home.id), waiting[0])
        if match.side("home").team_id != home.id:
            scheduling.change_venue(self.boss.user, match, scheduling.Venue(swap=True))
        return f"matches/{match.pk}"

    def opened(self, home, away):
        match = self.fixture(home, away)
        opened = scheduling.open_match(home.coach.user, match_at(match))
        reporting.set_conditions(home.coach.user, opened, read(Conditions, GATE))
        return match

    def report(self, match, events=(), by=None, **rest):
        """Report a match, which is confirmed at once unless a coach reports it.

        Each MVP is number 11, unless it says otherwise.
        """
        if rest.get("result", "played") == "played":
            rest |= {side: {"mvps": [{"player": 11}], **rest.get(side, {})} for side in ("home", "away")}
        report = {"conditions": GATE, "events": list(events), "confirm": not by, **rest}
        submitting.quick_report((by or self.boss).user, match_at(match), read(submitting.QuickReport, report))

    def step_to(self, match, side, step=None, fans=None):
        """Take harmless steps until `step`, or to the end. Fans stay as they are unless a die is given."""
        match = match_at(match)
        while (now := display.post_match(match, match.side(side))).step not in (step, None):
            given = {"dice": {roll.name: [HARMLESS.get(now.step, fans)] for roll in now.rolls}}
            if now.step == "expensive_mistakes":
                given = {"dice": {"mistakes": [6]}}
            elif now.step == "fans" and fans is None:
                given = {"change": min(now.possible_changes, key=abs)}
            post_match.take_step(self.boss.user, match, side, now.step, read(StepInput, given))

    def close(self, match):
        for side in ("home", "away"):
            self.step_to(match, side)

    def play(self, home, away, /, events=(), close=True, **rest):
        match = self.fixture(home, away)
        self.report(match, events, **rest)
        if close:
            self.close(match)
        return match

    def table(self):
        return {row["name"]: row for row in self.boss.get(f"seasons/{self.season_id}/table")["rows"]}

    def points(self):
        return {name: row["points"] for name, row in self.table().items()}

    def events(self, match, kind):
        return [event for event in self.boss.get(f"{match}/events")["events"] if event["kind"] == kind]

    def resolve(self, path, decide=None, **asked):
        """Preview and save a correction or an undo, giving every conflict the one decision."""
        asked["decisions"] = {}
        while True:
            preview = self.boss.post(f"{path}/preview", **asked)
            undecided = [each for each in conflicts(preview) if each["decision"] is None]
            if not undecided:
                return self.boss.post(path, token=preview["token"], **asked)
            assert decide, undecided
            asked["decisions"] |= {each["key"]: decide for each in undecided}


def conflicts(preview):
    return [conflict for team in preview["teams"] for conflict in team["conflicts"]]
