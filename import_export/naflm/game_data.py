"""A dump's races, positions and skills in an edition's terms. What the edition lacks becomes a house rule."""

import difflib
import re
from collections.abc import Mapping
from typing import Any

from import_export.jobs.asking import Asker
from import_export.naflm import edition
from import_export.naflm import tables as rows
from import_export.naflm.source import Source, grouped
from import_export.naflm.values import label
from rulebook import loader
from rulebook.schema import Ruleset
from rulebook.schema.roster import Position, Profile
from rulebook.schema.ruleset import skill_name
from rulebook.text import _, gold, listing, plain

KEEP = "keep"
#: NAFLM has this special rule as a skill.
_NO_SKILL = "lowcostlinemen"
_MOST_GOLD = 10_000_000
#: A position that teams can have this many of is a lineman's.
_LINEMEN = 12


def ids_in(listed: str) -> list[int]:
    return [int(each) for each in re.findall(r"\d{1,9}", listed)[:30]]


class GameData:
    """Translates a dump's game data. Ask for all that the league uses, and then for `rules`."""

    def __init__(self, source: Source, book: Ruleset, asker: Asker) -> None:
        tables = source.tables
        self.book, self.asker = book, asker
        self.race_rows = {each.race_id: each for each in tables.races}
        self.position_rows = {each.pos_id: each for each in tables.game_data_players}
        self.rosters = grouped(self.position_rows.values(), lambda each: each.f_race_id)
        self.skill_rows = {each.id: each for each in tables.game_data_skills}
        self.keywords = {each.id: label(each.name) for each in tables.player_keywords}
        self.added: dict[str, dict[str, Any]] = {"races": {}, "skills": {}}
        self.carried_over: list[str] = []
        #: This lists each position whose profile is not the book's, with its race, its name and how it
        #: differs.
        self.differences: list[list[str]] = []
        self._races: dict[tuple[int | None, str], str] = {}
        self._profiles: dict[tuple[str, int | None, str], Profile] = {}
        self._skills: dict[str, str] = {}

    def rules(self, changes: Mapping[str, Any]) -> Ruleset:
        if self.carried_over:
            text = _("Added to the league's rules from the dump: {names}.")
            self.asker.note(text.format(names=listing(dict.fromkeys(self.carried_over))))
        return loader.parse(loader.merge(loader.document_of(self.book), {**self.added, **changes}))

    def _ask(self, what: str, name: str, choices: Mapping[str, str], can_keep: bool = True) -> str | None:
        """Ask which of the edition's things a name means, and return its key, or None to carry it over."""
        close = difflib.get_close_matches(name, choices.values(), n=3, cutoff=0.5)
        options = {KEEP: _("Carry it over as a house rule")} if can_keep else {}
        options |= {key: each for each in close for key in choices if choices[key] == each} | dict(choices)
        asked = _("{edition} has no “{name}”. What is it?").format(edition=self.book.name, name=name)
        answer = self.asker.ask(
            what,
            asked,
            options,
            KEEP if can_keep else None,
            group=_("Not in the edition"),
            help=_("Nearest: {names}.").format(names=listing(close)) if close else "",
            memory=f"naflm {what}",
        )
        if answer == KEEP:
            self.carried_over.append(name)
            return None
        # An open question holds the import up, so any choice will do for the rest of the preview.
        return answer or next(iter(choices))

    def skill(self, written: int | str) -> str:
        """Return the skill for a NAFLM id or name, or "" for what is no skill."""
        row = self.skill_rows.get(written) if isinstance(written, int) else rows.Named(name=written)
        name = label(re.sub(r"[.:]", " ", row.name)) if row else ""
        if name not in self._skills:
            name = name or _("Skill {number}").format(number=written)
            self._skills[name] = self._skills.get(name) or self._new_skill(name, row.cat if row else "")
        return self._skills[name]

    def _new_skill(self, name: str, category: str) -> str:
        if plain(name) in ("", _NO_SKILL):
            return ""
        if found := edition.skill_called(self.book, name):
            return f"{found[0].key} ({found[1]})" if found[1] else found[0].key
        choices = {key: each.name for key, each in self.book.skills.items()}
        if key := self._ask(f"skill.{plain(name)}", name, choices):
            return key
        key = label(re.sub(r"[/()]", " ", name))
        self.added["skills"][key] = {"category": category} if category in self.book.skill_categories else {}
        return key

    def race(self, team: rows.Team) -> str:
        row = self.race_rows.get(team.f_race_id) if team.f_race_id is not None else None
        name = label(row.name if row else team.f_rname) or _("Race {number}").format(number=team.f_race_id)
        if (team.f_race_id, name) not in self._races:
            self._races[team.f_race_id, name] = self._new_race(name, row)
        return self._races[team.f_race_id, name]

    def _new_race(self, name: str, row: rows.Race | None) -> str:
        if found := edition.race_called(self.book, name):
            return found.key
        roster = self.rosters.get(row.race_id, []) if row else []
        choices = {key: each.name for key, each in self.book.races.items()}
        if key := self._ask(f"race.{plain(name)}", name, choices, can_keep=bool(roster)):
            return key
        assert row
        most = min(max(each.qty for each in roster), _LINEMEN)
        positions = {_key(each): {**self._position(each), "lineman": each.qty >= most} for each in roster}
        cost = min(max(row.cost_rr, 0), _MOST_GOLD)
        self.added["races"][f"naflm-{row.race_id}"] = {
            "name": name,
            "reroll_cost": cost,
            "positions": positions,
        }
        return f"naflm-{row.race_id}"

    def profile(self, race: str, player: rows.Player) -> Profile:
        row = self.position_rows.get(player.f_pos_id) if player.f_pos_id is not None else None
        name = label(row.pos if row else player.f_pos_name)
        name = name or _("Position {number}").format(number=player.f_pos_id)
        if (race, player.f_pos_id, name) not in self._profiles:
            self._profiles[race, player.f_pos_id, name] = self._new_profile(race, name, row)
        return self._profiles[race, player.f_pos_id, name]

    def _new_profile(self, race_key: str, name: str, row: rows.Position | None) -> Profile:
        race = self.book.races.get(race_key)
        if race is None:
            positions = self.added["races"][race_key]["positions"]
            if row:
                return Position(key=_key(row), **self._position(row)).profile()
            key = next(key for key, each in positions.items() if each["lineman"])
            return Position(key=key, **{**positions[key], "name": name}).profile()
        found = edition.position_called(self.book, race, name, row)
        if found is None:
            choices = {key: each.name for key, each in race.positions.items()}
            key = self._ask(f"position.{race.key}.{plain(name)}", f"{race.name}: {name}", choices, bool(row))
            if key is None:
                assert row
                added = self.added["races"].setdefault(race.key, {"positions": {}})["positions"]
                added[_key(row)] = self._position(row)
                return Position(key=_key(row), **added[_key(row)]).profile()
            found = race.positions[key]
        return self._compared(race.name, found.profile(), row) if row else found.profile()

    def _compared(self, race: str, profile: Profile, row: rows.Position) -> Profile:
        """Return the book's profile or the dump's, asking if they differ.

        Leagues edit their game data, and books are revised, so the two can differ.
        """
        own, changes, words = self._position(row), {}, []
        if own["cost"] != profile.cost:
            changes["cost"] = own["cost"]
            words.append(f"{gold(own['cost'])} ({gold(profile.cost)})")
        for key, scale in self.book.characteristics.items():
            if (theirs := own["stats"].get(key)) != (ours := profile.stats.get(key)):
                changes["stats"] = own["stats"]
                words.append(f"{scale.name} {scale.written(theirs)} ({scale.written(ours)})")
        held, due = (
            {skill_name(each): each for each in skills} for skills in (own["skills"], profile.skills)
        )
        if self.skill_rows and held.keys() != due.keys():
            changes["skills"] = [due.get(key, each) for key, each in held.items()]
            words += [_("with {skill}").format(skill=key) for key in held if key not in due]
            words += [_("without {skill}").format(skill=key) for key in due if key not in held]
        if not changes:
            return profile
        self.differences.append([race, profile.name, listing(words)])
        options = {"dump": _("As they are in NAFLM"), "edition": _("As the edition has their positions")}
        asked = _("Some positions differ from the edition's. How do their players come in?")
        hint = _("Players who are hired later follow the edition.")
        answer = self.asker.ask("profiles", asked, options, usual="dump", help=hint, memory="naflm profiles")
        return profile.model_copy(update=changes) if answer == "dump" else profile

    def _position(self, row: rows.Position) -> dict[str, Any]:
        categories = self.book.skill_categories
        skills = [self.skill(each) for each in ids_in(row.skills) if each in self.skill_rows]
        return {
            "name": label(row.pos) or _("Position {number}").format(number=row.pos_id),
            "cost": min(max(row.cost, 0), _MOST_GOLD),
            "max": min(max(row.qty, 0), 99),
            "stats": edition.stats_of(self.book, row),
            "skills": list(dict.fromkeys(filter(None, skills))),
            "keywords": [name for each in ids_in(row.keywords) if (name := self.keywords.get(each))],
            "primary": [key for key in categories if key in row.norm],
            "secondary": [key for key in categories if key in row.doub and key not in row.norm],
        }


def _key(row: rows.Position) -> str:
    return f"naflm-{row.pos_id}"
