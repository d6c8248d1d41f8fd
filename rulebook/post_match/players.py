"""The steps that roll once for each of some players: Getting Even, and quitting after a concession."""

from abc import abstractmethod
from collections.abc import Callable, Iterator

from rulebook.dice import RollRequest, Tray
from rulebook.errors import RuleError
from rulebook.match.pre_match.lineup import Pitch
from rulebook.match.sheet import StepInput, other
from rulebook.messages import Message, Term, message
from rulebook.post_match.step import PostMatchSide, Step
from rulebook.schema import Ruleset
from rulebook.team.effects import Change, Left, Trait
from rulebook.team.state import PlayerState
from rulebook.text import _, listing, plain


class PlayerStep(Step):
    """Rolls once for each of some players. Each roll is named by its player's id."""

    @abstractmethod
    def at_stake(self, after: PostMatchSide) -> list[PlayerState]: ...

    def _dice(self, rules: Ruleset) -> str:
        return "D6"

    def rolls(self, after: PostMatchSide) -> list[RollRequest]:
        return [
            RollRequest(player.id, player.mention, self._dice(after.rules)) for player in self.at_stake(after)
        ]

    def _struck(
        self, after: PostMatchSide, given: StepInput, tray: Tray, strikes: Callable[[PlayerState, int], bool]
    ) -> Iterator[tuple[PlayerState, bool, int | None]]:
        """Yield each player, whether it happens to them, and the die for the notes."""
        players = self.at_stake(after)
        if set(given.players or []) - {player.id for player in players}:
            wording = _("This step concerns only: {players}.").format(
                players=listing(p.label for p in players) or _("no one")
            )
            raise RuleError("impossible_outcome", wording, "players")
        if given.players is not None and tray.typed:
            raise RuleError("dice_disagree", _("Give the dice or the outcome, not both."), "players")
        for player in players:
            if given.players is None:
                die = tray.total(player.id, self._dice(after.rules))
                yield player, strikes(player, die), die
            else:
                yield player, player.id in given.players, None


def with_die(note: Message, die: int | None) -> Message:
    return note if die is None else message("remarked", text=note, remarks=die)


class GettingEvenStep(PlayerStep):
    name = "injuries"
    takes = ("players", "keywords")

    def is_used(self, rules: Ruleset) -> bool:
        return rules.casualties.getting_even is not None

    def title(self, rules: Ruleset) -> Message:
        return message("step_getting_even")

    def guide(self, after: PostMatchSide) -> str:
        rule = after.rules.casualties.getting_even
        wording = _("On {target} or more, a badly injured player gains {trait} of the kind that hurt them.")
        return wording.format(target=rule.target, trait=rule.trait) if rule else ""

    def grudges(self, after: PostMatchSide) -> dict[str, list[str]]:
        """Return the keywords that each injured player could come to hate."""
        rule, pitch = after.rules.casualties.getting_even, Pitch(after.rules, after.sheet)
        found: dict[str, list[str]] = {}
        for event in after.sheet.of_kind("casualty", other(after.side)):
            victim, causer = after.team.players.get(event.victim or ""), pitch.players.get(event.player or "")
            if not (rule and event.result and victim and causer) or victim.gone:
                continue
            new = [
                k
                for k in causer.profile.keywords or _any_keyword(after)
                if k not in rule.not_keywords and f"{rule.trait} ({k})" not in victim.skills
            ]
            if new and after.rules.casualties.results[event.result].misses_next_game:
                found[victim.id] = new
        return found

    def at_stake(self, after: PostMatchSide) -> list[PlayerState]:
        return [after.team.players[player_id] for player_id in self.grudges(after)]

    def _run(self, after: PostMatchSide, given: StepInput, tray: Tray) -> Change | None:
        rule, grudges = after.rules.casualties.getting_even, self.grudges(after)
        if rule is None or not grudges:
            return None
        change = Change(summary=self.title(after.rules))
        for player, hates, die in self._struck(after, given, tray, lambda _player, die: die >= rule.target):
            options = {plain(keyword): keyword for keyword in grudges[player.id]}
            keyword = options.get(plain(given.keywords.get(player.id) or grudges[player.id][0]))
            if keyword is None:
                wording = _("{player} can come to hate: {options}.").format(
                    player=player.label, options=listing(options.values())
                )
                raise RuleError("unknown_choice", wording, f"keywords.{player.id}")
            trait = f"{rule.trait} ({keyword})"
            if hates:
                change.effects.append(Trait(player=player.id, trait=trait))
            change.notes.append(
                with_die(
                    message(
                        "gains_grudge" if hates else "no_grudge", player=player.mention, trait=Term(trait)
                    ),
                    die,
                )
            )
        return change


def _any_keyword(after: PostMatchSide) -> list[str]:
    """Return every keyword, so that the coach can pick one off the card of a star who has none in the
    ruleset.
    """
    races = after.rules.races
    theirs = races[after.sheet.side(other(after.side)).team.race].linemen[0].keywords
    every = {
        word for race in races.values() for position in race.positions.values() for word in position.keywords
    }
    return list(dict.fromkeys([*theirs, *sorted(every)]))


class QuittingStep(PlayerStep):
    name = "quitting"
    takes = ("players",)

    def title(self, rules: Ruleset) -> Message:
        return message("step_quitting")

    def guide(self, after: PostMatchSide) -> str:
        rule = after.rules.quitting
        wording = (
            _("After a concession, a player with {spp} or more SPP quits on {roll} or less.")
            if rule.min_spp
            else _("After a concession, a player with {count} or more advancements quits on {roll} or less.")
        )
        return wording.format(count=rule.min_advancements, spp=rule.min_spp, roll=rule.up_to)

    def _dice(self, rules: Ruleset) -> str:
        return rules.quitting.dice

    def at_stake(self, after: PostMatchSide) -> list[PlayerState]:
        players = after.team.roster if after.terms.players_may_quit else []
        rule = after.rules.quitting
        return [
            p
            for p in players
            if len(p.advancements) >= rule.min_advancements and p.spp_earned >= rule.min_spp
        ]

    def _run(self, after: PostMatchSide, given: StepInput, tray: Tray) -> Change | None:
        change = Change(summary=self.title(after.rules))
        for player, quits, die in self._struck(
            after, given, tray, lambda _player, die: die <= after.rules.quitting.up_to
        ):
            if quits:
                change.effects.append(Left(player=player.id, reason="quit"))
            change.notes.append(
                with_die(message("player_quits" if quits else "player_stays", player=player.mention), die)
            )
        return change if change.notes else None
