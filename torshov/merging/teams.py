"""Merging two teams."""

from collections import defaultdict

from django.db import transaction
from django.db.models import F, OuterRef, QuerySet, Subquery
from django.utils.translation import gettext as _

from accounts.models import Visitor
from competitions.models import Entrant, Season
from competitions.services import cups
from import_export.results.tidying import arrange
from leagues.locking import as_commissioner
from leagues.models import LogEntry
from matches.models import Match, Side
from rulebook.errors import RuleError
from rulebook.house.comparison import PLACEHOLDER_RACE
from rulebook.messages import message
from rulebook.team.correcting.differences import Difference
from rulebook.text import gold, listing
from stats import honours
from stats.models import Honour
from stats.reports.honours import listed, title_of
from teams.models import IMPORTED, Team
from teams.signals import coach_changed
from torshov.merging.outcome import Merge, MergeOutcome
from torshov.merging.references import absorb
from torshov.merging.table_entries import check_places, join_places

#: The team that stays has these as before. Every other field goes with the roster.
_OWN_FIELDS = ("id", "league", "name", "merged_names", "colour", "version", "coach")


def merge_teams(visitor: Visitor, team: Team, merge: Merge, is_preview: bool = False) -> MergeOutcome:
    """Make `team` of both. A preview does it all and rolls it back, and so knows who gets each trophy."""
    with as_commissioner(visitor, team.league_id) as access:
        league = access.league
        both = league.teams.select_related("coach").in_bulk([team.pk, merge.duplicate])
        if len(both) < 2:
            refusal = _("Choose another of this league's teams. That one may have been merged already.")
            raise RuleError("unknown_team", refusal, "duplicate")
        kept, duplicate = both[team.pk], both[merge.duplicate]
        _check(kept, duplicate)
        summary = message("teams_merged", old=duplicate.name, new=kept.name)
        outcome = MergeOutcome(summary=summary, moved=_counts(duplicate))
        entered = Entrant.objects.filter(team__in=both).values("stage__season")
        finished = list(league.seasons.filter(pk__in=entered).exclude(final_rules=None))
        before = _trophies(finished, {duplicate.name: kept.name})
        outcome.notes = _merge(kept, duplicate)
        Honour.objects.filter(season__in=finished).delete()
        Honour.objects.bulk_create(honour for season in finished for honour in honours.due(season))
        outcome.trophies = _differences(before, _trophies(finished, {}))
        access.log(LogEntry.Kind.RULING, summary, merge.reason, [kept.pk])
        if is_preview:
            transaction.set_rollback(True)
        else:
            cups.follow_history(access)
            coach_changed.send(Team, access=access)
    return outcome


def _check(kept: Team, duplicate: Team) -> None:
    names = {"one": kept.name, "other": duplicate.name}
    meetings = Match.objects.filter(sides__team=kept).filter(sides__team=duplicate)
    if played := meetings.exclude(status=Match.Status.SCHEDULED).first():
        message = _("{one} and {other} have played each other ({occasion}), so they cannot be one team.")
        raise RuleError("played_each_other", message.format(occasion=played.occasion, **names), "duplicate")
    if _has_roster(kept) and _has_roster(duplicate):
        message = _("{one} and {other} each have a roster of their own, and two rosters cannot be made one.")
        raise RuleError("two_rosters", message.format(**names), "duplicate")
    check_places(kept, duplicate)
    if fixture := meetings.first():
        message = _("{one} and {other} are to play each other ({occasion}). Call that match off first.")
        raise RuleError("meet_each_other", message.format(occasion=fixture.occasion, **names), "duplicate")


def _has_roster(team: Team) -> bool:
    """Return whether the team has players or has played.

    A team with no players can still play, with journeymen.
    """
    has_played = team.match_id is not None or team.entries.filter(kind="played").exists()
    return has_played or team.players.exclude(folded__isnull=True).exists()


def _counts(duplicate: Team) -> dict[str, int]:
    return {
        "results": duplicate.sides.filter(match__status=Match.Status.CONFIRMED).count(),
        "fixtures": duplicate.sides.exclude(match__status=Match.Status.CONFIRMED).count(),
        "places": Entrant.objects.filter(team=duplicate).count(),
        "honours": Honour.objects.filter(team=duplicate).count(),
        "players": duplicate.players.filter(is_present=True).count(),
    }


def _merge(kept: Team, duplicate: Team) -> list[str]:
    """Return what the commissioner should know of it."""
    league, has_roster = kept.league, _has_roster(duplicate)
    knows_more = kept.race == PLACEHOLDER_RACE != duplicate.race and not _has_roster(kept)
    source, spare = (duplicate, kept) if has_roster or knows_more else (kept, duplicate)
    notes = []
    if spare.treasury and not spare.is_draft:
        note = _("The {gold} in the treasury of {team}, which has no players, does not move.")
        notes.append(note.format(gold=gold(spare.treasury), team=spare.name))
    _keep_coaches(Side.objects.filter(team__in=[kept, duplicate]))
    Match.objects.filter(sides__team=duplicate).update(version=F("version") + 1)
    if shared := join_places(kept, duplicate, source):
        note = _("Their two rows become one in: {stages}.")
        notes.append(note.format(stages="; ".join(stage.title for stage in shared)))
    spare.entries.exclude(kind=IMPORTED).delete()
    league.notices.filter(path=duplicate.get_absolute_url()).update(path=kept.get_absolute_url())
    absorb(league, kept, duplicate)
    for field in Team._meta.concrete_fields:
        if field.name not in _OWN_FIELDS:
            setattr(kept, field.attname, getattr(source, field.attname))
    if has_roster:
        kept.coach = duplicate.coach
    kept.merged_names += [duplicate.name, *duplicate.merged_names]
    kept.version += 1
    kept.save()
    # Imported play-offs may make a bracket now that their teams are the right ones.
    arrange(league, {stage.season for stage in shared})
    note = _(
        "{coach} coaches the merged team, whose race is {race}. Each game keeps that day's coach and race."
    )
    race = league.rules.races[kept.race].name
    return [note.format(race=race, coach=kept.coach.name), *notes]


def _keep_coaches(sides: QuerySet[Side]) -> None:
    """Write the team's current coach onto its sides that name none, before a merge changes that coach."""
    coach = Team.objects.filter(pk=OuterRef("team")).values("coach")
    sides.filter(coach=None).exclude(match__status=Match.Status.SCHEDULED).update(coach=Subquery(coach))


def _trophies(seasons: list[Season], renamed: dict[str, str]) -> dict[str, set[str]]:
    """Return the names of each trophy's holders."""
    holders = defaultdict(set)
    for row in listed(Honour.objects.filter(season__in=seasons, award="")):
        trophy = f"{row['season__name']}, {row['competition__name']}: {title_of(row)}"
        holders[trophy].add(renamed.get(row["team__name"], row["team__name"]))
    return holders


def _differences(before: dict[str, set[str]], after: dict[str, set[str]]) -> list[Difference]:
    def names(holders: dict[str, set[str]], trophy: str) -> str:
        return listing(sorted(holders.get(trophy, ()))) or "–"

    return [
        Difference(what=trophy, before=names(before, trophy), after=names(after, trophy))
        for trophy in before | after
        if before.get(trophy) != after.get(trophy)
    ]
