"""Choosing who gets an MVP or an awarded touchdown."""

from rulebook.dice import RollRequest, Tray
from rulebook.errors import RuleError
from rulebook.match import casualties
from rulebook.match.lineup import Pitch
from rulebook.match.sheet import Event, SideName
from rulebook.schema import Ruleset
from rulebook.team.state import PlayerState
from rulebook.text import _


def candidates(rules: Ruleset, pitch: Pitch, side: SideName) -> list[PlayerState]:
    dead = {event.victim for event in pitch.sheet.of_kind("casualty") if casualties.is_dead(rules, event)}
    return [
        player for player in pitch.lineups[side] if not player.is_hired_for_the_day and player.id not in dead
    ]


def check_candidate(rules: Ruleset, pitch: Pitch, side: SideName, player: PlayerState, field: str) -> None:
    if player not in candidates(rules, pitch, side):
        message = _(
            "{player} cannot get this award: it goes to a living player of {team}, never a star or mercenary."
        )
        raise RuleError(
            "not_a_candidate", message.format(player=player.label, team=pitch.sheet.side(side).name), field
        )


def resolve(rules: Ruleset, pitch: Pitch, event: Event, tray: Tray) -> None:
    """A named player stands. Otherwise a die picks among the nominees, or among everyone."""
    nominees = [pitch.find(ref, event.side, "nominees") for ref in event.reported.nominees]
    for nominee in nominees:
        check_candidate(rules, pitch, event.side, nominee, "nominees")
    if event.player:
        check_candidate(rules, pitch, event.side, pitch.players[event.player], "player")
        if tray.typed or (nominees and pitch.players[event.player] not in nominees):
            raise RuleError("named_and_drawn", _("Name the player or draw one, not both."), "player")
        return
    pool = candidates(rules, pitch, event.side)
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
    if rules.mvp.mechanic == "random":
        raise RuleError("no_nominees", _("In this league the MVP is drawn among all players."), "nominees")
    needed = min(rules.mvp.nominees, eligible)
    if len(nominees) != needed or len({nominee.id for nominee in nominees}) != needed:
        raise RuleError(
            "wrong_nominees", _("Name {count} different players.").format(count=needed), "nominees"
        )
