"""A stage's table, from its own confirmed matches."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from django.db.models import Func, IntegerField, OuterRef, Prefetch, QuerySet, Subquery
from django.utils.translation import gettext as _

from competitions import queries
from competitions.knock_outs.cups import Cup
from competitions.models import Entrant, Stage
from competitions.standings import games
from competitions.standings.ladders import Ladder
from matches.models import Match
from rulebook.schema.standings import Table, ZoneName, Zones
from rulebook.season.games import TableGame, TeamKey
from rulebook.season.qualifying import Qualifier, qualifiers
from rulebook.season.rows import Figures, Row
from rulebook.season.table import mark_zones, standings
from rulebook.working import Line, Working
from teams.models import Player, Team


@dataclass
class TableRow:
    entrant: Entrant
    row: Row

    @property
    def team(self) -> Team:
        return self.entrant.team


#: Tables are keyed by stage id.
Tables = dict[int, list[TableRow]]


def squad_size() -> Subquery:
    """Return a subquery that counts the players of an entrant's team."""
    squad = Player.objects.filter(team=OuterRef("team"), is_present=True, status="rostered")
    return Subquery(squad.order_by().values(size=Func("pk", function="COUNT")), IntegerField())


def with_byes() -> Prefetch:
    return Prefetch("byes", to_attr="own_byes")


def entrants(stages: list[Stage]) -> QuerySet[Entrant]:
    """Select the stages' entrants, with all that their tables need."""
    return (
        Entrant.objects.filter(stage__in=stages)  # type: ignore[no-redef]
        .select_related("team__coach", "final_coach")
        .prefetch_related(Prefetch("awards", to_attr="own_awards"), with_byes())
        .annotate(squad_size=squad_size())
        .order_by("seed", "id")
    )


def roster_figures(entrant: Entrant) -> dict[str, int]:
    """Return the fans, squad size and team value of an entrant that came from `entrants`."""
    team = entrant.team
    return entrant.final_figures or {
        "fans": team.fans,
        "squad_size": entrant.squad_size,
        "team_value": team.team_value,
    }


def scoring_of(stage: Stage) -> Table:
    """Return the stage's scoring, with the places of every zone worked out."""
    scoring = stage.scoring
    places = automatic_zones(stage)
    places |= {
        name: own for name, own in scoring.zones.places.items() if not scoring.zones.is_automatic(name)
    }
    return scoring.model_copy(update={"zones": Zones.model_validate(places)})


def automatic_zones(stage: Stage) -> dict[ZoneName, int]:
    """Return the places in each zone, as they follow from the neighbouring divisions and the later stages."""
    own, tiers = stage.scoring.zones, [each.tier for each in queries.siblings(stage) if each.tier]
    up, down = (
        stage.competition.exchanged if stage.tier is not None and stage.tier != end(tiers) else 0
        for end in (min, max)
    )
    promoted = up if own.is_automatic("promotion") else own.promotion
    play_offs = min(max(queries.places_going_on(stage) - promoted, 0), 1000)
    return {"promotion": up, "play_offs": play_offs, "relegation": down}


def table(stage: Stage, without_round: int | None = None) -> list[TableRow]:
    """Return the stage's table. `without_round` leaves out the byes of a round that is being drawn again."""
    return tables_of([stage], without_round)[stage.pk]


def tables_of(stages: list[Stage], without_round: int | None = None) -> dict[int, list[TableRow]]:
    """Return the tables of several stages of one season, by stage id."""
    if not stages:
        return {}
    return tables_among(stages, list(entrants(stages)), without_round)


def placing_fixtures(stages: list[Stage]) -> dict[int, list[Match]]:
    """Return the fixtures by stage id, for the formats in which points place no one."""
    return queries.fixtures_by_stage([each for each in stages if each.format in ("knock_out", "ladder")])


def tables_among(
    stages: list[Stage],
    everyone: list[Entrant],
    without_round: int | None = None,
    played: dict[int, list[games.Dated]] | None = None,
    fixtures: dict[int, list[Match]] | None = None,
) -> dict[int, list[TableRow]]:
    """Return the tables for a caller that has the stages' `entrants` already, and perhaps their
    `placing_fixtures`.

    `played` stands in for the real results.
    """
    played, found = played or games.played(stages), {}
    fixtures = placing_fixtures(stages) if fixtures is None else fixtures
    for stage in stages:
        own = [entrant for entrant in everyone if entrant.stage_id == stage.pk]
        counted = games.for_table(stage, own, played[stage.pk], without_round)
        found[stage.pk] = _table(stage, own, counted, fixtures.get(stage.pk, []))
    return found


def figures_of(
    stage: Stage, own: list[Entrant], game_counts: Counter[TeamKey], ladder: Ladder | None = None
) -> dict[TeamKey, Figures]:
    needed = stage.settings.games_to_qualify or 0
    return {
        entrant.team_id: Figures(
            **roster_figures(entrant),
            coin_toss=entrant.coin_toss,
            awards=Working(
                lines=[Line(label=award.reason, amount=award.points) for award in entrant.own_awards]
            ),
            barred=_barred(entrant, needed - game_counts[entrant.team_id], ladder),
        )
        for entrant in own
    }


def _table(
    stage: Stage, own: list[Entrant], played: list[TableGame], fixtures: list[Match]
) -> list[TableRow]:
    entered: dict[TeamKey, Entrant] = {entrant.team_id: entrant for entrant in own}
    ladder, scoring = Ladder(stage, own, fixtures) if stage.format == "ladder" else None, scoring_of(stage)
    counts = Counter(side.team for game in played for side in (game.home, game.away))
    figures = figures_of(stage, own, counts, ladder)
    rows = standings(scoring, {team: entrant.name for team, entrant in entered.items()}, played, figures)
    if ladder:
        _reorder(rows, {team: -rung for rung, team in enumerate(ladder.order)}, entered, scoring)
    elif stage.format == "knock_out":
        bracket = Cup(stage, own, fixtures).bracket
        _reorder(
            rows, {team: bracket.standing(each.seed) for team, each in entered.items()}, entered, scoring
        )
    return [TableRow(entered[row.team], row) for row in rows]


def _barred(entrant: Entrant, games_short: int, ladder: Ladder | None) -> str:
    if entrant.left_at:
        return _("Dropped out")
    if ladder and entrant.team_id in ladder.expelled:
        return _("Out for missing games")
    return _("{count} more to qualify").format(count=games_short) if games_short > 0 else ""


def _reorder(
    rows: list[Row], merit: dict[Any, float], entered: dict[TeamKey, Entrant], scoring: Table
) -> None:
    """Order the rows by merit, for the formats in which points place no one.

    Equals share a rank, and go by their seeds.
    """
    rows.sort(key=lambda row: (-merit[row.team], entered[row.team].seed))
    ranks: dict[float, int] = {}
    for place, row in enumerate(rows, start=1):
        row.rank, row.placed_by = ranks.setdefault(merit[row.team], place), None
    mark_zones(scoring.zones, rows)


def qualified_for(stage: Stage) -> list[tuple[Entrant, Qualifier]]:
    """Return the entrants that qualify as the earlier stages stand, in seeding order, each with its place
    there.
    """
    earlier = tables_of([each for each in stage.season.stages.all() if each.pk in stage.sources])
    places = {(source, each.row.team): each.entrant for source, rows in earlier.items() for each in rows}
    found = qualifiers(stage.feeds, {source: [each.row for each in rows] for source, rows in earlier.items()})
    return [(places[each.stage, each.row.team], each) for each in found]


def is_over(stage: Stage) -> bool:
    if stage.format == "knock_out":
        return Cup(stage).bracket.is_over
    return queries.progress_of([stage])[stage.pk].completes(stage)
