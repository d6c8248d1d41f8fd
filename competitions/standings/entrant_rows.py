"""A stage's entrants in one query, with only what a table needs. Plain values cost far less than objects."""

from collections.abc import Iterable
from itertools import groupby
from operator import itemgetter
from typing import Any

from competitions.models import Award, Bye, Entrant, Stage
from competitions.standings import tables
from leagues.models import Member
from rulebook.season.rows import goes_by_rosters
from teams.models import Team

#: A row holds an entrant and its team, once for each of its awards and byes.
Place = dict[str, Any]
_OWN = (
    "id", "stage_id", "team_id", "seed", "former_teams", "left_at", "coin_toss", "final_figures",
    "final_name",
)  # fmt: skip
_BESIDE = (
    "team__name", "team__colour", "team__coach__name", "final_coach__name", "awards__id", "awards__reason",
    "awards__points", "byes__id", "byes__round",
)  # fmt: skip


def entrant_rows_by_stage(stages: list[Stage]) -> dict[int, list[Place]]:
    """Return the entrants' rows by stage id, for the stages that have teams."""
    entrants = Entrant.objects.filter(stage__in=stages)
    rows = entrants.order_by("stage_id", "seed", "id", "awards__id", "byes__round", "byes__id")
    # Else every purchase in the division would make a kept table new.
    needs_rosters = any(goes_by_rosters(stage.scoring) for stage in stages)
    figures = ("team__fans", "team__team_value") if needs_rosters else ()
    squads = {"squad_size": tables.squad_size()} if needs_rosters else {}
    found = rows.values(*_OWN, *_BESIDE, *figures, **squads)
    return {stage: list(own) for stage, own in groupby(found, itemgetter("stage_id"))}


def as_entrants(by_stage: Iterable[list[Place]]) -> list[Entrant]:
    """Turn the rows into entrants for `tables.tables_among`. They are not whole, and must never be saved."""
    return [_entrant(list(own)) for places in by_stage for _id, own in groupby(places, itemgetter("id"))]


def _entrant(rows: list[Place]) -> Entrant:
    row = rows[0]
    entrant = Entrant(**{name: row[name] for name in _OWN})
    entrant.team = Team(
        id=row["team_id"], name=row["team__name"], colour=row["team__colour"], seed="",
        coach=Member(name=row["final_coach__name"] or row["team__coach__name"]),
        fans=row.get("team__fans", 0), team_value=row.get("team__team_value", 0),
    )  # fmt: skip
    entrant.squad_size = row.get("squad_size", 0)
    awards = {each["awards__id"]: each for each in rows if each["awards__id"]}.values()
    entrant.own_awards = [
        Award(reason=each["awards__reason"], points=each["awards__points"]) for each in awards
    ]
    byes = {each["byes__id"]: each["byes__round"] for each in rows if each["byes__id"]}
    entrant.own_byes = [Bye(round=number) for number in byes.values()]
    return entrant
