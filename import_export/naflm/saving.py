"""Saving what a dump changes, in a new league or in the one that an earlier dump made."""

from datetime import datetime

from django.utils import timezone

from competitions import occasions
from competitions.models import Award, Entrant, Fixture, Stage
from competitions.services import history
from competitions.services.freezing import freeze_imported
from import_export.jobs.importer import Job, Progress, part_of
from import_export.naflm import news, results, saving_teams
from import_export.naflm import tables as rows
from import_export.naflm.changes import Changes
from import_export.naflm.known_games import IS_OTHER_POINTS, OTHER_POINTS, aware
from import_export.naflm.origins import SeenSeason
from import_export.naflm.tournament import Tournament
from import_export.naflm.values import UniqueNames
from leagues.access import Access
from leagues.locking import locked
from leagues.models import League, LogEntry, Member, Post
from leagues.services.leagues import found
from leagues.services.rules import save_version
from matches.models import Match, Side
from matches.services import history as match_history
from rulebook import loader
from rulebook.messages import message
from rulebook.schema.standings import Table
from stats.models import NamedPodium
from teams.models import Team

#: These shares of the time have gone when the teams, and all the rest, are written.
_TEAMS_SHARE, _WRITING_SHARE = 0.2, 0.8


def save(job: Job, changes: Changes, report: Progress) -> League:
    league = changes.league or League(name=changes.source.name, slug=job.slug)
    if changes.league is None:
        found(league, changes.rules, job.commissioner_name(), job.user)
    with locked(league.pk) as league:
        commissioners = league.members.filter(is_commissioner=True)
        access = Access(
            league, (commissioners.filter(user=job.user) if job.user else commissioners).earliest("pk")
        )
        if changes.league is None:
            access.log(LogEntry.Kind.LEAGUE, message("league_founded"))
        elif changes.rules != league.rules:
            save_version(access, changes.rules, message("rules_extended_for_dump"))
        saver = _Saver(access, changes)
        saver.save(report)
        league.imports.filter(kind=job.row.kind).update(origins=None)
        job.row.origins = saver.origins.model_dump(mode="json")
        match_history.announce(access, part_of(report, _WRITING_SHARE, 1))
    return league


class _Saver:
    def __init__(self, access: Access, changes: Changes) -> None:
        self.access, self.changes, self.known = access, changes, changes.known_games
        self.origins = changes.origins.model_copy(deep=True)
        self.origins.seasons |= self.known.seen
        self.origins.matches |= {key: match.id for key, match in self.known.matches.items()}
        self.stages = dict(self.known.stages)
        self.season_names = UniqueNames(access.league.seasons.values_list("name", flat=True))
        self.teams: dict[int, Team] = {}

    def save(self, report: Progress) -> None:
        changes, league = self.changes, self.access.league
        self.teams = saving_teams.save(self.access, changes, self.origins, part_of(report, 0, _TEAMS_SHARE))
        for tournament in changes.tournaments:
            if tournament.row.tour_id not in self.stages:
                self.stages[tournament.row.tour_id] = self._new_stage(tournament)
        self._remove_games()
        self._record_games(part_of(report, _TEAMS_SHARE, _WRITING_SHARE))
        self._add_fixtures()
        for tournament in changes.tournaments:
            if now := changes.seasons.get(tournament.row.tour_id):
                self._settle_season(tournament.row.tour_id, now)
            if not tournament.is_over:
                self._keep_running(tournament)
        freeze_imported(league)
        self._add_news()

    def _new_stage(self, tournament: Tournament) -> Stage:
        stage = history.new_season(self.access, self.season_names.take(tournament.name))
        if (own := tournament.table(self.access.league.book)) != self.changes.rules.table:
            stage.own_scoring = own.model_dump(mode="json")
            stage.save()
        return stage

    def _remove_games(self) -> None:
        removed = {each.id for each in self.changes.removed}
        match_history.delete(Match.objects.filter(pk__in=removed))
        # A result that is kept although the dump lacks it is the league's own from now on.
        forgotten = removed | {each.id for each in self.known.lacking}
        self.origins.matches = {key: pk for key, pk in self.origins.matches.items() if pk not in forgotten}

    def _record_games(self, report: Progress) -> None:
        games = self.changes.new_games + self.changes.changed_games
        coaches = {member.pk: member for member in self.access.league.members.all()}
        for start in range(0, len(games), history.MATCHES_AT_A_TIME):
            report(start / len(games))
            batch = games[start : start + history.MATCHES_AT_A_TIME]
            twins = Match.objects.in_bulk([self.origins.matches.get(row.match_id, 0) for row in batch])
            saved = history.record(self.access, [self._past_match(row, twins, coaches) for row in batch])
            self.origins.matches |= {row.match_id: match.pk for row, match in zip(batch, saved, strict=True)}
        self._add_summaries(games)

    def _past_match(
        self, row: rows.Match, twins: dict[int, Match], members: dict[int, Member]
    ) -> history.PastMatch:
        home, away, twin = (
            self.teams[row.team1_id],
            self.teams[row.team2_id],
            self.known.matches.get(row.match_id),
        )
        # A changed game stays with the coaches who had the teams when it came.
        coaches = dict(zip(twin.teams, twin.coaches, strict=True)) if twin else {}
        return history.PastMatch(
            self.stages[row.f_tour_id],
            home,
            away,
            _not_after_now(row.date_played),
            self.changes.reader.of(row),
            *results.round_of(row),
            replaces=twins[twin.id] if twin else None,
            coaches=tuple(members.get(coaches.get(team.pk) or 0) for team in (home, away)),
        )

    def _add_summaries(self, games: list[rows.Match]) -> None:
        """Save each summary as the write-up of the side that reported the match, or else of the first."""
        source, texts = self.changes.source, {}
        summaries = news.summaries(source)
        for row in games:
            if text := summaries.get(row.match_id):
                is_away = source.teams[row.team2_id].owned_by_coach_id == row.submitter_id
                texts[self.origins.matches[row.match_id], "away" if is_away else "home"] = text
        sides = Side.objects.filter(match__league=self.access.league, write_up="").only("match", "role")
        written = [side for side in sides if (side.match_id, side.role) in texts]
        for side in written:
            side.write_up = texts[side.match_id, side.role]
        Side.objects.bulk_update(written, ["write_up"], batch_size=100)

    def _add_fixtures(self) -> None:
        unplayed, teams = self.changes.new_fixtures, self.teams
        fixtures = [
            history.PastFixture(
                self.stages[row.f_tour_id], teams[row.team1_id], teams[row.team2_id], *results.round_of(row)
            )
            for row in unplayed
        ]
        saved = history.add_fixtures(self.access, fixtures)
        self.origins.matches |= {row.match_id: match.pk for row, match in zip(unplayed, saved, strict=True)}

    def _settle_season(self, key: int, now: SeenSeason) -> None:
        stage, seen = self.stages[key], self.known.seen.get(key)
        season = stage.season
        if seen:
            self._follow_name_and_scoring(stage, seen, now)
        if now.extra_points != (seen.extra_points if seen else {}):
            Award.objects.filter(IS_OTHER_POINTS, entrant__stage=stage).delete()
            history.award(
                self.access,
                [(stage, self.teams[team], n, OTHER_POINTS) for team, n in now.extra_points.items()],
            )
        if now.is_over and not (seen and seen.is_over):
            # NAFLM lets a team that has retired since keep its place.
            stage.entrants.filter(team__approval=Team.Approval.RETIRED).update(left_at=None)
            history.finish(self.access, season)
        if now.podium != (seen.podium if seen else []):
            NamedPodium.objects.filter(season=season).delete()
            if now.podium:
                NamedPodium.objects.create(season=season, teams=[self.teams[team].pk for team in now.podium])
        self.origins.seasons[key] = now.model_copy(update={"stage": stage.pk})

    def _follow_name_and_scoring(self, stage: Stage, seen: SeenSeason, now: SeenSeason) -> None:
        season, old_name = stage.season, stage.season.name
        if now.name != seen.name and now.name.casefold() != old_name.casefold():
            season.name = self.season_names.take(now.name)
            season.save(update_fields=["name"])
            occasions.follow_new_name(season, old_name)
        keys = seen.scoring.keys() | now.scoring.keys()
        if changed := {
            key: now.scoring.get(key) for key in keys if now.scoring.get(key) != seen.scoring.get(key)
        }:
            table = Table.model_validate(loader.merge(stage.scoring.model_dump(), changed))
            stage.own_scoring = table.model_dump(mode="json")
            stage.save()

    def _keep_running(self, tournament: Tournament) -> None:
        """Set up a tournament that goes on.

        Its final decides its title when it is finished here, and its retired teams drop out.
        """
        stage, changes = self.stages[tournament.row.tour_id], self.changes
        for number, place in results.PLACE_DECIDED_BY.items():
            games = [row for row in tournament.played + tournament.unplayed if row.round == number]
            is_new = any(row.match_id not in self.known.matches for row in games)
            if len(games) == 1 and is_new and not stage.fixtures.filter(decides_place=place).exists():
                Fixture.objects.filter(match=self.origins.matches.get(games[0].match_id, 0)).update(
                    decides_place=place
                )
        entrants, seen = Entrant.objects.filter(stage=stage), changes.known_teams.seen
        back = [
            key for key in changes.changed_teams if seen[key].is_retired and key not in changes.source.retired
        ]
        entrants.filter(team__in=[seen[key].id for key in back]).update(left_at=None)
        if not tournament.row.finished:
            entrants.filter(team__approval=Team.Approval.RETIRED, left_at=None).update(left_at=timezone.now())

    def _add_news(self) -> None:
        boss = self.access.member
        assert boss
        Post.objects.bulk_create(
            Post(
                league=self.access.league, author_id=self.origins.coaches.get(each.coach or 0, boss.pk),
                at=_not_after_now(each.at), title=each.title, body=each.body, is_pinned=each.is_pinned,
            )
            for each in self.changes.stories
        )  # fmt: skip
        self.origins.news |= {each.key for each in news.stories(self.changes.source)}


def _not_after_now(time: datetime | None) -> datetime:
    """Return the time, or now if that is earlier.

    A server that was ahead of this site's clock must not put a match in the future.
    """
    return min(aware(time), timezone.now()) if time else timezone.now()
