"""A league with something on every page, and the addresses of those pages."""

from datetime import timedelta

from tests.support.club import casualty, touchdown
from tests.support.importing import imported, previewed

#: The tests find each name by this, and check that the rest of it is still there, as text.
MARK = "data-nasty"
NASTY = f"=1<i {MARK}>\"'&Ǻø🏈"
#: Only members may read this.
CONFIDENTIAL = "between ourselves"
_QUOTED = NASTY.replace('"', '""')
RESULTS = f'home,away,home_td,away_td\n"Old {_QUOTED}","Older {_QUOTED}",2,1\n'


class Tour:
    def __init__(self, club, teams=10, players=11, played=1):
        self.club, boss = club, club.boss
        club.rules(home_grounds=True, handicaps=True, counters=[f"Fouls {NASTY}"])
        club.house_rules(notes=[NASTY], races={"human": {"positions": {"ogre": {"name": NASTY}}}})
        boss.patch(club.path, name=f"League {NASTY}", description=f"About {NASTY}")
        veteran = {"name": f"{NASTY} Vet", "skills": ["Block", "+MA"], "spp": 10, "injuries": ["NI"]}
        self.teams = [
            club.team(
                f"{NASTY} Team {number}",
                players=[veteran],
                size=players,
                fans=2,
                treasury=60_000,
                apothecary=True,
                ground=1,
            )
            for number in range(teams)
        ]
        ants, bees, cats, dogs, eels, fleas, gnats, hares, imps, jays = self.teams[:10]
        boss.patch(f"members/{ants.member}", name=NASTY, contact=CONFIDENTIAL + NASTY, naf_number=1)
        boss.patch(f"members/{bees.member}", naf_number=2)
        self._earlier_seasons(veteran, players)
        self.season = club.season(*self.teams, legs=2)
        self.stage = f"stages/{boss.get(self.season)['stages'][0]}"
        bonuses = {"b": {"name": NASTY, "counts": "touchdowns", "each": True}}
        boss.patch(
            f"{self.stage}/scoring", jokers=1, bonuses=bonuses, zones={"promotion": 2, "relegation": 2}
        )
        boss.post(f"{self.stage}/awards", team=ants.id, points=-1, reason=NASTY)
        events = [touchdown("home", 2), casualty("away", 1, 3, "seriously_hurt")]
        self.final = club.play(ants, bees, events)
        for place, opponent in enumerate(self.teams[10 : 10 + played - 1]):
            club.play(ants, opponent, [touchdown("away", 2)], home={"mvps": [{"player": 4 + place}]})
        boss.put(f"{self.final}/home/write-up", text=f"**Story** {NASTY}")
        reason = CONFIDENTIAL + NASTY
        self.entry = boss.post(f"{ants.path}/adjust", kind="gold", amount=5000, reason=reason)["id"]
        boss.post(f"{self.final}/draft")
        boss.post(f"{self.final}/events", kind="completion", side="home", player=2)
        self.revision = club.resolve(f"{self.final}/correction", reason=reason)["id"]
        self.live, self.early = club.opened(cats, dogs), club.opened(imps, jays)
        self.event = [cats.coach.post(f"{self.live}/events", **event) for event in events][-1]["id"]
        self.submitted = club.fixture(eels, fleas)
        club.report(self.submitted, events, by=eels.coach)
        club.step_to(club.play(gnats, hares, events, close=False), "home", "building")
        self.scheduled = club.fixture(bees, ants)
        self._other_formats()
        self.draft = f"teams/{boss.post('teams', league=club.slug, name=f'New {NASTY}', race='norse')['id']}"
        self.invitation = boss.post("invitations", league=club.slug)["code"]
        boss.post("recalculations", league=club.slug)
        older = f'home,away,home_td,away_td,home_race,away_race\n"A {_QUOTED}","B {_QUOTED}",0,0,Orc,Orc\n'
        self.imported = imported(boss, ("older.csv", older), league=club.slug)["id"]
        self.upload, self.importing = (
            previewed(boss, (f"{NASTY}.csv", RESULTS), league=club.slug)["id"] for _each in range(2)
        )
        # No worker runs here, so it stays on its progress page.
        boss.post(f"imports/{self.importing}/start")

    def _earlier_seasons(self, veteran, players):
        """Add a season that is ready to be finished, and one whose teams are redrafting."""
        club = self.club
        self.ailing, self.fit = (
            club.team("Ailing", players=[veteran], size=players),
            club.team("Fit", size=players),
        )
        club.play(self.ailing, self.fit, home={"mvps": [{"player": 2}]})
        self.finished = f"seasons/{club.season_id}"
        club.boss.post(f"{self.finished}/finish", podium=[self.fit.id], redraft=True)
        club.play(club.team("Done", size=players), club.team("Dusted"))
        self.played_out = f"seasons/{club.season_id}"

    def _other_formats(self):
        """Add a cup with a pick to make, a ladder, groups with play-offs, and what keeps a league on time."""
        club, boss, ids = self.club, self.club.boss, [team.id for team in self.teams]

        def add(name, format, **settings):
            path = f"{self.season}/competitions"
            made = boss.post(path, name=name + NASTY, format=format, teams=ids, settings=settings)
            return f"stages/{made['id']}"

        self.cup = add("Cup", "knock_out", pairing="picked", third_place=True)
        self.ladder, self.groups = add("Ladder", "ladder", restarts=1), add("Groups", "swiss")
        boss.post(f"{self.cup}/draw")
        boss.post(f"{self.cup}/pick", opponent=boss.get(f"{self.cup}/bracket")["pick"]["options"][0])
        self.challenge = boss.post(f"{self.ladder}/fixtures", team=ids[1], opponent=ids[0])["id"]
        first, second = boss.post(f"{self.groups}/split", into="groups", count=2)["stages"]
        self.other_group = second["id"]
        feeds = [{"stages": [first["id"], second["id"]], "last": 2}]
        made = boss.post(
            f"competitions/{first['competition']}/stages", name=NASTY, format="knock_out", feeds=feeds
        )
        self.play_offs = f"stages/{made['id']}"
        today = club.league.today
        boss.put(f"{self.stage}/schedule", starts_on=str(today - timedelta(days=8)), days_per_round=7)
        self.teams[1].coach.put(f"{self.scheduled}/time", at=f"{today + timedelta(days=2)}T19:00")
        self.teams[1].coach.post(
            f"{self.scheduled}/extensions",
            until=str(today + timedelta(days=400)),
            reason=CONFIDENTIAL + NASTY,
        )
        self.post = boss.post("news", league=club.slug, title=NASTY, body=NASTY)["id"]
        # It gets no kind of notice, and no worker runs here, so nothing is ever sent to it.
        self.channel = boss.post(
            "channels", league=club.slug, kind="webhook", url="https://hooks.invalid/x", topics=[]
        )["id"]
        boss.post("calendars", league=club.slug)

    def pages(self):
        """Return a commissioner's pages, by name."""
        league, ants, gnats, hares = self.club.path, self.teams[0], self.teams[6], self.teams[7]
        paths = {
            "front": "",
            "help": "help",
            "help tutorial": "help/tutorial",
            "help hosting": "help/hosting",
            "rules packs": "packs",
            "rules pack": "packs/eurobowl-2026",
            "public builder": "builder",
            "public builder's printout": "builder/print",
            "account": "accounts",
            "e-mail address": "accounts/email",
            "delete account": "accounts/delete",
            "new league": "leagues/new",
            "bring a league in": "imports",
            "new team from a file": f"{league}/teams/new/file",
            "import": f"{league}/import",
            "import preview": f"imports/{self.upload}",
            "import progress": f"imports/{self.importing}",
            "import done": f"imports/{self.imported}",
            "export": f"{league}/export",
            "league reference": f"{league}/reference",
            "calculator": f"{league}/reference/odds/always-hungry",
            "season": self.season,
            "season teams": f"{self.season}/teams",
            "season name": f"{self.season}/name",
            "blocked finish": f"{self.season}/finish",
            "scoring": f"{self.stage}/scoring",
            "awards": f"{self.stage}/awards",
            "finish season": f"{self.played_out}/finish",
            "recovery": f"{self.ailing.path}/recovery",
            "redraft": f"{self.fit.path}/redraft",
            "friendly": f"{self.season}/friendly",
            "member": f"members/{ants.member}",
            "merge coaches": f"members/{ants.member}/merge",
            "player": ants.at(1),
            "advance": f"{gnats.at(1)}/advance",
            "post-match building": f"{gnats.path}/post-match",
            "post-match fans": f"{hares.path}/post-match",
            "builder": f"{self.draft}/draft",
            "draft from a file": f"{self.draft}/draft/file",
            "type in": f"{self.draft}/type-in",
            "undo entry": f"entries/{self.entry}/undo",
            "correction": f"corrections/{self.revision}",
            "undo correction": f"corrections/{self.revision}/undo",
            "edit event": f"{self.live}/events/{self.event}",
            "pin": f"{self.submitted}/pin",
            "notices": "notices",
            "channel": f"channels/{self.channel}",
            "new competition": f"{self.season}/competitions/new",
            "play-offs": self.play_offs,
            "coach trends": f"coaches/{ants.member}/trends",
            "leaders": f"{league}/stats",
            "trophies": f"{league}/stats/trophies",
            "search": f"{league}/search",
            "team stats": f"{ants.path}/stats",
            "player stats": f"{ants.at(1)}/stats",
            "coach": f"coaches/{ants.member}",
            "head to head": f"{ants.path}/against/{self.teams[1].id}",
        }
        for name, base, parts in [
            ("league", league, "teams teams/new members log corrections ratings seasons/new settings delete"),
            ("settings", f"{league}/settings", "rules results friendlies"),
            ("rules", f"{league}/rules", ""),
            ("ruleset", "rules/skirmish", ""),
            ("reference", f"{league}/reference/skills/claws", ""),
            ("house rules", f"{league}/house-rules", "general draft races races.human.positions.ogre"),
            ("on time", league, "late calendar channels news news/new"),
            ("post", f"news/{self.post}", "edit"),
            ("stage", self.stage, f"table dates next arrange forecast teams/{ants.id}/drop-out"),
            ("cup", self.cup, "settings"),
            ("ladder", self.ladder, f"arrange split teams teams/{ants.id}/replace"),
            ("groups", self.groups, "draw line-up"),
            ("team", ants.path, "journal print edit names market adjust trends merge"),
            ("scheduled", self.scheduled, "from-paper ruling print scoring time more-time move"),
            ("early", self.early, "pre-match pre-match/home cancel unlock"),
            ("live", self.live, "report finish"),
            ("submitted", self.submitted, "dispute"),
            ("final", self.final, "write-up/home write-up-grant preview/reset"),
        ]:
            paths |= {name: base} | {f"{name} {part}": f"{base}/{part}" for part in parts.split()}
        return {name: f"/{path}/" if path else "/" for name, path in paths.items()}

    def api_lists(self):
        lists = (
            "leagues",
            "members",
            "invitations",
            "teams",
            "players",
            "entries",
            "seasons",
            "matches",
            "corrections",
            "ratings",
            "previews",
            "recalculations",
            "competitions",
            "stages",
            "news",
            "notices",
        )
        paths = {name: name for name in lists}
        paths |= {
            "log": f"{self.club.path}/log",
            "table": f"{self.season}/table",
            "fixtures": f"{self.season}/fixtures",
        }
        paths |= {"team": self.teams[0].path, "match": self.final, "bracket": f"{self.cup}/bracket"}
        late = {"api late": f"/api/v1/late/?league={self.club.slug}"}
        return {f"api {name}": f"/api/v1/{path}/" for name, path in paths.items()} | late
