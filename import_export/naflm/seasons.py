"""Each tournament as a season."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from import_export.jobs.asking import Asker
from import_export.jobs.preview import Preview, PreviewTable
from import_export.naflm import points, results
from import_export.naflm import tables as rows
from import_export.naflm.source import Source, grouped
from import_export.naflm.values import LONG_AGO, Names
from rulebook.text import _, listing

#: A tournament that has been still for this long, while the league went on, is over.
ABANDONED_AFTER = timedelta(days=180)
_PODIUM = (1, 2, 3)


@dataclass
class Tournament:
    row: rows.Tour
    played: list[rows.Match]
    unplayed: list[rows.Match]
    name: str = ""
    is_over: bool = False
    #: Changes to the edition's `table`.
    scoring: dict[str, Any] = field(default_factory=dict)
    #: By team: what NAFLM gave it besides the points for its results.
    extra_points: dict[int, int] = field(default_factory=dict)
    #: Teams, the champion first, where prizes or a final say so.
    podium: list[int] = field(default_factory=list)

    @property
    def last_active(self) -> datetime:
        times = [each.date_played or each.date_created for each in self.played + self.unplayed]
        return max(filter(None, [self.row.date_created, *times]), default=LONG_AGO)


def tournaments(source: Source, asker: Asker) -> list[Tournament]:
    """The oldest first, and those that go on last."""
    preview = asker.preview
    by_tour, found = grouped(source.matches, lambda each: each.f_tour_id), []
    for key, row in source.tours.items():
        own = sorted(by_tour.get(key, []), key=lambda each: each.match_id)
        found.append(
            Tournament(row, [m for m in own if m.date_played], [m for m in own if not m.date_played])
        )
    for match in source.matches:
        if match.date_played and not results.is_believable(match):
            text = _("Match {number} has more than {limit} touchdowns or casualties for one side.")
            preview.problems.append(text.format(number=match.match_id, limit=results.MOST_OF_A_KIND))
    if source.stray_matches:
        text = _("{count} matches are left out, since a team or their tournament is missing: {numbers}.")
        numbers = listing(each.match_id for each in source.stray_matches[:20])
        preview.notes.append(text.format(count=len(source.stray_matches), numbers=numbers))
    _settle_which_are_over(found, asker)
    found.sort(key=lambda each: (not each.is_over, each.last_active, each.row.tour_id))
    _name(source, found)
    _score(source, found, preview)
    prizes = grouped(source.tables.prizes, lambda each: each.tour_id)
    for each in found:
        each.podium = _podium(each, prizes.get(each.row.tour_id, []))
    if found:
        preview.tables.append(_table(found))
    return found


def _settle_which_are_over(found: list[Tournament], asker: Asker) -> None:
    """The latest stays open even if it is played out, so that its prizes and redraft can be done here."""
    latest = max((each.last_active for each in found), default=LONG_AGO)
    newest = max(filter(None, (each.row.date_created for each in found)), default=LONG_AGO)
    for each in found:
        is_followed = each.row.finished and not each.unplayed and newest > each.last_active
        each.is_over = bool(each.row.locked or is_followed or latest - each.last_active > ABANDONED_AFTER)
    stale = [each for each in found if each.is_over and each.unplayed]
    if not stale:
        return
    label = _("{count} fixtures of locked or abandoned tournaments were never played. What becomes of them?")
    options = {"drop": _("Leave them out, and finish those seasons"), "keep": _("Keep them to be played")}
    count = sum(len(each.unplayed) for each in stale)
    keeps = asker.ask("old_fixtures", label.format(count=count), options, usual="drop") == "keep"
    for each in stale:
        each.is_over, each.unplayed = not keeps, each.unplayed if keeps else []


def _name(source: Source, found: list[Tournament]) -> None:
    names, alike = Names(), grouped(found, lambda each: each.row.name.casefold())
    for each in found:
        name = each.row.name or _("Tournament {number}").format(number=each.row.tour_id)
        division = source.divisions.get(each.row.f_did)
        if division and division.name and len(alike[each.row.name.casefold()]) > 1:
            name = f"{name}, {division.name}"
        each.name = names.take(name)


def _score(source: Source, found: list[Tournament], preview: Preview) -> None:
    totals = grouped(source.tables.mv_teams, lambda each: each.f_trid)
    for ranking, sharing in grouped(found, lambda each: each.row.rs).items():
        # One number stands for one system, and many tournaments tell it more surely than one.
        known = points.system_of([total for each in sharing for total in totals.get(each.row.tour_id, [])])
        system = known or points.System()
        for each in sharing:
            each.scoring = {**system._asdict(), "tie_breaks": points.tie_breaks(ranking)}
            playing = {team for match in each.played for team in (match.team1_id, match.team2_id)}
            own = [t for t in totals.get(each.row.tour_id, []) if t.f_tid in playing and t.pts is not None]
            if any(total.pts for total in own):
                extra = {total.f_tid: round(total.pts or 0) - system.points(total) for total in own}
                each.extra_points = {team: max(min(n, 10**6), -(10**6)) for team, n in extra.items() if n}
            if each.extra_points:
                text = _("{name}: {count} teams get an award of points, so that their totals are NAFLM's.")
                preview.notes.append(text.format(name=each.name, count=len(each.extra_points)))
            if any((total.pts or 0) % 1 for total in own):
                preview.notes.append(_("{name}: points are rounded to whole ones.").format(name=each.name))
        if known is None:
            text = _(
                "The dump does not tell the points for a win, a draw and a loss in {names}. They get 3, 1, 0."
            )
            preview.notes.append(text.format(names=listing(each.name for each in sharing[:10])))
    if found:
        preview.notes.append(_("Tie-breaks are not in a dump. Check them under each season's scoring."))


def _podium(tournament: Tournament, prizes: list[rows.Prize]) -> list[int]:
    places: dict[int, int] = {}
    for match in tournament.played:
        if match.round in (results.FINAL, results.THIRD_PLACE) and match.team1_score != match.team2_score:
            teams = [match.team1_id, match.team2_id][:: 1 if match.team1_score > match.team2_score else -1]
            places |= dict(enumerate(teams, start=1 if match.round == results.FINAL else 3))
    playing = {team for match in tournament.played for team in (match.team1_id, match.team2_id)}
    places |= {each.type: each.team_id for each in prizes if each.team_id in playing}
    podium: list[int] = []
    for place in _PODIUM:
        if place not in places or places[place] in podium:
            break
        podium.append(places[place])
    return podium


def _table(found: list[Tournament]) -> PreviewTable:
    lines = [
        [
            each.name,
            str(len(each.played)),
            str(len(each.unplayed)),
            "{win}, {draw}, {loss}".format(**each.scoring),
            _("Finished") if each.is_over else _("Running"),
        ]
        for each in reversed(found)
    ]
    columns = [_("Season"), _("Results"), _("Fixtures"), _("Points"), _("State")]
    return PreviewTable(title=_("Seasons"), columns=columns, rows=lines)
