"""A team's or a coach's record against each opponent, and their meetings with one."""

from django.db.models import F, QuerySet
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from interface.reports.columns import Column, Name, sortable_text
from interface.reports.tables import Table
from leagues.models import Member
from stats import names
from stats.models import Game
from stats.reports.columns import RESULTS, named
from stats.scope import OPPOSING, Scope, holder_of
from stats.sums import summed
from teams.models import Team


def _opponent(row: names.Values) -> Name:
    url = reverse(f"{row['holder']}_against", args=[row["own"], row["other"]])
    return Name(row["name"], url, row["other"], colour=row.get("opponent__colour", ""))


def _meeting(row: names.Values) -> Name:
    remarks = [str(row["match__occasion"])]
    if not row["counts"]:
        remarks.append(gettext("does not count"))
    elif row["was_conceded"]:
        remarks.append(gettext("conceded"))
    elif row["score"] == row["score_against"] and row["outcome"] != "draw":
        remarks.append(gettext("shoot-out"))
    return names.match(row, note=" · ".join(remarks))


def _outcome(row: names.Values) -> str:
    return {"win": gettext("Won"), "draw": gettext("Drew"), "loss": gettext("Lost")}[row["outcome"]]


OPPONENT_COLUMNS = [named("opponent", _("Opponent"), _opponent), *RESULTS]
MEETING_COLUMNS = [
    named("match", _("Match"), _meeting),
    Column("played_at", _("Date"), "day", roomy=True),
    Column("outcome", _("Result"), "text", value=_outcome),
    Column("counts", _("Counts"), value=lambda row: int(row["counts"]), unseen=True),
    Column("casualties", _("Casualties"), short=_("Cas"), roomy=True),
    Column("casualties_against", _("Casualties against"), short=_("Cas−"), roomy=True),
]


def between(scope: Scope, subject: Team | Member, opponent: Team | Member) -> QuerySet[Game]:
    """Return the subject's games against the opponent, including those that do not count."""
    holder = holder_of(subject)
    return scope.all_games().filter(**{holder: subject, OPPOSING[holder]: opponent})


def opponents(scope: Scope, subject: Team | Member) -> Table:
    holder = holder_of(subject)
    other = OPPOSING[holder]
    # One coach can have both teams of a match.
    games = scope.games().filter(**{holder: subject}).exclude(**{other: subject})
    games = games.annotate(other=F(other), name=F(f"{other}__name"))
    rows = summed(games, "other", "name", *(["opponent__colour"] if holder == "team" else []))
    rows = [row | {"holder": holder, "own": subject.pk} for row in rows]
    rows.sort(key=lambda row: (-row["win_rate"], sortable_text(row["name"])))
    empty = gettext("Opponents appear here after the first match that counts.")
    return Table(
        "opponents", gettext("Head to head"), OPPONENT_COLUMNS, rows, "-games", empty=empty, page_size=15
    )


def meetings(scope: Scope, subject: Team | Member, opponent: Team | Member) -> Table:
    own = ("match__occasion", "counts", "was_conceded", "outcome", "casualties", "casualties_against")
    rows = (
        between(scope, subject, opponent)
        .order_by("-played_at", "-match_id")
        .values(*own, *names.match_fields())
    )
    note = gettext("Results and casualties are those of {name}.").format(name=subject.name)
    empty = gettext("They have not met yet.")
    return Table("meetings", gettext("Meetings"), MEETING_COLUMNS, list(rows), empty=empty, note=note)
