"""The formats that a stage can have, and their settings. Settings are stored, so none may be renamed."""

from typing import Annotated, Any, Literal

from pydantic import Field

from rulebook.errors import RuleError
from rulebook.inputs import Input, Whole
from rulebook.text import _, ngettext

Format = Literal["round_robin", "knock_out", "swiss", "open", "ladder"]
Limit = Annotated[Whole, Field(ge=1, le=1000)] | None
Points = Annotated[Whole, Field(ge=0, le=10_000)]

MAX_TEAMS = 1024
#: A round robin's fixtures grow with the square of its teams.
MAX_ROUND_ROBIN = 100


class Settings(Input):
    """Holds a stage's settings, of which each format uses some."""

    neutral: Literal["never", "final", "always"] = Field("never", description="When no one is at home.")
    handicaps: bool = Field(True, description="Whether coach handicaps apply. A new knock-out has them off.")
    resurrection: bool = Field(False, description="Nothing carries over from one game to the next.")
    counts_for_redraft: bool = True
    restarts: Annotated[Whole, Field(ge=0, le=99)] = Field(
        0, description="How often a coach may start again with a new team."
    )
    restart_cost: Points = Field(0, description="The points that a restart costs.")

    bye_points: Points | None = Field(None, description="Those of a win, unless given.")
    bye_touchdowns: Annotated[Whole, Field(ge=0, le=30)] = 0
    games_to_qualify: Limit = None

    pairing: Literal["seeded", "drawn", "picked"] = "seeded"
    divisions_apart: bool = Field(True, description="In round one, where that can be done.")
    picks_any: bool = Field(False, description="A seed may pick another seed, not only the lower half.")
    third_place: bool = False

    rounds: Limit = None
    club_mates_apart: bool = Field(False, description="In round one, where that can be done.")

    max_games: Limit = None
    max_meetings: Limit = None
    not_twice_running: bool = False
    varied_opponents: bool = Field(False, description="Over half of a team's games have different opponents.")

    reach: Limit = Field(None, description="How many places up a team may challenge.")
    free_first_challenge: bool = Field(False, description="A late entry's first challenge has any reach.")
    no_rematch_after_loss: bool = False
    max_missed: Limit = Field(None, description="A team that has missed this many games is out.")
    winner_swaps: bool = Field(False, description="The two trade places, and those between stay put.")
    days_to_play: Limit = Field(None, description="From the day that a game is arranged.")


_SHARED = ("neutral", "handicaps", "resurrection", "counts_for_redraft", "restarts", "restart_cost")
_BYES = ("bye_points", "bye_touchdowns")
#: This lists the settings of each format, its own first.
SETTINGS_OF: dict[str, tuple[str, ...]] = {
    "round_robin": ("games_to_qualify", *_BYES, *_SHARED),
    "knock_out": ("pairing", "divisions_apart", "picks_any", "third_place", *_SHARED[:-1]),
    "swiss": ("rounds", "club_mates_apart", "games_to_qualify", *_BYES, *_SHARED),
    "open": (
        "max_games", "max_meetings", "not_twice_running", "varied_opponents", "games_to_qualify",
        "days_to_play", *_BYES, *_SHARED,
    ),
    "ladder": (
        "reach", "free_first_challenge", "no_rematch_after_loss", "max_missed", "winner_swaps",
        "games_to_qualify", "days_to_play", *_SHARED[:-1],
    ),
}  # fmt: skip


def format_names() -> dict[str, str]:
    return {
        "round_robin": _("Round robin"),
        "knock_out": _("Knock-out"),
        "swiss": _("Swiss"),
        "open": _("Open play"),
        "ladder": _("Ladder"),
    }


def usual_settings(format: str, is_fed: bool) -> dict[str, Any]:
    """Return the settings that a stage starts with when it gets this format.

    `Settings` has the defaults of stored ones.
    """
    if format == "knock_out":
        return {"handicaps": False, "neutral": "always" if is_fed else "final"}
    return {}


def in_words(settings: Settings) -> list[str]:
    sentences = {
        "resurrection": _("Resurrection: nothing carries over between games."),
        "rounds": ngettext("It has one round.", "It has {count} rounds.", settings.rounds or 0),
        "max_games": ngettext(
            "A team plays one game at most.", "A team plays {count} games at most.", settings.max_games or 0
        ),
        "max_meetings": ngettext(
            "Two teams meet once at most.",
            "Two teams meet {count} times at most.",
            settings.max_meetings or 0,
        ),
        "not_twice_running": _("No team plays the same opponent twice running."),
        "varied_opponents": _("Over half of a team's games must have different opponents."),
        "reach": ngettext(
            "A challenge reaches one place up.", "A challenge reaches {count} places up.", settings.reach or 0
        ),
        "free_first_challenge": _("A newcomer's first challenge has any reach."),
        "no_rematch_after_loss": _("After a lost challenge, the challenger must play someone else."),
        "max_missed": ngettext(
            "A team that misses a game is out.",
            "A team that misses {count} games is out.",
            settings.max_missed or 0,
        ),
        "days_to_play": ngettext(
            "A game is played within a day.",
            "A game is played within {count} days.",
            settings.days_to_play or 0,
        ),
        "games_to_qualify": ngettext(
            "A team needs one game to go on.",
            "A team needs {count} games to go on.",
            settings.games_to_qualify or 0,
        ),
        "restart_cost": ngettext(
            "A restart with a new team costs one point.",
            "A restart with a new team costs {count} points.",
            settings.restart_cost or 0,
        ),
    }
    return [
        text.format(count=value) for name, text in sentences.items() if (value := getattr(settings, name))
    ]


def check(format: str, settings: Settings) -> None:
    """Refuse settings that do not belong to the format."""
    if stray := settings.model_dump(exclude_defaults=True).keys() - SETTINGS_OF[format]:
        name = min(stray)
        message = _("{format} has no setting called {name}.")
        raise RuleError("other_format", message.format(format=format_names()[format], name=name), name)
    if settings.neutral == "final" and format != "knock_out":
        raise RuleError("other_format", _("Only a knock-out has a final."), "neutral")
