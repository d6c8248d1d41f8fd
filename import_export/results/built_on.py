"""What has been built on an import of results, and so keeps it from being taken back."""

from collections.abc import Iterator
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from competitions.models import Bye, Stage
from import_export.results.footprints import Rows
from matches.models import Match, Side, with_sides
from teams.models import IMPORTED
from teams.services.redrafting import SEASON_ENDED

#: Of each kind. A refusal has room for only a few.
MOST_NAMED = 3


def obstacles(rows: Rows) -> list[str]:
    """A sentence for each."""
    stages = Stage.objects.filter(
        Q(pk__in=rows.matches.values("fixture__stage")) | Q(pk__in=rows.made("entrants").values("stage"))
    )
    return [*_on_matches(rows), *_on_tables(rows, stages), *_on_seasons(rows, stages), *_on_teams(rows)]


def _about_matches(matches: QuerySet[Match], sentence: str) -> Iterator[str]:
    for match in matches.defer("stored_sheet").prefetch_related(with_sides())[:MOST_NAMED]:
        yield sentence.format(match=f"{match} ({match.occasion})")


def _about(rows: QuerySet[Any], sentence: str, **columns: str) -> Iterator[str]:
    for values in rows.order_by(*columns.values()).values_list(*columns.values()).distinct()[:MOST_NAMED]:
        yield sentence.format(**dict(zip(columns, values, strict=True)))


def _on_matches(rows: Rows) -> Iterator[str]:
    """A match that has been reset is a fixture again, and holds nothing."""
    begun = rows.matches.exclude(status=Match.Status.SCHEDULED)
    results = begun.filter(pk__in=rows.results, stored_sheet__imported=True, status=Match.Status.CONFIRMED)
    yield from _about_matches(
        begun.exclude(pk__in=results), _("{match} has been opened or given a result since.")
    )
    yield from _about_matches(results.filter(pk__in=_corrected(rows)), _("{match} has been corrected."))
    written_up = rows.matches.filter(sides__write_up__gt="").distinct()
    yield from _about_matches(written_up, _("{match} has a write-up."))


def _corrected(rows: Rows) -> set[int]:
    """The matches with a correction that has not been undone. An undo can be undone in its turn."""
    revisions = rows.league.revisions.filter(match_id__in=rows.results.values("pk")).order_by("-pk")
    undone, standing = set(), set()
    for pk, undoes, match_id in revisions.values_list("pk", "undoes", "match_id"):
        if pk in undone:
            continue
        if undoes:
            undone.add(undoes)
        elif match_id:
            standing.add(match_id)
    return standing


def _on_tables(rows: Rows, stages: QuerySet[Stage]) -> Iterator[str]:
    later, entrants = rows.later("matches"), rows.made("entrants")
    place = entrants.filter(stage=OuterRef("match__fixture__stage"), team=OuterRef("team"))
    in_its_place = Side.objects.filter(Exists(place), match__in=later).values("match")
    added = later.filter(
        Q(fixture__stage__in=rows.made("stages"))
        | Q(pk__in=in_its_place)
        | Q(pk__in=Side.objects.filter(team__in=rows.made("teams")).values("match"))
    )
    yield from _about_matches(added, _("{match} was added since, with its teams or in its table."))
    # A Swiss round is drawn from the results before it.
    drawn = later.filter(fixture__stage__in=stages.filter(format="swiss")).exclude(pk__in=added)
    yield from _about_matches(drawn, _("{match} was drawn from its results."))
    names = {"team": "team__name", "season": "stage__season__name"}
    awarded = entrants.filter(pk__in=rows.later("awards").values("entrant"))
    yield from _about(awarded, _("{team} has been given or docked points in {season}."), **names)
    has_bye = Q(pk__in=Bye.objects.values("entrant")) | Q(pk__in=Bye.objects.values("instead_of"))
    yield from _about(entrants.filter(has_bye), _("{team} has a part in a bye in {season}."), **names)
    yield from _about(
        entrants.exclude(former_teams=[]), _("{team} has taken over a place in {season}."), **names
    )
    entered = rows.later("entrants").filter(
        Q(stage__in=rows.made("stages")) | Q(team__in=rows.made("teams")) | Q(origin__in=stages)
    )
    yield from _about(entered, _("{team} has been entered in {season}."), **names)
    stand_ins = rows.others("entrants").filter(team__in=rows.made("teams")).exclude(pk__in=entered)
    yield from _about(stand_ins, _("{team} has taken over a place in {season}."), **names)


def _on_seasons(rows: Rows, stages: QuerySet[Stage]) -> Iterator[str]:
    seasons, own = rows.made("seasons"), set(rows.made("stages").values_list("pk", flat=True))
    finished = rows.league.seasons.filter(pk__in=stages.values("season")).exclude(final_rules=None)
    yield from _about(
        finished.exclude(pk__in=rows.footprint.finished),
        _("{season} has been finished since. Reopen it first."),
        season="name",
    )
    ends = rows.later("entries").filter(kind=SEASON_ENDED, is_live=True)
    yield from _about(
        seasons.filter(pk__in=set(ends.values_list("inputs__season", flat=True))),
        _("The end of {season} has changed its teams."),
        season="name",
    )
    touched, new_seasons = set(stages.values_list("pk", flat=True)), set(seasons.values_list("pk", flat=True))
    competitions = set(rows.made("competitions").values_list("pk", flat=True))
    filled = set(rows.later("entrants").values_list("stage", flat=True))
    for stage in rows.others("stages").select_related("season"):
        if stage.season_id in new_seasons or stage.competition_id in competitions:
            yield _("{stage} was added since.").format(stage=stage.title)
        elif stage.sources & (touched | own if stage.pk in filled else own):
            yield _("{stage} takes its teams from a table with its results.").format(stage=stage.title)


def _on_teams(rows: Rows) -> Iterator[str]:
    teams, coaches = rows.made("teams"), rows.made("coaches")
    changes = rows.later("entries").filter(is_live=True).exclude(kind=IMPORTED)
    yield from _about(
        teams.filter(pk__in=changes.values("team")),
        _("{team} has got a roster, or other entries in its journal."),
        team="name",
    )
    yield from _about(coaches.exclude(user=None), _("{coach} has a login now."), coach="name")
    yield from _about(
        rows.others("teams").filter(coach__in=coaches),
        _("{coach} also coaches {team}."),
        coach="coach__name",
        team="name",
    )
