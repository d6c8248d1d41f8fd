import pytest

from rulebook.match.ending import result
from tests.support.pitch import BB2016, BB2020, BB2025, CRP, Game, advance, numbered, refused, team

RICH = {"rerolls": 8, "treasury": 1_000_000}


def spp(game, number=1, side="home"):
    return numbered(game.after(side), number).spp


@pytest.mark.parametrize(
    ("kind", "human", "orc"),
    [
        ("completion", 1, 1),
        ("team_mate_throw", 1, 1),
        ("landing", 1, 1),
        ("interception", 2, 2),
        ("casualty", 2, 3),
        ("touchdown", 3, 2),
        ("mvp", 4, 4),
        ("catch", 0, 0),
    ],
)
def test_spp_by_event(kind, human, orc):
    game = Game(team("human"), team("orc"))
    game.event(kind, "home", 1)
    game.event(kind, "away", 1)
    assert spp(game) == human
    assert spp(game, side="away") == orc


@pytest.mark.parametrize(
    ("prayer", "event", "worth"),
    [
        ("Perfect Passing", {"kind": "completion"}, 2),
        ("Dazzling Catching", {"kind": "catch"}, 1),
        ("Fan Interaction", {"kind": "casualty", "cause": "crowd"}, 2),
        ("Fouling Frenzy", {"kind": "casualty", "cause": "foul"}, 2),
        ("Iron Man", {"kind": "casualty", "cause": "foul"}, 0),
    ],
)
def test_prayers_change_spp_and_brawlin_brutes_do_not_raise_them(prayer, event, worth):
    game = Game(team("orc", **RICH))
    game.buy("home", inducements={"prayer": 1}, prayers=[prayer])
    game.event(player=1, **event)
    assert spp(game) == worth


def test_a_failed_dodge_earns_spp_only_with_arm_bar():
    game = Game(team("human", {"position": "human-blitzer", "skills": ["Arm Bar"]}))
    for player in (1, 2):
        game.event("casualty", "home", player, victim=player, cause="dodge", result="badly_hurt")
    counts = result.scores(BB2025, game.sheet)["home"]
    assert spp(game, 1) == 2
    assert spp(game, 2) == 0
    assert counts.casualties == 1
    assert counts.all_casualties == 2


@pytest.mark.parametrize(
    ("die", "outcome"),
    [
        (1, "badly_hurt"),
        (8, "badly_hurt"),
        (9, "seriously_hurt"),
        (10, "seriously_hurt"),
        (11, "serious_injury"),
        (12, "serious_injury"),
        (13, "lasting_injury"),
        (14, "lasting_injury"),
        (15, "dead"),
        (16, "dead"),
    ],
)
def test_the_casualty_table(die, outcome):
    assert Game().event("casualty", "home", 1, victim=1, dice={"casualty": [die]}).result == outcome


@pytest.mark.parametrize(
    ("die", "key", "number"),
    [(1, "av", 8), (2, "av", 8), (3, "ma", 5), (4, "pa", 5), (5, "ag", 4), (6, "st", 2)],
)
def test_the_lasting_injury_table(die, key, number):
    game = Game()
    game.event("casualty", "home", 1, victim=1, dice={"casualty": [13], "lasting": [die]})
    assert numbered(game.after("away"), 1).stat(BB2025, key) == number


def test_an_apothecary_works_once_and_the_milder_result_is_kept():
    game = Game(away=team(apothecary=True))
    assert (
        game.event("casualty", "home", 1, victim=1, dice={"casualty": [16], "apothecary": [9]}).result
        == "seriously_hurt"
    )
    with refused("no_care_left"):
        game.event("casualty", "home", 1, victim=2, apothecary=True, result="badly_hurt")


def test_a_plague_doctor_has_one_use_of_either_kind():
    game = Game(team("nurgle", "bloater", **RICH))
    game.buy("home", inducements={"plague-doctor": 1})
    assert game.event(
        "casualty", "away", 1, victim=1, dice={"regeneration": [3], "regeneration_reroll": [4]}
    ).regenerated
    with refused("no_care_left"):
        game.event("casualty", "away", 1, victim=2, apothecary=True, result="badly_hurt")


def test_a_player_can_be_hurt_again_only_after_coming_back():
    game = Game(away=team("shambling-undead"))
    game.event("casualty", "home", 1, victim=1, regenerated=True)
    game.event("casualty", "home", 1, victim=1, result="badly_hurt")
    with refused("hurt_twice"):
        game.event("casualty", "home", 1, victim=1, result="dead")


def test_an_eaten_player_is_dead_and_earns_the_eater_nothing():
    game = Game(team("orc", "troll", "goblin-lineman", apothecary=True))
    troll, goblin = (numbered(game.sheet.home.team, number).id for number in (1, 2))
    with refused("fixed_result"):
        game.event("casualty", None, troll, victim=goblin, cause="eaten", apothecary=True)
    game.event("casualty", None, troll, victim=goblin, cause="eaten")
    assert numbered(game.after("home"), 2).gone == "dead"
    assert spp(game) == 0


def test_masters_of_undeath_raise_one_free_lineman_who_can_score_at_once():
    game = Game(team("shambling-undead"))
    for victim in (1, 2):
        game.event("casualty", "home", None, victim=victim, cause="rush", result="dead")
    game.event("raise", victim=1, position="zombie-lineman")
    game.event("touchdown", "home", 12)
    risen = numbered(game.after("home"), 12)
    assert risen.status == "raised"
    assert risen.profile.key == "zombie-lineman"
    assert risen.spp == 3
    with refused("raised_already"):
        game.event("raise", victim=2)


@pytest.mark.parametrize(
    ("race", "victim", "cause"),
    [
        ("shambling-undead", "ogre", "block"),
        ("shambling-undead", "halfling-hopeful", "block"),
        ("nurgle", "human-lineman", "foul"),
        ("nurgle", "ogre", "block"),
        ("human", "human-lineman", "block"),
    ],
)
def test_not_every_death_can_be_raised(race, victim, cause):
    game = Game(team(race), team("human", victim))
    game.event("casualty", "home", 1, victim=1, cause=cause, result="dead")
    with refused("cannot_raise"):
        game.event("raise", victim=1)


def test_a_die_picks_the_mvp_among_six_nominees():
    game = Game()
    with refused("wrong_nominees"):
        game.event("mvp", nominees=[1, 2, 3])
    game.event("mvp", nominees=[9, 8, 7, 3, 2, 1], dice={"mvp": [4]})
    assert spp(game, 3) == 4


def test_stars_and_the_dead_get_no_mvp_and_stars_no_spp():
    game = Game(team(**RICH))
    game.buy("home", stars=["griff-oberwald"])
    game.event("touchdown", "home", 90)
    game.event("casualty", "away", 1, victim=1, result="dead")
    for number in (90, 1):
        with refused("not_a_candidate"):
            game.event("mvp", "home", number)
    assert result.scores(BB2025, game.sheet)["home"].touchdowns == 1
    assert [player.spp for player in game.after("home").players.values()] == [0] * 11


def test_no_one_is_hated_for_a_casualty_that_no_player_caused():
    game = Game()
    game.event("casualty", "home", None, victim=1, cause="rush", result="serious_injury")
    assert numbered(game.step("injuries", "away"), 1).gained_skills == []


def test_a_concession_without_penalty_changes_only_the_score():
    game = (
        Game(team(fans=2), team(fans=2))
        .gate(1, 1)
        .score(3, 1)
        .finish(result="conceded_without_penalty", conceder="away")
    )
    assert [each.touchdowns for each in result.scores(BB2025, game.sheet).values()] == [3, 0]
    assert game.winnings("home") == 70_000
    assert game.winnings("away") == 40_000
    assert spp(game, 1, "away") == 3
    assert spp(game, 11, "away") == 4
    assert spp(game, 11) == 4
    assert game.step("fans", "away", dice={"fans": [1]}).fans == 1


#: There is a row for each face of the die, and a column for each 100k. 0 is averted, then minor, major and
#: catastrophe.
MISTAKES = ["112233", "011223", "001122", "000112", "000011", "000001"]


@pytest.mark.parametrize("die", range(1, 7))
@pytest.mark.parametrize("hundreds", range(1, 7))
def test_the_expensive_mistakes_table(die, hundreds):
    treasury, kind = hundreds * 100_000 + 95_000, int(MISTAKES[die - 1][hundreds - 1])
    dice = {"mistakes": [die], **[{}, {"minor": [2]}, {}, {"catastrophe": [6, 5]}][kind]}
    left = [treasury, treasury - 20_000, hundreds * 50_000 + 45_000, 110_000][kind]
    assert Game(team(treasury=treasury)).step("expensive_mistakes", "home", dice=dice).treasury == left


def test_a_player_hurt_by_a_star_gets_even_with_a_keyword_of_that_star():
    game = Game(team(**RICH))
    game.buy("home", stars=["morg-n-thorg"])
    victim = game.event("casualty", "home", 90, victim=1, result="seriously_hurt").victim
    with refused("unknown_choice"):
        game.step("injuries", "away", dice={victim: [4]}, keywords={victim: "Human"})
    state = game.step("injuries", "away", dice={victim: [4]})
    assert numbered(state, 1).gained_skills == ["Hatred (Ogre)"]


def test_every_star_has_a_keyword_that_can_be_hated():
    roles = set(BB2025.casualties.getting_even.not_keywords)
    assert [star.name for star in BB2025.stars.values() if not set(star.keywords) - roles] == []


@pytest.mark.parametrize(
    ("rules", "race", "choices", "position"),
    [
        (BB2020, "chaos-chosen", {"alignment": "Favoured of Nurgle"}, "Rotter Lineman"),
        (BB2016, "chaos-chosen", {}, "Rotter"),
        (BB2025, "chaos-chosen", {"alignment": "Favoured of Nurgle"}, "Beastman Lineman"),
    ],
)
def test_whom_the_plague_raises_outside_a_nurgle_team(rules, race, choices, position):
    game = Game(team(race, rules=rules, choices=choices, treasury=900_000, rerolls=3), rules=rules)
    game.buy("home", stars=[next(key for key in rules.stars if key.startswith("guffle"))])
    game.event("casualty", "home", 90, victim=1, result="dead")
    game.event("raise", "home", victim=1)
    assert [guest.profile.name for guest in game.after("home").guests] == [position]


@pytest.mark.parametrize("rules", [CRP, BB2016, BB2020, BB2025])
def test_ball_and_chain_cannot_learn_leap(rules):
    with refused("skill_conflict"):
        advance(rules, team("goblin", {"position": "Fanatic", "spp": 12}, rules=rules), 1, skill="Leap")
