"""House rules beyond the basic settings: the editor's pages, files, and what a change may not do."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from leagues.forms.house_rules import SectionForm
from rulebook import loader
from rulebook.house import files, labels, parts
from rulebook.schema.shapes import shapes_of
from rulebook.text import counting_in
from tests.support.club import Club, browser_of, casualty
from tests.support.forms import submit


def edit(club, path, changes):
    return submit(browser_of(club.boss), f"/{club.path}/house-rules/{path}", changes)


def differences(club):
    found = club.boss.get(f"{club.path}/ruleset/differences")["differences"]
    return {each["place"]: (each["before"], each["after"]) for each in found}


def every_place(place):
    yield place
    for child in place.children():
        if child.shape.is_branch and child.value is not None:
            yield from every_place(child)


@pytest.mark.slow
@pytest.mark.parametrize("ruleset", loader.SHIPPED[1:])
def test_a_form_sent_as_it_is_changes_nothing_and_so_does_a_file(ruleset):
    rules = loader.load(ruleset)
    with counting_in(rules.money):
        for place in every_place(parts.top(rules)):
            if place.shape.kind == "section":
                shown = SectionForm(None, rules, place, 1)
                sent = SectionForm({field.name: field.value() for field in shown}, rules, place, 1)
                assert sent.is_valid(), (str(place), sent.errors)
                assert sent.values() == {each.path[-1]: each.value for each in sent.settings}, str(place)
    assert loader.parse(files.read(files.write(rules).encode())) == rules


def test_every_section_is_under_a_topic():
    sections = {name for name, shape in shapes_of(loader.WHOLE.model).items() if shape.is_branch}
    assert {name for names in labels.topics().values() for name in names} == sections - set(parts.FIXED)


@pytest.mark.slow
def test_every_list_takes_a_new_item_or_says_why_not(club):
    boss = browser_of(club.boss)
    lists = {
        place.shape.item.model: place
        for place in every_place(parts.top(club.league.rules))
        if place.shape.kind != "section"
    }
    for place in lists.values():
        for like in ("", *[each.path[-1] for each in place.children()][:1]):
            page = f"/{club.path}/house-rules/{place}/?like={like}"
            shown = boss.get(page)
            answer = submit(
                boss,
                page,
                {"name": f"Mine {len(like)}"}
                if 'name="name"' in shown.text
                else {"version": club.league.version},
                shown,
            )
            assert answer.status_code == 302 or "errorlist" in answer.text, page


def test_a_bank_rule_follows_the_treasury_in_its_own_league_only(club):
    elsewhere = Club()
    rich = {
        "players": ["Human Blitzer"] * 2 + ["Human Lineman"] * 9,
        "rerolls": 7,
        "cheerleaders": 3,
        "treasury": 40_000,
    }
    ants, others = club.team("Ants", **rich), elsewhere.team("Ants", **rich)
    assert edit(club, "value/", {"bank_threshold": "100k"}).status_code == 302
    assert ants["team_value"] == 1_000_000
    for team in (ants, others):
        team.club.boss.post(f"{team.path}/adjust", kind="gold", amount=110_000, reason="A grant")
    assert ants["team_value"] == 1_050_000
    assert others["team_value"] == 1_000_000
    assert differences(club) == {"value.bank_threshold": ("none", "100k")}
    assert differences(elsewhere) == {}
    assert "Bank rule: <b>100k</b>" in " ".join(Client().get(f"/{club.path}/rules/").text.split())


@pytest.mark.slow
def test_a_foul_earns_spp_from_now_on_and_never_in_a_played_match(club, rivals):
    ants, bees = rivals
    events = [casualty("home", 1, 1, cause="foul")]
    before = club.play(ants, bees, events)
    edit(club, "casualties.causes.foul/", {"earns_spp": "on"})
    club.boss.post(f"{before}/draft")
    club.boss.post(f"{before}/events", kind="completion", side="away", player=2)
    club.resolve(f"{before}/correction")
    assert ants.player(1)["spp"] == 0
    club.play(ants, bees, events)
    assert ants.player(1)["spp"] == 2
    assert club.faults() == []


@pytest.mark.slow
def test_a_new_price_reaches_a_draft_and_leaves_a_team_that_has_a_past(club):
    old = club.team("Old")
    players = [{"position": "Human Lineman"}] * 11 + [{"position": "Ogre"}]
    draft = (
        f"teams/{club.boss.post('teams', league=club.slug, name='New', race='human', players=players)['id']}"
    )
    edit(
        club,
        "races.human.positions.human-lineman/",
        {"cost": "40k", "stats.ma": 7, "skills": "block, Loner (4+)"},
    )
    now = club.boss.get(draft)
    assert now["treasury"] == 420_000
    assert now["roster"]["players"][0]["starting_skills"] == ["Block", "Loner (4+)"]
    assert old["team_value"] == 550_000
    edit(club, "races.human.positions.ogre/", {"remove": ""})
    assert not club.boss.get(draft)["is_complete"]
    submit(browser_of(club.boss), f"/{draft}/draft/", {"rerolls": 1})
    assert club.boss.get(draft)["is_complete"] is True
    assert club.faults() == []


@pytest.mark.slow
def test_a_league_has_its_own_skill_star_and_inducement_and_bans_others(club):
    edit(club, "skills/?like=", {"name": "Elbow", "category": "G"})
    edit(club, "stars/?like=akhorne-the-squirrel", {"name": "Åse the Bold", "cost": "60k", "skills": "Elbow"})
    edit(club, "inducements/?like=", {"name": "Waffles", "cost": "5k", "max": 2})
    edit(club, "stars.griff-oberwald/", {"banned": "on"})
    club.house_rules(races={"orc": {"banned": True}})
    ants, bees = club.team("Ants", players=[{"skills": ["Elbow"]}]), club.team("Bees", rerolls=8)
    match = club.opened(ants, bees)
    ants.coach.refused("banned", "put", f"{match}/home/preparation", stars=["Griff Oberwald"])
    ants.coach.refused("banned", "post", "teams", league=club.slug, name="Orcs", race="orc")
    report = ants.coach.put(f"{match}/home/preparation", stars=["Åse the Bold"], inducements={"waffles": 2})[
        "report"
    ]
    assert [line["amount"] for line in report["home"]["purse"]["basket"]["lines"]] == [10_000, 60_000]


@pytest.mark.parametrize(
    ("path", "changes", "said"),
    [
        ("races.human.positions.ogre/", {"skills": "Blok"}, "“Blok” is not defined. Did you mean Block?"),
        ("gate/", {"dice": "three"}, "Write dice as D6"),
        ("winnings/", {"mechanic": "formula", "formula": "roll ** 9"}, "A formula has only"),
        ("draft/", {"min_players": 17}, "It is more than the most players allowed."),
        ("skills/?like=", {"name": "Block"}, "There is already one called Block."),
    ],
)
def test_a_slip_is_shown_at_its_field(club, path, changes, said):
    answer = edit(club, path, changes)
    assert answer.status_code == 400
    assert said in answer.text
    assert club.league.rules_version == 1


@pytest.mark.slow
def test_what_is_in_use_cannot_be_taken_out(club):
    club.rules(home_grounds=True)
    ants, bees = club.team("Ants", ground=2, facilities=["roof"]), club.team("Bees")
    club.boss.post(f"{club.fixture(ants, bees)}/report", result="double_forfeit")
    for changes in (
        {"races": {"human": None}},
        {"grounds": {"facilities": {"roof": None}}},
        {"grounds": {"tiers": [{"name": "Field", "total_price": 0}]}},
        {"results": {"double_forfeit": None}},
        {"skills": {"Block": None}},
        {"staff": {"cheerleaders": None}},
    ):
        club.boss.refused("faulty_ruleset", "patch", f"{club.path}/ruleset", **changes)
    ants.coach.refused("not_a_commissioner", "patch", f"{club.path}/ruleset", draft={"budget": 5000})


@pytest.mark.slow
def test_a_downloaded_file_makes_another_league_the_same(club):
    club.boss.post(f"{club.path}/ruleset/presets", preset="sevens")
    club.rules(win=5)
    other, content = Club("crp"), Client().get(f"/{club.path}/rules.yaml").content
    answer = edit(other, "", {"file": SimpleUploadedFile("rules.yaml", content)})
    assert answer.status_code == 302
    assert other.league.rules == club.league.rules
    assert other.league.ruleset == "bb2025"
    assert differences(other)["draft.max_players"] == ("16", "11")
    other.boss.put(f"{other.path}/ruleset/file", content="extends: bb2020\nevents: {mvp: {spp: 5}}")
    assert differences(other) == {"events.mvp.spp": ("4", "5")}


@pytest.mark.parametrize(
    ("content", "place", "cause"),
    [
        ("extends: crp\ndraft: {budget: lots}", "draft.budget", "whole number"),
        ("extends: crp\ndraft: {bugdet: 5}", "draft.bugdet", "no such setting"),
        ("extends: crp\nraces:\n  orc: [", "line 4", "expected"),
        ("extends: crp\nname: A\nname: B", "line 3", "only once"),
        ("a: &a [1]\nb: *a", "line 2", "aliases"),
        ("a: " + "[" * 50 + "]" * 50, "line 1", "too deeply"),
        ("a: !!python/name:os.getcwd ''", "line 1", "constructor"),
        ('extends: crp\nname: "\\0"', "name", "printable"),
        ("extends: crp\ngold_step: 0", "gold_step", "more than 0"),
        ("extends: [crp]", "extends", "one of"),
        ("name: !!bool x", "line 1", "not of the kind"),
        ("name: !!timestamp x", "line 1", "not of the kind"),
        ("name: !!int ''", "line 1", "not of the kind"),
        ("name: 2024-13-45", "line 1", "not of the kind"),
        ("name: 1" + ":30" * 20, "line 1", "not of the kind"),
        ("extends: crp\ndraft: {budget: 0}", "draft.budget", "more than 0"),
        ("format: 2", "format", "format 1"),
        ("name: Only", "format", "missing"),
        ("just words", None, "mapping"),
    ],
)
def test_a_faulty_file_is_refused_with_the_place_and_the_cause(club, content, place, cause):
    error = club.boss.refused("faulty_ruleset", "put", f"{club.path}/ruleset/file", content=content)
    assert error["field"] == place, error
    assert cause in error["message"], error


@pytest.mark.parametrize(
    ("line", "cause"),
    [("\tbudget: 1", "line 3: indent it with spaces"), ("name:\u00a0Ours", "line 3: it has a no-break")],
)
def test_white_space_of_the_wrong_kind_is_named(line, cause):
    with pytest.raises(loader.FaultyRuleset, match=cause):
        files.read(f"extends: bb2020\ndraft:\n{line}\nfans: {{max: 6}}\n".encode())
