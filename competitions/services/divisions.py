"""Splitting a stage into divisions or groups, and moving teams between them."""

from string import ascii_uppercase
from typing import Annotated, Literal

from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from pydantic import Field

from accounts.models import Visitor
from competitions import queries
from competitions.models import Stage
from competitions.services import booking, seeding
from competitions.services.entries import enter, group_for_seed
from competitions.services.seasons import changing
from competitions.services.stages import check_exchange, check_room, number_steps
from leagues.models import LogEntry
from rulebook.errors import RuleError, WrongMoment
from rulebook.inputs import Id, Input, Whole
from rulebook.messages import message


class Split(Input):
    """Asks to split a stage into divisions or groups."""

    into: Literal["divisions", "groups"] = Field(
        description="Divisions take the seeds from the top down. Groups are dealt them evenly."
    )
    count: Annotated[Whole, Field(ge=2, le=len(ascii_uppercase))]
    exchanged: Annotated[Whole, Field(ge=0, le=50)] = Field(
        0, description="How many teams go up, and down, between two divisions."
    )


class LineUp(Input):
    stages: dict[Id, list[Id]] = Field(description="The teams of each division or group that changes.")


def split(visitor: Visitor, stage: Stage, split_options: Split) -> list[Stage]:
    """Split a stage into divisions or groups.

    The stage becomes the first of them, and a later stage that it fed is fed by them all.
    """
    with changing(visitor, stage) as access:
        are_divisions, competition = split_options.into == "divisions", stage.competition
        if competition.stages.filter(is_group=True, step=stage.step).exclude(pk=stage.pk).exists():
            raise WrongMoment(
                "already_split", _("This part of {name} is already split.").format(name=competition.name)
            )
        if are_divisions and stage.step > 1:
            raise RuleError(
                "other_format", _("Only a first stage has divisions. Split it into groups."), "into"
            )
        entrants = list(stage.entrants.all())
        if len(entrants) < 2 * split_options.count:
            refusal = ngettext(
                "{count} team is too few for that: each part needs two.",
                "{count} teams are too few for that: each part needs two.",
                len(entrants),
            ).format(count=len(entrants))
            raise RuleError("too_few_teams", refusal, "count")
        check_room(stage.season, split_options.count - 1)
        booking.clear(stage)
        title, later = stage.title, queries.fed_by(stage)
        parts = _parts(stage, split_options.count, are_divisions)
        for place, entrant in enumerate(entrants):
            part = parts[
                place * split_options.count // len(entrants)
                if are_divisions
                else group_for_seed(place, split_options.count)
            ]
            entrant.stage, entrant.seed = part, 1 + sum(each.stage_id == part.pk for each in entrants[:place])
        seeding.save_seeds(entrants)
        for each in later:
            for feed in each.stored_feeds:
                feed["stages"] += [part.pk for part in parts[1:] if stage.pk in feed["stages"]]
            each.save()
        if are_divisions:
            check_exchange(competition, split_options.exchanged)
            competition.exchanged = split_options.exchanged
            competition.save()
        number_steps(list(Stage.objects.filter(season=stage.season_id)))
        access.log(
            LogEntry.Kind.SEASON, message("stage_split", stage=title, parts=[str(part) for part in parts])
        )
    return parts


def _parts(stage: Stage, count: int, are_divisions: bool) -> list[Stage]:
    whole = stage.name.rpartition(", ")[0] if stage.is_group else stage.name
    prefix = f"{whole[:45]}, " if whole else ""
    parts = [stage, *(Stage.objects.get(pk=stage.pk) for _more in range(count - 1))]
    for place, part in enumerate(parts):
        name = (
            _("Division {number}").format(number=place + 1)
            if are_divisions
            else _("Group {letter}").format(letter=ascii_uppercase[place])
        )
        part.name, part.is_group = prefix + name, True
        part.tier = place + 1 if are_divisions else None
        if place:
            part.pk = None
        part.save()
    return parts


def set_line_up(visitor: Visitor, stage: Stage, line_up: LineUp) -> list[Stage]:
    """Set the teams of `stage` and of the divisions or groups beside it.

    One whose teams change must be drawn again.
    """
    with changing(visitor, stage) as access:
        parts = queries.siblings(stage)
        if unknown := line_up.stages.keys() - {part.pk for part in parts}:
            raise RuleError(
                "unknown_stage", _("That is not one of these divisions or groups."), f"stages.{min(unknown)}"
            )
        changed = [part for part in parts if part.pk in line_up.stages]
        # Leavers go first, since a team is never in two of them.
        for part in changed:
            enter(
                access,
                part,
                [each.team_id for each in part.entrants.all() if each.team_id in line_up.stages[part.pk]],
            )
        for part in changed:
            enter(access, part, line_up.stages[part.pk])
    return parts
