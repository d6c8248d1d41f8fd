"""A table as HTML, kept under a digest of all that it is made from.

That is read afresh for every page, so nothing is ever cleared, and no process can show a table that is out of
date. Only the arithmetic and the rendering are saved. Whoever calls this has checked who may see the league.
"""

import hashlib
from typing import Any

from django.core.cache import caches
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from pydantic_core import to_json

from competitions.models import Stage
from competitions.standings import games, tables
from competitions.standings.entrant_rows import Place, as_entrants, entrant_rows_by_stage
from rulebook.season.rows import placed_by_names


def markup_of(stages: list[Stage]) -> dict[int, SafeString]:
    """Return each table's HTML by stage id, for the stages that have teams. The stages share a season."""
    places = entrant_rows_by_stage(stages)
    stages = [stage for stage in stages if stage.pk in places]
    # A ladder's order also depends on who challenged whom and who missed games, so it is never kept.
    keepable = [stage for stage in stages if stage.format != "ladder"]
    results, cache = games.fingerprints(keepable) if keepable else {}, caches["tables"]
    keys = {stage.pk: _digest(stage, places[stage.pk], results[stage.pk]) for stage in keepable}
    found = {stage: markup for stage, key in keys.items() if (markup := cache.get(key))}
    if missing := [stage for stage in stages if stage.pk not in found]:
        rows = tables.tables_among(missing, as_entrants(places[stage.pk] for stage in missing))
        for stage in missing:
            context = {"stage": stage, "scoring": tables.scoring_of(stage), "placers": placed_by_names()}
            found[stage.pk] = render_to_string(
                "competitions/_table.html", context | {"table": rows[stage.pk]}
            )
            if stage.pk in keys:
                cache.set(keys[stage.pk], found[stage.pk])
    return found


def _digest(stage: Stage, places: list[Place], results: list[Any]) -> str:
    terms = (stage.pk, stage.format, stage.stored_settings, tables.scoring_of(stage))
    rules = stage.season.rules_id
    return hashlib.sha256(to_json((get_language(), rules, terms, places, results))).hexdigest()
