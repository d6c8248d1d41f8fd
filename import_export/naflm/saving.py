"""Saving a league that was read from a NAFLM dump."""

from dataclasses import dataclass
from datetime import datetime

from django.utils import timezone
from django.utils.translation import gettext as _

from competitions.models import Stage
from competitions.services import history
from import_export.jobs.importer import Job, Progress, part_of
from import_export.naflm import news, results
from import_export.naflm import tables as rows
from import_export.naflm.seasons import Tournament
from import_export.naflm.source import Source
from import_export.naflm.teams import Squad
from leagues.access import Access, locked
from leagues.models import League, LogEntry, Member, Post
from leagues.services.leagues import found
from matches.models import Match, Side
from matches.services.history import announce
from rulebook.schema import Ruleset
from rulebook.team import effects as fx
from stats.models import NamedPodium
from teams.models import Team
from teams.services import history as team_history
from teams.services.history import found_teams

_TEAMS_AT_A_TIME = 100
#: The shares of the time that have gone when the teams, and all the rest, are written.
_TEAMS_SHARE, _WRITING_SHARE = 0.2, 0.8


@dataclass(frozen=True)
class Site:
    """All that is read from a dump."""

    source: Source
    rules: Ruleset
    squads: dict[int, Squad]
    tournaments: list[Tournament]
    stories: list[news.Story]


def save(job: Job, site: Site, report: Progress) -> League:
    new = League(name=site.source.name, slug=job.slug)
    boss = found(new, site.rules, job.commissioner_name(), job.user)
    with locked(new.pk) as league:
        access = Access(league, boss)
        access.log(LogEntry.Kind.LEAGUE, _("Founded the league"))
        members = team_history.coaches(access, site.source.coach_names.values())
        coaches = {key: members[name] for key, name in site.source.coach_names.items()}
        teams = _teams(site, access, coaches, part_of(report, 0, _TEAMS_SHARE))
        _seasons(site, access, teams, part_of(report, _TEAMS_SHARE, _WRITING_SHARE))
        Post.objects.bulk_create(
            Post(
                league=league, author=boss if each.coach is None else coaches[each.coach],
                at=_aware(each.at), title=each.title, body=each.body, is_pinned=each.is_pinned,
            )
            for each in site.stories
        )  # fmt: skip
        announce(access, part_of(report, _WRITING_SHARE, 1))
    return league


def _teams(site: Site, access: Access, coaches: dict[int, Member], report: Progress) -> dict[int, Team]:
    teams = {
        key: Team(name=squad.name, coach=coaches[squad.row.owned_by_coach_id])
        for key, squad in site.squads.items()
    }
    keys = list(teams)
    for start in range(0, len(keys), _TEAMS_AT_A_TIME):
        report(start / len(keys))
        batch = keys[start : start + _TEAMS_AT_A_TIME]
        found_teams(access, [(teams[key], _first_entries(site.squads[key])) for key in batch])
    return teams


def _seasons(site: Site, access: Access, teams: dict[int, Team], report: Progress) -> None:
    reader, summaries = results.Results(site.source, site.rules, site.squads), news.summaries(site.source)
    total, done = sum(len(each.played) + 1 for each in site.tournaments), 0
    for each in site.tournaments:
        stage = _stage(site, access, each)

        def tell(share: float, done: int = done, count: int = len(each.played)) -> None:
            report((done + share * count) / total)

        played = [
            history.PastMatch(
                stage, teams[row.team1_id], teams[row.team2_id], _aware(row.date_played), reader.of(row),
                *results.round_of(row),
            )
            for row in each.played
        ]  # fmt: skip
        _add_summaries(site, stage, each.played, history.record(access, played, tell), summaries)
        history.add_fixtures(
            access,
            [
                history.PastFixture(stage, teams[row.team1_id], teams[row.team2_id], *results.round_of(row))
                for row in each.unplayed
            ],
        )
        reason = _("Other points in NAFLM")
        history.award(access, [(stage, teams[key], n, reason) for key, n in each.extra_points.items()])
        if each.is_over and history.finish(access, stage.season) and each.podium:
            NamedPodium.objects.create(season=stage.season, teams=[teams[key].pk for key in each.podium])
        done += len(each.played) + 1


def _stage(site: Site, access: Access, tournament: Tournament) -> Stage:
    stage = history.new_season(access, tournament.name)
    if (own := site.rules.table.model_copy(update=tournament.scoring)) != site.rules.table:
        stage.own_scoring = own.model_dump(mode="json")
        stage.save()
    return stage


def _add_summaries(
    site: Site, stage: Stage, played: list[rows.Match], saved: list[Match], summaries: dict[int, str]
) -> None:
    """Each becomes the write-up of the side that reported the match, or else of the first."""
    texts = {}
    for row, match in zip(played, saved, strict=True):
        if text := summaries.get(row.match_id):
            is_away = site.source.teams[row.team2_id].owned_by_coach_id == row.submitter_id
            texts[match.pk, "away" if is_away else "home"] = text
    if texts:
        sides = Side.objects.filter(match__fixture__stage=stage).only("match", "role")
        written = [side for side in sides if (side.match_id, side.role) in texts]
        for side in written:
            side.write_up = texts[side.match_id, side.role]
        Side.objects.bulk_update(written, ["write_up"], batch_size=100)


def _aware(time: datetime | None) -> datetime:
    """A server that was ahead of this site's clock must not put a match in the future."""
    return min(timezone.make_aware(time), timezone.now()) if time else timezone.now()


def _first_entries(squad: Squad) -> list[tuple[str, fx.Change]]:
    state, present = squad.state, squad.state.present
    effects: list[fx.Effect] = [
        fx.Founded(race=state.race, choices=state.choices),
        fx.paid_in(state.treasury),
        fx.Counted(total="fans", change=state.fans),
        *(fx.Staffed(item=item, change=count) for item, count in state.staff.items()),
        *(fx.Joined(newcomer=player) for player in present),
    ]
    summary = _("Came from NAFLM with {count} players").format(count=len(present))
    entries = [("entered", fx.Change(summary=summary, effects=effects))]
    former = [player for player in state.players.values() if player.gone]
    if former or any(player.record for player in present):
        # With a second entry the roster cannot be typed over, which would orphan its players' statistics.
        summary = _("Brought its players' careers, and {count} former players").format(count=len(former))
        entries.append(
            ("carried_over", fx.Change(summary=summary, effects=[fx.Joined(newcomer=p) for p in former]))
        )
    return entries
