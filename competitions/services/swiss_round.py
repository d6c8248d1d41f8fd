"""Mending a Swiss round when a team comes or goes. Callers hold the league's lock."""

from django.db.models import QuerySet

from competitions import queries
from competitions.models import Bye, Entrant, Stage, by_team
from competitions.services import booking
from leagues.access import Access
from leagues.models import Notice
from leagues.services.notices import announce
from matches.models import Match
from matches.services.common import log, tell
from rulebook.messages import message


class SwissRound:
    """Mends the latest round of a Swiss stage.

    Earlier rounds stand, since the later ones were paired from them.
    """

    def __init__(self, access: Access, stage: Stage) -> None:
        self.access, self.stage = access, stage
        # A drop-out may have taken the round's only fixture away.
        removed = [fixture["round"] for each in stage.entrants.all() for fixture in each.removed_fixtures]
        self.number = max([queries.last_round(stage), *removed])

    def pair_or_give_bye(self, entrant: Entrant, instead_of: Entrant | None = None) -> None:
        """Find a new opponent for a team that has lost its own, or else give it a bye."""
        if not self._pair(entrant, self._without_a_game()):
            entrant.byes.create(round=self.number, instead_of=instead_of)

    def take_in(self, entrant: Entrant) -> None:
        """Give a team that enters, or comes back, its old game, or else one against a team that has none."""
        places = by_team(self.stage.entrants.select_related("team"))
        for number, home, away in entrant.fixtures_to_restore(places):
            if number == self.number and self._restore(home, away, places):
                return
        free = self._without_a_game()
        if self.number and entrant in free and not self._byes().filter(entrant=entrant).exists():
            if all(match.is_confirmed for match in self._matches()):
                free = [bye.entrant for bye in self._byes().filter(instead_of=entrant) if bye.entrant in free]
            self._pair(entrant, free)

    def _restore(self, home: Entrant, away: Entrant, places: dict[int, Entrant]) -> bool:
        """Put a removed game back, and return whether that worked.

        A game that the opponent has got in its place goes, unless it has begun.
        """
        in_the_way = [match for match in self._matches() if {home, away} & self._teams(match, places)]
        if any(match.has_begun for match in in_the_way):
            return False
        left_over = {each for match in in_the_way for each in self._teams(match, places)} - {home, away}
        for match in in_the_way:
            text = message("fixture_called_off", match=str(match))
            log(self.access, match, text)
            announce(self.access, Notice.Kind.FIXTURES, text, self.stage.get_absolute_url(), match.coach_ids)
            booking.remove(match)
        self._book(home, away)
        for each in left_over:
            if not each.left_at:
                self.pair_or_give_bye(each)
        return True

    def _pair(self, entrant: Entrant, free: list[Entrant]) -> bool:
        """Pair the team with a free one, and return whether that worked.

        There is a rematch only where the team would otherwise get a second bye.
        """
        played = queries.fixtures_of(self.stage).filter(sides__team__in=entrant.team_ids)
        met = {side.team_id for match in played for side in match.both_sides}
        others = [each for each in free if each != entrant]
        new = [each for each in others if met.isdisjoint(each.team_ids)]
        if not (options := new or (others if entrant.byes.exists() else [])):
            return False
        with_a_bye = set(self._byes().values_list("entrant", flat=True))
        self._book(min(options, key=lambda each: each.pk in with_a_bye), entrant)
        return True

    def _book(self, home: Entrant, away: Entrant) -> None:
        self._byes().filter(entrant__in=[home, away]).delete()
        (match,) = booking.book(
            self.access, self.stage, [booking.PlannedFixture(home.team, away.team, self.number)]
        )
        text = message("fixture_booked", occasion=match.occasion, match=str(match))
        log(self.access, match, text)
        tell(self.access, match, Notice.Kind.FIXTURES, text)

    def _without_a_game(self) -> list[Entrant]:
        playing = {side.team_id for match in self._matches() for side in match.both_sides}
        present = self.stage.entrants.filter(left_at=None).select_related("team")
        return [each for each in present if playing.isdisjoint(each.team_ids)]

    def _matches(self) -> list[Match]:
        return list(queries.fixtures_of(self.stage).filter(round=self.number))

    def _byes(self) -> QuerySet[Bye]:
        return Bye.objects.filter(entrant__stage=self.stage, round=self.number)

    @staticmethod
    def _teams(match: Match, places: dict[int, Entrant]) -> set[Entrant]:
        return {places[side.team_id] for side in match.both_sides}
