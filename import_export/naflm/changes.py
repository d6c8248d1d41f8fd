"""What a dump changes in its league. For a first dump, that is everything."""

from dataclasses import dataclass, field
from functools import cached_property

from django.utils import timezone
from django.utils.translation import gettext as _

from import_export.jobs.asking import Asker
from import_export.naflm import results
from import_export.naflm import tables as rows
from import_export.naflm.known_games import KnownGames, StoredMatch, aware, content_of
from import_export.naflm.known_teams import KnownTeams
from import_export.naflm.news import Story
from import_export.naflm.origins import Origins, SeenSeason, SeenTeam
from import_export.naflm.source import Source
from import_export.naflm.teams import Squad
from import_export.naflm.tournament import Tournament
from leagues.models import League
from rulebook.schema import Ruleset
from teams.queries import state_of


@dataclass
class Changes:
    """Holds all that a dump would add to its league, or change in it."""

    source: Source
    #: These are the league's rules, with what the dump adds to them.
    rules: Ruleset
    squads: dict[int, Squad]
    tournaments: list[Tournament]
    #: Only the new stories are here.
    stories: list[Story]

    # What is there already. A first dump has none of it.
    league: League | None = None
    origins: Origins = field(default_factory=Origins)
    known_teams: KnownTeams = field(default_factory=KnownTeams)
    known_games: KnownGames = field(default_factory=KnownGames)

    # The rest is filled in by `compare`.
    #: These teams follow the dump, and differ from it.
    changed_teams: list[int] = field(default_factory=list)
    new_games: list[rows.Match] = field(default_factory=list)
    changed_games: list[rows.Match] = field(default_factory=list)
    #: These games have another score here, which stands.
    overruled_games: list[rows.Match] = field(default_factory=list)
    new_fixtures: list[rows.Match] = field(default_factory=list)
    #: These are the results and fixtures that the dump no longer has, and those of them that go.
    vanished: list[StoredMatch] = field(default_factory=list)
    removed: list[StoredMatch] = field(default_factory=list)
    #: These are the seasons that are new or that change, apart from their games, as they will be remembered.
    seasons: dict[int, SeenSeason] = field(default_factory=dict)

    @property
    def new_teams(self) -> list[int]:
        return [key for key in self.squads if key not in self.known_teams.teams]

    @property
    def left_alone(self) -> list[int]:
        """Return the teams that do not follow the dump."""
        return [key for key in self.known_teams.teams if key not in self.known_teams.untouched]

    @property
    def new_coaches(self) -> dict[int, str]:
        needed = {self.source.teams[key].owned_by_coach_id for key in self.new_teams + self.changed_teams}
        wanted = needed - self.known_teams.coaches.keys()
        return {key: name for key, name in self.source.coach_names.items() if key in wanted}

    @cached_property
    def absent_players(self) -> set[int]:
        """Return the players who joined a team in NAFLM that no longer follows it."""
        return {key for team in self.left_alone for key in self.squads[team].players} - set(
            self.known_teams.players
        )

    @cached_property
    def reader(self) -> results.Results:
        return results.Results(self.source, self.rules, self.squads, self.absent_players)

    def seen_team(self, key: int, team_id: int) -> SeenTeam:
        coach, is_retired = self.source.teams[key].owned_by_coach_id, key in self.source.retired
        return SeenTeam(id=team_id, name=self.squads[key].name, coach=coach, is_retired=is_retired)


def compare(changes: Changes, asker: Asker) -> None:
    """Fill in how the dump's teams, games and seasons differ from the league's."""
    _find_vanished(changes, asker)
    known = changes.known_teams
    for key in sorted(known.untouched):
        team = known.teams[key]
        if changes.squads[key].state != state_of(team) or changes.seen_team(key, team.pk) != known.seen[key]:
            changes.changed_teams.append(key)
    for tournament in changes.tournaments:
        _compare_games(changes, tournament)
        _compare_season(changes, tournament, asker)


def _find_vanished(changes: Changes, asker: Asker) -> None:
    known = changes.known_games
    played = {row.match_id for each in changes.tournaments for row in each.played}
    unplayed = {row.match_id for each in changes.tournaments for row in each.unplayed}
    undone = [
        match
        for key, match in known.matches.items()
        if key not in played and (match.score or key not in unplayed)
    ]
    changes.vanished = [each for each in known.lacking + undone if not each.is_touched]
    changes.removed = list(changes.vanished)
    if not (gone := [each for each in changes.vanished if each.score]):
        return
    answer = asker.ask(
        "vanished",
        _("The dump lacks results that an earlier one had: {count}. What becomes of them?").format(
            count=len(gone)
        ),
        {"remove": _("Remove them"), "keep": _("Keep them, and those teams' rosters")},
        help=_("If this dump is older than the last one, cancel the import."),
    )
    if answer == "keep":
        changes.removed = [each for each in changes.vanished if not each.score]
        playing = {team for each in gone for team in each.teams}
        changes.known_teams.untouched -= {
            key for key, team in changes.known_teams.teams.items() if team.pk in playing
        }


def _compare_games(changes: Changes, tournament: Tournament) -> None:
    teams, known = changes.known_teams.teams, changes.known_games
    stage, removed = known.stages.get(tournament.row.tour_id), {each.id for each in changes.removed}
    for row in tournament.played + tournament.unplayed:
        pair = tuple(teams[key].pk if key in teams else -key for key in (row.team1_id, row.team2_id))
        twin = known.matches.get(row.match_id)
        if pair[0] == pair[1]:
            continue  # The two teams have been merged.
        if not row.date_played:
            is_new = twin.id in removed if twin else row.match_id not in changes.origins.matches
            if is_new and not (stage and stage.season.is_finished):
                changes.new_fixtures.append(row)
        elif twin is None or not (twin.score or twin.is_touched):
            changes.new_games.append(row)
        elif twin.is_touched:
            score = dict(zip(pair, (row.team1_score, row.team2_score), strict=True))
            if twin.score != tuple(map(score.get, twin.teams)):
                changes.overruled_games.append(row)
        else:
            # A time that is still to come was stored as the moment of its import.
            time = aware(row.date_played) if aware(row.date_played) < timezone.now() else twin.played_at
            stored = (twin.stage, twin.teams, twin.round, twin.played_at, twin.content)
            if stored != (
                stage and stage.pk,
                pair,
                results.round_of(row)[0],
                time,
                content_of(changes.reader.of(row)),
            ):
                changes.changed_games.append(row)


def _compare_season(changes: Changes, tournament: Tournament, asker: Asker) -> None:
    key = tournament.row.tour_id
    stage, seen = changes.known_games.stages.get(key), changes.known_games.seen.get(key)
    was_over = bool(seen and seen.is_over)
    if stage and stage.season.is_finished != was_over:
        # A commissioner has finished it or reopened it, so its title is settled here.
        tournament.is_over, tournament.champions = stage.season.is_finished, []
    elif stage and not was_over and tournament.is_over and _goes_on_here(changes, stage.season_id):
        tournament.is_over, tournament.champions = False, []
        asker.note(
            _("{season} is over in NAFLM, but has games of its own here. Finish it here.").format(
                season=stage.season
            )
        )
    gets_title = bool(tournament.champions)
    now = SeenSeason(
        stage=stage.pk if stage else 0,
        name=tournament.name,
        scoring=tournament.scoring,
        extra_points=tournament.extra_points,
        podium=tournament.podium if gets_title else seen.podium if seen else [],
        is_over=was_over or (tournament.is_over and not (stage and stage.season.is_finished)),
    )
    tournament.is_over |= bool(stage and stage.season.is_finished)
    if now != seen:
        changes.seasons[key] = now


def _goes_on_here(changes: Changes, season: int) -> bool:
    known = changes.known_games
    settled = {each.id for each in [*known.matches.values(), *changes.removed] if not each.is_touched}
    return any(
        each.season == season and each.content is None and each.id not in settled for each in known.everything
    )
