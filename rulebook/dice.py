"""Dice, whether typed in from the table or rolled by the server."""

import hashlib
import hmac
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from pydantic import BaseModel

from rulebook.errors import RuleError
from rulebook.messages import Text
from rulebook.text import _, listing, ngettext

NOTATION = r"^([1-9])?D([1-9]\d?)(?:\+(\d{1,2}))?$"
#: These are two dice read as tens and units, with the sides of each.
_DIGITS = {"D66": (6, 6), "D68": (6, 8)}

#: This begins a seed that has replaced the one that made the earlier rolls, as when a league has changed
#: sites.
SUCCESSOR = "+"

TypedDice = Mapping[str, Sequence[int]]
#: A roller gives the face of one die from the roll's name, the die's place in that roll and its sides.
Roller = Callable[[str, int, int], int]


@dataclass(frozen=True)
class Dice:
    """Describes a dice expression, such as 2D6+1."""

    count: int
    sides: int
    bonus: int = 0
    #: These are the sides of the first die, where it gives the tens.
    tens: int = 0

    @classmethod
    def parse(cls, notation: str) -> "Dice":
        if notation in _DIGITS:
            return cls(2, _DIGITS[notation][1], tens=_DIGITS[notation][0])
        found = re.match(NOTATION, notation)
        if not found:
            raise ValueError(f"{notation!r} is not dice notation such as D6 or 2D3+1")
        return cls(int(found[1] or 1), int(found[2]), int(found[3] or 0))

    @property
    def totals(self) -> Sequence[int]:
        if self.tens:
            return [10 * ten + unit for ten in range(1, self.tens + 1) for unit in range(1, self.sides + 1)]
        return range(self.count + self.bonus, self.count * self.sides + self.bonus + 1)

    def total(self, faces: Sequence[int]) -> int:
        return 10 * faces[0] + faces[1] if self.tens else sum(faces) + self.bonus

    def sides_at(self, place: int) -> int:
        return self.tens if self.tens and place % 2 == 0 else self.sides


@dataclass(frozen=True)
class RollRequest:
    """Describes a roll that a step may need, so that a form or an API client can ask for it."""

    name: str
    label: Text
    dice: str

    def fits(self, faces: Sequence[int]) -> bool:
        """Return whether these are one throw of its dice."""
        dice = Dice.parse(self.dice)
        return len(faces) == dice.count and all(
            face <= dice.sides_at(place) for place, face in enumerate(faces)
        )


class Rolls(BaseModel):
    """Records the dice that a step used."""

    faces: dict[str, list[int]] = {}
    by_server: list[str] = []

    @property
    def typed(self) -> dict[str, list[int]]:
        return {name: faces for name, faces in self.faces.items() if name not in self.by_server}


def seeded_roller(seed: str, scope: str) -> Roller:
    """Return a roller whose dice follow from a secret seed, so that asking again never gives a
    different die.
    """

    def roll(name: str, place: int, sides: int) -> int:
        digest = hmac.digest(seed.encode(), f"{scope}/{name}/{place}".encode(), hashlib.sha256)
        return int.from_bytes(digest) % sides + 1

    return roll


class RollNeeded(RuleError):
    """A step came to a roll that was not typed in, and the server was not asked to make it."""

    def __init__(self, name: str, notation: str) -> None:
        super().__init__("dice_needed", _("This needs a {dice} roll.").format(dice=notation), f"dice.{name}")
        self.name = name


class Tray:
    """Hands out the dice of named rolls: the typed ones where there are any, else the roller's."""

    def __init__(
        self, typed: TypedDice | None = None, roller: Roller | None = None, replayed: Iterable[str] = ()
    ) -> None:
        #: The server made these rolls earlier, although their faces are now typed in.
        self.replayed = set(replayed)
        self.typed = {name: list(faces) for name, faces in (typed or {}).items() if faces}
        self.roller = roller
        self.used: dict[str, list[int]] = {}

    def record(self) -> Rolls:
        """Return what was thrown, once the step is over."""
        self._check_nothing_left_over()
        by_server = [name for name in self.used if name not in self.typed or name in self.replayed]
        return Rolls(faces=self.used, by_server=by_server)

    def accept(self, requests: Iterable[RollRequest]) -> None:
        """Refuse dice for a roll that the step does not have, and faces that its dice do not have."""
        known = {request.name: request for request in requests}
        for name, faces in self.typed.items():
            if name not in known:
                message = _("There is no roll called “{name}” here. The rolls are: {names}.")
                raise RuleError(
                    "unknown_roll", message.format(name=name, names=listing(known) or _("none")), "dice"
                )
            dice = Dice.parse(known[name].dice)
            if dice.tens:
                # A D68 may be given as it is read: 63 is a 6 and a 3.
                faces[:] = [part for face in faces for part in (divmod(face, 10) if face > 10 else [face])]
            for place, face in enumerate(faces):
                self._check_face(name, face, dice.sides_at(place))

    def faces(self, name: str, notation: str) -> list[int]:
        """Throw the dice once. Asking again under the same name gives the next dice: a re-roll."""
        dice = Dice.parse(notation)
        used = self.used.setdefault(name, [])
        thrown = [self._face(name, len(used) + offset, dice, notation) for offset in range(dice.count)]
        used.extend(thrown)
        return thrown

    def total(self, name: str, notation: str) -> int:
        return Dice.parse(notation).total(self.faces(name, notation))

    def has_run_out(self, name: str) -> bool:
        return name in self.typed and len(self.used.get(name, [])) >= len(self.typed[name])

    def _check_nothing_left_over(self) -> None:
        """Refuse surplus faces.

        Two faces for a one-die roll are a slip that must not be read as the first of them.
        """
        for name, used in self.used.items():
            if len(self.typed.get(name, used)) > len(used):
                message = ngettext(
                    "This roll takes {needed} die, not {given}.",
                    "This roll takes {needed} dice, not {given}.",
                    len(used),
                )
                raise RuleError(
                    "too_many_dice",
                    message.format(needed=len(used), given=len(self.typed[name])),
                    f"dice.{name}",
                )

    def _face(self, name: str, place: int, dice: Dice, notation: str) -> int:
        if name not in self.typed and self.roller is not None:
            return self.roller(name, place, dice.sides_at(place))
        typed = self.typed.get(name, [])
        if not typed:
            raise RollNeeded(name, notation)
        if place >= len(typed):
            message = _("This roll needs another die: it is {dice}, and each die is entered by itself.")
            raise RuleError("dice_needed", message.format(dice=notation), f"dice.{name}")
        self._check_face(name, typed[place], dice.sides_at(place))
        return typed[place]

    @staticmethod
    def _check_face(name: str, face: int, sides: int) -> None:
        if not 1 <= face <= sides:
            message = _("A D{sides} shows 1 to {sides}, not {face}.").format(sides=sides, face=face)
            raise RuleError("impossible_die", message, f"dice.{name}")


class DiceRoller:
    """Rolls the server's dice for one match or team. It remembers what it rolled, and that stands."""

    def __init__(
        self, seed: str, rolled: dict[str, list[int]] | None = None, may_overrule: bool = False
    ) -> None:
        self.seed = seed
        self.rolled = dict(rolled or {})
        self.may_overrule = may_overrule

    def has_rolled(self, scope: str) -> bool:
        return any(name.startswith(f"{scope}/") for name in self.rolled)

    def tray(self, scope: str, typed: TypedDice, roll: bool = True) -> Tray:
        """Return the dice for one step. Without `roll`, a roll that was not typed in raises `RollNeeded`."""
        replayed = []
        for name, faces in typed.items():
            earlier = self.rolled.get(f"{scope}/{name}")
            if earlier and faces and earlier[: len(faces)] == list(faces)[: len(earlier)]:
                replayed.append(name)
            elif earlier and faces and not self.may_overrule:
                message = _(
                    "The server has already rolled {faces} for this. Only a commissioner can overrule it."
                )
                raise RuleError("already_rolled", message.format(faces=listing(earlier)), f"dice.{name}")
        seeded = seeded_roller(self.seed, scope)

        def remembering(name: str, place: int, sides: int) -> int:
            made = self.rolled.get(f"{scope}/{name}", [])
            if self.seed.startswith(SUCCESSOR) and place < len(made) and made[place] <= sides:
                return made[place]
            face = seeded(name, place, sides)
            self.rolled[f"{scope}/{name}"] = [*made[:place], face]
            return face

        return Tray(typed, remembering if roll else None, replayed)
