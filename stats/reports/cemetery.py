"""The players who are dead today, and how each died."""

from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from interface.reports.columns import Column, Name
from interface.reports.tables import Table
from leagues.models import League
from stats import names
from stats.models import Death
from stats.reports.columns import named
from teams.models import Entry, Player


def _killer(row: names.Values) -> Name:
    if row.get("killer"):
        return names.player(row, "killer", f"{row['cause']} · {row['killer__team__name']}")
    if row.get("killer_name"):
        return Name(row["killer_name"], note=row["cause"])
    return Name(gettext("No one named") if "game__match" in row else gettext("A ruling"), note=row["cause"])


def _dead(row: names.Values) -> Name:
    return names.player(row, note=f"{names.position(row)} · {row['player__team__name']}")


COLUMNS = [
    named("player", _("Player"), _dead),
    Column("died_at", _("Died"), "day"),
    named("killer", _("Killed by"), _killer),
    named("match", _("Match"), lambda row: names.match(row, "game__") if "game__match" in row else None),
    named("team", _("Team"), lambda row: names.team(row, "player__team"), unseen=True),
    Column("cause", _("Cause"), "text", unseen=True),
    Column("games", _("Games"), value=lambda row: row["player__folded__record__games"] or 0, unseen=True),
    Column(
        "spp",
        _("Star Player Points"),
        short=_("SPP"),
        value=lambda row: row["player__folded__spp_earned"],
        roomy=True,
    ),
]


def cemetery(league: League) -> Table:
    """Return the table of dead players.

    The rosters say who is dead, so a player who was brought back is not here.
    """
    dead = Player.objects.filter(team__league=league, is_present=False, gone="dead")
    fields = [*names.player_fields(), "player__folded__record__games", "player__folded__spp_earned"]
    deaths = Death.objects.filter(player__in=dead).order_by("game__played_at", "game__match_id", "id")
    own = ("cause", "killer_name", *names.player_fields("killer"), *names.match_fields("game__"))
    graves = {
        row["player"]: row | {"died_at": row["game__played_at"]} for row in deaths.values(*fields, *own)
    }
    if rulings := _rulings(league):
        for row in dead.filter(pk__in=rulings).values(
            *(name.removeprefix("player__") for name in fields[1:]), "pk"
        ):
            ruling, earlier = rulings[row["pk"]], graves.get(row["pk"])
            # A player who died in a match before the ruling had been brought back in between.
            if earlier is None or (ruling["play_time"] and ruling["play_time"] >= earlier["died_at"]):
                grave = {f"player__{name}": value for name, value in row.items()}
                graves[row["pk"]] = grave | {
                    "player": row["pk"],
                    "died_at": ruling["at"],
                    "cause": ruling["reason"],
                }
    empty = gettext("No one has died yet. It is only a matter of time.")
    return Table("cemetery", gettext("In memoriam"), COLUMNS, list(graves.values()), "-died_at", empty=empty)


def _rulings(league: League) -> dict[str, Any]:
    """Return the latest adjustment by which a commissioner declared each player dead, by player id."""
    entries = Entry.objects.filter(team__league=league, kind="adjusted", is_live=True, adjustment_kind="kill")
    return {
        row["inputs"]["player"]: row
        for row in entries.order_by("id").values("inputs", "at", "play_time", "reason")
    }
