"""Choosing who gets an MVP or an awarded touchdown."""

from rulebook.dice import DiceRoller, RollRequest
from rulebook.errors import RuleError
from rulebook.match import set_aside
from rulebook.match.ending import nominees
from rulebook.match.events import casualties
from rulebook.match.pre_match.lineup import Pitch
from rulebook.match.sheet import RAISE, Event, SideName
from rulebook.messages import message
from rulebook.schema import Ruleset
from rulebook.team.state import PlayerState
from rulebook.text import _, listing, ngettext


def candidates(rules: Ruleset, pitch: Pitch, side: SideName, kind: str = "mvp") -> list[PlayerState]:
    """Return the players who can get an MVP or an awarded touchdown."""
    sheet, is_mvp = pitch.sheet, kind == "mvp"
    out = {
        sheet.id_for(f"{side}/raised/{event.victim}")
        for event in sheet.of_kind(RAISE, side)
        if not rules.raising[event.raising or ""].plays_at_once
    }
    if not (is_mvp and rules.mvp.includes_dead):
        out |= {event.victim or "" for event in sheet.of_kind("casualty") if casualties.is_dead(rules, event)}
    return [
        player
        for player in pitch.lineups[side]
        if player.id not in out and (not player.is_hired_for_the_day or (is_mvp and rules.mvp.includes_hired))
    ]


def check_candidate(rules: Ruleset, pitch: Pitch, event: Event, player: PlayerState, field: str) -> None:
    if player not in candidates(rules, pitch, event.side, event.kind):
        wording = _(
            "{player} cannot get this award: it goes to a living player of {team}, never a star or mercenary."
        )
        words = wording.format(player=player.label, team=pitch.sheet.side(event.side).name)
        raise RuleError("not_a_candidate", words, field)


def resolve(rules: Ruleset, pitch: Pitch, event: Event, roller: DiceRoller, scope: str) -> None:
    """Decide who gets an award.

    A named player stands. Otherwise a die picks among the nominees, or among everyone.
    """
    asked = [pitch.find(ref, event.side, "nominees") for ref in event.reported.nominees]
    for nominee in asked:
        check_candidate(rules, pitch, event, nominee, "nominees")
    if event.player:
        _check_named(rules, pitch, event, pitch.players[event.player], asked)
        if event.kind == "mvp" and roller.has_rolled(scope):
            event.working.append(message("award_named_after_draw"))
        elif event.kind == "mvp" and rules.mvp.mechanic != "chosen" and not pitch.sheet.imported:
            event.working.append(message("award_named"))
        return
    eligible = candidates(rules, pitch, event.side, event.kind)
    if asked:
        _check_nominees(rules, asked, len(eligible))
    draw = (
        nominees.draw_for(roller, scope, asked, eligible) if event.kind == "mvp" else nominees.Draw(scope, [])
    )
    if not (pool := draw.nominees or eligible):
        return
    request, tray = (
        RollRequest("mvp", message("roll_draw"), f"D{len(pool)}"),
        roller.tray(draw.scope, event.reported.dice),
    )
    tray.accept([request])
    die = tray.total("mvp", request.dice)
    event.player, event.rolls = pool[die - 1].id, tray.record()
    if event.rolls.by_server:
        draw.fix(roller)
    numbers = listing(f"#{nominee.number}" for nominee in draw.nominees)
    if draw.nominees and f"{scope}/mvp" in roller.rolled:
        event.working.append(message("award_replaces_draw"))
    if draw.is_repeat:
        event.working.append(message("award_drawn_again"))
    event.working += set_aside.remarks(roller, draw.scope, event.rolls, [request])
    event.working.append(
        message(
            "award_among_nominees" if draw.nominees else "award_among_all",
            die=die,
            count=len(pool),
            numbers=numbers,
        )
    )


def _check_named(
    rules: Ruleset, pitch: Pitch, event: Event, player: PlayerState, named: list[PlayerState]
) -> None:
    check_candidate(rules, pitch, event, player, "player")
    if any(event.reported.dice.values()) or (named and player not in named):
        raise RuleError("named_and_drawn", _("Name the player or draw one, not both."), "player")


def _check_nominees(rules: Ruleset, named: list[PlayerState], eligible: int) -> None:
    if rules.mvp.mechanic != "nominees":
        raise RuleError("no_nominees", _("In this league the MVP has no nominees."), "nominees")
    needed = min(rules.mvp.nominees, eligible)
    if len(named) != needed or len({nominee.id for nominee in named}) != needed:
        raise RuleError(
            "wrong_nominees",
            ngettext("Name {count} player.", "Name {count} different players.", needed).format(count=needed),
            "nominees",
        )
