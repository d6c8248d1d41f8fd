"""What the report page needs to log an event with no connection."""

from typing import Any

from matches.forms.events import outcomes, prayer_options, second_outcomes, weather_options
from matches.models import Match
from rulebook.match.ending import result
from rulebook.match.events import apothecaries, casualties, sidelined
from rulebook.match.pre_match import gate
from rulebook.match.pre_match.lineup import Pitch
from rulebook.match.sheet import SIDES, Sheet, SideName
from rulebook.schema import Ruleset
from rulebook.schema.report import Cause
from rulebook.team.state import PlayerState


def picker_state(match: Match, sheet: Sheet) -> dict[str, Any]:
    rules = match.rules
    table, pitch = rules.casualties, Pitch(rules, sheet)
    out = sidelined.put_out_by(rules, sheet).values()
    return {
        "version": match.version,
        "events": {event.id: event.reported.model_dump(exclude_defaults=True) for event in sheet.events},
        "out": {event.id: sidelined.state_after(rules, event) for event in out},
        "sides": [_side(match, pitch, role) for role in SIDES],
        "causes": [_cause(rules, each) for each in table.causes.values()],
        "outcomes": [
            {"name": label, "fields": fields, "marks": _marks(rules, fields)}
            for _key, label, fields in outcomes(rules)
        ],
        "secondOutcomes": second_outcomes(rules),
        "treatsFirst": table.mechanic == "apothecary_first",
        "weather": gate.fixed_weather(rules, sheet) or (sheet.gate and sheet.gate.weather),
        "regenerationWeathers": table.regeneration.weathers,
        "weathers": weather_options(rules),
        "prayers": prayer_options(rules),
    }


def _side(match: Match, pitch: Pitch, role: SideName) -> dict[str, Any]:
    rules, sheet = match.rules, pitch.sheet
    return {
        "role": role,
        "name": sheet.side(role).name,
        "colour": match.side(role).team.colour,
        "touchdowns": result.touchdowns(rules, sheet, role),
        "treatments": apothecaries.treatments(rules, sheet, role),
        "hiredTreatments": apothecaries.hired_treatments(rules, sheet, role),
        "prayers": sheet.side(role).prayers,
        "players": [_player(rules, each) for each in sorted(pitch.lineups[role], key=lambda p: p.number)],
    }


def _player(rules: Ruleset, player: PlayerState) -> dict[str, Any]:
    table = rules.casualties
    return {
        "id": player.id,
        "number": player.number,
        "name": player.called,
        "regenerates": player.has(table.regeneration.skill),
        "rollsTwice": player.has(table.rolls_twice or ""),
        "isTreated": player.status not in table.all_care_skips,
        "needsHiredCare": player.status in table.own_apothecary_skips,
        "voidInjuries": casualties.void_injuries(rules, player),
        "creditedFor": [
            key for key, each in table.causes.items() if casualties.can_be_credited(rules, each, player)
        ],
    }


def _cause(rules: Ruleset, cause: Cause) -> dict[str, Any]:
    prayers = rules.prayers.table.values() if rules.prayers else []
    return {
        "key": cause.key,
        "name": cause.name,
        "settles": cause.fixed_result and rules.casualties.results[cause.fixed_result].name,
        "creditingPrayers": [each.key for each in prayers if cause.key in each.casualty_spp],
    }


def _marks(rules: Ruleset, fields: dict[str, Any]) -> bool:
    named = rules.casualties.results.get(fields.get("result", ""))
    return casualties.leaves_a_mark(named) if named else "lasting" in fields
