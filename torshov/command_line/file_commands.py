"""The commands that work on files, with no database and no Django."""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from import_export.files.uploads import from_path
from import_export.jobs.asking import Asker
from import_export.jobs.command_line import answer_in, print_notes
from import_export.results.tables import read_tables
from import_export.teams.pack_checking import check_all
from import_export.teams.pricing import PricedRoster, price_all, require_priced
from rulebook import loader
from rulebook.errors import RuleError
from rulebook.schema.standings import Table
from rulebook.season.rows import tie_break_names
from rulebook.text import gold, listing
from rulebook.tournament.loading import load_pack, read_pack, shipped_ids
from torshov.command_line import backtest
from torshov.command_line.columns import print_columns

COMMANDS = ("roster", "table", "backtest")
#: The other tie-breaks need rosters or settings, which a results file does not have.
TIE_BREAKS = [
    key
    for key in tie_break_names()
    if key not in ("fans", "squad_size", "team_value", "formula", "coin_toss")
]
ROW_FIELDS = (
    "points", "played", "wins", "draws", "losses", "td_for", "td_against", "td_difference",
    "casualties_for", "casualties_against", "casualty_difference", "placed_by",
)  # fmt: skip


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise RuleError("bad_arguments", message)


def run(arguments: list[str]) -> None:
    parser = Parser(prog="torshov")
    commands = parser.add_subparsers(required=True)
    roster = commands.add_parser(
        "roster", description="Prices and checks the teams of any files that the import of teams reads."
    )
    roster.add_argument("files", type=Path, nargs="+", metavar="FILE")
    roster.add_argument("--ruleset", metavar="ID", help=listing(loader.SHIPPED))
    roster.add_argument("--pack", metavar="ID", help=f"{listing(shipped_ids())}, or a rules pack's file")
    roster.add_argument("--squad", action="store_true", help="check the rosters as one squad of the pack")
    roster.set_defaults(run=_roster)
    table = commands.add_parser("table", description="The tables of a file of results.")
    table.add_argument(
        "--points", default="3,1,0", help="for a win, a draw and a loss (default: %(default)s)"
    )
    table.add_argument(
        "--tiebreaks",
        default="head_to_head,td_difference,casualty_difference",
        help=f"any of {listing(TIE_BREAKS)}, in order (default: %(default)s)",
    )
    table.set_defaults(run=_table)
    history = commands.add_parser(
        "backtest",
        description="Scores each rating system on a history, predicting each game before learning from it.",
    )
    history.add_argument("files", type=Path, nargs="+", metavar="FILE", help="several are one history")
    history.add_argument("--score-from", metavar="DATE", help="learn from earlier games without scoring them")
    history.add_argument(
        "--calibration", action="store_true", help="compare the torshov model's chances with what happened"
    )
    history.add_argument(
        "--dates", choices=("dmy", "mdy", "ymd"), help="the order of a date such as 01/02/2026"
    )
    history.set_defaults(run=backtest.run)
    table.add_argument("file", type=Path, metavar="FILE")
    for command in (roster, table, history):
        command.add_argument(
            "--answer",
            type=answer_in,
            action="append",
            default=[],
            metavar="KEY=VALUE",
            help="settle what the file leaves unclear, such as column:C=home_td",
        )
        command.add_argument("--json", action="store_true", help="print JSON for programs")
    # Intermixed, so that an option may stand between two files.
    options = commands.choices[arguments[0]].parse_intermixed_args(arguments[1:])
    options.run(options)


def _roster(options: argparse.Namespace) -> None:
    asker = Asker(dict(options.answer))
    priced = _priced_rosters(options, asker)
    # With no price to give, there is only the line that says why.
    if all(each.team_value is None for each in priced):
        require_priced(priced)
    print_notes(asker)
    if options.json:
        print(json.dumps([roster.model_dump() for roster in priced], indent=2))
    else:
        _print_rosters(priced)
    require_priced(priced)


def _priced_rosters(options: argparse.Namespace, asker: Asker) -> Sequence[PricedRoster]:
    if options.pack is None and (options.ruleset is None or options.squad):
        needed = "--squad needs --pack." if options.squad else "Give --ruleset or --pack."
        raise RuleError("bad_arguments", needed)
    files = list(map(from_path, options.files))
    if options.pack is None:
        return price_all(loader.load(options.ruleset), files, asker)
    path = Path(options.pack)
    pack = read_pack(from_path(path).content) if path.suffix else load_pack(options.pack)
    if options.ruleset not in (None, pack.ruleset):
        raise RuleError("bad_arguments", f"{pack.name} is a pack for {pack.ruleset}, not {options.ruleset}.")
    return check_all(pack, files, asker, options.squad)


def _print_rosters(priced: Sequence[PricedRoster]) -> None:
    rows = [
        (
            each.name,
            "?" if each.team_value is None else gold(each.team_value),
            " ".join(each.problems) or "none",
        )
        for each in priced
    ]
    print_columns(("Team", "Value", "Problems"), rows, left=(0, 2))


def _table(options: argparse.Namespace) -> None:
    rules = _table_rules(options.points, options.tiebreaks)
    asker = Asker(dict(options.answer))
    tables = read_tables([from_path(options.file)], asker, rules).items()
    print_notes(asker)
    if options.json:
        described = [
            {
                "competition": name,
                "rows": [
                    {"rank": row.rank, "team": row.name, **{f: getattr(row, f) for f in ROW_FIELDS}}
                    for row in rows
                ],
            }
            for name, rows in tables
        ]
        print(json.dumps(described, indent=2))
        return
    for name, rows in tables:
        print(name)
        cells = [
            (
                r.rank,
                r.name,
                r.played,
                r.wins,
                r.draws,
                r.losses,
                f"{r.td_difference:+}",
                f"{r.casualty_difference:+}",
                r.points,
                r.placed_by_name,
            )
            for r in rows
        ]
        print_columns(("#", "Team", "P", "W", "D", "L", "TD", "Cas", "Pts", "Placed by"), cells, left=(1, 9))
        print()


def _table_rules(points: str, tie_breaks: str) -> Table:
    names = [name.strip() for name in tie_breaks.split(",") if name.strip()]
    for name in names:
        if name not in TIE_BREAKS:
            raise RuleError(
                "unknown_choice",
                f"There is no tie-break called “{name}”. Choose from: {listing(TIE_BREAKS)}.",
            )
    try:
        win, draw, loss = map(int, points.split(","))
        return Table.model_validate({"win": win, "draw": draw, "loss": loss, "tie_breaks": names})
    except ValueError:
        raise RuleError(
            "invalid", f"--points takes three whole numbers up to 10000, such as 3,1,0, not “{points}”."
        ) from None
