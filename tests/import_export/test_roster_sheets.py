"""Roster sheets as people lay them out."""

import io

import openpyxl
import pytest

from import_export.files.uploads import Upload, from_path
from import_export.jobs.asking import Asker
from import_export.teams.fitting import marks
from import_export.teams.fitting.building import build
from import_export.teams.fitting.names import Names
from import_export.teams.fitting.unknown_names import NameFinder
from import_export.teams.formats.reading import holds_teams, read_teams
from import_export.teams.formats.sheet import cells
from rulebook import loader
from rulebook.errors import RuleError
from teams.queries import state_of
from tests.support.club import Club
from tests.support.shared import shared, shared_rows
from tests.support.team_files import bring, look, said, squad

RULES = loader.load("bb2025")
TABLE = "#,Name,Position,Skills,SPP\n1,Tove,Blitzer,Guard,4\n2,Ulf,Lineman,,0\n"
LABELS = "Team,Mire Herons\nRace,Human\nCoach,Odda\nTreasury,50k\nRe-rolls,3\n"


def read(text):
    return read_teams([Upload("sheet.csv", text.encode())])


def facts(team):
    players = [(each.number, each.name, len(each.skills), each.spp) for each in team.players]
    return team.name, team.coach, team.treasury, team.staff.get("rerolls"), players


HERONS = ("Mire Herons", "Odda", 50_000, 3, [(1, "Tove", 1, 4), (2, "Ulf", 0, 0)])


@pytest.mark.parametrize(
    "text",
    [
        "Our league\n\n" + LABELS + "\n" + TABLE,
        TABLE + "3,,,,0\n,Total,,,4\n" + LABELS,
        TABLE + "".join(f",{line}\n" for line in LABELS.splitlines()),
        TABLE + "".join(f",,{line}\n" for line in LABELS.splitlines()),
        "Team: Mire Herons,,Coach: Odda\nRace:,Human\n"
        + TABLE
        + 'Re-rolls,3,x,50000,150000\nGold,"50,000 gp"\n',
        "Team,Race,Coach,Treasury,Re-rolls\nMire Herons,Human,Odda,50000,3\n" + TABLE,
        "#,Name,Position,Skills,SPP,,Team,Mire Herons\n1,Tove,Blitzer,Guard,4,,Coach,Odda\n"
        "2,Ulf,Lineman,,0,,Treasury,50k\n,,,,,,Re-rolls,3\n",
        "Team,Mire Herons,,#,Name,Position,Skills,SPP\nCoach,Odda,,1,Tove,Blitzer,Guard,4\n"
        "Treasury,50k,,2,Ulf,Lineman,,0\nRe-rolls,3\n",
        "Team,Coach,Treasury,RR,#,Name,Position,Skill 1,Skill 2,SPP\n"
        "Mire Herons,Odda,50k,3,1,Tove,Blitzer,,Guard,4\n,,,,2,Ulf,Lineman,,,0\n",
        "Équipe;Mire Herons\nEntraîneur;Odda\nTrésorerie;50 000\nRelances;3\n"
        "N°;Nom;Poste;Compétences;PSP\n1;Tove;Blitzer;Garde;4\n2;Ulf;Trois-quart;;0\n",
        "Mannschaft;Mire Herons\nTrainer;Odda\nTeamkasse;50.000\nWiederholungswürfe;3\n"
        "Nr.;Spieler;Position;Fertigkeiten;SSP\n1;Tove;Blitzer;Guard;4\n2;Ulf;Feldspieler;;0\n",
        "Equipo\tMire Herons\nEntrenador\tOdda\nTesorería\t50.000 mo\nSegundas oportunidades\t3\n"
        "Dorsal\tNombre\tPosición\tHabilidades\tPE\n1\tTove\tBlitzer\tDefensa\t4\n2\tUlf\tLínea\t\t0\n",
        "Lag;Mire Herons\nTrener;Odda\nLagkasse;50 000,-\nOmkast;3\n"
        "Nr;Navn;Posisjon;Ferdigheter;SPP\n1;Tove;Blitzer;Guard;4\n2;Ulf;Linjemann;-;0\n",
    ],
)
def test_layouts_and_languages(text):
    found = read(text)
    assert [facts(team) for team in found.teams] == [HERONS]
    assert found.problems == []
    assert found.unknown_columns == []
    assert holds_teams(Upload("sheet.csv", text.encode()))


@pytest.mark.parametrize("block", [LABELS + TABLE, TABLE + LABELS, LABELS[:39] + TABLE + LABELS[39:]])
def test_several_teams_one_below_the_other(block):
    teams = read(block + "\n" + block.replace("Mire Herons", "Fen Larks")).teams
    assert [facts(team) for team in teams] == [HERONS, ("Fen Larks", *HERONS[1:])]


@pytest.mark.parametrize(
    "text",
    [
        "Date,Home,Away,Home TD,Away TD\n2026-01-01,A,B,1,0\n",
        "Position,Name,Race,Points\n1,Mire Herons,Human,9\n2,Fen Larks,Orc,3\n",
        "#,Type,Home,Away,Score\n1,Cup,A,B,1-0\n",
        '{"matches": []}',
        "<nafReport><game/></nafReport>",
    ],
)
def test_results_and_standings_are_no_rosters(text):
    assert not holds_teams(Upload("file", text.encode()))


def test_a_team_s_name_or_a_skill_may_have_a_row_of_its_own():
    found = read(
        "Team,Position,Skill\nGold,,\n,Blitzer,Guard\n,,Tackle\nFen Larks,,\n,Catcher,\nPrinted today,,\n"
    )
    assert [(team.name, [len(each.skills) for each in team.players]) for team in found.teams] == [
        ("Gold", [2]),
        ("Fen Larks", [0]),
    ]


def test_what_is_not_read_is_noted_and_a_price_is_no_tick():
    found = read("#,Name,Position,SPP,SPP\n1,Tove,Blitzer,1,2\nSponsor,,Bog Ale\nApothecary,,x,50000\n")
    assert found.problems == []
    assert found.teams[0].staff == {}
    assert len(found.teams[0].players) == 1
    assert [note.rpartition(": ")[2][:14] for note in found.notes] == ["3.", "column E (SPP)"]


def test_no_real_file_of_results_is_taken_for_teams():
    folders = [
        shared("cases/real/standings") / name
        for name in ("fumbbl-match-json", "spreadsheet", "club-league-csv")
    ]
    paths = [path for folder in folders for path in folder.rglob("*.*")]
    assert paths
    assert [path.name for path in paths if holds_teams(from_path(path))] == []


@pytest.mark.parametrize("suffix", ["xlsx", "json"])
def test_exported_rosters_come_in_again(club, suffix):
    veteran = {
        "position": "Blitzer",
        "skills": ["+AG", {"name": "Fend", "random": True}, "Hatred (Orc)"],
        "spp": 3,
        "spp_earned": 21,
        "injuries": ["NI", "-ST"],
        "captain": True,
        "seasons": 2,
    }
    club.team("=Herons", players=[veteran], treasury=35_000, fans=3, rerolls=2)
    club.team("Gold", race="goblin", choices={"league": "Badlands Brawl"})
    exported = club.boss.client.get(f"/api/v1/exports/{club.slug}/rosters/?format={suffix}").getvalue()
    other = Club()
    assert bring(other, (f"rosters.{suffix}", exported))["notes"] == []

    def books(league):
        states = [state_of(team) for team in league.teams.all()]
        return [
            (each.model_dump(exclude={"players"}), [p.model_dump(exclude={"id"}) for p in each.roster])
            for each in states
        ]

    assert books(other.league) == books(club.league)


def test_a_cell_that_cannot_be_read_names_its_row():
    found = read("Team,Treasury,Name,Position,SPP,MNG\nA,5k,Tove,Blitzer,lots,maybe\nA,6k,Ulf,,0,\n")
    assert sorted(found.problems) == [
        "sheet.csv, row 2: MNG “maybe” is neither yes nor no.",
        "sheet.csv, row 2: SPP “lots” is not a whole number from 0 to 9999.",
        "sheet.csv, row 3: Treasury is “6k”, but an earlier row gives this team “5000”.",
        "sheet.csv, row 3: Ulf has no position.",
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Name,Position\n" + "A,Lineman\n" * 100, "more than 99 players"),
        ("Team,Name,Position\n" + "".join(f"T{n},A,Lineman\n" for n in range(2001)), "2,000 teams"),
        ("Name,Position,Skills\nA,Lineman," + "Block/" * 41 + "\n", "40 skills"),
        ("Name,Position" + ",x" * 500 + "\n", "500 columns"),
        ("Name,Age\nA,3\n", "headings of a roster"),
    ],
    ids=["players", "teams", "skills", "columns", "headings"],
)
def test_limits(text, cause):
    with pytest.raises(RuleError, match=cause):
        read(text)


def test_gold():
    for text in (
        "50000",
        "50k",
        "50 K",
        "50,000",
        "50.000",
        "50'000",
        "50000.0",
        "50.000,00",
        "50,000.00 gp",
        "0.05M",
        "5.0E+04",
    ):
        assert cells.gold(text) == 50_000, text
    assert cells.gold("1,150k") == 1_150_000
    assert cells.gold("−5k") == -5000
    assert cells.gold("7.5k") == 7500
    for text in ("1.5", "50,00,0", "much", "5e99"):
        with pytest.raises(ValueError, match="not a sum"):
            cells.gold(text)


@pytest.mark.parametrize(
    ("typed", "lasting", "misses"),
    [
        ("NI x2", [None, None], False),
        ("2 NI", [None, None], False),
        ("Niggling Injury", [None], False),
        ("Smashed Knee (−MA)", ["ma"], False),
        ("-1 AV", ["av"], False),
        ("ST-", ["st"], False),
        ("-M", ["ma"], False),
        ("MNG -AG", ["ag"], True),
        ("NI -AV", [None, "av"], False),
    ],
)
def test_injuries(typed, lasting, misses):
    hurt = marks.read_injury(RULES, typed)
    assert [each.characteristic for each in hurt.lasting] == lasting
    assert hurt.misses_next_game == misses


@pytest.mark.parametrize(
    "cell",
    [
        "Bone Head (Guard, +MA)",
        "Loner (3+) Guard +MA",
        "Thick Skull Mighty Blow (+1) Guard +MA",
        "(Guard), +MA",
    ],
)
def test_no_skill_hides_in_or_behind_a_bracket(cell):
    (written,) = read(f'Position,Skills\nOgre,"{cell}"\n').teams
    written.race = "Human"
    (ogre,) = build(NameFinder(RULES, Asker()), written, "A", lambda: "1").state.roster
    assert [gain.label for gain in ogre.advancements] == ["Guard", "+MA"]


def test_names_match_only_where_one_thing_fits():
    names = Names(RULES)
    assert [names.race(each).key for each in ("Dark Elves", "Dwarves", "Orques", "Humans")] == [
        "dark-elf",
        "dwarf",
        "orc",
        "human",
    ]
    assert names.position("amazon", "Lineman").name == "Eagle Warrior"
    assert names.position("shambling-undead", "Ghouls").name == "Ghoul Runner"
    for race, typed in [
        ("ogre", "Ogre"),
        ("old-world-alliance", "Blitzer"),
        ("shambling-undead", "Lineman"),
        ("human", "Orc Blitzer"),
    ]:
        assert names.position(race, typed) is None, typed


def test_a_workbook_with_a_sheet_for_each_team_and_all_skills_in_one_cell(club):
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    for name in ("Mire Herons", "Fen Larks"):
        sheet = book.create_sheet(name)
        sheet.append(["Race", "Humans", None, "Apothecary", True, "Treasury (k)", 45])
        sheet.append(["No", "Position", "MA", "Skills", "Kit", "Status"])
        sheet.append([1, "Ogre", 6, "Bone Head, Loner 3+, Mighty Blow (+1), Guard*, Block (R), +1 MA", "NI"])
        sheet.append([2, "Catcher", 9, "Catch Dodge Sure Feet", None, "MNG"])
        sheet.append([3, "Catcher", 8, None, None, "Dead"])
    book.save(saved := io.BytesIO())
    workbook = ("league.xlsx", saved.getvalue())
    assert said(look(club, workbook), "These columns were left out: Kit.")
    preview = bring(club, workbook, answers={"column:kit": "injuries"})
    team, players = squad(club, "Fen Larks")
    assert [[gain.label for gain in each.advancements] for each in players.values()] == [
        ["Guard", "Block", "+MA"],
        ["Sure Feet"],
    ]
    assert players[1].niggling_injuries == 1
    assert players[2].misses_next_game is True
    assert team.treasury == 45_000
    assert team.staff == {"apothecary": 1}
    assert said(preview, "#2 Human Catcher has MA 8 here and 9 in the file")


@pytest.mark.parametrize(
    ("name", "skill_column", "count"),
    [("bb2020-road-to-malta-2022", "name", 184), ("bb2025-welsh-nationals-2026", "skills", 98)],
)
def test_real_lists_with_a_row_for_each_player_and_skill(name, skill_column, count):
    path = f"cases/real/rosters/lists-without-value/{name}.csv"
    answers = {"race:amazoneurobowl2022": "amazon", "race:norseeurobowl2022": "norse"}
    # The Amazons and the Norse of 2022 had other rosters.
    answers["position:norse:norsecatcher"] = "valkyrie"
    for old in ("kokakalimblitzer", "triballinewoman", "eaglewarriorthrower", "piranhawarriorcatcher"):
        answers[f"position:amazon:{old}"] = "eagle-warrior-linewoman"
    asker, ids = NameFinder(loader.load(name[:6]), Asker(answers)), iter(range(10**6))
    found = read_teams([from_path(shared(path))])
    teams = [build(asker, each, each.stand_in_name, lambda: str(next(ids))).state for each in found.teams]
    rows = shared_rows(path)
    players = [player for team in teams for player in team.roster]
    assert len(teams) == count
    assert found.problems == []
    assert asker.asker.preview.unanswered == []
    assert len(players) == len({row.get("player_id", row[""]) for row in rows if row["number"] != "99"})
    assert sum(len(each.advancements) for each in players) == sum(bool(row[skill_column]) for row in rows)
    rerolls = {
        row["team_id"]: int(row.get("rerolls") or row["cnt"])
        for row in rows
        if "rerolls" in (*row, row["position"])
    }
    assert sum(team.staff.get("rerolls", 0) for team in teams) == sum(rerolls.values())


def test_a_sheet_with_the_columns_of_an_export(db):
    club = Club("bb2020")
    text = (
        "Team,Race,Coach,Treasury,Re-rolls,Apothecary,Assistant coaches,Cheerleaders,Fans,Team value,"
        "Number,Name,Position,MA,ST,AG,PA,AV,Starting skills,Gained skills,Injuries,Misses next game,"
        "SPP (unspent),SPP earned,Value\n"
        "'=1+1,Human,Odda,5000,1,1,2,1,4,225000,7,'-Tove,Catcher,9,2,3+,5+,7+,\"Catch, Dodge\","
        '"\'+MA, Block (random)",Head Injury (−AV),yes,2,24,95000\n'
    )
    preview = bring(club, ("rosters.csv", text))
    team, players = squad(club, "=1+1")
    assert team.team_value == 225_000
    assert team.fans == 4
    assert preview["notes"] == []
    assert preview["questions"] == []
    assert players[7].name == "-Tove"
    assert players[7].spp == 2
    assert players[7].spp_earned == 24
    assert players[7].misses_next_game is True


def test_a_cross_may_mean_yes_or_no_so_it_is_not_guessed():
    found = read("Position,Name,MNG\nBlitzer,Tove,✔️\nLineman,Ulf,✗\nLineman,Odd,❌\n")
    assert found.teams[0].players[0].misses_next_game
    assert found.problems == [
        f"sheet.csv, row {row}: MNG “{mark}” is neither yes nor no." for row, mark in ((3, "✗"), (4, "❌"))
    ]


def test_a_team_that_is_called_after_its_file_is_named_in_the_notes(club):
    assert said(look(club, ("Herons.csv", "Race,Human\n" + TABLE)), "so they start with none: Herons.")


@pytest.mark.parametrize(
    ("typed", "lasting", "misses"),
    [
        ("-MA (MNG)", ["ma"], True),
        ("MNG (-MA)", ["ma"], True),
        ("Smashed Knee (MNG)", ["ma"], True),
        ("Head Injury (-AV, MNG)", ["av"], True),
        ("Smashed Knee (NI)", [None], False),
        ("NI (2)", [None, None], False),
    ],
)
def test_an_injury_and_what_its_brackets_add_both_count(typed, lasting, misses):
    hurt = marks.read_injury(RULES, typed)
    assert [each.characteristic for each in hurt.lasting] == lasting
    assert hurt.misses_next_game == misses


def test_each_row_of_a_player_may_add_an_injury():
    rows = "1,Blitzer,Guard,NI,*\n1,Blitzer,Tackle,-AV,\n1,Blitzer,Dodge,NI,\n"
    [tove] = read("#,Position,Skill,Injury,Captain\n" + rows).teams[0].players
    assert tove.injuries == ["NI", "-AV"]
    assert tove.captain is True
