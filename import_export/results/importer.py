"""Planning an import of results. A later copy of a file brings the league up to it."""

from collections import Counter, defaultdict
from dataclasses import replace
from datetime import date

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from competitions.models import Entrant
from competitions.services.stages import MAX_STAGES
from import_export.jobs.asking import Asker
from import_export.jobs.importer import Importer, Job, Plan
from import_export.results import credit, layouts, play_offs, preview_tables
from import_export.results.changes import Changes, NewTeam, Row, TableName
from import_export.results.credit import Credit
from import_export.results.formats.reading import read_results
from import_export.results.games import FileResults, in_gold
from import_export.results.known import known_matches
from import_export.results.meetings import Meeting
from import_export.results.names import LONGEST_NAME, label_key
from import_export.results.places import Places, oldest_first
from import_export.results.saving import save
from import_export.results.sorting import Sorter
from import_export.results.team_names import TeamNames
from import_export.results.titles import Titles
from leagues.models import League
from rulebook.house.comparison import PLACEHOLDER_RACE
from rulebook.season.formats import MAX_TEAMS
from rulebook.season.games import NO_ONE

MAX_NEW_STAGES = 1000
MAX_NEW_TEAMS = 10_000


def plan(job: Job) -> Plan[Changes] | None:
    league = job.into.league
    counters = {key: counter.name for key, counter in league.rules.counters.items()}
    found = read_results(job.files, job.asker, counters=counters)
    return Plan(Planner(league, found, job.asker).changes) if job.asker.preview.is_ready else None


RESULTS = Importer(gettext_lazy("Results"), False, lambda files: True, plan, save)


class Planner:
    """Works out `changes`, and puts them into the preview."""

    def __init__(self, league: League, results: FileResults, asker: Asker) -> None:
        self.league, self.found, self.asker = league, results, asker
        self.changes = changes = Changes(known_matches(league))
        self.names = names = TeamNames(league, results, changes.known, asker)
        self.places, self.credit = Places(league, asker), Credit(league, changes.known, asker)
        self.listed = [replace(team, name=names.name(team.name)) for team in results.teams]
        self.rows = [
            Row(game, names.name(game.home.team), names.name(game.away.team)) for game in results.games
        ]
        byes = [Row(game, names.name(game.home.team), NO_ONE) for game in results.byes]
        self.places.assign(self.rows, changes.known, byes)
        self.seasons = self._seasons_oldest_first()
        self._give_credit()
        changes.team_names, changes.season_names = names.new_names, self.places.new_season_names
        changes.scorings = {label_key(name): points for name, points in results.scorings.items()}
        changes.bonuses = {label_key(name): bonuses for name, bonuses in results.bonuses.items()}
        sorter = Sorter(league, self.places, changes, asker, results.is_running)
        sorter.sort(self.rows)
        sorter.sort_byes(byes)
        self._enter_listed_teams()
        self._find_places()
        self._find_new_teams()
        tables = self._tables_afterwards(byes)
        self._settle_winners(tables)
        titles = Titles(league, self.places, changes, tables, asker)
        changes.seasons_to_finish = titles.seasons_to_finish(self.seasons, results.is_running)
        self._check_room(tables)
        self._note_assumptions()
        asker.preview.totals = preview_tables.counts(changes, self.places, self.credit.members)
        if not asker.preview.changes_nothing:
            asker.preview.tables += preview_tables.tables(changes, titles.champions())

    def _seasons_oldest_first(self) -> list[str]:
        days: defaultdict[str, list[date]] = defaultdict(list)
        for row in self.rows:
            days[row.place.season] += [row.day] if row.day else []
        return oldest_first({season: min(own, default=None) for season, own in days.items()})

    def _in_order_of_play(self) -> list[Row]:
        order = {season: number for number, season in enumerate(self.seasons)}
        has_dates = all(row.day for row in self.rows if row.score)
        return sorted(
            self.rows, key=lambda row: (order[row.place.season], (has_dates and row.day) or date.max)
        )

    def _give_credit(self) -> None:
        credit.fill_in(self._in_order_of_play(), self.listed)
        self.credit.ask_about_coaches(self.rows)
        for row in self.rows:
            row.coaches = {
                team: self.credit.coach(side.coach) for team, side in row.sides.items() if side.coach
            }
            row.races = {
                team: race for team, side in row.sides.items() if (race := self.credit.race(side.race))
            }

    def _enter_listed_teams(self) -> None:
        listed = [team for team in self.listed if team.season and len(team.name) <= LONGEST_NAME]
        stored = (
            Entrant.objects.filter(stage__season__league=self.league) if listed else Entrant.objects.none()
        )
        entered = {
            (label_key(s), team) for s, team in stored.values_list("stage__season__name", "team__name")
        }
        entered |= {(row.season, team) for row in self.changes.games for team in row.teams}
        main = {label_key(row.game.season): row for row in reversed(self.rows) if not row.game.apart}
        for team in listed:
            row = main.get(label_key(team.season))
            stage = row and self.places.stages.get(row.place)
            if row and (row.season, team.name) not in entered and (not stage or stage.format == "open"):
                entered.add((row.season, team.name))
                self.changes.entries.append((row.place, team.name))

    def _find_places(self) -> None:
        changes, order = self.changes, {season: number for number, season in enumerate(self.seasons)}
        wanted = [row.place for row in changes.games + changes.fixtures + changes.byes]
        wanted += [place for place, _team in changes.entries]
        tournaments = {row.place for row in self.rows if row.game.apart == "tournament"}
        changes.places = sorted(
            dict.fromkeys(wanted),
            key=lambda place: (
                order.get(place.season, 0),
                place in tournaments,
                layouts.is_for_play_offs(place.stage),
                bool(place.competition),
            ),
        )

    def _find_new_teams(self) -> None:
        """List the teams to create, each with the coach and the race of its latest game."""
        changes = self.changes
        wanted = [team for row in changes.games + changes.fixtures + changes.byes for team in row.sides]
        wanted += [team for _place, team in changes.entries]
        coaches = {each.name: self.credit.coach(each.coach) for each in self.listed if each.coach}
        races = {each.name: self.credit.race(each.race) for each in self.listed if each.race}
        for row in self._in_order_of_play():
            coaches |= row.coaches
            races |= row.races
        existing = {NO_ONE, *self.names.existing}
        changes.teams = {
            team: NewTeam(
                coaches.get(team) or credit.stand_in_coach(team), races.get(team) or PLACEHOLDER_RACE
            )
            for team in wanted
            if team not in existing
        }

    def _tables_afterwards(self, byes: list[Row]) -> dict[TableName, list[Meeting]]:
        """Return every table of the file's seasons, with all the games that it will have."""
        changes, seasons = self.changes, set(self.seasons)
        places = {stage.pk: place for place, stage in self.places.stages.items() if place.season in seasons}
        tables: dict[TableName, list[Meeting]] = {place: [] for place in [*places.values(), *changes.places]}
        going = {*changes.vanished, *(row.twin for row in changes.games)}
        for match in changes.known:
            if match.stage_id in places and match not in going:
                tables[places[match.stage_id]].append(match if match.follows_file else match.stored or match)
        for row in changes.games + changes.fixtures + [bye for bye in byes if bye.game.apart != "play_off"]:
            tables.setdefault(row.place, []).append(row)
        return tables

    def _settle_winners(self, tables: dict[TableName, list[Meeting]]) -> None:
        for place in self.changes.places:
            stage = self.places.stages.get(place)
            if stage and stage.format == "knock_out" and stage.pk not in self.places.imported_stages:
                play_offs.name_winners([row for row in self.changes.games if row.place == place], self.asker)
            elif layouts.is_for_play_offs(place.stage):
                play_offs.settle_winners(tables[place], self.asker)

    def _check_room(self, tables: dict[TableName, list[Meeting]]) -> None:
        for season, count in Counter(place.season for place in tables).items():
            if count > MAX_STAGES:
                message = _("{season} would have {count} competitions and divisions. A season holds {limit}.")
                self.asker.problem(message.format(season=season, count=count, limit=MAX_STAGES))
        listed = Counter(place for place, _team in self.changes.entries)
        for place, games in tables.items():
            if (count := len({team for game in games for team in game.teams}) + listed[place]) > MAX_TEAMS:
                message = _("{stage} would have {count:,} teams. A table holds {limit:,}.")
                self.asker.problem(message.format(stage=place, count=count, limit=MAX_TEAMS))
        if (
            len(tables.keys() - self.places.stages.keys()) > MAX_NEW_STAGES
            or len(self.changes.teams) > MAX_NEW_TEAMS
        ):
            message = _("One import adds {stages:,} tables and {teams:,} teams at most.")
            self.asker.problem(message.format(stages=MAX_NEW_STAGES, teams=MAX_NEW_TEAMS))

    def _note_assumptions(self) -> None:
        games = self.changes.games
        if undated := sum(not row.day for row in self.changes.new_games):
            note = _("Games with no date get one that only keeps them in the file's order: {count}.")
            self.asker.note(note.format(count=undated))
        values = (side.value for row in games for side in row.game.sides)
        if short := next((value for value in values if value and in_gold(value) != value), None):
            note = _("A team value such as {written} is read as {value}.")
            self.asker.note(
                note.format(written=short, value=f"{full:,}" if (full := in_gold(short)) else _("none"))
            )
        if any(row.twin and not row.twin.score for row in games):
            self.asker.note(_("A fixture that gets its result from the file gives no SPP, injuries or gold."))
        if raceless := sum(team.race == PLACEHOLDER_RACE for team in self.changes.teams.values()):
            note = _(
                "Teams whose race is not known get the race Unknown, which is added to the rules: {count}."
            )
            self.asker.note(note.format(count=raceless))
