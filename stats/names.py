"""The names in a table's cells, from rows of plain values.

Each `*_fields` gives what to ask the database for, and its partner reads that back. `at` is the path to the
row, such as `player` or `game__team`.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from interface.reports.columns import Name

Values = Mapping[str, Any]
_STANDINGS = {
    None: gettext_lazy("Active"),
    "dead": gettext_lazy("Dead"),
    "fired": gettext_lazy("Fired"),
    "quit": gettext_lazy("Quit"),
    "released": gettext_lazy("Not kept"),
}


def team_fields(at: str = "team") -> list[str]:
    return [at, f"{at}__name", f"{at}__colour"]


def team(row: Values, at: str = "team", note: str = "") -> Name:
    url = reverse("team_stats", args=[row[at]])
    return Name(row[f"{at}__name"], url, row[at], note, row[f"{at}__colour"])


def coach_fields(at: str = "coach") -> list[str]:
    return [at, f"{at}__name"]


def coach(row: Values, at: str = "coach", note: str = "") -> Name | None:
    return Name(row[f"{at}__name"], reverse("coach", args=[row[at]]), row[at], note) if row[at] else None


def player_fields(at: str = "player") -> list[str]:
    own = ("name", "number", "position_name", "status", "gone")
    return [at, *(f"{at}__{name}" for name in own), *team_fields(f"{at}__team")]


def position(row: Values, at: str = "player") -> str:
    """Return the player's position, or "" if a correction took them out of the team's history."""
    return str(row[f"{at}__position_name"] or "")


def called(row: Values, at: str = "player") -> str:
    """Return the player's name, or the number and position of one who has none."""
    if name := row[f"{at}__name"]:
        return name
    role = _("Journeyman") if row[f"{at}__status"] == "journeyman" else position(row, at)
    return f"#{row[f'{at}__number']} {role}".strip()


def standing(row: Values, at: str = "player") -> str:
    """Say whether the player is still with the team."""
    return str(_STANDINGS[row[f"{at}__gone"]]) if position(row, at) else ""


def player(row: Values, at: str = "player", note: str | None = None) -> Name:
    own_team = row[f"{at}__team__name"]
    if note is None:
        note = f"{own_team} · {standing(row, at)}" if row[f"{at}__gone"] else own_team
    url = reverse("player_stats", args=[row[at]]) if position(row, at) else ""
    return Name(called(row, at), url, row[at], note, row[f"{at}__team__colour"], own_team)


def own_player(row: Values) -> Name:
    """Return the player's name for their own team's page, without the team's name or crest."""
    return replace(player(row, note=standing(row) if row["player__gone"] else ""), colour="")


def match_fields(prefix: str = "") -> list[str]:
    own = ("match", "played_at", "is_home", "score", "score_against", "team__name", "opponent__name")
    return [prefix + name for name in own]


def match(row: Values, prefix: str = "", note: str = "") -> Name:
    """Return the score line of a game's row, with the home team first."""
    match_id, _at, is_home, score, against, own, theirs = (row[name] for name in match_fields(prefix))
    text = f"{own} {score}–{against} {theirs}" if is_home else f"{theirs} {against}–{score} {own}"
    return Name(text, reverse("match", args=[match_id]), match_id, note)


def season(row: Values, at: str = "season", note: str = "") -> Name:
    return Name(row[f"{at}__name"], reverse("season", args=[row[at]]), row[at], note)
