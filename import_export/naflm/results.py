"""A played match, with what each player did in it."""

from collections import Counter
from collections.abc import Container

from import_export.naflm import points
from import_export.naflm import tables as rows
from import_export.naflm.players import EVENTS
from import_export.naflm.source import Source
from import_export.naflm.teams import Squad
from rulebook.match.past import MOST_OF_A_KIND, Deed, PastResult, PastSide
from rulebook.messages import Text, message
from rulebook.schema import Ruleset
from rulebook.team.state import PlayerState

FINAL, THIRD_PLACE = 255, 254
PLACE_DECIDED_BY = {FINAL: 1, THIRD_PLACE: 3}
_MOST_COUNTED = 9999
_MOST_PLAYERS = 40
_MOST_DEEDS = 140


def round_of(match: rows.Match) -> tuple[int | None, Text]:
    """Return the match's round as a number, or as the name of a round of the play-offs."""
    names = {
        FINAL: message("round_final"),
        THIRD_PLACE: message("round_third_place"),
        253: message("round_semi_final"),
        252: message("round_quarter_final"),
        251: message("round_last_16"),
    }
    return (match.round if 0 < match.round < min(names) else None), names.get(match.round, "")


def counts(source: Source, match: rows.Match, team: int) -> Counter[str]:
    """Count what tie-breaks can use of one side's game, besides its score."""
    sportsmanship = match.smp1 if team == match.team1_id else match.smp2
    found = Counter({points.SPORTSMANSHIP: sportsmanship})
    for each in source.showings.get(match.match_id, []):
        if each.f_team_id == team:
            found.update({points.KILLS: each.ki, "mvp": each.mvp, "casualty": each.bh + each.si + each.ki})
    return +found


class Results:
    """Converts the dump's matches into results."""

    def __init__(
        self, source: Source, rules: Ruleset, squads: dict[int, Squad], absent: Container[int]
    ) -> None:
        """Prepare to read results.

        The `absent` players are on no roster here, so what they did is no player's.
        """
        self.source, self.rules, self.squads = source, rules, squads
        #: A match's sheet says who played. What skills they had on the day, the dump does not tell.
        self.players = {
            key: PlayerState(id=each.id, name=each.name, number=each.number, profile=each.profile)
            for squad in squads.values()
            for key, each in squad.players.items()
            if key not in absent
        }
        self.harms = {"bh": "badly_hurt", "mng": "seriously_hurt", "ni": "serious_injury", "dead": "dead"}
        self.harms |= {"si": self.harms["ni"], "ki": "dead"}
        for result in reversed(rules.casualties.results.values()):
            for lasting in rules.casualties.lasting.values():
                if result.lasting or result.injury == lasting.key:
                    self.harms[lasting.characteristic] = result.key

    def of(self, match: rows.Match) -> PastResult:
        return PastResult(
            self._side(match, match.team1_id, match.team1_score, match.tcas1, match.tv1),
            self._side(match, match.team2_id, match.team2_score, match.tcas2, match.tv2),
        )

    def _side(self, match: rows.Match, team: int, score: int, casualties: int, value: int) -> PastSide:
        players: dict[str, PlayerState] = {}
        suffered = {}
        deeds: list[Deed] = []
        # The score decides. Players' casualties count even where the team's total was left empty.
        room = {"touchdown": score}
        for each in self.source.showings.get(match.match_id, []):
            is_own = each.f_player_id in self.squads[team].players
            if not is_own and not (each.f_player_id < 0 and each.f_team_id == team):
                continue
            made = [(column, kind, getattr(each, column)) for column, kind in EVENTS.items()]
            if each.mg and not any(count for _column, _kind, count in made):
                continue
            player = self.players.get(each.f_player_id) if len(players) < _MOST_PLAYERS else None
            if player:
                players[player.id] = player
                if harm := self.source.injury(each.inj):
                    suffered[player.id] = self.harms[harm]
            for column, kind, count in made:
                if count > 0 and kind in self.rules.events:
                    count = min(count, room.setdefault(kind, MOST_OF_A_KIND), _MOST_DEEDS - len(deeds))
                    room[kind] -= count
                    deeds += [Deed(kind, player.id if player else None, self.harms.get(column))] * count
        deeds.sort(key=lambda deed: list(self.rules.events).index(deed.kind))
        counted = counts(self.source, match, team)
        return PastSide(
            score,
            casualties,
            value if value > 0 else None,
            list(players.values()),
            deeds,
            suffered,
            counters={
                key: min(counted[key], _MOST_COUNTED)
                for key in (points.KILLS, points.SPORTSMANSHIP)
                if counted[key] and key in self.rules.counters
            },
        )


def is_believable(match: rows.Match) -> bool:
    counts = (match.team1_score, match.team2_score, match.tcas1, match.tcas2)
    return all(0 <= count <= MOST_OF_A_KIND for count in counts)
