"""Which of a competition's games can go to the NAF, and why the others cannot."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from competitions.models import Competition, Stage
from import_export.exports.games import ExportedGame, GameSide, games_in, race_name
from import_export.exports.naf_file import GOLD_PER_RATING_POINT, NafGame, PlayerRecord, naf_race, naf_xml
from leagues.models import League, Member
from matches.models import Match
from rulebook.errors import WrongMoment
from rulebook.text import listing


@dataclass
class Upload:
    """Holds one competition's games for the NAF, and counts those that are left out."""

    competition: Competition
    #: A team whose value on the day is not known gets this rating.
    usual_rating: int
    games: list[NafGame] = field(default_factory=list)
    #: This counts the games that are left out, each under the first cause that applies.
    left_out: Counter[str] = field(default_factory=Counter)
    #: This counts the games of each coach who has no NAF number.
    unnumbered: Counter[Member] = field(default_factory=Counter)
    teams_of_unknown_races: set[str] = field(default_factory=set)
    games_without_values: int = 0

    @property
    def total(self) -> int:
        return len(self.games) + self.left_out.total()

    @property
    def coaches_without_numbers(self) -> list[Member]:
        return sorted(self.unnumbered, key=lambda coach: (coach.name.casefold(), coach.pk))

    @property
    def notes(self) -> list[str]:
        sentences = []
        if count := self.left_out["no_number"]:
            sentence = ngettext(
                "{count} game is left out for want of a NAF number: {names}.",
                "{count} games are left out for want of a NAF number: {names}.",
                count,
            )
            sentences.append(sentence.format(count=count, names=listing(self.coaches_without_numbers)))
        if count := self.left_out["unknown_race"]:
            sentence = ngettext(
                "{count} game is left out for a race that the NAF does not list: {names}.",
                "{count} games are left out for a race that the NAF does not list: {names}.",
                count,
            )
            sentences.append(sentence.format(count=count, names=listing(sorted(self.teams_of_unknown_races))))
        if count := self.left_out["not_played"]:
            sentence = ngettext(
                "{count} result is left out, because the game was not played.",
                "{count} results are left out, because the games were not played.",
                count,
            )
            sentences.append(sentence.format(count=count))
        if count := self.left_out["same_coach"]:
            sentence = ngettext(
                "{count} game is left out, because both sides have the same NAF number.",
                "{count} games are left out, because both sides have the same NAF number.",
                count,
            )
            sentences.append(sentence.format(count=count))
        if count := self.games_without_values:
            sentence = ngettext(
                "{count} game lacks a team value, so the file gives a new team's rating, {rating}.",
                "{count} games lack a team value, so the file gives a new team's rating, {rating}.",
                count,
            )
            sentences.append(sentence.format(count=count, rating=self.usual_rating))
        return sentences

    def xml(self, organiser: str) -> bytes:
        if not self.games:
            causes = self.notes or [_("{name} has no confirmed result yet.").format(name=self.competition)]
            raise WrongMoment("no_games", " ".join([_("The NAF's file would have no games."), *causes]))
        return naf_xml(organiser, self.games)


def uploads_for(league: League, competitions: Sequence[Competition]) -> list[Upload]:
    """Return an upload for each competition. Friendlies are no part of a competition."""
    matches = league.matches.filter(
        status=Match.Status.CONFIRMED, is_friendly=False, fixture__stage__competition__in=competitions
    )
    games = games_in(matches)
    sorter = _Sorter(league)
    uploads = {each.pk: Upload(each, sorter.usual_value // GOLD_PER_RATING_POINT) for each in competitions}
    stages = Stage.objects.filter(competition__in=competitions).values_list("pk", "competition")
    by_stage: dict[int | None, Upload] = {stage: uploads[competition] for stage, competition in stages}
    for game in games:
        sorter.add(by_stage[game.stage_id], game)
    return list(uploads.values())


class _Sorter:
    def __init__(self, league: League) -> None:
        self.zone, self.rules, self.coaches = league.zone, league.rules, league.members.in_bulk()
        self.races = {key: name for key, race in self.rules.races.items() if (name := naf_race(race))}
        self.usual_value = self.rules.draft.budget

    def add(self, upload: Upload, game: ExportedGame) -> None:
        sides = (game.home, game.away)
        home, away = (self.coaches[side.coach_id] for side in sides)
        if not game.was_played:
            upload.left_out["not_played"] += 1
        elif unnumbered := {coach for coach in (home, away) if not coach.naf_number}:
            upload.left_out["no_number"] += 1
            upload.unnumbered.update(unnumbered)
        elif home.naf_number == away.naf_number:
            upload.left_out["same_coach"] += 1
        elif unknown := [side for side in sides if side.race not in self.races]:
            upload.left_out["unknown_race"] += 1
            upload.teams_of_unknown_races.update(map(self._with_race, unknown))
        else:
            upload.games.append(NafGame(game.played_at.astimezone(self.zone), list(map(self._record, sides))))
            if not all(side.value for side in sides):
                upload.games_without_values += 1

    def _with_race(self, side: GameSide) -> str:
        return f"{side.team} ({race_name(self.rules, side.race) or _('no race')})"

    def _record(self, side: GameSide) -> PlayerRecord:
        coach = self.coaches[side.coach_id]
        return PlayerRecord(
            name=coach.naf_name or coach.name,
            number=coach.naf_number or 0,
            race=self.races[side.race],
            value=side.value or self.usual_value,
            touchdowns=side.touchdowns,
            casualties=side.all_casualties,
        )
