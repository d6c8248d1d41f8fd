"""Gives each side of a confirmed match the current team value that it had on the day.

The arithmetic is the rulebook's at the time of this migration, on stored JSON, which leaves out defaults.
"""

import json
from functools import cache
from typing import Any

from django.db import migrations, models

Json = dict[str, Any]


def fill_values(apps: Any, editor: Any) -> None:
    @cache
    def rules(digest: str) -> Json:
        return json.loads(apps.get_model("leagues", "RulesDocument").objects.get(pk=digest).body)

    for match in apps.get_model("matches", "Match").objects.filter(status="confirmed").iterator(100):
        for side in match.sides.all():
            side.value = value_on_the_day(rules(match.rules_document_id), match.stored_sheet, side.role)
            side.save(update_fields=["value"])


def value_on_the_day(rules: Json, sheet: Json, role: str) -> int:
    own = sheet[role]
    if sheet.get("imported"):
        return own.get("recorded_value") or 0
    team, terms = own["team"], rules.get("value", {})
    players = [player for player in team["players"].values() if _is_available(player)]
    was_played = rules["results"][sheet["result"]].get("played", True)
    if was_played:
        players += _journeymen(rules, own, len(players))
    total = sum(_counted_worth(rules, team, player) for player in players) + _sideline(rules, team)
    if terms.get("bank_threshold") is not None:
        total += max(0, team["treasury"] - terms["bank_threshold"])
    if was_played and role == "home" and not sheet["neutral"] and rules["grounds"]["enabled"]:
        total += _free_at_home(rules, team)
    return total


def _is_available(player: Json) -> bool:
    is_absent = player["gone"] or player["misses_next_game"] or player["retired"]
    return player["status"] == "rostered" and not is_absent


def _journeymen(rules: Json, own: Json, available: int) -> list[Json]:
    positions, preparation = rules["races"][own["team"]["race"]]["positions"], own["preparation"]
    count = rules["journeymen"]["up_to"] - available - preparation.get("fewer_journeymen", 0)
    picked = preparation["journeymen"]
    linemen = [key for key, position in positions.items() if position.get("lineman")]
    keys = [picked[place] if place < len(picked) else linemen[0] for place in range(count)]
    return [{"profile": positions[key], "status_traits": [rules["journeymen"]["trait"]]} for key in keys]


def _counted_worth(rules: Json, team: Json, player: Json) -> int:
    terms, profile = rules.get("value", {}), player["profile"]
    gains = sum(gain["value"] for gain in player.get("advancements", []) + player.get("extras", []))
    prices = terms.get("per_lost_point", {})
    losses = sum(prices.get(injury["characteristic"], 0) for injury in player.get("injuries", []))
    worth = max(0, profile["cost"] + gains - losses)
    fee = min(profile["cost"], worth)
    if terms.get("free_skill") in _skills(player):
        return worth - fee
    for name in _affiliations(rules, team):
        cheap = rules.get("special_rules", {}).get(name, {}).get("cheap_linemen")
        if cheap and cheap["keyword"] in profile.get("keywords", []):
            worth -= fee
    return worth


def _skills(player: Json) -> set[str]:
    held = [
        *player["profile"].get("skills", []),
        *player.get("status_traits", []),
        *player.get("traits", []),
        *(gain["skill"] for gain in player.get("advancements", [])),
        *(extra["label"] for extra in player.get("extras", []) if extra["is_skill"]),
        player.get("captain"),
    ]
    return {skill.partition("(")[0].strip() for skill in held if skill}


def _affiliations(rules: Json, team: Json) -> set[str]:
    race = rules["races"][team["race"]]
    names = {race.get("name", team["race"]), *race.get("leagues", []), *race.get("special_rules", [])}
    for key, option in team["choices"].items():
        names |= {option, *race.get("choices", {}).get(key, {}).get("options", {}).get(option, [])}
    return names


def _sideline(rules: Json, team: Json) -> int:
    total, grounds = team["fans"] * rules.get("value", {}).get("per_fan", 0), rules["grounds"]
    for key, item in rules["staff"].items():
        paid = team["staff"].get(key, 0)
        free = team["trophies"] if key == rules["off_season"]["trophy_staff"] else 0
        price = item.get("price")
        if price is None:
            price = rules["races"][team["race"]]["reroll_cost"]
        total += max(paid, min(paid + free, item["max"])) * price * item.get("multiplier", 1)
    if grounds["enabled"] and grounds.get("counts_in_value"):
        total += grounds["tiers"][min(max(team["ground"], 0), len(grounds["tiers"]) - 1)].get(
            "total_price", 0
        )
        total += sum(
            each["price"] for key, each in grounds["facilities"].items() if key in team["facilities"]
        )
    return total


def _free_at_home(rules: Json, team: Json) -> int:
    total, grounds = 0, rules["grounds"]
    for key, facility in grounds["facilities"].items():
        offered = [each for each in facility.get("free_inducement", []) if _is_offered(rules, team, each)]
        if offered and key in team["facilities"]:
            share = rules["inducements"][offered[0]]["cost"] * grounds["free_inducement_percent"] // 100
            total += share - share % rules["gold_step"]
    return total


def _is_offered(rules: Json, team: Json, key: str) -> bool:
    item, race = rules["inducements"][key], rules["races"][team["race"]]
    if item.get("only_for") and _affiliations(rules, team).isdisjoint(item["only_for"]):
        return False
    if item.get("only_tiers") and race.get("tier") not in item["only_tiers"]:
        return False
    bar = "needs_no_apothecary" if race.get("apothecary", True) else "needs_apothecary_access"
    return not (item.get("banned") or item.get(bar))


class Migration(migrations.Migration):
    dependencies = [("matches", "0004_finals")]

    operations = [
        migrations.AddField(model_name="side", name="value", field=models.PositiveBigIntegerField(null=True)),
        migrations.RunPython(fill_values, migrations.RunPython.noop),
    ]
