"""Each player as NAFLM has them today."""

import secrets
from collections import Counter
from collections.abc import Iterator, Mapping

from import_export.naflm import tables as rows
from import_export.naflm.game_data import GameData
from import_export.naflm.source import EARLIER_CAREER, Source, grouped
from import_export.naflm.values import LONG_AGO, label
from rulebook.schema import Ruleset
from rulebook.schema.roster import Skill
from rulebook.schema.ruleset import skill_name
from rulebook.team import injuries
from rulebook.team.advancing import skills
from rulebook.team.drafting import captaincy
from rulebook.team.state import Advancement, Injury, PlayerState, TeamState

#: This is the kind of event that each column of `match_data` counts.
EVENTS = {
    "td": "touchdown", "bh": "casualty", "si": "casualty", "ki": "casualty", "cp": "completion",
    "deflct": "deflection", "intcpt": "interception", "mvp": "mvp",
}  # fmt: skip
JOURNEYMAN = 2
_MOST_OF_A_KIND = 12


class Careers:
    """Builds each player's skills, injuries and record from the dump."""

    def __init__(self, source: Source, game: GameData, player_ids: Mapping[int, str]) -> None:
        """Gather the careers. `player_ids` are of those who came with an earlier dump, by NAFLM's ids."""
        self.player_ids = player_ids
        self.source, self.game, self.book, tables = source, game, game.book, source.tables
        self.skills = grouped(tables.players_skills, lambda each: each.f_pid)
        self.totals = grouped(tables.mv_players, lambda each: each.f_pid)
        times = {key: each.date_played for key, each in source.all_matches.items() if each.date_played}
        times[EARLIER_CAREER] = LONG_AGO
        played = (each for each in tables.match_data if each.f_match_id in times)
        #: These are each player's matches, in the order of play.
        self.showings = grouped(
            sorted(played, key=lambda each: (times[each.f_match_id], each.f_match_id)),
            lambda each: each.f_player_id,
        )
        #: This holds the SPP that NAFLM counts and those that the rules give, by player id, where they
        #: differ.
        self.spp_differences: dict[int, tuple[int, int]] = {}
        self.overspent: list[int] = []

    def player(self, row: rows.Player, team: TeamState, spp_values: dict[str, int]) -> PlayerState:
        profile, showings = self.game.profile(team.race, row), self.showings.get(row.player_id, [])
        if row.extra_val:
            profile = profile.model_copy(update={"cost": min(max(0, profile.cost + row.extra_val), 10**7)})
        player_id = self.player_ids.get(row.player_id) or secrets.token_hex(6)
        player = PlayerState(id=player_id, name=label(row.name), number=row.nr, profile=profile)
        status = self.source.injury(showings[-1].inj if row.status is None and showings else row.status)
        if row.type == JOURNEYMAN:
            player.status, player.status_traits = "journeyman", [self.book.journeymen.trait]
        if status == "dead":
            player.gone = "dead"
        elif row.type == JOURNEYMAN:
            player.gone = "released"
        elif row.date_sold:
            player.gone = "fired"
        else:
            player.retired, player.misses_next_game = bool(row.date_retired), bool(status)
        player.injuries = list(self._injuries(row, showings))
        self._add_skills(player, row, team)
        if grudge := self.book.casualties.getting_even:
            hated = filter(None, (self.game.keywords.get(s.hat) for s in showings if s.hat is not None))
            player.traits = list(dict.fromkeys([*player.traits, *(f"{grudge.trait} ({k})" for k in hated)]))
        self._add_record(player, row, showings, spp_values)
        return player

    def _injuries(self, row: rows.Player, showings: list[rows.PlayerInMatch]) -> Iterator[Injury]:
        suffered = Counter(
            self.source.injury(code)
            for each in showings
            for code in (each.inj, each.agn1, each.agn2)
            if code > 2
        )
        for key in ("ni", *self.book.characteristics):
            count = getattr(row, f"inj_{key}")
            for _each in range(min(suffered[key] if count is None else count, _MOST_OF_A_KIND)):
                yield injuries.named_injury(self.book, key)

    def _add_skills(self, player: PlayerState, row: rows.Player, team: TeamState) -> None:
        book = self.book
        if row.is_captain and not player.gone and team.race in book.races:
            terms = captaincy.terms(book, team)
            player.captain = terms.skill if terms and not any(p.captain for p in team.roster) else None
        for name, kind, cost in self._gained(row):
            if kind == "E":
                if name != player.captain and name not in player.traits:
                    player.traits.append(name)
                continue
            # A random secondary skill is priced as a chosen primary one.
            gains, is_random = ("secondary", cost in ("R", "P")) if kind == "D" else ("primary", cost == "R")
            purchase = skills.purchase_for(book, gains, is_random)
            key = skill_name(name)
            value = skills.skill_value(book, player, purchase, book.skills.get(key) or Skill())
            player.advancements.append(Advancement(purchase=purchase.key, spp=0, value=value, skill=key))
        purchase = skills.purchase_for(book, "characteristic")
        for key, value in book.advancement.characteristic_values.items():
            for _each in range(min(getattr(row, f"ach_{key}"), _MOST_OF_A_KIND)):
                gain = Advancement(purchase=purchase.key, spp=0, value=value, characteristic=key)
                player.advancements.append(gain)

    def _gained(self, row: rows.Player) -> list[tuple[str, str, str]]:
        held: list[tuple[int | str, str, str]] = [
            (each.f_skill_id, each.type, each.cost) for each in self.skills.get(row.player_id, [])
        ]
        for kind, listed in (("N", row.ach_nor_skills), ("D", row.ach_dob_skills), ("E", row.extra_skills)):
            words = filter(None, map(label, listed.split(",")))
            held += [(int(each) if each.isdecimal() else each, kind, "") for each in words]
        return [(name, kind, cost) for skill, kind, cost in held[:30] if (name := self.game.skill(skill))]

    def _add_record(
        self,
        player: PlayerState,
        row: rows.Player,
        showings: list[rows.PlayerInMatch],
        spp_values: dict[str, int],
    ) -> None:
        record = Counter(games=sum(not each.mg and each.f_match_id > 0 for each in showings))
        for column, kind in EVENTS.items():
            if kind in spp_values:
                record[kind] += sum(getattr(each, column) for each in showings)
        player.record = dict(+record)
        earned = sum(record[kind] * worth for kind, worth in spp_values.items())
        earned += sum(each.misc for each in showings)
        if counted := [each.spp for each in self.totals.get(row.player_id, []) if each.spp is not None]:
            if sum(counted) != earned and not player.gone:
                self.spp_differences[row.player_id] = (sum(counted), earned)
            earned = sum(counted)
        # NAFLM books the SPP that a player spends as extra ones below zero.
        spent = max(0, -row.extra_spp) if self.book.advancement.mechanic == "spend_spp" else 0
        left = earned + row.extra_spp
        if left < 0 and not player.gone:
            self.overspent.append(row.player_id)
        player.spp_spent, player.spp_earned = spent, spent + max(0, left)


def spp_values(book: Ruleset, team: TeamState) -> dict[str, int]:
    """Return the SPP that each kind of event earns for this team."""
    worth = {key: each.spp for key, each in book.events.items()}
    for rule in book.rules_among(team.affiliations(book)) if team.race in book.races else []:
        worth |= rule.spp
    return worth
