"""Charts and tables of ratings, values and table positions over time."""

from datetime import date
from typing import Any

from django.db.models import F
from django.utils import formats
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from competitions.standings.positions import Positions
from interface.reports.charts import Chart, Line, Point
from interface.reports.columns import Column, Name
from interface.reports.tables import Table
from leagues.models import Member
from matches.models import Match, Side
from ratings.models import Rating
from rulebook.text import gold
from teams.models import Team

Row = dict[str, Any]
#: More lines would be a tangle. The others are in the CSV file, and on their own pages.
MOST_LINES = 24

GAME_COLUMNS = [
    Column("match", gettext_lazy("Match"), "name"),
    Column("played_at", gettext_lazy("Date"), "day", roomy=True),
    Column("value", gettext_lazy("Value"), "gold", roomy=True),
    Column("change", gettext_lazy("Change"), "signed"),
    Column("rating", gettext_lazy("Rating")),
    Column("deviation", gettext_lazy("Uncertainty"), short="±", roomy=True),
]
POSITION_COLUMNS = [
    Column("team", gettext_lazy("Team"), "name"),
    Column("step", gettext_lazy("After"), lowest_is_best=True),
    Column("rank", gettext_lazy("Place"), lowest_is_best=True),
]


def rating_of(subject: Team | Member) -> Rating | None:
    return Rating.objects.defer(None).filter(**{_field(subject): subject}).first()


def _field(subject: Team | Member) -> str:
    return "team" if isinstance(subject, Team) else "coach"


def games_of(subject: Team | Member, rating: Rating | None) -> list[Row]:
    """Return a team's or a coach's games, oldest first.

    A game that is not rated, or not yet, has no rating.
    """
    steps = {step.match: step for step in rating.history} if rating else {}
    own = Side.objects.filter(match__status=Match.Status.CONFIRMED, **{_field(subject): subject})
    sides = Side.objects.filter(match__in=own.values("match")).order_by(
        "match__played_at", "match_id", "-role"
    )
    facts: list[Any] = list(
        sides.values(
            "match_id", "team_id", "coach_id", "touchdowns", "value",
            name=F("team__name"), played_at=F("match__played_at"), occasion=F("match__occasion"),
        )
    )  # fmt: skip
    rows = []
    for home, away in zip(facts[::2], facts[1::2], strict=True):
        side, theirs = (home, away) if home[f"{_field(subject)}_id"] == subject.pk else (away, home)
        name = _("{touchdowns}–{against} v {opponent}").format(
            touchdowns=side["touchdowns"], against=theirs["touchdowns"], opponent=theirs["name"]
        )
        step, match = steps.get(side["match_id"]), Match(pk=side["match_id"])
        note = str(side["occasion"]) if isinstance(subject, Team) else side["name"]
        rows.append(
            {
                "match": Name(name, match.get_absolute_url(), match.pk, note),
                "played_at": side["played_at"],
                "value": side["value"],
                "change": step and step.change,
                "rating": step and step.value,
                "deviation": step and step.deviation,
            }
        )
    return rows


def games_table(rows: list[Row]) -> Table:
    empty = _("No game is confirmed yet.")
    return Table("games", _("Game by game"), GAME_COLUMNS, rows[::-1], empty=empty, page_size=20)


def rating_chart(rating: Rating | None) -> Chart | None:
    if rating is None or not (history := rating.history):
        return None
    start = history[0].value - history[0].change
    points = [Point(0, start, history[0].deviation)]
    points += [Point(number, step.value, step.deviation) for number, step in enumerate(history, start=1)]
    description = ngettext(
        "The rating went from {first:.0f} to {last:.0f} in {count} game.",
        "The rating went from {first:.0f} to {last:.0f} in {count} games.",
        len(history),
    ).format(first=start, last=history[-1].value, count=len(history))
    return Chart(
        description, [_("Start"), *(_day(date.fromordinal(step.day)) for step in history)], [Line(points)]
    )


def value_chart(team: Team, rows: list[Row]) -> Chart | None:
    if not (known := [row for row in rows if row["value"] is not None]):
        return None
    values = [row["value"] for row in known]
    description = _("The current value went from {first} to {last}.").format(
        first=gold(values[0]), last=gold(values[-1])
    )
    days = [_day(row["played_at"].astimezone(team.league.zone)) for row in known]
    line = Line([Point(number, value) for number, value in enumerate(values)])
    return Chart(description, days, [line], gold)


def _day(day: date) -> str:
    return formats.date_format(day, "j M y")


def position_chart(positions: Positions, only: Team | None = None) -> Chart | None:
    shown = [(team, ranks) for team, ranks in positions.ranks if only in (None, team)][:MOST_LINES]
    if not shown:
        return None
    lines = [
        Line(
            [Point(*each) for each in enumerate(ranks)],
            "" if only else team.name,
            "" if only else team.colour,
        )
        for team, ranks in shown
    ]
    description = " ".join(f"{team.name}: {', '.join(map(str, ranks))}." for team, ranks in shown)
    lowest = len(positions.ranks) if only else max(len(shown), *(max(ranks) for _team, ranks in shown))
    return Chart(description, [str(step) for step in positions.steps], lines, places=lowest)


def positions_table(positions: Positions) -> Table:
    rows = [
        {"team": Name.of_team(team), "step": step, "rank": rank}
        for team, ranks in positions.ranks
        for step, rank in zip(positions.steps, ranks, strict=True)
    ]
    return Table("positions", _("Places along the way"), POSITION_COLUMNS, rows)
