"""Making one team or coach of two."""

from datetime import UTC, datetime, timedelta

import pytest

from competitions.models import Bye, Entrant, Fixture
from competitions.services import history
from competitions.services.history import PastFixture, PastMatch
from import_export.archive.contents import TABLES
from import_export.models import Import
from leagues.locking import as_commissioner
from leagues.models import Member
from matches.models import Correction, Match
from matches.services.history import announce
from ratings.services.runs import recalculate_now
from rulebook.match.past import PastResult, PastSide
from stats.models import Game, NamedPodium
from teams.models import Team
from teams.services import history as team_history
from teams.services.history import KnownTeam
from tests.import_export.archives import archive_of, arrived, assert_same_content
from tests.support.api import everything_stored
from tests.support.club import Club, browser_of, person, score, touchdown
from tests.support.stages import start
from torshov.merging.references import PLAIN_IDS, keys_to

LONG_AGO = datetime(2019, 3, 1, 19, tzinfo=UTC)
#: Each row is the season, the winner and the loser. In 2019 the two Owls have 6 and 3 points, behind the
#: Rats' 7.
GAMES = [
    ("2018", "Owls", "Rats"),
    ("2019", "Rats", "Bats"),
    ("2019", "Owls", "Bats"),
    ("2019", "Rats", "Bats"),
    ("2019", "Owls", "Rats"),
    ("2019", "Oslo Owls", "Bats"),
]
COACHES = {"Owls": "Kari", "Oslo Owls": "Kari N.", "Rats": "Ola", "Bats": "Per"}


def bring_in(club, games=GAMES, coaches=COACHES, races=None, finish=True):
    """Import games. Each game ends 1-0. The Rats have one point more in 2019, as an award."""
    with as_commissioner(club.boss.user, club.league.pk) as access:
        members = team_history.coaches(access, coaches.values())
        wanted = [
            KnownTeam(name, members[coach], (races or {}).get(name, "human"))
            for name, coach in coaches.items()
        ]
        teams = team_history.teams(access, wanted)
        stages = {season: history.stage(access, season) for season, _winner, _loser in games}
        won = PastResult(PastSide(touchdowns=1), PastSide())
        history.record(
            access,
            [
                PastMatch(stages[season], teams[winner], teams[loser], LONG_AGO + timedelta(number), won)
                for number, (season, winner, loser) in enumerate(games)
            ],
        )
        if "2019" in stages:
            history.award(access, [(stages["2019"], teams["Rats"], 1, "Painted")])
        for stage in stages.values() if finish else []:
            history.finish(access, stage.season)
        announce(access)
    club.season_id = stages[games[-1][0]].season_id


def team(club, name):
    return club.league.teams.get(name=name)


def coach(club, name):
    return club.league.members.get(name=name)


def path_of(row):
    return f"{'teams' if isinstance(row, Team) else 'members'}/{row.pk}/merge"


def merge(club, kept, duplicate):
    return club.boss.post(path_of(kept), duplicate=duplicate.pk)


def refused(club, code, kept, duplicate):
    for path in (path_of(kept), f"{path_of(kept)}/preview"):
        club.boss.refused(code, "post", path, duplicate=duplicate.pk)


def merge_owls(club):
    return merge(club, team(club, "Oslo Owls"), team(club, "Owls"))


def without_ids(value):
    if isinstance(value, list):
        return [without_ids(item) for item in value]
    if isinstance(value, dict):
        return {key: without_ids(item) for key, item in value.items() if key not in ("id", "url")}
    return value


def all_that_shows(club):
    recalculate_now(club.league)
    lists = ("teams", "coaches", "races", "trophies")
    shown = {name: without_ids(club.boss.all(f"stats/{name}", league=club.slug)) for name in lists}
    shown["ratings"] = {str(each): (each.value, each.games) for each in club.league.ratings.all()}
    entrants = Entrant.objects.filter(stage__season__league=club.league).order_by("stage", "seed")
    shown["places"] = list(entrants.values_list("seed", "final_name", "final_coach__name"))
    shown["points"] = club.points()
    return shown


@pytest.mark.slow
def test_merged_teams_and_coaches_are_as_if_they_had_always_been_one(club):
    always_one = Club(name="Always one")
    games = [[name if name != "Owls" else "Oslo Owls" for name in game] for game in GAMES]
    bring_in(always_one, games, {"Oslo Owls": "Kari", "Rats": "Ola", "Bats": "Per"})
    bring_in(club)
    recalculate_now(club.league)

    merge_owls(club)
    merge(club, coach(club, "Kari"), coach(club, "Kari N."))
    assert club.points() == {"Oslo Owls": 9, "Rats": 7, "Bats": 0}
    assert all_that_shows(club) == all_that_shows(always_one)
    assert [str(line.text) for line in club.league.log.all()[:2]] == [
        "Merged the coach Kari N. into Kari",
        "Merged the team Owls into Oslo Owls",
    ]
    archive = archive_of(club.league)
    assert_same_content(archive, archive_of(arrived(person(), archive, member="1", visibility="public")))


def test_a_preview_names_the_new_champion_and_saves_nothing(club):
    bring_in(club)
    before = everything_stored()
    preview = club.boss.post(f"{path_of(team(club, 'Oslo Owls'))}/preview", duplicate=team(club, "Owls").pk)
    assert everything_stored() == before
    assert preview["moved"]["results"] == 3
    assert preview["trophies"][0] == {
        "what": "2019, League: Champion",
        "before": "Rats",
        "after": "Oslo Owls",
    }
    assert merge_owls(club) == preview


def test_each_game_keeps_its_coach_and_race(club):
    bring_in(club, races={"Owls": "orc"})
    merge_owls(club)
    games = Game.objects.filter(team=team(club, "Oslo Owls")).order_by("played_at")
    assert list(games.values_list("coach__name", "race")) == [("Kari", "orc")] * 3 + [("Kari N.", "human")]


def test_a_team_of_no_known_race_takes_its_duplicate_s(club):
    bring_in(club, races={"Oslo Owls": None, "Owls": "orc"})
    merge_owls(club)
    assert team(club, "Oslo Owls").race == "orc"
    assert team(club, "Oslo Owls").coach.name == "Kari N."


def test_byes_awards_jokers_and_podiums_follow(club):
    bring_in(club)
    owls, oslo, rats = (team(club, name) for name in ("Owls", "Oslo Owls", "Rats"))
    places = {each.team: each for each in Entrant.objects.filter(stage__season=club.season_id)}
    places[owls].awards.create(points=-2, reason="Late")
    Bye.objects.create(entrant=places[owls], round=1)
    Bye.objects.create(entrant=places[owls], round=2, instead_of=places[oslo])
    Fixture.objects.filter(match=owls.sides.latest("match_id").match).update(jokers=[owls.pk])
    NamedPodium.objects.create(season_id=club.season_id, teams=[owls.pk, oslo.pk, rats.pk])
    merge_owls(club)
    # Three wins, one of them doubled, and one bye. The bye that stood for a game against itself is gone.
    assert club.points()["Oslo Owls"] == 3 + 3 + 6 + 3 - 2
    assert NamedPodium.objects.get().teams == [oslo.pk, rats.pk]


def test_teams_with_no_players_merge_after_a_season_that_was_finished_here(club):
    bring_in(club, finish=False)
    club.boss.post(f"seasons/{club.season_id}/finish", podium=[team(club, "Owls").pk])
    merge_owls(club)
    champion = club.boss.all("stats/trophies", league=club.slug)[0]
    assert champion["team"]["name"] == "Oslo Owls"


@pytest.mark.slow
@pytest.mark.parametrize("name", ["Ants", "Owls"])
def test_the_roster_and_its_coach_go_on_under_either_name(club, rivals, name):
    ants, bees = rivals
    match = club.play(ants, bees, score(2, 0), close=False)
    reset = club.resolve(f"{match}/correction", action="reset")
    roster = ants["roster"]
    bring_in(club)
    kept, duplicate = team(club, name), team(club, "Owls" if name == "Ants" else "Ants")
    merge(club, kept, duplicate)

    merged = club.boss.get(f"teams/{kept.pk}")
    assert merged["name"] == name
    assert merged["roster"] == roster
    assert merged["coach"] == ants.member
    club.resolve(f"corrections/{reset['id']}/undo")
    club.close(match)
    assert Game.objects.filter(team=kept, outcome="win").count() == 4


def test_a_place_in_a_bracket_goes_on(club):
    stage = start(club, 4, "knock_out").draw()
    stage.play("Ants", "Dogs")
    bring_in(club)
    merge(club, team(club, "Owls"), team(club, "Ants"))
    stage.play("Bees", "Cats")
    assert stage.pairs(status="scheduled") == [("Bees", "Owls")]


def test_teams_that_cannot_be_one_are_refused(club, rivals):
    bring_in(club, finish=False)
    owls, oslo = team(club, "Owls"), team(club, "Oslo Owls")
    refused(club, "played_each_other", owls, team(club, "Rats"))
    refused(club, "two_rosters", team(club, "Ants"), team(club, "Bees"))
    refused(club, "unknown_team", owls, owls)
    refused(club, "unknown_team", owls, Team.objects.get(pk=Club(name="Other").team("Far").id))
    rivals[0].coach.refused("not_a_commissioner", "post", f"{rivals[0].path}/merge", duplicate=owls.pk)
    with as_commissioner(club.boss.user, club.league.pk) as access:
        stage = history.stage(access, "2019")
        history.add_fixtures(access, [PastFixture(stage, owls, oslo)])
    refused(club, "meet_each_other", owls, oslo)
    stage.entrants.filter(team=owls).update(former_teams=[rivals[0].id])
    refused(club, "two_places", owls, oslo)
    stage.entrants.update(former_teams=[])


@pytest.mark.parametrize("name", ["Kari", "own"])
def test_a_login_keeps_its_role_and_its_actions_under_either_name(club, rivals, name):
    ants, bees = rivals
    match = club.opened(ants, bees)
    ants.coach.post(f"{match}/kick-off")
    ants.coach.post(f"{match}/events", **touchdown("home"))
    bring_in(club)
    kari, own = coach(club, "Kari"), Member.objects.get(pk=ants.member)
    Member.objects.filter(pk=kari.pk).update(is_commissioner=True, naf_number=7)
    club.boss.post("invitations", league=club.slug, member=kari.pk)
    kept, duplicate = (kari, own) if name == "Kari" else (own, kari)
    merge(club, kept, duplicate)

    merged = club.league.members.get(user=ants.coach.user)
    assert merged.name == kept.name
    assert not merged.is_commissioner
    assert merged.naf_number == 7
    assert (merged.naf_name or merged.name) == "Kari"
    assert [each.name for each in merged.teams.all()] == ["Ants", "Owls"]
    assert Match.objects.get(status="playing").sheet.events[0].logged_by == kept.pk
    assert club.league.log.filter(actor=merged).earliest("pk").actor_name == own.name
    assert not club.league.invitations.exclude(member=None).exists()


def test_a_commissioner_can_merge_themselves_into_an_imported_coach(club):
    bring_in(club)
    merge(club, coach(club, "Kari"), club.league.members.get(user=club.boss.user))
    assert coach(club, "Kari").user == club.boss.user
    assert coach(club, "Kari").is_commissioner
    assert club.league.log.first().actor == coach(club, "Kari")


def test_a_correction_is_undone_for_the_merged_coach(club, rivals):
    match = club.play(*rivals, score(1, 0))
    reset = club.resolve(f"{match}/correction", action="reset")
    bring_in(club)
    merge(club, coach(club, "Kari"), Member.objects.get(pk=rivals[0].member))
    assert Correction.objects.get().before["coaches"]["home"] == coach(club, "Kari").pk
    club.resolve(f"corrections/{reset['id']}/undo")
    assert Game.objects.get(team=rivals[0].id).coach.name == "Kari"


def test_coaches_that_cannot_be_one_are_refused(club, rivals):
    bring_in(club)
    one, other = (Member.objects.get(pk=each.member) for each in rivals)
    refused(club, "two_logins", one, other)
    club.boss.delete(f"members/{other.pk}")
    refused(club, "two_logins", one, other)
    # As it comes out of an archive.
    Member.objects.filter(pk=other.pk).update(has_left=False, former_user=None)
    refused(club, "two_logins", other, one)
    refused(club, "played_each_other", coach(club, "Kari"), coach(club, "Ola"))
    for number, name in enumerate(["Kari", "Kari N."], start=1):
        club.boss.patch(f"members/{coach(club, name).pk}", naf_number=number)
    refused(club, "two_naf_numbers", coach(club, "Kari"), coach(club, "Kari N."))
    rivals[0].coach.refused("not_a_commissioner", "post", path_of(one), duplicate=coach(club, "Kari").pk)


def test_the_page_previews_merges_and_takes_a_second_tap(club):
    bring_in(club)
    browser, page = browser_of(club.boss), f"/{path_of(team(club, 'Oslo Owls'))}/"
    sent = {"duplicate": team(club, "Owls").pk}
    assert "Trophies that change hands" in browser.post(page, sent).text
    assert club.league.teams.count() == 4
    sent |= {"confirm": "", "reason": "One team"}
    assert "Merged the team Owls into Oslo Owls" in browser.post(page, sent, follow=True).text
    assert club.league.log.first().reason == "One team"
    assert "merged already" in browser.post(page, sent).text


#: A merge moves each of these. Before adding one, see that its constraints and its meaning allow that.
KEYS = {
    Team: "Player.team Entry.team Side.team Entrant.team Game.team Game.opponent Honour.team Rating.team",
    Member: "Invitation.member LogEntry.actor Post.author Receipt.member Delivery.member Team.coach Entry.by "
    "Revision.by Match.kick_off_proposer Match.submitted_by Side.coach Extension.asked_by "
    "Entrant.final_coach Game.coach Game.opposing_coach Honour.coach Rating.coach",
    Entrant: "Bye.entrant Bye.instead_of Fixture.challenger Award.entrant",
}


@pytest.mark.parametrize("model", KEYS)
def test_every_foreign_key_has_been_thought_of(model):
    keys = [key for key in keys_to(model) if key.model._meta.auto_created is not Import]
    assert {f"{key.model.__name__}.{key.name}" for key in keys} == set(KEYS[model].split())


def tables_named_by(rewrite):
    """An archive's rewrite is made of closures, and the innermost hold the names of tables."""
    if isinstance(rewrite, str):
        return {rewrite}
    cells = getattr(rewrite, "__closure__", None) or ()
    parts = rewrite.values() if isinstance(rewrite, dict) else [cell.cell_contents for cell in cells]
    return {name for part in parts for name in tables_named_by(part)}


@pytest.mark.parametrize(("model", "name"), [(Team, "teams"), (Member, "members"), (Entrant, "entrants")])
def test_every_plain_id_that_the_archive_knows_is_moved(model, name):
    in_the_archive = {
        (table.model, column)
        for table in TABLES.values()
        for column, rewrite in table.rewritten.items()
        if name in tables_named_by(rewrite)
    }
    assert {(holder, column) for holder, column, _path in PLAIN_IDS.get(model, [])} >= in_the_archive
