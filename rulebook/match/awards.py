"""Choosing who gets an MVP or an awarded touchdown."""

from rulebook.dice import RollRequest, Tray
from rulebook.errors import RuleError
from rulebook.match import casualties
from rulebook.match.lineup import Pitch
from rulebook.match.sheet import RAISE, Event, SideName
from rulebook.schema import Ruleset
from rulebook.team.state import PlayerState
from rulebook.text import _


def candidates(rules: Ruleset, pitch: Pitch, side: SideName, kind: str = "mvp") -> list[PlayerState]:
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
        message = _(
            "{player} cannot get this award: it goes to a living player of {team}, never a star or mercenary."
        )
        words = message.format(player=player.label, team=pitch.sheet.side(event.side).name)
        raise RuleError("not_a_candidate", words, field)


def resolve(rules: Ruleset, pitch: Pitch, event: Event, tray: Tray) -> None:
    """A named player stands. Otherwise a die picks among the nominees, or among everyone."""
    nominees = [pitch.find(ref, event.side, "nominees") for ref in event.reported.nominees]
    for nominee in nominees:
        check_candidate(rules, pitch, event, nominee, "nominees")
    if event.player:
        check_candidate(rules, pitch, event, pitch.players[event.player], "player")
        if tray.typed or (nominees and pitch.players[event.player] not in nominees):
            raise RuleError("named_and_drawn", _("Name the player or draw one, not both."), "player")
        return
    pool = candidates(rules, pitch, event.side, event.kind)
    if nominees:
        _check_nominees(rules, nominees, len(pool))
    pool = nominees or pool
    if not pool:
        return
    tray.accept([RollRequest("mvp", _("Draw"), f"D{len(pool)}")])
    die = tray.total("mvp", f"D{len(pool)}")
    event.player = pool[die - 1].id
    among = (
        _("A roll of {die} among {count} nominees")
        if nominees
        else _("A roll of {die} among all {count} players")
    )
    event.working.append(among.format(die=die, count=len(pool)))


def _check_nominees(rules: Ruleset, nominees: list[PlayerState], eligible: int) -> None:
    if rules.mvp.mechanic != "nominees":
        raise RuleError("no_nominees", _("In this league the MVP has no nominees."), "nominees")
    needed = min(rules.mvp.nominees, eligible)
    if len(nominees) != needed or len({nominee.id for nominee in nominees}) != needed:
        raise RuleError(
            "wrong_nominees", _("Name {count} different players.").format(count=needed), "nominees"
        )
