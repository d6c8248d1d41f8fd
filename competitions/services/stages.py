"""Laying out a season: its competitions, and their stages."""

from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter
from typing import Annotated, Any

from django.db.models import Count
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from pydantic import Field

from accounts.models import Visitor
from competitions import occasions, queries
from competitions.models import MAIN_COMPETITION, Competition, Fixture, Season, Stage
from competitions.services import booking, cups
from competitions.services.entries import Entries, enter
from competitions.services.seasons import changing, check_name, running
from leagues.access import Access
from leagues.locking import as_commissioner
from leagues.models import League, LogEntry, Notice
from leagues.services.notices import announce
from rulebook import inputs
from rulebook.errors import RuleError, WrongMoment, within
from rulebook.inputs import Input, Label, Name, Whole
from rulebook.messages import message
from rulebook.season import formats
from rulebook.season.formats import Format, Settings
from rulebook.season.qualifying import Feed
from rulebook.season.windows import Schedule
from rulebook.text import listing

MAX_STAGES = 64
#: Changing one of these calls for a new draw.
SHAPE_THE_DRAW = ("pairing", "divisions_apart", "picks_any")


class Layout(Input):
    """Gives a stage's format, its settings and the stages that feed it."""

    format: Format = "round_robin"
    settings: Settings = Field(Settings(), description="Each format takes only its own.")
    feeds: list[Feed] = Field([], max_length=16, description="Where its teams come from, top seeds first.")


class StageDetails(Layout):
    name: Label = Field("", description="Empty for a stage that goes by its competition's name.")


class NewStage(Layout, Entries):
    """Describes a new stage. For a season or a competition, all but the name is about its first stage."""

    name: Name


class CompetitionDetails(Input):
    name: Name
    exchanged: Annotated[Whole, Field(ge=0, le=50)] = Field(
        0, description="How many teams go up, and down, between two divisions."
    )


def create_season(visitor: Visitor, league: League, new: NewStage) -> Season:
    with as_commissioner(visitor, league.pk) as access:
        check_name(league, new.name)
        season = access.league.seasons.create(name=new.name)
        access.log(LogEntry.Kind.SEASON, message("season_created", season=season.name))
        _create(access, season.competitions.create(name=MAIN_COMPETITION, is_main=True), "", new)
    return season


class SeasonDetails(Input):
    name: Name


def rename_season(visitor: Visitor, season: Season, details: SeasonDetails) -> Season:
    """Rename a season, even a finished one, since a name is no part of its results."""
    with as_commissioner(visitor, season.league_id) as access:
        season.refresh_from_db()
        if (old := season.name) != details.name:
            check_name(access.league, details.name)
            season.name = details.name
            season.save()
            occasions.follow_new_name(season, old)
            access.log(LogEntry.Kind.SEASON, message("name_changed", old=old, new=season.name))
    return season


def add_competition(visitor: Visitor, season: Season, new: NewStage) -> Stage:
    with running(visitor, season) as access:
        _check_competition_name(season, new.name)
        competition = season.competitions.create(name=new.name)
        access.log(LogEntry.Kind.SEASON, message("stage_added", name=new.name, season=season.name))
        return _create(access, competition, "", new)


def add_stage(visitor: Visitor, competition: Competition, new: NewStage) -> Stage:
    season = competition.season
    with running(visitor, season) as access:
        access.log(LogEntry.Kind.SEASON, message("stage_added", name=new.name, season=season.name))
        return _create(access, competition, new.name, new)


def _create(access: Access, competition: Competition, name: str, new: NewStage) -> Stage:
    check_room(competition.season, 1)
    stage = Stage.objects.create(season=competition.season, competition=competition)
    usual = formats.usual_settings(new.format, bool(new.feeds))
    settings = Settings(**usual | new.settings.model_dump(exclude_unset=True))
    _lay_out(stage, StageDetails(name=name, format=new.format, settings=settings, feeds=new.feeds))
    enter(access, stage, new.teams)
    return stage


def check_room(season: Season, more: int) -> None:
    if season.stages.count() + more > MAX_STAGES:
        raise RuleError("too_many", _("A season has {limit} stages at most.").format(limit=MAX_STAGES))


def update_stage(visitor: Visitor, stage: Stage, changes: Mapping[str, Any]) -> Stage:
    """Change a stage.

    Each of the `settings` in `changes` replaces the stage's. Matches that are open keep their terms.
    """
    with changing(visitor, stage) as access:
        before = StageDetails(
            name=stage.name, format=stage.format, settings=stage.settings, feeds=stage.feeds
        )
        after = inputs.read(StageDetails, {**before.model_dump(), **changes})
        kept = settings_as(stage, after.format, bool(after.feeds))
        after.settings = Settings(
            **kept | (after.settings.model_dump(exclude_unset=True) if "settings" in changes else {})
        )
        old, new = before.settings.model_dump(), after.settings.model_dump()
        if after.format != before.format or any(old[name] != new[name] for name in SHAPE_THE_DRAW):
            booking.clear(stage)
        if (drawn := queries.last_round(stage)) > (after.settings.rounds or drawn):
            refusal = _("Round {number} is drawn already.").format(number=drawn)
            raise RuleError("too_few_rounds", refusal, "settings.rounds")
        _lay_out(stage, after)
        booking.apply_terms(access, stage, venues=old["neutral"] != new["neutral"])
        cups.settle(access, stage)
        changed = [
            name for name in ("name", "format", "feeds") if getattr(before, name) != getattr(after, name)
        ]
        if changed := changed + [name.replace("_", " ") for name in new if new[name] != old[name]]:
            text = message("stage_changed", stage=stage.title, what=listing(changed))
            access.log(LogEntry.Kind.SEASON, text)
    return stage


def settings_as(stage: Stage, format: str, is_fed: bool) -> dict[str, Any]:
    """Return the settings that the stage would keep in this format.

    What was only usual for its old format goes.
    """
    if format == stage.format:
        return stage.stored_settings
    was_usual = formats.usual_settings(stage.format, bool(stage.feeds)).items() | {("neutral", "final")}
    chosen = stage.stored_settings.items() - was_usual
    kept = {name: value for name, value in chosen if name in formats.SETTINGS_OF[format]}
    return formats.usual_settings(format, is_fed) | kept


def _lay_out(stage: Stage, details: StageDetails) -> None:
    with within("settings"):
        formats.check(details.format, details.settings)
    others = list(Stage.objects.filter(season=stage.season_id).exclude(pk=stage.pk))
    if any((each.competition_id, each.name) == (stage.competition_id, details.name) for each in others):
        raise RuleError("name_taken", _("Each stage of a competition needs a name of its own."), "name")
    for place, feed in enumerate(details.feeds):
        feed.stages = list(dict.fromkeys(feed.stages))
        if set(feed.stages) - {each.pk for each in others}:
            raise RuleError(
                "unknown_stage", _("Teams come from other stages of this season."), f"feeds.{place}.stages"
            )
        if feed.last < feed.first:
            raise RuleError(
                "bad_places", _("The last place cannot be above the first."), f"feeds.{place}.last"
            )
    stage.name, stage.format = details.name, details.format
    stage.stored_settings = details.settings.model_dump(exclude_defaults=True)
    if details.format == "knock_out":
        # Only handicaps that a commissioner has chosen go on to the next season's knock-out.
        stage.stored_settings["handicaps"] = details.settings.handicaps
    stage.stored_feeds = [feed.model_dump() for feed in details.feeds]
    stage.save()
    number_steps([stage, *others])


def number_steps(stages: list[Stage]) -> None:
    """Number all the stages of a season so that each comes after those that feed it."""
    by_id = {stage.pk: stage for stage in stages}
    try:
        order = list(TopologicalSorter({stage.pk: stage.sources for stage in stages}).static_order())
    except CycleError:
        raise RuleError("circular_feed", _("A stage cannot be fed by one that it feeds."), "feeds") from None
    for stage in (by_id[each] for each in order):
        # Groups stay side by side, whatever feeds each.
        least = stage.step if stage.is_group else 1
        stage.step = max([least, *(by_id[source].step + 1 for source in stage.sources)])
    Stage.objects.bulk_update(stages, ["step"])


def set_schedule(visitor: Visitor, stage: Stage, schedule: Schedule, for_all_groups: bool = False) -> Stage:
    with changing(visitor, stage) as access:
        if not stage.has_rounds:
            refusal = _("{stage} has no rounds. Set the days that each game has in its settings.")
            raise RuleError("other_format", refusal.format(stage=stage.title))
        schedule.check(is_played_in_turn=stage.format != "round_robin")
        for each in queries.siblings(stage) if for_all_groups else [stage]:
            moves = each.schedule != schedule
            each.stored_schedule = stage.stored_schedule = schedule.model_dump(mode="json")
            each.save(update_fields=["stored_schedule"])
            booking.apply_terms(access, each)
            access.log(LogEntry.Kind.SEASON, message("stage_dates_set", stage=each.title))
            if moves and queries.last_round(each):
                coaches = each.entrants.filter(left_at=None).values_list("team__coach_id", flat=True)
                text = message("stage_dates_announced", stage=each.title)
                announce(access, Notice.Kind.FIXTURES, text, each.get_absolute_url(), coaches)
    return stage


def delete_stage(visitor: Visitor, stage: Stage) -> None:
    """Delete a stage. A competition goes with its last stage."""
    with changing(visitor, stage) as access:
        if later := queries.fed_by(stage):
            raise WrongMoment(
                "stage_in_use", _("It feeds {stages}. Change that first.").format(stages=listing(later))
            )
        competition, others = stage.competition, stage.season.stages.exclude(pk=stage.pk)
        is_last = not others.filter(competition=competition).exists()
        if is_last and competition.is_main:
            raise WrongMoment(
                "stage_in_use", _("A season needs this stage. Change it, or delete the season.")
            )
        booking.clear(stage)
        Fixture.objects.filter(stage=stage).update(stage=others[0])
        access.log(LogEntry.Kind.SEASON, message("stage_deleted", stage=stage.title))
        stage.delete()
        if is_last:
            competition.delete()


def update_competition(visitor: Visitor, competition: Competition, changes: Mapping[str, Any]) -> Competition:
    with running(visitor, competition.season) as access:
        competition.refresh_from_db(fields=["name", "exchanged"])
        before = {"name": competition.name, "exchanged": competition.exchanged}
        details = inputs.read(CompetitionDetails, {**before, **changes})
        if details.name != competition.name:
            _check_competition_name(competition.season, details.name)
        if details.exchanged != competition.exchanged:
            check_exchange(competition, details.exchanged)
        if details.model_dump() != before:
            competition.name, competition.exchanged = details.name, details.exchanged
            competition.save()
            for stage in competition.stages.all():
                booking.apply_terms(access, stage)
            access.log(LogEntry.Kind.SEASON, message("competition_changed", name=competition.name))
    return competition


def check_exchange(competition: Competition, exchanged: int) -> None:
    """Refuse more promotions and relegations than a division has teams for.

    One with no teams yet is not judged.
    """
    divisions = list(competition.stages.exclude(tier=None).annotate(size=Count("entrants")).order_by("tier"))
    for place, division in enumerate(divisions):
        leaving = exchanged * ((place > 0) + (place < len(divisions) - 1))
        if 0 < division.size < leaving:
            message = ngettext(
                "{division} has {size} team, so {leaving} cannot leave it.",
                "{division} has {size} teams, so {leaving} cannot leave it.",
                division.size,
            )
            words = message.format(division=division, size=division.size, leaving=leaving)
            raise RuleError("too_few_teams", words, "exchanged")


def _check_competition_name(season: Season, name: str) -> None:
    if season.competitions.filter(name=name).exists():
        raise RuleError(
            "name_taken", _("This season already has a competition called {name}.").format(name=name), "name"
        )
