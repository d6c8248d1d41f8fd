"""The `torshov` command. Bad input gets one line on standard error, never a traceback."""

import io
import os
import sys
from importlib.metadata import version

from rulebook.errors import RuleError
from torshov.command_line import file_commands

USAGE = """\
usage: torshov COMMAND [options]

  serve [--demo]            Set the database up and serve the site, with its worker
  roster FILE --ruleset ID  Price and check rosters
  table FILE                The tables of a results file
  backtest FILE...          Score the rating systems on a history of games
  import FILE... [--league SLUG] [--dry-run]
                            Import results, teams, a NAFLM dump or a league archive
  export SLUG FILE          Write a league's archive
  verify [LEAGUE]           Check every stored total against the journals
  recalculate [LEAGUE]      Recalculate ratings and handicaps now
  rebuild_stats [LEAGUE]    Make the statistics afresh from the match sheets
  reset_link USERNAME       Print a link for setting a new password
  admin_link                Print the one-time link that makes the first admin
  make_admin USERNAME [--remove]
                            Make a user an admin of the site
  make_commissioner LEAGUE USERNAME
                            Give a league a commissioner when its own are gone
  backup FILE               Write the whole database to a file
  restore FILE [--replace]  Replace the whole database with a backup
  migrate                   Set the database up, or bring it up to this version
  demo                      Add the demo league

`torshov COMMAND --help` gives a command's options, and `torshov help` lists Django's commands too."""


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        if not arguments or arguments[0] in ("-h", "--help"):
            print(USAGE)
        elif arguments[0] in ("--version", "version"):
            print(f"torshov {version('torshov')}")
        elif arguments[0] in file_commands.COMMANDS:
            file_commands.run(arguments)
        else:
            _run_with_django(arguments)
    except BrokenPipeError:
        # The reader, such as `head`, has had enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except RuleError as error:
        _fail(error)
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}." if error.filename else error)
    except KeyboardInterrupt:
        sys.exit(130)


def _run_with_django(arguments: list[str]) -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "torshov.settings")
    from django.conf import settings
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line
    from django.db import DatabaseError

    try:
        settings.INSTALLED_APPS  # noqa: B018  (reading a setting loads them all)
    except (ImproperlyConfigured, ValueError) as error:
        _fail(f"The settings are faulty: {error}")
    try:
        execute_from_command_line(["torshov", *arguments])
    except DatabaseError as error:
        _fail(f"The database cannot be used: {error}")


def _fail(cause: object) -> None:
    sys.exit("torshov: " + " ".join(str(cause).split()))
