"""The tour's league, with something for every request to act on, and another league beside it."""

from datetime import timedelta

from django.apps import apps
from django.db import connection

from accounts.models import User
from accounts.services import reset_path
from leagues.delivery.subscriptions import link_for
from leagues.models import Invitation
from ratings.services.runs import recalculate_now
from tests.support.api import BOOKS
from tests.support.club import PASSWORD, Club, person
from tests.support.tour import CONFIDENTIAL, RESULTS, Tour

PIN = "2468"


def _id(path):
    return int(path.rpartition("/")[2])


class Scene:
    def __init__(self):
        self.other_club = Club(name="Elsewhere")
        self.stranger = self.other_club.boss
        self.stranger.user.is_superuser = True
        self.stranger.user.save()
        foreign = self.other_club.team("Foreigners")
        season = self.stranger.post("seasons", league=self.other_club.slug, name="Theirs", teams=[foreign.id])
        boss = person("commissioner")
        code = self.stranger.post("invitations", league=self.other_club.slug)["code"]
        boss.post(f"invitations/{code}/accept", name="A guest")
        self._foreign_rows = {model: list(model.objects.values_list("pk", flat=True)) for model in _models()}
        self.club = Club(boss=boss)
        self.tour = Tour(self.club)
        self.names = {
            "foreign": self.other_club.slug,
            "foreign_team": foreign.id,
            "foreign_coach": foreign.member,
            "foreign_season": season["id"],
        }
        #: These are the owner and the opponent of what a name stands for.
        self.casts = {}
        self._add_teams()
        self._add_matches()
        self._add_stages()
        recalculate_now(self.club.league)
        self._add_the_rest()

    def _cast(self, owner, opponent, **names):
        self.names |= names
        self.casts |= dict.fromkeys(names, (owner.coach, opponent.coach))

    def people(self, names):
        """Return the people, going by the first of the names that has an owner."""
        owner, opponent = next((self.casts[each] for each in names if each in self.casts), self.casts["ants"])
        return {
            "boss": self.club.boss,
            "owner": owner,
            "opponent": opponent,
            "bystander": self.tour.teams[7 if opponent is not self.tour.teams[7].coach else 0].coach,
            "stranger": self.stranger,
            "visitor": None,
        }

    def _add_teams(self):
        tour, boss = self.tour, self.club.boss
        ants, bees, cats, dogs, _eels, _fleas, gnats, hares, *_rest = tour.teams
        # Else the treasury pays for nothing in a friendly.
        self.club.house_rules(friendlies={"winnings_percent": 50})
        boss.post(f"{gnats.path}/adjust", kind="spp", player=gnats.player(1)["id"], amount=2, reason="Due")
        lineman = self.club.league.rules.race("human").linemen[0].key
        eleven = {"league": self.club.slug, "race": "human", "players": [{"position": lineman}] * 11}
        drafted, spare = (ants.coach.post("teams", name=name, **eleven)["id"] for name in ("Draft", "Spare"))
        boss.post(f"teams/{spare}/approval")
        self._cast(ants, bees, ants=ants.id, ants_coach=ants.member, ant=ants.player(1)["id"])
        self._cast(ants, bees, drafted=drafted, spare=spare, adjustment=tour.entry)
        self._cast(bees, ants, bees=bees.id, bees_coach=bees.member)
        cat = cats.player(1)["id"]
        self._cast(cats, dogs, cats=cats.id, cat=cat, scorer=f"home:{cat}")
        self._cast(dogs, cats, dogs=dogs.id)
        purchased = gnats.coach.post(f"{gnats.path}/staff", item="assistant_coaches")["id"]
        self._cast(gnats, hares, gnats=gnats.id, gnat=gnats.player(1)["id"], purchased=purchased)
        self._cast(tour.ailing, tour.fit, ailing=tour.ailing.id)
        self._cast(tour.fit, tour.ailing, fit=tour.fit.id)
        self.names |= {
            "lineman": lineman,
            "eleven": eleven["players"],
            "fit_players": [each["id"] for each in tour.fit["roster"]["players"]],
        }

    def _add_matches(self):
        tour, club = self.tour, self.club
        ants, bees, cats, dogs, eels, fleas, gnats, hares, imps, jays = tour.teams
        friendly = ants.coach.post(f"{tour.season}/friendlies", home=ants.id, away=bees.id)["id"]
        self._cast(ants, bees, final=_id(tour.final), friendly=friendly)
        self._cast(bees, ants, scheduled=_id(tour.scheduled), challenge=tour.challenge)
        self._cast(cats, dogs, live=_id(tour.live), event=tour.event)
        self._cast(eels, fleas, submitted=_id(tour.submitted), pin=PIN)
        self._cast(gnats, hares, shopping=gnats["match_id"])
        self._cast(imps, jays, early=_id(tour.early))
        club.boss.post(f"{tour.final}/draft")
        fleas.coach.put("accounts/me/pin", pin=PIN)
        kites, larks = club.team("Kites"), club.team("Larks")
        disputed = kites.coach.post(f"{tour.season}/friendlies", home=kites.id, away=larks.id)["id"]
        kites.coach.post(f"matches/{disputed}/report")
        larks.coach.post(f"matches/{disputed}/dispute", comment=CONFIDENTIAL)
        self._cast(kites, larks, disputed=disputed)
        rich, poor = club.team("Rich", rerolls=2, treasury=100_000), club.team("Poor")
        uneven = rich.coach.post(f"{tour.season}/friendlies", home=rich.id, away=poor.id)["id"]
        rich.coach.post(f"matches/{uneven}/open")
        self._cast(rich, poor, uneven=uneven)

    def _add_stages(self):
        tour, boss, slug = self.tour, self.club.boss, self.club.slug
        teams = {team.id: team for team in tour.teams}
        unbegun = boss.post("seasons", league=slug, name="Unbegun", teams=list(teams)[:4])
        cup = {"name": "Picks", "format": "knock_out", "settings": {"pairing": "picked"}}
        picking = boss.post(f"{tour.season}/competitions", teams=list(teams)[:4], **cup)["id"]
        boss.post(f"stages/{picking}/draw")
        turn = boss.get(f"stages/{picking}/bracket")["pick"]
        self._cast(tour.teams[0], teams[turn["options"][0]], picking=picking)
        stages = {
            name: _id(getattr(tour, name)) for name in ("stage", "cup", "ladder", "groups", "play_offs")
        }
        self.names |= stages | {
            "season": _id(tour.season),
            "played_out": _id(tour.played_out),
            "finished": _id(tour.finished),
            "unbegun_season": unbegun["id"],
            "unbegun": unbegun["stages"][0],
            "competition": boss.get(tour.stage)["competition"],
            "line_up": {str(stages["groups"]): [*teams][:2], str(tour.other_group): [*teams][2:4]},
            "pickable": turn["options"][0],
            "award": boss.all(f"{tour.stage}/awards")[0]["id"],
        }

    def _add_the_rest(self):
        tour, club, boss, owner = self.tour, self.club, self.club.boss, self.tour.teams[0].coach
        league, book = club.league, boss.get("references/bb2025")
        self.names |= {
            "league": club.slug,
            "version": league.rules_version,
            "preset": next(iter(boss.get(f"{club.path}/ruleset/presets")["presets"])),
            "topic": book["topics"][0]["slug"],
            "calculator": next(iter(book["calculators"])),
            "post": tour.post,
            "channel": tour.channel,
            "correction": tour.revision,
            "upload": tour.upload,
            "results_file": RESULTS,
            "roster_file": "Team,Newts\nRace,Human\nName,Position\nTove,Blitzer\n",
            "invitation": tour.invitation,
            "invitation_id": Invitation.objects.get(code=tour.invitation).pk,
            "calendar": owner.post("calendars", league=club.slug)["url"].rpartition("/")[2][: -len(".ics")],
            "unsubscribe": link_for(owner.user.memberships.get()).split("/")[-2],
            "recalculation": boss.all("recalculations", league=club.slug)[0]["id"],
            "notice": owner.all("notices")[0]["id"],
            "token": owner.post("tokens")["id"],
            "username": owner.user.username,
            "password": PASSWORD,
            "reset_key": reset_path(User.objects.create_user("forgetful")).split("/")[-2],
            "soon": f"{league.today + timedelta(days=3)}T19:00",
            "next_year": str(league.today + timedelta(days=365)),
            "reset_token": boss.post(f"{tour.final}/correction/preview", action="reset")["token"],
            "undo_token": boss.post(f"corrections/{tour.revision}/undo/preview")["token"],
        }

    def remove_league(self):
        """Leave the site as if the league had never been. Roll it back afterwards."""
        with connection.cursor() as cursor:
            for model, kept in self._foreign_rows.items():
                table, key = model._meta.db_table, model._meta.pk.column
                but = f' WHERE "{key}" NOT IN ({", ".join(["%s"] * len(kept))})' if kept else ""
                cursor.execute(f'DELETE FROM "{table}"{but}', kept)


def _models():
    return [model for app in (*BOOKS, "transfer") for model in apps.get_app_config(app).get_models()]
