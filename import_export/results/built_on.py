"""What has been built on an import of results, and so keeps it from being taken back."""

from collections.abc import Iterable, Iterator
from typing import Any

from django.db.models import Max, Model, OuterRef, Q, QuerySet, Subquery
from django.db.models.deletion import get_candidate_relations_to_delete
from django.utils.translation import gettext as _

from competitions.models import Award, Bye, Competition, Entrant, Fixture, Stage
from import_export.models import Import, ImportedGame
from import_export.results import records
from import_export.results.known import corrected_matches
from import_export.teams import replacing
from leagues.models import League
from matches.models import Match, Side
from teams.models import IMPORTED, Entry, Player, Team
from teams.services.redrafting import SEASON_ENDED

#: A refusal has room to name only this many of each kind.
MOST_NAMED = 3
#: What these apps store is worked out from the rest, or only tells of it.
_FOLLOWING = {"stats", "ratings", "leagues", "transfer"}


def obstacles(row: Import, league: League) -> list[str]:
    """Return a sentence for each thing that keeps the import from being taken back."""
    touched = league.matches.filter(pk__in=row.games.values("match"))
    stages = Stage.objects.filter(Q(fixtures__match__in=touched) | Q(entrants__imports=row)).distinct()
    found = [
        *_changed_since(row, league, touched),
        *replacing.changed_since(league, records.Undo.model_validate(row.undo).rosters),
        *_pointing_to_it(row, league, touched),
        *_following_from_it(row, league, touched, stages),
    ]
    return list(dict.fromkeys(found))


def _changed_since(row: Import, league: League, touched: QuerySet[Match]) -> Iterator[str]:
    """Yield a sentence for each imported thing that has changed since.

    A match that has been reset is a fixture again, and holds nothing.
    """
    begun = touched.exclude(status=Match.Status.SCHEDULED)
    later = ImportedGame.objects.filter(owner__league=league, owner__state=Import.State.DONE, owner__gt=row)
    for each in {
        each.owner for each in later.filter(match__in=row.games.values("match")).select_related("owner")[:50]
    }:
        yield _("A later import, {files}, has changed its games.").format(files=each)
    sentences = {
        _("{what} has been opened or given a result since."): begun.exclude(
            pk__in=begun.filter(is_imported=True, status=Match.Status.CONFIRMED)
        ),
        _("{what} has been corrected."): begun.filter(pk__in=corrected_matches(league)),
        _("{what} has a write-up."): touched.filter(sides__write_up__gt="").distinct(),
        _("{what} has a login now."): row.coaches.exclude(user=None),
        _("{what} has been taken over."): row.entrants.exclude(former_teams=[]),
    }
    for sentence, rows in sentences.items():
        yield from _about(rows, sentence)


def _pointing_to_it(row: Import, league: League, touched: QuerySet[Match]) -> Iterator[str]:
    """Yield a sentence for each later row that refers to the import's.

    Whatever has a key to one of its rows stands in the way, unless it is named here as going along.
    """
    own = {rows.model: getattr(row, name).all() for name, rows in records.rows_of(league).items()}
    first_entry = Entry.objects.filter(team=OuterRef("team")).order_by("pk").values("pk")[:1]
    going_along: dict[type[Model], Q] = {model: Q(pk__in=rows.values("pk")) for model, rows in own.items()}
    going_along |= {
        Competition: Q(season__in=row.seasons.all()),
        Entry: Q(is_live=False) | Q(kind=IMPORTED) | Q(pk=Subquery(first_entry)),
        Fixture: Q(match__in=touched),
        # A player who came later came with an entry in the journal.
        Player: Q(team__in=row.teams.all()),
        Side: Q(match__in=touched),
    }
    for model, rows in own.items():
        relations: Iterable[Any] = get_candidate_relations_to_delete(model._meta)
        for relation in relations:
            other = relation.related_model
            if other._meta.app_label not in _FOLLOWING and not other._meta.auto_created:
                resting = other._base_manager.filter(**{f"{relation.field.name}__in": rows})
                yield from _about(resting.exclude(going_along.get(other, Q())), _("{what} was added since."))


def _following_from_it(
    row: Import, league: League, touched: QuerySet[Match], stages: QuerySet[Stage]
) -> Iterator[str]:
    """Yield a sentence for each thing that depends on the import's results with no key to show it."""
    undo = records.Undo.model_validate(row.undo)
    finished = league.seasons.filter(pk__in=stages.values("season")).exclude(final_rules=None)
    yield from _about(
        finished.exclude(pk__in=undo.finished), _("{what} has been finished since. Reopen it first.")
    )
    ends = Entry.objects.filter(team__league=league, kind=SEASON_ENDED, is_live=True)
    ended = row.seasons.filter(pk__in=set(ends.values_list("ended_season", flat=True)))
    yield from _about(ended, _("The end of {what} has changed its teams."))
    for stage in stages.filter(format__in=("swiss", "knock_out")):
        own = touched.filter(fixture__stage=stage, status=Match.Status.CONFIRMED)
        last = own.aggregate(last=Max("round"))["last"]
        later = league.matches.filter(fixture__stage=stage, round__gt=last or 0).exclude(pk__in=touched)
        yield from _about(later if last else later.none(), _("{what} was drawn from its results."))
    sources = set(stages.values_list("pk", flat=True))
    for stage in Stage.objects.filter(season__in=stages.values("season")).exclude(imports=row):
        if stage.sources & sources and stage.entrants.exists():
            yield _("{what} takes its teams from a table with its results.").format(what=stage.title)


def _about(rows: QuerySet[Any], sentence: str) -> Iterator[str]:
    return (sentence.format(what=_in_words(each)) for each in rows[:MOST_NAMED])


def _in_words(row: Model) -> str:
    match row:
        case Side() | Fixture():
            return _in_words(row.match)
        case Match():
            return f"{row} ({row.occasion})"
        case Stage():
            return row.title
        case Entrant():
            return _("{team}'s place in {stage}").format(team=row.team.name, stage=row.stage.title)
        case Award():
            return _("{team}'s award for “{reason}”").format(team=row.entrant.team.name, reason=row.reason)
        case Bye():
            return _("A bye for {team}").format(team=row.entrant.team.name)
        case Entry():
            return _("“{entry}” in {team}'s journal").format(entry=row.summary, team=row.team.name)
        case Team():
            return _("{coach}'s team {team}").format(coach=row.coach.name, team=row.name)
    return str(row)
