"""A table as HTML, kept under a digest of all that it is made from.

That is read afresh for every page, so nothing is ever cleared, and no process can show a table that is out of
date. Only the arithmetic and the rendering are saved. Whoever calls this has checked who may see the league.
"""

import hashlib
from itertools import groupby
from operator import itemgetter
from typing import Any

from django.core.cache import caches
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from pydantic_core import to_json

from competitions import games, tables
from competitions.models import Award, Bye, Entrant, Stage
from leagues.models import Member
from rulebook.season.rows import goes_by_rosters, placed_by_names
from teams.models import Team

#: An entrant and its team, once for each of its awards and byes. Plain values cost far less than objects.
Place = dict[str, Any]
_OWN = ("id", "stage_id", "team_id", "seed", "former_teams", "left_at", "coin_toss", "final_figures")
_BESIDE = (
    "team__name", "team__colour", "team__coach__name", "awards__id", "awards__reason", "awards__points",
    "byes__id", "byes__round",
)  # fmt: skip


def markup_of(stages: list[Stage]) -> dict[int, SafeString]:
    """By stage, for those that have teams. The stages share a season."""
    places = _places(stages)
    stages = [stage for stage in stages if stage.pk in places]
    # A ladder's order also depends on who challenged whom and who missed games, so it is never kept.
    keepable = [stage for stage in stages if stage.format != "ladder"]
    results, cache = games.fingerprints(keepable) if keepable else {}, caches["tables"]
    keys = {stage.pk: _digest(stage, places[stage.pk], results[stage.pk]) for stage in keepable}
    found = {stage: markup for stage, key in keys.items() if (markup := cache.get(key))}
    if missing := [stage for stage in stages if stage.pk not in found]:
        everyone = [
            _entrant(list(own))
            for stage in missing
            for _id, own in groupby(places[stage.pk], itemgetter("id"))
        ]
        rows = tables.tables_among(missing, everyone)
        for stage in missing:
            context = {"stage": stage, "table": rows[stage.pk], "scoring": tables.scoring_of(stage)}
            found[stage.pk] = render_to_string(
                "competitions/_table.html", context | {"placers": placed_by_names()}
            )
            if stage.pk in keys:
                cache.set(keys[stage.pk], found[stage.pk])
    return found


def _places(stages: list[Stage]) -> dict[int, list[Place]]:
    entrants = Entrant.objects.filter(stage__in=stages)
    rows = entrants.order_by("stage_id", "seed", "id", "awards__id", "byes__round", "byes__id")
    # Else every purchase in the division would make the table new.
    needs_rosters = any(goes_by_rosters(stage.scoring) for stage in stages)
    figures = ("team__fans", "team__team_value") if needs_rosters else ()
    squads = {"squad_size": tables.squad_size()} if needs_rosters else {}
    found = rows.values(*_OWN, *_BESIDE, *figures, **squads)
    return {stage: list(own) for stage, own in groupby(found, itemgetter("stage_id"))}


def _entrant(rows: list[Place]) -> Entrant:
    """Made of the digest's own values, so that the two cannot differ."""
    row = rows[0]
    entrant = Entrant(**{name: row[name] for name in _OWN})
    entrant.team = Team(
        id=row["team_id"], name=row["team__name"], colour=row["team__colour"], seed="",
        coach=Member(name=row["team__coach__name"]),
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


def _digest(stage: Stage, places: list[Place], results: list[Any]) -> str:
    season = stage.season
    terms = (stage.pk, stage.format, stage.stored_settings, tables.scoring_of(stage))
    rules = season.final_rules_id or season.league.rules_document_id
    return hashlib.sha256(to_json((get_language(), rules, terms, places, results))).hexdigest()
