"""Each team as NAFLM has it today, and where that differs from the rules."""

import difflib
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from import_export.jobs.asking import Asker
from import_export.jobs.preview import PreviewTable
from import_export.naflm import tables as rows
from import_export.naflm.game_data import GameData
from import_export.naflm.players import Careers, spp_values
from import_export.naflm.source import Source, grouped
from rulebook.schema import Ruleset
from rulebook.team import value
from rulebook.team.state import PlayerState, TeamState
from rulebook.text import _, gold, listing, ngettext, signed_gold

_HIGHEST_NUMBER = 99
_MOST_STAFF = 99
_MOST_ROWS_SHOWN = 200


@dataclass
class Squad:
    """Holds one of the dump's teams, with its state under the rules."""

    row: rows.Team
    name: str
    state: TeamState
    #: These are keyed by NAFLM's id.
    players: dict[int, PlayerState] = field(default_factory=dict)


class Squads:
    """Builds the dump's teams, and compares their values with NAFLM's."""

    def __init__(self, source: Source, game: GameData, asker: Asker, player_ids: Mapping[int, str]) -> None:
        self.source, self.game, self.book, self.asker = source, game, game.book, asker
        self.careers = Careers(source, game, player_ids)
        self.special_rules = {each.id: each.name for each in source.tables.special_rules}
        self.fans_won: Counter[int] = Counter()
        for match in source.all_matches.values():
            if match.date_played:
                self.fans_won.update({match.team1_id: match.ffactor1, match.team2_id: match.ffactor2})
        members = grouped(source.players.values(), lambda each: each.owned_by_team_id)
        self.by_id = {key: self._squad(row, members.get(key, [])) for key, row in source.teams.items()}

    def _note(self, squad: Squad, text: str) -> None:
        self.asker.preview.notes.append(f"{squad.name}: {text}")

    def _squad(self, row: rows.Team, members: list[rows.Player]) -> Squad:
        book, fans = self.book, row.ff_bought + self.fans_won[row.team_id] if row.ff is None else row.ff
        staff = {
            "rerolls": row.rerolls,
            "apothecary": min(row.apothecary, 1),
            "assistant_coaches": row.ass_coaches,
            "cheerleaders": row.cheerleaders,
        }
        state = TeamState(
            race=self.game.race(row),
            treasury=max(0, row.treasury),
            fans=min(max(fans, book.fans.min), book.fans.max),
            staff={key: min(count, _MOST_STAFF) for key, count in staff.items() if count > 0},
        )
        squad = Squad(row, self.source.team_names[row.team_id], state)
        if row.treasury < 0:
            self._note(squad, _("its treasury of {gold} comes in as 0.").format(gold=gold(row.treasury)))
        if fans != state.fans:
            text = _("{fans} of {count} is outside the rules, and comes in as {new}.")
            self._note(squad, text.format(fans=book.fans.name, count=fans, new=state.fans))
        self._choose(squad)
        worth = spp_values(book, state)
        for member in members:
            player = squad.players[member.player_id] = self.careers.player(member, state, worth)
            state.players[player.id] = player
        self._settle_numbers(squad)
        return squad

    def _choose(self, squad: Squad) -> None:
        race, row = self.book.races.get(squad.state.race), squad.row
        held = [
            self.special_rules.get(each, "") for each in (row.teamleague, row.fav_rule) if each is not None
        ]
        for choice in race.choices.values() if race else []:
            options = list(choice.options)
            found = [each for name in held for each in difflib.get_close_matches(name, options, 1, 0.85)]
            if not found and row.team_id not in self.source.retired:
                answer = self.asker.ask(f"team.{row.team_id}.{choice.key}", f"{squad.name}: {choice.name}",
                    {each: each for each in options}, usual=options[0], group=_("Not in the dump"),
                    help=_("It decides which stars and inducements the team can hire."),
                    memory=f"naflm team.{row.team_id}.{choice.key}",
                )  # fmt: skip
                found = [answer] if answer else []
            squad.state.choices[choice.key] = [*found, *options][0]

    def _settle_numbers(self, squad: Squad) -> None:
        taken: set[int] = set()
        moved = []
        for player in squad.players.values():
            if player.gone:
                player.number = min(max(player.number, 0), _HIGHEST_NUMBER)
            elif player.number in taken or not 0 <= player.number <= _HIGHEST_NUMBER:
                moved.append(player)
            else:
                taken.add(player.number)
        free = [number for number in range(1, _HIGHEST_NUMBER + 1) if number not in taken]
        if len(moved) > len(free):
            self.asker.preview.problems.append(_("{team} has more than 99 players.").format(team=squad.name))
        for player, number in zip(moved, free, strict=False):
            text = _("{player} gets the number {number}.")
            self._note(squad, text.format(player=player.label, number=number))
            player.number = number

    def compare(self, rules: Ruleset) -> None:
        """Add the teams to the preview, those whose value differs from NAFLM's first."""
        lines, differing = [], 0
        for squad in self.by_id.values():
            state, theirs = squad.state, squad.row.tv
            ours = value.current_value(rules, state).total
            coach = self.source.coach_names[squad.row.owned_by_coach_id]
            line = [
                squad.name, coach, rules.races[state.race].name,
                gold(state.treasury), gold(ours), "" if theirs is None else gold(theirs),
                "" if theirs in (None, ours) else self._causes(squad, ours - (theirs or 0)),
            ]  # fmt: skip
            lines.append(line)
            differing += bool(line[-1])
        lines.sort(key=lambda line: not line[-1])
        columns = [_("Team"), _("Coach"), _("Race"), _("Treasury"), _("Current value"), _("In NAFLM")]
        self._table(_("Teams"), [*columns, _("Why they differ")], lines, always_filled=len(columns))
        if differing:
            text = ngettext(
                "The value of {count} team differs from NAFLM's. The table of teams says why.",
                "The value of {count} teams differs from NAFLM's. The table of teams says why.",
                differing,
            )
            self.asker.preview.notes.append(text.format(count=differing))
        columns = [_("Race"), _("Position"), _("In NAFLM (and in the edition)")]
        self._table(_("Positions that differ"), columns, self.game.differences)
        self._compare_spp()

    def _causes(self, squad: Squad, difference: int) -> str:
        causes = []
        for key, player in squad.players.items():
            row = self.source.players[key]
            if player.gone == "released" and not row.date_sold and not self.source.injury(row.status):
                cause, amount = _("{player} is a journeyman"), -(row.value or 0)
            elif player.is_available and row.value is not None:
                cause, amount = _("{player} is priced by the rules"), player.value - row.value
            else:
                continue
            if amount:
                causes.append(f"{cause.format(player=player.label)} ({signed_gold(amount)})")
                difference -= amount
        rest = _("the prices of staff, re-rolls, fans or cheap linemen ({amount})")
        return listing(causes + ([rest.format(amount=signed_gold(difference))] if difference else []))

    def _compare_spp(self) -> None:
        def found(key: int) -> tuple[Squad, PlayerState]:
            squad = self.by_id[self.source.players[key].owned_by_team_id]
            return squad, squad.players[key]

        lines = [
            [found(key)[0].name, found(key)[1].label, str(theirs), str(ours)]
            for key, (theirs, ours) in self.careers.spp_differences.items()
        ]
        columns = [_("Team"), _("Player"), _("In NAFLM, which stands"), _("By the rules")]
        self._table(_("SPP earned that differ"), columns, lines)
        for squad, player in map(found, self.careers.overspent):
            text = _("{player} has spent more SPP than were earned, and comes in with 0.")
            self._note(squad, text.format(player=player.label))

    def _table(self, title: str, columns: list[str], lines: list[list[str]], always_filled: int = 0) -> None:
        if always_filled and not any(any(line[always_filled:]) for line in lines):
            columns, lines = columns[:always_filled], [line[:always_filled] for line in lines]
        if len(lines) > _MOST_ROWS_SHOWN:
            title = _("{title}: the first {shown} of {count}").format(
                title=title, shown=_MOST_ROWS_SHOWN, count=len(lines)
            )
        if lines:
            self.asker.preview.tables.append(
                PreviewTable(title=title, columns=columns, rows=lines[:_MOST_ROWS_SHOWN])
            )
