"""One player of a file, under the league's rules."""

import re
from collections.abc import Iterator
from dataclasses import replace

from import_export.teams.fitting import marks
from import_export.teams.fitting.unknown_names import KEEP, LEAVE_OUT, NameFinder
from import_export.teams.formats.sheet.cells import parts
from import_export.teams.formats.written import WrittenPlayer, WrittenPosition, WrittenSkill
from rulebook.messages import Term, Text, message
from rulebook.schema import Ruleset
from rulebook.schema.roster import Profile
from rulebook.schema.ruleset import skill_name
from rulebook.team.advancing import skills
from rulebook.team.drafting.roster_list import set_spp
from rulebook.team.state import Advancement, PlayerState
from rulebook.text import plain

_CAPTAIN = re.compile(r"^(team )?captain$|\((team )?captain\)", re.I)


def profile_from(finder: NameFinder, listed: WrittenPosition) -> Profile:
    """Return the profile of a position that the rules lack.

    A player carries a copy of their position, so it can live on.
    """
    rules = finder.rules

    def categories(words: list[str]) -> list[str]:
        starts = [plain(word)[:5] for word in words if plain(word)]
        return [
            key for key, each in rules.skill_categories.items() if plain(each.name).startswith((*starts,))
        ]

    known = [(finder.names.skill(name), name) for name in listed.skills]
    return Profile(
        key=f"imported_{plain(listed.name)}"[:80],
        name=listed.name[:60],
        cost=listed.cost,
        stats={key: number for key, number in listed.stats.items() if key in rules.characteristics},
        skills=[_with_parameter(skill.name, name) if skill else name for skill, name in known],
        primary=categories(listed.primary),
        secondary=categories(listed.secondary),
    )


def _with_parameter(name: str, typed: str) -> str:
    return f"{name} ({parameter}" if (parameter := typed.partition("(")[2]) else name


class PlayerBuilder:
    def __init__(self, finder: NameFinder, team: str, written: WrittenPlayer, player: PlayerState) -> None:
        self.finder, self.rules, self.team, self.written, self.player = (
            finder,
            finder.rules,
            team,
            written,
            player,
        )
        self.notes: list[Text] = []
        #: These say why the player could not have gained what the file gives.
        self.problems: list[Text] = []
        self.is_captain, self.is_journeyman = written.captain, written.is_journeyman
        self.is_dead = self.is_open = False
        #: If this is set, the file leaves open how some skill was gained.
        self.may_have_rolled = False
        self._rolls_left = list(written.rolled or [])

    @property
    def has_a_past(self) -> bool:
        player = self.player
        marked = player.advancements or player.traits or player.injuries or player.misses_next_game
        return bool(marked or player.retired or player.spp_earned or player.seasons)

    def add_injuries(self) -> None:
        for typed in self.written.injuries:
            self._add_injury(typed)

    def _add_injury(self, typed: str) -> None:
        hurt = marks.read_injury(self.rules, typed)
        if hurt is None:
            answer = self.finder.injury(typed, self.team)
            self.is_open |= answer is None
            hurt = marks.read_injury(self.rules, answer or "") or marks.WrittenInjury()
        self.player.injuries += hurt.lasting
        self.player.misses_next_game |= hurt.misses_next_game
        self.player.retired |= hurt.retired
        self.is_dead |= hurt.is_dead

    def add_skills(self, captain_skill: str | None) -> None:
        """Call it after `add_injuries`: an injury can make room for an increase."""
        listed = list(self._one_by_one())
        self.is_captain |= any(_CAPTAIN.search(each.name) for each in listed)
        own_start = self.written.listed_as.skills if self.written.listed_as else []
        starting = {self._key(name) for name in own_start}
        if self.is_captain and captain_skill:
            starting.add(captain_skill)
        for each in listed:
            if change := marks.stat_change(each.name):
                self._change_stat(each.name, *change)
            elif not _CAPTAIN.search(each.name) and self._key(each.name) not in starting:
                self._add_skill(each)
        extra = [name for name in self.written.starting_skills if not self.player.has(self._key(name))]
        for name in extra:
            self.notes.append(
                message("file_starting_skill_differs", player=self.player.mention, skill=Term(name))
            )

    def _key(self, typed: str) -> str:
        return found.key if (found := self.finder.names.skill(typed)) else skill_name(typed)

    def _one_by_one(self) -> Iterator[WrittenSkill]:
        for skill in self.written.skills:
            several = [name for piece in self._pieces(skill.name) for name in self._run_apart(piece)]
            yield from map(WrittenSkill, several) if len(several) > 1 else [replace(skill, name=several[0])]

    def _pieces(self, typed: str) -> Iterator[str]:
        """Split a cell into skills.

        What follows a bracket is another skill, and so is a skill inside one: "Catch (Block, +MA)".
        """
        for piece in re.split(r"(?<=\))\s*(?=[^\s*(])", typed):
            before, _bracket, inside = piece.rstrip(")* ").partition("(")
            inner = parts(inside)
            if inner and all(self.finder.names.skill(each) or marks.stat_change(each) for each in inner):
                yield from filter(None, [before.strip(), *inner])
            else:
                yield piece

    def _run_apart(self, typed: str) -> list[str]:
        names = self.finder.names
        return [typed] if names.skill(typed) else names.skills_run_together(typed) or [typed]

    def _change_stat(self, typed: str, key: str, steps: int) -> None:
        if steps < 0:
            self._add_injury(typed)
        elif key not in self.rules.characteristics:
            self.notes.append(message("file_skill_left_out", player=self.player.mention, skill=Term(typed)))
        else:
            for _step in range(steps):
                self._gain(f"+{key}", False)

    def _add_skill(self, written: WrittenSkill) -> None:
        rules, player = self.rules, self.player
        if not self.finder.names.skill(written.name) and marks.read_injury(rules, written.name):
            return self._add_injury(written.name)
        key = self.finder.skill(written.name, self.team)
        self.is_open |= key is None
        if key == KEEP:
            purchase = skills.purchase_for(rules, "primary")
            value = purchase.value if written.cost is None else written.cost
            player.advancements.append(
                Advancement(purchase=purchase.key, spp=0, value=value, skill=written.name)
            )
        elif key is None or key == LEAVE_OUT:
            return None
        elif rules.skills[key].category is None:
            self._add_trait(key, written.name)
        elif not player.has(key):
            self._gain(key, self._was_rolled(key, written))
        return None

    def _add_trait(self, key: str, typed: str) -> None:
        player, grudge = self.player, self.rules.casualties.getting_even
        trait = _with_parameter(self.rules.skills[key].name, typed)
        if grudge and key == grudge.trait:
            if trait not in player.skills:
                player.traits.append(trait)
        elif not player.has(key) and not (self.is_journeyman and key == "Loner"):
            player.traits.append(trait)
            self.notes.append(message("file_trait_added", player=player.mention, skill=Term(trait)))

    def _was_rolled(self, key: str, written: WrittenSkill) -> bool:
        skill = self.rules.skills[key]
        access = skills.access(self.player, skill) or "secondary"
        if self.written.rolled is not None:
            if was_rolled := access in self._rolls_left:
                self._rolls_left.remove(access)
            return was_rolled
        chosen, rolled = (
            skills.skill_value(self.rules, self.player, skills.purchase_for(self.rules, access, each), skill)
            for each in (False, True)
        )
        if written.random is None and written.cost is None:
            self.may_have_rolled |= rolled < chosen
        return bool(written.random) or written.cost == rolled != chosen

    def _gain(self, name: str, random: bool) -> None:
        gain, problem = skills.named_gain(self.rules, self.player, name, random)
        self.player.advancements.append(gain)
        if problem:
            self.problems.append(problem.text)

    def add_career(self, spp_are_earned: bool) -> None:
        """Add the player's record and SPP. `spp_are_earned` is for a heading that does not say."""
        rules, written, player = self.rules, self.written, self.player
        player.record = {k: n for k, n in written.record.items() if n and (k == "games" or k in rules.events)}
        unspent, earned, spent = written.spp_unspent, written.spp_earned, written.spp_spent
        if earned is None and (spp_are_earned or unspent is not None or spent is not None):
            earned = written.spp
        elif unspent is None:
            unspent = written.spp
        if unspent is None and earned is not None:
            unspent = max(0, earned - (spp_price(rules, player) if spent is None else spent))
        if earned is None:
            earned = self._likely_earned(unspent, spent)
            unspent = max(0, earned - spp_price(rules, player)) if unspent is None else unspent
        set_spp(rules, player, unspent or 0, earned)

    def _likely_earned(self, unspent: int | None, spent: int | None) -> int:
        if unspent is not None and spent:
            return unspent + spent
        if unspent is not None and self.rules.advancement.mechanic != "spend_spp":
            return unspent
        return sum(self.rules.events[key].spp * n for key, n in self.player.record.items() if key != "games")


def spp_price(rules: Ruleset, player: PlayerState) -> int:
    """Return what the player's advancements cost, if they were bought in the order listed."""
    prices = (rules.advancement.purchases[gain.purchase].spp for gain in player.advancements)
    return sum(steps[min(place, len(steps) - 1)] for place, steps in enumerate(prices) if steps)


def least_spp_price(rules: Ruleset, player: PlayerState) -> int:
    """Return what the player's advancements cost, if each was of the cheapest kind."""
    prices = [each.spp for each in rules.advancement.purchases.values() if each.spp]
    return sum(
        min((steps[min(place, len(steps) - 1)] for steps in prices), default=0)
        for place in range(len(player.advancements))
    )
