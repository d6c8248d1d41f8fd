"""Results from spreadsheets. A repeat adds only the games that are new."""

from collections import Counter, defaultdict
from datetime import timedelta

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from competitions.models import Entrant, Stage
from competitions.services import history
from competitions.services.stages import MAX_STAGES
from import_export.jobs.asking import Asker
from import_export.jobs.importer import Importer, Job, Plan
from import_export.results import repeats
from import_export.results.formats.reading import read_results
from import_export.results.games import FileGame, FileResults
from import_export.results.matching import Known, known_in, meeting_of, pair_off
from import_export.results.names import name_key, team_key
from import_export.results.places import Place, Places
from import_export.results.preview_tables import tables, worded
from import_export.results.saving import Addition, Additions, in_gold, save
from import_export.results.team_names import LONGEST_NAME, Teams, tidy
from leagues.models import League
from matches.models import Match
from rulebook.season.formats import MAX_TEAMS

MAX_NEW_STAGES = 1000
MAX_NEW_TEAMS = 10_000


def plan(job: Job) -> Plan[Additions] | None:
    scores = read_results(job.files, job.asker)
    return Plan(_Planner(job.into.league, scores, job.asker).new) if job.asker.preview.is_ready else None


RESULTS = Importer(gettext_lazy("Results"), False, lambda files: True, plan, save)


class _Planner:
    def __init__(self, league: League, scores: FileResults, asker: Asker) -> None:
        self.league, self.scores, self.asker, self.preview = league, scores, asker, asker.preview
        self.known = known_in(league)
        self.new = Additions(self.known)
        self.teams, self.places = Teams(league, scores, self.known, asker), Places(league, asker)
        self.stages: dict[int | None, Stage] = {stage.pk: stage for stage in self.places.stages.values()}
        #: How many games, by the note that says why.
        self.left_out: Counter[str] = Counter()
        #: A note for each game that the league has with another score.
        self.differing: list[str] = []
        self.last_day = league.today + timedelta(1)
        rows = [
            meeting_of(game, *(self.teams.name(side.team) for side in game.sides)) for game in scores.games
        ]
        self.places.name_seasons(scores.games, rows, self.known)
        wanted = [
            Addition(game, row, self.places.of(game)) for game, row in zip(scores.games, rows, strict=True)
        ]
        renamed = self.places.renamed([each.place for each in wanted], rows, self.known)
        for each in wanted:
            each.place = renamed.get(each.place, each.place)
            stage = self.places.stage(each.place)
            each.row.season, each.row.stage_id = team_key(each.place.season), stage.pk if stage else None
        twins = pair_off(rows, self.known)
        for each in wanted:
            self._sort(each, twins.get(each.row))
        self._ask_about_repeats()
        self._enter_listed_teams(wanted)
        self._sum_up()

    def _sort(self, each: Addition, twin: Known | None) -> None:
        if twin and (twin.result == each.row.result or not each.row.score):
            self.left_out[_("Games that the league has already are left out: {count}.")] += 1
        elif twin and not twin.score:
            self._fill(each, twin)
        elif twin and not self._is_a_further_game(each, twin):
            return
        elif not each.row.score:
            self._schedule(each)
        elif self._is_sound(each):
            self.new.games.append(each)

    def _choice(self, key: str, label: str, options: dict[str, str]) -> str | None:
        """The first option is the usual one."""
        return self.asker.ask(key, label, options, next(iter(options)))

    def _is_a_further_game(self, each: Addition, twin: Known) -> bool:
        options = {"keep": _("Keep the league's score"), "add": _("Add it as a further game")}
        if self._choice("differing", _("What of a game that is here with another score?"), options) == "add":
            return True
        cause = _("{game} is left out, as the league has it as {known}")
        known = "{} {}–{} {}".format(twin.home, *twin.score or (), twin.away)
        self.differing.append(each.game.about(cause.format(game=worded(each), known=known)))
        return False

    def _fill(self, each: Addition, twin: Known) -> None:
        stage = self.stages.get(twin.stage_id)
        if twin.status != Match.Status.SCHEDULED or not stage or not history.takes_history(stage):
            cause = _("{game} is left out, as its match here is under way, or is in a knock-out or a ladder")
            self.preview.notes.append(each.game.about(cause.format(game=worded(each))))
            return
        options = {
            "fill": _("Give it the result, with no change to the rosters"),
            "leave": _("Leave it to be reported"),
        }
        if self._choice("fixtures", _("What of a game that is a fixture here?"), options) != "fill":
            self.left_out[_("Games that are fixtures here are left out: {count}.")] += 1
            return
        each.fills = twin
        if self._is_sound(each):
            self.new.games.append(each)

    def _schedule(self, each: Addition) -> None:
        options = {"leave": _("Leave it out"), "schedule": _("Add it as a fixture")}
        season = self.places.season(each.place)
        may_add = not (season and season.is_finished)
        if not may_add or self._choice("unplayed", _("What of a game with no score?"), options) != "schedule":
            self.left_out[_("Games with no score are left out: {count}.")] += 1
        elif self._is_sound(each):
            self.new.fixtures.append(each)

    def _is_sound(self, each: Addition) -> bool:
        stage = None if each.fills else self.places.stage(each.place)
        cause = _fault(each.game)
        if each.row.home == each.row.away:
            cause = _("{team} cannot play itself").format(team=each.row.home[:LONGEST_NAME])
        elif each.row.score and each.game.day and each.game.day > self.last_day:
            cause = _("it has a score, but its date, {day}, is still to come").format(day=each.game.day)
        elif stage and not history.takes_history(stage):
            cause = _("{stage} arranges its own games, and this is none of them").format(stage=stage.title)
        if cause:
            self.preview.problems.append(each.game.about(cause))
        return not cause

    def _ask_about_repeats(self) -> None:
        """Only about those that would be added."""
        new = self.new
        added = {id(each.game) for each in new.games + new.fixtures}
        found = repeats.found_in(self.scores.games, self.teams.name)
        left_out = repeats.to_leave_out(self.asker, [pair for pair in found if id(pair[0]) in added])
        new.games = [each for each in new.games if id(each.game) not in left_out]
        new.fixtures = [each for each in new.fixtures if id(each.game) not in left_out]

    def _enter_listed_teams(self, wanted: list[Addition]) -> None:
        listed = [team for team in self.scores.teams if team.season and len(team.name) <= LONGEST_NAME]
        entrants = (
            Entrant.objects.filter(stage__season__league=self.league) if listed else Entrant.objects.none()
        )
        entered = {
            (team_key(s), team) for s, team in entrants.values_list("stage__season__name", "team__name")
        }
        entered |= {(each.row.season, team) for each in self.new.games for team in each.row.teams}
        main = {each.row.season: each.place for each in reversed(wanted) if not each.game.apart}
        for team in listed:
            season, name = team_key(team.season), self.teams.name(team.name)
            stage = self.places.stage(main[season]) if season in main else None
            if season in main and (season, name) not in entered and (not stage or stage.format == "open"):
                entered.add((season, name))
                self.new.entries.append((main[season], name))

    def _sum_up(self) -> None:
        new, preview, places = self.new, self.preview, self.new.places
        entrants: defaultdict[Place, set[str]] = defaultdict(set)
        for each in new.games + new.fixtures:
            entrants[each.place].update(each.row.teams)
        for place, name in new.entries:
            entrants[place].add(name)
        new.teams = self.teams.new_among({name for names in entrants.values() for name in names})
        new.scorings = {team_key(name): points for name, points in self.scores.scorings.items()}
        seasons = list(dict.fromkeys(place.season for place in places if not self.places.season(place)))
        if seasons:
            options = {"finished": _("It is finished"), "running": _("It is still being played")}
            label = _("Is the last season, {season}, over?").format(season=seasons[-1])
            new.last_season_goes_on = self._choice("last", label, options) == "running"
        coaches = set(map(name_key, self.league.members.values_list("name", flat=True)))
        preview.counts = {
            _("New games"): sum(not each.fills for each in new.games),
            _("Results for fixtures"): sum(bool(each.fills) for each in new.games),
            _("New fixtures"): len(new.fixtures),
            _("New seasons"): len(seasons),
            _("New teams"): len(new.teams),
            _("New coaches"): len({name_key(team.coach) for team in new.teams.values()} - coaches),
            _("Entries with no games"): len(new.entries),
        }
        self._check_room(places, entrants)
        self._note_assumptions()
        preview.tables += tables(new, entrants) if new.games else []

    def _check_room(self, places: list[Place], entrants: dict[Place, set[str]]) -> None:
        problems, made = self.preview.problems, [place for place in places if not self.places.stage(place)]
        for season, count in Counter(place.season for place in [*made, *self.places.stages]).items():
            if count > MAX_STAGES:
                message = _("{season} would have {count} competitions and divisions. A season holds {limit}.")
                problems.append(message.format(season=season, count=count, limit=MAX_STAGES))
        for place in (place for place in places if len(entrants[place]) > MAX_TEAMS):
            message = _("{stage} would have {count:,} teams. A table holds {limit:,}.")
            problems.append(message.format(stage=place, count=len(entrants[place]), limit=MAX_TEAMS))
        if len(made) > MAX_NEW_STAGES or len(self.new.teams) > MAX_NEW_TEAMS:
            message = _("One import adds {stages:,} tables and {teams:,} teams at most.")
            problems.append(message.format(stages=MAX_NEW_STAGES, teams=MAX_NEW_TEAMS))

    def _note_assumptions(self) -> None:
        notes, games = self.preview.notes, [each.game for each in self.new.games]
        if undated := sum(not game.day for game in games):
            note = _("Games with no date get one that only keeps them in the file's order: {count}.")
            notes.append(note.format(count=undated))
        values = (side.value for game in games for side in game.sides)
        if short := next((value for value in values if value and in_gold(value) != value), None):
            note = _("A team value such as {written} is read as {value}.")
            notes.append(
                note.format(written=short, value=f"{full:,}" if (full := in_gold(short)) else _("none"))
            )
        if any(each.fills for each in self.new.games):
            notes.append(_("A fixture that gets its result from the file gives no SPP, injuries or gold."))
        notes += [note.format(count=count) for note, count in self.left_out.items()]
        # First, since a long list of notes is cut short.
        notes[:0] = self.differing


def _fault(game: FileGame) -> str:
    for side in game.sides:
        if len(tidy(side.team)) > LONGEST_NAME:
            return _("a team's name has {limit} characters at most").format(limit=LONGEST_NAME)
        if max(side.touchdowns or 0, side.casualties or 0) > history.MOST_OF_A_KIND:
            return _("a side has {limit} touchdowns or casualties at most").format(
                limit=history.MOST_OF_A_KIND
            )
    return ""
