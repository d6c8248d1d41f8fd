import pytest

from teams.models import Team
from tests.support.club import browser_of, score
from tests.support.forms import form_on, submit

LINEMEN = [{"position": "human-lineman"}] * 11


def drafted(club, coach, **rest):
    return f"teams/{coach.post('teams', league=club.slug, name='Ants', race='human', **rest)['id']}"


def test_a_draft_changes_freely_until_the_first_match(club):
    coach = club.join()
    team = drafted(club, coach, players=[{"position": "ogre", "name": "Crumbs"}])
    kept = {"id": coach.get(team)["roster"]["players"][0]["id"], "position": "ogre", "name": "Crumbs"}
    changed = coach.put(f"{team}/draft", race="human", players=[kept, *LINEMEN], rerolls=2)
    assert changed["treasury"] == 210_000
    assert changed["team_value"] == 790_000
    assert changed["roster"]["players"][0]["id"] == kept["id"]
    club.boss.post(f"{team}/approval")
    made = coach.put(f"{team}/draft", race="orc", players=[{"position": "orc-lineman"}] * 11)
    assert made["race"] == "orc"
    assert made["treasury"] == 450_000
    club.boss.post(f"{team}/approval")

    season = club.boss.post("seasons", league=club.slug, name="One", teams=[made["id"], club.team("Bees").id])
    club.boss.post(f"seasons/{season['id']}/draw")
    match = f"matches/{coach.all('matches', team=made['id'])[0]['id']}"
    coach.post(f"{match}/open")
    coach.refused("roster_locked", "put", f"{team}/draft", race="human")
    club.report(match, score(1, 0))
    coach.refused("draft_closed", "put", f"{team}/draft", race="human")


def test_a_team_waits_for_approval_and_can_be_sent_back(club):
    coach = club.join()
    team = drafted(club, coach)
    club.boss.refused("draft_incomplete", "post", f"{team}/approval")
    made = coach.put(f"{team}/draft", race="human", players=LINEMEN)
    coach.refused("not_a_commissioner", "post", f"{team}/approval")
    club.boss.refused("not_approved", "post", "seasons", league=club.slug, name="One", teams=[made["id"]])
    club.boss.post(f"{team}/approval", approve=False, note="Name your players")
    assert "Name your players" in browser_of(coach).get("/").text
    assert coach.put(f"{team}/draft", race="human", players=LINEMEN)["approval"] == "pending"
    assert club.boss.post(f"{team}/approval")["approval"] == "approved"


def test_an_approved_draft_that_its_coach_changes_needs_approval_again(club):
    coach = club.join()
    team = drafted(club, coach, players=LINEMEN)
    club.boss.post(f"{team}/approval")
    named = [{**LINEMEN[0], "name": "Ada"}, *LINEMEN[1:]]
    assert coach.put(f"{team}/draft", race="human", players=named)["approval"] == "approved"
    assert club.boss.put(f"{team}/draft", race="human", players=named, rerolls=1)["approval"] == "approved"
    orcs = [{"position": "orc-lineman"}] * 11
    assert coach.put(f"{team}/draft", race="orc", players=orcs, rerolls=2)["approval"] == "pending"
    logged = club.boss.all(f"{club.path}/log")[0]["text"]
    for words in ("Race: Human → Orc", "Orc Lineman: 0 → 11", "1 → 2", "needs approval again"):
        assert words in logged


def test_a_changed_draft_stays_approved_where_no_one_approves_teams(club):
    club.boss.patch(club.path, approves_teams=False)
    coach = club.join()
    team = drafted(club, coach, players=LINEMEN)
    assert coach.put(f"{team}/draft", race="human", players=LINEMEN, rerolls=1)["approval"] == "approved"


def test_a_draft_that_changed_after_it_was_looked_over_is_not_approved(club):
    coach, browser = club.join(), browser_of(club.boss)
    team = drafted(club, coach, players=LINEMEN)
    form = form_on(browser.get(f"/{team}/"), ["version"])
    coach.put(f"{team}/draft", race="human", players=LINEMEN, rerolls=1)
    assert "Someone changed this" in browser.post(form["action"], form["values"], follow=True).text
    assert coach.get(team)["approval"] == "pending"


def opened_draft(club):
    team = drafted(club, club.boss, players=LINEMEN)
    ids = [club.boss.get(team)["id"], club.team("Bees").id]
    season = club.boss.post("seasons", league=club.slug, name="One", teams=ids)
    club.boss.post(f"seasons/{season['id']}/draw")
    match = f"matches/{club.boss.all('matches', team=ids[0])[0]['id']}"
    return team, match


@pytest.mark.parametrize("way", ["cancel", "unlock"])
def test_a_draft_takes_the_budget_that_was_set_while_its_match_was_open(club, way):
    team, match = opened_draft(club)
    club.boss.post(f"{match}/open")
    club.rules(budget=1_100_000)
    assert club.boss.get(team)["treasury"] == 450_000
    club.boss.post(f"{match}/{way}", reason="Postponed")
    assert club.boss.get(team)["treasury"] == 550_000
    assert club.faults() == []


def test_a_draft_that_an_undo_opened_again_plays_on_the_budget_of_the_day(club):
    team, match = opened_draft(club)
    assert "An adjustment closes this team’s draft" in browser_of(club.boss).get(f"/{team}/adjust/").text
    entry = club.boss.post(f"{team}/adjust", kind="gold", amount=5000, reason="A gift")
    assert "closed the team's draft" in str(entry)
    club.rules(budget=1_100_000)
    club.resolve(f"entries/{entry['id']}/undo")
    club.boss.post(f"{match}/open")
    assert club.boss.get(team)["treasury"] == 550_000
    assert club.faults() == []


def test_the_builder_shows_a_banned_race_as_what_it_is(club):
    team = drafted(club, club.boss, players=LINEMEN)
    club.house_rules(races={"human": {"banned": True}, "orc": {"banned": True}})
    page = browser_of(club.boss).get(f"/{team}/draft/").text
    assert '<option value="human" selected>Human (banned)</option>' in page
    assert '<option value="orc"' not in page


@pytest.mark.parametrize("is_new", [True, False])
@pytest.mark.parametrize(
    ("past", "code"),
    [
        ({"skills": ["Hatred"]}, "required"),
        ({"skills": ["Hatred (Orx)"]}, "unknown_choice"),
        ({"skills": ["Hatred (Lineman)"]}, "unknown_choice"),
        ({"skills": ["Hatred (Orc)", "hatred (orc)"]}, "skill_held"),
        ({"injuries": ["-ST"] * 3}, "characteristic_limit"),
    ],
)
def test_a_past_that_no_player_can_have_is_not_typed_in(club, past, code, is_new):
    team = club.team("Ants", size=1)
    player = {"id": None if is_new else team.player(1)["id"], "position": "human-lineman", **past}
    club.boss.refused(code, "put", f"{team.path}/draft", race="human", existing=True, players=[player])


def test_an_improvement_leaves_room_for_another_injury(club):
    past = {"skills": ["+ST", "hatred (orc)"], "injuries": ["-ST"] * 3}
    assert "Hatred (Orc)" in str(club.team("Ants", players=[past], size=1).player(1))


def test_a_draft_cannot_take_over_another_teams_player(club, rivals):
    theirs = rivals[0].player(1)["id"]
    made = club.boss.post(
        "teams", league=club.slug, name="Cats", race="human", players=[{"id": theirs, "position": "ogre"}]
    )
    assert made["roster"]["players"][0]["id"] != theirs
    assert rivals[0].player(1)["position"] == "human-lineman"


def test_only_a_commissioner_drafts_for_others_or_enters_an_existing_team(club, rivals):
    ants, bees = rivals
    new = {"league": club.slug, "name": "Cats", "race": "human", "players": LINEMEN}
    ants.coach.refused("not_a_commissioner", "post", "teams", **new, coach=bees.member)
    ants.coach.refused("not_a_commissioner", "post", "teams", **new, existing=True)
    ants.coach.refused("name_taken", "post", "teams", **{**new, "name": "BEES"})


def test_players_are_renamed_and_renumbered_at_any_time(club, rivals):
    ants, bees = rivals
    club.opened(ants, bees)
    first, second = ants.player(1)["id"], ants.player(2)["id"]
    ants.coach.refused("number_taken", "patch", ants.at(1), number=2)
    ants.coach.patch(
        f"{ants.path}/shirts", players={first: {"number": 2, "name": "Swift"}, second: {"number": 1}}
    )
    assert ants.player(2)["id"] == first
    assert ants.player(2)["name"] == "Swift"
    assert ants.player(1)["id"] == second
    submit(
        browser_of(ants.coach),
        f"/{ants.path}/names/",
        {f"players.{first}.name": "", f"players.{first}.number": "77"},
    )
    assert ants.player(77)["label"] == "#77 Human Lineman"


def test_the_builder_shows_the_budget_live_and_keeps_a_refused_draft(club):
    coach = club.join()
    team, browser = drafted(club, coach), browser_of(coach)
    values = {
        **form_on(browser.get(f"/{team}/draft/"))["values"],
        "count.human-lineman": 11,
        "count.ogre": 1,
        "rerolls": 7,
    }
    assert "−40k left" in browser.post(f"/{team}/draft/", values, headers={"HX-Request": "true"}).text
    refused = browser.post(f"/{team}/draft/", values)
    assert "40k over the budget" in refused.text
    assert form_on(refused)["values"]["count.ogre"] == ["1"]
    assert coach.get(team)["roster"]["players"] == []
    submit(browser, f"/{team}/draft/", {"rerolls": 2, "captain": "human-lineman"}, on=refused)
    assert coach.get(team)["treasury"] == 210_000
    assert coach.get(team)["roster"]["players"][0]["gained_skills"] == ["Pro"]


@pytest.mark.slow
def test_a_commissioner_types_in_a_team_with_a_past(club):
    browser = browser_of(club.boss)
    page = submit(
        browser, f"/{club.path}/teams/new/", {"name": "Old Hands", "race": "human", "typed_in": "on"}
    ).url
    veteran = {
        "position": "human-blitzer",
        "number": "7",
        "skills": "Guard, +MA",
        "spp": "5",
        "injuries": "NI, -AV",
        "misses_next_game": "on",
    }
    rows = {f"players.3.{name}": value for name, value in veteran.items()} | {
        "treasury": "135k",
        "fans": "5",
        "rerolls": "3",
    }
    refused = submit(browser, page, {**rows, "players.3.skills": "Gaurd"})
    assert list(refused.context["form"].errors) == ["players.3.skills"]
    submit(browser, page, rows)
    team = club.boss.get(f"teams/{Team.objects.get().pk}")
    (player,) = team["roster"]["players"]
    assert team["treasury"] == 135_000
    assert team["fans"] == 5
    assert team["team_value"] == 285_000
    assert team["current_value"] == 150_000
    assert player["spp"] == 5
    assert player["title"] == "Veteran"
    assert player["stats"]["ma"]["value"] == 8
    assert player["stats"]["av"]["text"] == "8+"
    submit(browser, page)
    assert club.boss.get(f"teams/{team['id']}")["roster"] == team["roster"]


def test_only_a_team_that_is_in_no_season_can_be_deleted(club, rivals):
    club.season(*rivals)
    club.boss.refused("team_in_use", "delete", rivals[0].path)
    coach = club.join()
    coach.delete(f"teams/{coach.post('teams', league=club.slug, name='Cats', race='orc')['id']}")
    assert len(club.boss.all("teams")) == 2


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"captain": "human-blitzer"}, "The draft has no Human Blitzer"),
        ({"count.ogre": -1}, "Ogre: Ensure this value"),
        ({"version": 999}, "Someone changed this"),
    ],
)
def test_the_builders_bar_names_whatever_refuses_the_save(club, change, reason):
    coach = club.join()
    page, browser = f"/{drafted(club, coach)}/draft/", browser_of(coach)
    values = {**form_on(browser.get(page))["values"], "count.human-lineman": 11, **change}
    bar = browser.post(page, values, headers={"HX-Request": "true"}).text
    assert reason in bar
    assert "Ready" not in bar
    assert browser.post(page, values).status_code == 400
