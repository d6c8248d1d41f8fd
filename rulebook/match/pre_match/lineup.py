"""Who takes part in a match: the fit players, and everyone who joins them for the day."""

from rulebook.errors import RuleError
from rulebook.match.pre_match import market
from rulebook.match.sheet import RAISE, SIDES, Sheet, SideName, other
from rulebook.messages import Text
from rulebook.schema import Ruleset
from rulebook.schema.roster import Profile
from rulebook.team.state import PlayerState, Status, TeamState
from rulebook.text import _

FIRST_HIRED_NUMBER = 90


def journeymen_needed(rules: Ruleset, sheet: Sheet, side: SideName) -> int:
    return max(0, journeymen_offered(rules, sheet, side) - sheet.side(side).preparation.fewer_journeymen)


def journeymen_offered(rules: Ruleset, sheet: Sheet, side: SideName) -> int:
    played = rules.results[sheet.result].played and not sheet.imported
    return max(0, rules.journeymen.up_to - len(sheet.side(side).team.available)) if played else 0


def lineup(rules: Ruleset, sheet: Sheet, side: SideName) -> list[PlayerState]:
    """Return everyone who takes part for the side, with journeymen, hired and raised players."""
    own = sheet.side(side)
    race = rules.races[own.team.race]
    squad = TeamState(players=dict(own.team.players))
    players = list(own.team.available)

    def join(label: str, profile: Profile, status: Status, first_number: int = 1) -> PlayerState:
        number = squad.free_number(first_number)
        player = PlayerState(
            id=sheet.id_for(f"{side}/{label}"), number=number, profile=profile, status=status
        )
        squad.players[player.id] = player
        players.append(player)
        return player

    picked = own.preparation.journeymen
    for place in range(journeymen_needed(rules, sheet, side) + own.extra_journeymen):
        position = race.positions[picked[place]] if place < len(picked) else race.linemen[0]
        journeyman = join(f"journeyman/{place}", position.profile(), "journeyman")
        journeyman.status_traits = [rules.journeymen.trait]
    for place, hire in enumerate(own.preparation.mercenaries):
        profile = race.positions[hire.position].profile()
        mercenary = join(f"mercenary/{place}", profile, "mercenary", FIRST_HIRED_NUMBER)
        mercenary.status_traits = [rules.mercenaries.trait]
        mercenary.traits = [hire.skill] if hire.skill else []
    cancelled = sheet.side(other(side)).preparation.stars if rules.star_hire.cancels_when_shared else []
    for key in own.preparation.stars:
        for star in market.hired_together(rules, rules.stars[key]) if key not in cancelled else []:
            join(f"star/{star.key}", star.profile(), "star", FIRST_HIRED_NUMBER)
    for event in sheet.of_kind(RAISE, side):
        way = rules.raising[event.raising or ""]
        kin = rules.races[way.race or race.key]
        keys = [*way.positions, event.reported.position, kin.linemen[0].key]
        profile = next(kin.positions[key] for key in keys if key in kin.positions).profile()
        join(f"raised/{event.victim}", profile, "raised" if way.free else "recruit")
    return players


def first_journeymen(rules: Ruleset, sheet: Sheet, side: SideName) -> list[PlayerState]:
    """Return the journeymen who make up the numbers, and so count in team value. Induced ones come later."""
    journeymen = [player for player in lineup(rules, sheet, side) if player.status == "journeyman"]
    return journeymen[: journeymen_needed(rules, sheet, side)]


class Pitch:
    """Holds both line-ups, for finding the players that an event names."""

    def __init__(self, rules: Ruleset, sheet: Sheet) -> None:
        self.sheet = sheet
        self.lineups = {side: lineup(rules, sheet, side) for side in SIDES}
        self.players = {player.id: player for side in SIDES for player in self.lineups[side]}
        self.sides = {player.id: side for side in SIDES for player in self.lineups[side]}

    def label(self, player_id: str | None) -> str:
        player = self.players.get(player_id or "")
        return player.label if player else ""

    def mention(self, player_id: str | None) -> Text:
        player = self.players.get(player_id or "")
        return player.mention if player else ""

    def find(self, ref: str | int, side: SideName | None, field: str) -> PlayerState:
        """Find a player by shirt number on `side`, or by id on either side."""
        if isinstance(ref, str) and ref not in self.players and ref.isdecimal() and len(ref) <= 2:
            ref = int(ref)
        if isinstance(ref, int) and side is None:
            raise RuleError("side_needed", _("Say which side the shirt number belongs to."), "side")

        def meant(player: PlayerState, on: SideName) -> bool:
            return player.id == ref or (player.number == ref and on == side)

        for on in SIDES:
            for player in self.lineups[on]:
                if meant(player, on):
                    return player
        for on in SIDES:
            for player in self.sheet.side(on).team.players.values():
                if meant(player, on):
                    message = _("{player} is out injured, and takes no part in this match.")
                    raise RuleError("player_absent", message.format(player=player.label), field)
        raise RuleError(
            "unknown_player", _("No player “{ref}” takes part in this match.").format(ref=ref), field
        )
