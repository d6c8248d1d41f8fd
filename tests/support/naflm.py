"""A small invented league in the tables of an OBBLM from before the Passing characteristic."""

from copy import deepcopy

from tests.support.club import Club, Team, person
from tests.support.importing import imported

_DAY = "2014-03-{:02} 19:00:00".format
_TABLES = {
    "leagues": ("lid name date", [(1, "Fjord Bowl", _DAY(1))]),
    "divisions": ("did f_lid name", [(1, 1, "North")]),
    "coaches": ("coach_id name passwd", [(1, "Bjørn", "5ecre7ha5h"), (2, "O'Hara; \\ (x)", "5ecre7ha5h")]),
    "races": ("race_id name cost_rr", [(0, "Amazon", 50000), (10, "Khemri", 70000)]),
    "game_data_skills": (
        "skill_id name cat",
        [(1, "Block", "G"), (23, "Dodge", "A"), (52, "Guard", "S"), (59, "Thick Skull", "S"),
         (103, "Regeneration", "E")],
    ),
    "game_data_players": (
        "pos_id f_race_id pos cost qty ma st ag av skills norm doub",
        [(1, 0, "Linewoman", 50000, 16, 6, 3, 3, 7, "23", "G", "ASP"),
         (2, 10, "Skeleton", 40000, 16, 5, 3, 2, 7, "103,59", "G", "ASP")],
    ),
    "teams": (
        "team_id name owned_by_coach_id f_race_id f_lid treasury rerolls ff_bought",
        [(1, "Blåbær Belles", 1, 0, 1, 30000, 2, 1), (2, "Dry Bones", 2, 10, 1, -10000, 1, 0)],
    ),
    "players": (
        "player_id type name owned_by_team_id nr f_pos_id date_sold ach_ma extra_spp",
        [(1, 1, "Åse", 1, 1, 1, None, 1, 10), (2, 1, "Gone", 1, 2, 1, _DAY(9), 0, 0),
         (3, 1, "Femur", 2, 1, 2, None, 0, 0), (4, 1, "Tibia", 2, 2, 2, None, 0, 0)],
    ),
    "players_skills": ("f_pid f_skill_id type", [(1, 52, "D")]),
    "tours": ("tour_id f_did name date_created rs locked", [(1, 1, "Spring", _DAY(1), 1, 0)]),
    "matches": (
        "match_id round f_tour_id team1_id team2_id date_played team1_score team2_score tcas1 tcas2 ffactor1",
        [(1, 1, 1, 1, 2, _DAY(8), 2, 0, 3, 0, 1), (2, 2, 1, 2, 1, None, None, None, 0, 0, None)],
    ),
    "match_data": (
        "f_match_id f_team_id f_player_id mvp td si ki inj",
        [(1, 1, 1, 0, 1, 1, 1, 1), (1, 1, 2, 1, 0, 0, 0, 1), (1, 1, -7, 0, 1, 0, 0, 1),
         (1, 2, 3, 0, 0, 0, 0, 8), (1, 2, 4, 1, 0, 0, 0, 4)],
    ),
    "mv_teams": ("f_tid f_trid pts won draw lost smp", [(1, 1, 3, 1, 0, 0, 0), (2, 1, 1, 0, 0, 1, 0)]),
}  # fmt: skip


def tables(**more_rows):
    made = deepcopy(_TABLES)
    for name, rows in more_rows.items():
        made[name][1].extend(rows)
    return made


def edited(made, table, place, **changes):
    columns, rows = made[table]
    rows[place] = tuple((dict(zip(columns.split(), rows[place], strict=True)) | changes).values())


def _escaped(value, mark):
    return mark + str(value).replace("\\", "\\\\").replace(mark, "\\" + mark) + mark


def _literal(value, style):
    if style == "php":
        return _escaped("" if value is None else value, '"')
    if not isinstance(value, str):
        return "NULL" if value is None else str(value)
    if style == "phpmyadmin":
        return "'" + value.replace("\\", "\\\\").replace("'", "''") + "'"
    return f"0x{value.encode().hex()}" if style == "hex" else _escaped(value, "'")


def dump(made=None, style="mysqldump", prefix=""):
    """Write the tables as SQL.

    The styles are mysqldump, phpmyadmin, hex, and php: a script that quotes every value, a row a line.
    """
    lines = {
        "mysqldump": ["-- MySQL dump 10.13"],
        "phpmyadmin": ["-- phpMyAdmin SQL Dump", "START TRANSACTION;"],
    }
    out = lines.get(style, [])
    for name, (columns, rows) in sorted((made or tables()).items()):
        name, names = prefix + name, [f"`{each}`" for each in columns.split()]
        defined = ",\n".join(f"  {each} decimal(9,2) DEFAULT ',' COMMENT 'a) b'" for each in names)
        out += [
            f"DROP TABLE {name};",
            f"CREATE TABLE `{name}` (\n{defined},\n  KEY `k` (`a`,`b`)\n) ENGINE=MyISAM;",
        ]
        written = ["(" + ", ".join(_literal(value, style) for value in row) + ")" for row in rows]
        if style == "php":
            out += [f"INSERT INTO {name} VALUES{row};" for row in written]
        else:
            listed = f"({', '.join(names)}) " if style == "phpmyadmin" else ""
            out.append(f"INSERT INTO `{name}` {listed}VALUES\n" + ",\n".join(written) + ";")
    out.append(
        "DELIMITER $$\nCREATE PROCEDURE p() BEGIN # it's\n INSERT INTO teams VALUES (9); END$$\nDELIMITER ;"
    )
    return (
        "\n".join(out + {"mysqldump": ["-- Dump completed"], "phpmyadmin": ["COMMIT;"]}.get(style, [])) + "\n"
    )


class Moved(Club):
    def __init__(self, file, **fields):
        self.boss = person()
        done = imported(self.boss, file, **fields)
        self.slug, self.preview = done["league"], done["preview"]
        self.path, self.season_id = f"leagues/{self.slug}", self.league.seasons.first().pk
        self.teams = {
            each["name"]: Team(self, self.boss, each) for each in self.boss.all("teams", league=self.slug)
        }
        assert self.faults() == []
