"""Sorting a file's rows into the games that are new, changed, unchanged and gone."""

from collections import Counter, defaultdict
from datetime import timedelta

from django.utils.translation import gettext as _

from competitions.models import Bye, Stage
from competitions.services import history
from import_export.jobs.asking import Asker
from import_export.results import repeats
from import_export.results.changes import Changes, Row
from import_export.results.games import in_gold
from import_export.results.known import KnownMatch
from import_export.results.matching import Matching
from import_export.results.names import LONGEST_NAME, label_key
from import_export.results.places import Places
from leagues.models import League
from matches.models import Match
from rulebook.house.comparison import PLACEHOLDER_RACE
from rulebook.match.past import MOST_OF_A_KIND


class Sorter:
    """Fills in the games, the fixtures and the vanished games of `changes`."""

    def __init__(self, league: League, places: Places, changes: Changes, asker: Asker, goes_on: bool) -> None:
        self.places, self.changes, self.asker, self.goes_on = places, changes, asker, goes_on
        self.stages: dict[int | None, Stage] = {stage.pk: stage for stage in places.stages.values()}
        self.matching, self.last_day = Matching(changes.known), league.today + timedelta(1)
        #: This counts the games that are left out, by the note that says why.
        self.left_out: Counter[str] = Counter()

    def sort(self, rows: list[Row]) -> None:
        self.matching.pair_the_same(rows)
        repeated = repeats.to_leave_out(rows, self.asker, settled=self.matching.twins)
        rows = [row for row in rows if row not in repeated]
        self.matching.pair_the_changed(rows)
        in_doubt, emptied = [], []
        for row in rows:
            twin = self.matching.twins.get(row)
            if twin is None:
                self._add(row)
            elif not row.score and twin.follows_file and twin.stage_id in self.matching.copied:
                emptied.append(twin)
            elif not row.score or not self._differs(row, twin):
                self.left_out[_("Games that the league has already are left out: {count}.")] += 1
            elif not twin.score:
                self._fill(row, twin)
            elif twin.follows_file and self.matching.is_sure(row):
                self._accept(row, twin)
            else:
                in_doubt.append(row)
        self._ask_about_differing(in_doubt)
        self._ask_about_vanished(rows, emptied)
        for note, count in self.left_out.items():
            self.asker.note(note.format(count=count))

    def sort_byes(self, byes: list[Row]) -> None:
        """Sort the file's byes into new and vanished ones. A stage that was drawn here has its own."""
        imported = self.places.imported_stages
        spare: defaultdict[tuple[int | None, str], list[Bye]] = defaultdict(list)
        for bye in Bye.objects.filter(entrant__stage__in=imported).select_related("entrant__team"):
            spare[bye.entrant.stage_id, bye.entrant.team.name].append(bye)
        for row in byes:
            own = spare[row.stage_id, row.home]
            twin = next((bye for bye in own if bye.round == (row.round or 1)), None)
            if twin:
                own.remove(twin)
            elif row.stage_id in {None, *imported} and row.game.apart != "play_off":
                self.changes.byes.append(row)
        gone = [bye for (stage, _team), own in spare.items() if stage in self.matching.copied for bye in own]
        case = _("{team} has one in round {number}.")
        cases = {f"bye {bye.pk}": case.format(team=bye.entrant.team.name, number=bye.round) for bye in gone}
        label = _("What of a bye that the file no longer has?")
        answers = self.asker.ask_for_all("byes", label, _to_remove_or_keep(), cases)
        self.changes.vanished_byes = [bye.pk for bye in gone if answers[f"bye {bye.pk}"] == "remove"]

    def _differs(self, row: Row, twin: KnownMatch) -> bool:
        if not twin.follows_file:
            # It was reported or corrected here. What the file has said all along is no news.
            return row.result not in (twin.result, twin.stored and twin.stored.result)
        if row.result != twin.result:
            return True
        _take_over(row, twin)
        is_moved = (
            twin.is_imported and twin.stage_id in self.matching.copied and row.stage_id != twin.stage_id
        )
        has_other_round = row.round != twin.round or (
            twin.source and not row.round and label_key(row.game.round) != label_key(twin.game.round)
        )
        has_other_time = row.day != twin.day or (twin.is_imported and has_other_round)
        return bool(is_moved or has_other_time) or any(_differs_for(team, row, twin) for team in row.teams)

    def _add(self, row: Row) -> None:
        if row.score:
            self._accept(row)
            return
        options = {"leave": _("Leave it out"), "schedule": _("Add it as a fixture")}
        label, usual = _("What of a game with no score?"), "schedule" if self.goes_on else "leave"
        season = self.places.season(row.place)
        if (season and season.is_finished) or self._choice("unplayed", label, options, usual) != "schedule":
            self.left_out[_("Games with no score are left out: {count}.")] += 1
        elif self._is_sound(row):
            self.changes.fixtures.append(row)

    def _choice(self, key: str, label: str, options: dict[str, str], usual: str) -> str | None:
        return self.asker.ask(key, label, options, usual, memory=key)

    def _fill(self, row: Row, twin: KnownMatch) -> None:
        stage = self.stages.get(twin.stage_id)
        if twin.status != Match.Status.SCHEDULED or not stage or stage.format == "ladder":
            cause = _("{game} is left out, as its match here is under way, or is a friendly or on a ladder")
            self.asker.note(row.game.about(cause.format(game=row)))
            return
        options = {
            "fill": _("Give it the result, with no change to the rosters"),
            "leave": _("Leave it to be reported"),
        }
        if self._choice("fixtures", _("What of a game that is a fixture here?"), options, "fill") == "fill":
            self._accept(row, twin)
        else:
            self.left_out[_("Games that are fixtures here are left out: {count}.")] += 1

    def _accept(self, row: Row, twin: KnownMatch | None = None) -> None:
        if twin and twin.score:
            _take_over(row, twin)
        if twin and (not twin.is_imported or twin.stage_id not in self.matching.copied):
            row.stage_id = twin.stage_id
            row.place = next(
                place for place, stage in self.places.stages.items() if stage.pk == twin.stage_id
            )
        row.twin = twin
        if self._is_sound(row):
            self.changes.games.append(row)

    def _is_sound(self, row: Row) -> bool:
        stage, cause = self.stages.get(row.stage_id), ""
        counts = [count or 0 for side in row.game.sides for count in (side.touchdowns, side.casualties)]
        if row.home == row.away:
            cause = _("{team} cannot play itself").format(team=row.home[:LONGEST_NAME])
        elif max(map(len, row.teams)) > LONGEST_NAME:
            cause = _("a team's name has {limit} characters at most").format(limit=LONGEST_NAME)
        elif max(counts) > MOST_OF_A_KIND:
            cause = _("a side has {limit} touchdowns or casualties at most").format(limit=MOST_OF_A_KIND)
        elif row.score and row.day and row.day > self.last_day:
            cause = _("it has a score, but its date, {day}, is still to come").format(day=row.day)
        elif (
            not row.twin
            and stage
            and not history.takes_history(stage)
            and stage.pk not in self.places.imported_stages
        ):
            cause = _("{stage} arranges its own games, and this is none of them yet").format(
                stage=stage.title
            )
        if cause:
            self.asker.problem(row.game.about(cause))
        return not cause

    def _ask_about_differing(self, rows: list[Row]) -> None:
        twins = self.matching.twins
        memories = {row: f"differing {twins[row].id} {row.score} {row.round} {row.day}" for row in rows}
        cause = _("{game} is here as {known}")
        cases = {
            memories[row]: row.game.about(cause.format(game=row, known=_in_full(twins[row]))) for row in rows
        }
        options = {"keep": _("Keep the league's game"), "add": _("Add it as a further game")}
        if any(twins[row].follows_file for row in rows):
            options["update"] = _("Change the league's game, if it came from a file")
        label = _("What of a game that is here with another score or time?")
        answers = self.asker.ask_for_all("differing", label, options, cases)
        for row in rows:
            if answers[memories[row]] == "add":
                self._accept(row)
            elif answers[memories[row]] == "update" and twins[row].follows_file:
                self._accept(row, twins[row])
            else:
                self.left_out[_("Games that the league has otherwise are left out: {count}.")] += 1

    def _ask_about_vanished(self, rows: list[Row], emptied: list[KnownMatch]) -> None:
        stages = self.matching.stages_met()
        # A copy of a sheet may have lost all of a season's play-offs.
        copies = {(row.season, row.game.source) for row in rows if row.stage_id in self.matching.copied}
        stages |= {
            each.stage_id
            for each in self.changes.known
            if each.source and each.source.apart == "play_off" and (each.season, each.source.source) in copies
        }
        gone = [
            each for each in self.changes.known if each.stage_id in stages and each not in self.matching.taken
        ]
        # Other tools' files often hold a single game each, so only a sheet can lose one.
        memories = {
            match: f"vanished {match.id}"
            for match in emptied + gone
            if match.follows_file and match.is_recorded and not match.game.source_id
        }
        cases = {memory: f"{_in_full(match)}." for match, memory in memories.items()}
        label = _("What of an imported game that the file no longer has?")
        answers = self.asker.ask_for_all("vanished", label, _to_remove_or_keep(), cases)
        self.changes.vanished = [match for match, memory in memories.items() if answers[memory] == "remove"]


def _to_remove_or_keep() -> dict[str, str]:
    return {"remove": _("Remove it from the league"), "keep": _("Keep it")}


def _in_full(match: KnownMatch) -> str:
    stored = match.stored or match
    when = ", ".join(
        filter(None, (stored.game.season, match.game.round and _round_name(match), str(match.day or "")))
    )
    return f"{stored} ({when})"


def _round_name(match: KnownMatch) -> str:
    return _("round {number}").format(number=match.round) if match.round else match.game.round


def _take_over(row: Row, twin: KnownMatch) -> None:
    """Fill in what a row leaves blank from the match that it updates."""
    row.game.day, row.game.round = row.day or twin.day, row.game.round or twin.game.round
    row.game.is_the_final = twin.game.is_the_final
    for team in row.sides.keys() & twin.sides.keys():
        side, old = row.sides[team], twin.sides[team]
        side.casualties = old.casualties if side.casualties is None else side.casualties
        side.value, side.counters = side.value or old.value, old.counters | side.counters
        if not (side.players or side.deeds):
            side.players, side.deeds, side.suffered = old.players, old.deeds, old.suffered
        side.won |= old.won and row.result == twin.result and not row.sides[row.opponent_of(team)].won
        row.coaches.setdefault(team, twin.coaches[team])
        if row.races.get(team, PLACEHOLDER_RACE) == PLACEHOLDER_RACE:
            row.races[team] = twin.races[team]
        if not twin.source:
            # The points that it was given then were not kept with it.
            old.bonus = side.bonus


def _differs_for(team: str, row: Row, twin: KnownMatch) -> bool:
    def facts(game: Row | KnownMatch) -> tuple[object, ...]:
        side = game.sides[team]
        figures = side.casualties or 0, in_gold(side.value), side.bonus, side.counters
        of_players = side.players, side.deeds, side.suffered
        outcome = side.gave_up, side.forfeited, game.winner
        return figures, of_players, outcome, game.coaches[team], game.races[team]

    return facts(row) != facts(twin)
