"""A stage that tests run through the API, with its teams known by their names."""

from matches.services import submitting
from rulebook.inputs import read
from tests.support.club import match_at, score

NAMES = ["Ants", "Bees", "Cats", "Dogs", "Eels", "Fleas", "Gnats", "Hares", "Imps", "Jays", "Kites", "Lice"]


def enrol(club, count, **details):
    club.teams = {name: club.team(name, **details) for name in NAMES[:count]}
    return list(club.teams.values())


def start(club, count, format="round_robin", **settings):
    """Start a season of new teams, seeded by the alphabet.

    It is resurrection unless told, as that is quicker.
    """
    made = club.boss.post(
        "seasons",
        league=club.slug,
        name="Season",
        format=format,
        teams=[team.id for team in enrol(club, count)],
        settings={"resurrection": True, **settings},
    )
    club.season_id = made["id"]
    return Stage(club, made["stages"][0])


class Stage:
    def __init__(self, club, stage_id):
        self.club, self.boss, self.id, self.path = club, club.boss, stage_id, f"stages/{stage_id}"

    def post(self, action, /, **data):
        return self.boss.post(f"{self.path}/{action}", **data)

    def refused(self, code, action, /, by=None, **data):
        return (by or self.boss).refused(code, "post", f"{self.path}/{action}", **data)

    def draw(self, seed=1, **rest):
        self.post("draw", seed=seed, **rest)
        return self

    def then(self, name, format, *feeds, **settings):
        competition = self.boss.get(self.path)["competition"]
        made = self.boss.post(
            f"competitions/{competition}/stages",
            name=name,
            format=format,
            feeds=feeds,
            settings={"resurrection": True, **settings},
        )
        return Stage(self.club, made["id"])

    def split(self, count, into="divisions", **rest):
        return [
            Stage(self.club, each["id"])
            for each in self.post("split", into=into, count=count, **rest)["stages"]
        ]

    def id_of(self, name):
        return self.club.teams[name].id

    def teams(self):
        return [each["name"] for each in self.boss.all(f"{self.path}/teams")]

    def matches(self, **only):
        found = self.boss.all(f"{self.path}/fixtures")
        return [match for match in found if all(match[name] == value for name, value in only.items())]

    def pairs(self, **only):
        """Return each match as its two names in the order of the alphabet."""
        return sorted(tuple(sorted(names(match))) for match in self.matches(**only))

    def between(self, one, other, **only):
        return next(match for match in self.matches(**only) if set(names(match)) == {one, other})

    def play(self, one, other, own=1, theirs=0, **rest):
        return self._report(self.between(one, other, status="scheduled"), one, own, theirs, **rest)

    def _report(self, match, one, own, theirs, **rest):
        path = f"matches/{match['id']}"
        events = score(own, theirs) if match["home"]["name"] == one else score(theirs, own)
        if match["is_resurrection"]:
            report = read(submitting.QuickReport, {"events": events, "confirm": True, **rest})
            submitting.quick_report(self.boss.user, match_at(path), report)
        else:
            self.club.report(path, events, **rest)
            self.club.close(path)
        return path

    def play_out(self, **only):
        """Play every match. The name that comes first in the alphabet wins 1-0."""
        while waiting := self.matches(status="scheduled", **only):
            for match in waiting:
                self._report(match, min(names(match)), 1, 0)
        return self

    def arrange(self, one, other):
        return self.post("fixtures", team=self.id_of(one), opponent=self.id_of(other))

    def cannot_arrange(self, code, one, other):
        return self.refused(code, "fixtures", team=self.id_of(one), opponent=self.id_of(other))

    def table(self):
        return {row["name"]: row for row in self.boss.get(f"{self.path}/table")["rows"]}

    def column(self, name):
        return {team: row[name] for team, row in self.table().items()}

    def bracket(self):
        return self.boss.get(f"{self.path}/bracket")


def names(match):
    return match["home"]["name"], match["away"]["name"]
