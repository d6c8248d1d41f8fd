"""The current table, for a league's front page."""

from typing import Any

from django import template

from competitions import queries
from leagues.access import Access
from rulebook.schema import Ruleset
from rulebook.season.table import tie_break_names

register = template.Library()


@register.inclusion_tag("competitions/_current.html")
def current_table(access: Access) -> dict[str, Any]:
    season = access.league.seasons.prefetch_related("stages").first()
    if season is None:
        return {"access": access}
    return {
        "access": access,
        "season": season,
        "rules": season.rules,
        "table": queries.table(season.stage, season.rules),
    }


@register.filter
def tie_breaks(rules: Ruleset) -> list[str]:
    return [tie_break_names()[key].lower() for key in rules.table.tie_breaks]
