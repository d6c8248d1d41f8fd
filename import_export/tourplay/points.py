"""The points that a tournament's main phase gives."""

from import_export.jobs.asking import Asker
from import_export.results.games import FileResults
from import_export.tourplay.shapes import Tournament
from rulebook.schema.standings import Bonus
from rulebook.text import _

_MOST_POINTS = 10_000


def add_points(tournament: Tournament, asker: Asker, found: FileResults) -> None:
    phases = [phase for category in tournament.categories for phase in category.phases]
    phase = min(phases, key=lambda phase: phase.order or 1, default=None)
    if phase is None or phase.points_win is None:
        return
    results = {1: phase.points_win, 0: phase.points_draw, -1: phase.points_defeat}
    bonuses: dict[str, tuple[float, dict[str, object]]] = {
        "touchdowns": (
            phase.points_for_touchdowns,
            {"name": _("Three or more touchdowns"), "counts": "touchdowns", "at_least": 3},
        ),
        "shut_out": (
            phase.points_for_clean_sheet,
            {"name": _("No touchdown conceded"), "counts": "touchdowns_against", "at_most": 0},
        ),
        "casualties": (
            phase.points_for_casualties,
            {"name": _("Three or more casualties"), "counts": "casualties", "at_least": 3},
        ),
        "each_touchdown": (
            phase.points_per_touchdown_bonus,
            {"name": _("Each touchdown"), "counts": "touchdowns", "each": True},
        ),
        "each_casualty": (
            phase.points_per_casualty_bonus,
            {"name": _("Each casualty"), "counts": "casualties", "each": True},
        ),
    }
    figures = [*results.values(), *(points for points, _terms in bonuses.values())]
    # Points are whole here. The least factor that makes them so keeps every team's place.
    factors = (n for n in (1, 2, 4, 10, 100) if all(round(each * n, 6) % 1 == 0 for each in figures))
    factor = next(factors, None)
    if factor is None or factor * max(map(abs, figures)) > _MOST_POINTS:
        message = _("The points of {name} cannot be kept here. Leave out the tournament's own reply.")
        asker.problem(message.format(name=tournament.name[:60]))
        return
    found.scorings[tournament.name] = {lead: round(points * factor) for lead, points in results.items()}
    found.bonuses[tournament.name] = {
        key: Bonus.model_validate({"key": key, "points": round(points * factor), **terms})
        for key, (points, terms) in bonuses.items()
        if points
    }
    if factor > 1:
        asker.note(_("TourPlay's points have fractions, so all are multiplied by {n}.").format(n=factor))
    if phase.points_bonus_bye or phase.points_concede not in (0, phase.points_defeat):
        asker.note(_("TourPlay's points for byes and concessions are not brought. Add them as awards."))
