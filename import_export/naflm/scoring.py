"""How each tournament's table is worked out."""

from collections import Counter
from typing import Any

from import_export.jobs.asking import Asker
from import_export.naflm import points
from import_export.naflm.source import Source, grouped
from import_export.naflm.tables import TeamTotal
from import_export.naflm.tournament import Tournament
from rulebook.text import _, listing, ngettext

_LARGEST_AWARD = 10**6


def settle(source: Source, tournaments: list[Tournament], asker: Asker) -> None:
    """Give each tournament its scoring, and the awards that make its teams' points match NAFLM's."""
    by_tour = grouped(source.tables.mv_teams, lambda each: each.f_trid)
    for each in tournaments:
        own = by_tour.get(each.row.tour_id, [])
        each.totals = [total for total in own if total.f_tid in each.teams and total.pts is not None]
    # One number stands for one system, and many tournaments tell it more surely than one.
    for number, sharing in grouped(tournaments, lambda each: each.row.rs).items():
        _settle_system(number, sharing, asker)
    for each in tournaments:
        if each.extra_points:
            text = ngettext(
                "{name}: {count} team gets an award of points, so that its total is NAFLM's.",
                "{name}: {count} teams get an award of points, so that their totals are NAFLM's.",
                len(each.extra_points),
            )
            asker.note(text.format(name=each.name, count=len(each.extra_points)))
        if any((total.pts or 0) % 1 for total in each.totals):
            asker.note(_("{name}: points are rounded to whole ones.").format(name=each.name))
    if tournaments:
        asker.note(_("Tie-breaks are not in a dump. Check them under each season's scoring."))


def counters(tournaments: list[Tournament]) -> dict[str, Any]:
    """Return the counters that the league's rules need for these tournaments' tie-breaks."""
    names = {points.KILLS: _("Kills"), points.SPORTSMANSHIP: _("Sportsmanship points")}
    used = " ".join(each.scoring.get("tie_break_formula", "") for each in tournaments)
    return {key: {"name": name} for key, name in names.items() if key in used}


def _settle_system(number: int, sharing: list[Tournament], asker: Asker) -> None:
    totals = [total for each in sharing for total in each.totals]
    has_points = any(total.pts for total in totals)
    has_sportsmanship = any(match.smp1 or match.smp2 for each in sharing for match in each.played)
    if number == points.NO_POINTS and not has_points:
        for each in sharing:
            each.scoring, each.is_shipped_system = points.by_difference(has_sportsmanship), True
    elif number == points.POINTS_FOR_TOUCHDOWNS and _goes_by_touchdowns(sharing):
        for each in sharing:
            each.scoring, each.is_shipped_system = points.by_touchdowns(), True
            _make_up(each, _touchdown_points(each))
    else:
        system = points.system_of(totals, number) or _unknown_system(number, sharing, totals, asker)
        for each in sharing:
            each.scoring = points.by_results(system, number, has_sportsmanship)
            each.is_shipped_system = system == points.SHIPPED.get(number)
            _make_up(each, {total.f_tid: system.points(total) for total in each.totals})


def _touchdown_points(tournament: Tournament) -> dict[int, int]:
    earned: Counter[int] = Counter()
    for match in tournament.played:
        earned[match.team1_id] += 2 * match.team1_score - match.team2_score
        earned[match.team2_id] += 2 * match.team2_score - match.team1_score
    return earned


def _goes_by_touchdowns(sharing: list[Tournament]) -> bool:
    """Return whether these tournaments give points for touchdowns.

    A site can have given the number another meaning, which its points then show.
    """
    fits: list[bool] = []
    for each in sharing:
        earned = _touchdown_points(each)
        fits += [total.pts == earned[total.f_tid] for total in each.totals]
    return not fits or 2 * sum(fits) > len(fits)


def _unknown_system(
    number: int, sharing: list[Tournament], totals: list[TeamTotal], asker: Asker
) -> points.System:
    likely, names = points.SHIPPED.get(number, points.System()), listing(each.name for each in sharing[:10])
    if any(total.pts for total in totals):
        text = _("The points in {names} do not follow from wins, draws and losses. Later games get {points}.")
        asker.note(text.format(names=names, points=likely))
    elif any(each.played for each in sharing):
        systems = {"-".join(map(str, each)): each for each in (likely, *points.USUAL)}
        answer = asker.ask(
            f"points.{number}",
            _("What does a win, a draw and a loss give in {names}?").format(names=names),
            {key: str(each) for key, each in systems.items()},
            help=_("The dump has no points for them."),
            memory=f"naflm points.{number}",
        )
        return systems.get(answer or "", likely)
    return likely


def _make_up(tournament: Tournament, earned: dict[int, int]) -> None:
    if not any(total.pts for total in tournament.totals):
        return
    for total in tournament.totals:
        if extra := round(total.pts or 0) - earned[total.f_tid]:
            tournament.extra_points[total.f_tid] = max(min(extra, _LARGEST_AWARD), -_LARGEST_AWARD)
