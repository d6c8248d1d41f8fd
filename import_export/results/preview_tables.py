"""The new games, as the preview shows them."""

from collections import Counter

from django.utils.translation import gettext as _

from import_export.jobs.preview import PreviewTable
from import_export.results.places import Place
from import_export.results.saving import Addition, Additions
from rulebook.text import listing

SHOWN_GAMES, SHOWN_STAGES = 5, 150


def worded(each: Addition) -> str:
    return "{} {}–{} {}".format(each.row.home, *each.row.score or (), each.row.away)


def _round(each: Addition) -> str:
    return _("round {number}").format(number=each.row.round) if each.row.round else each.game.round[:40]


def tables(new: Additions, entrants: dict[Place, set[str]]) -> list[PreviewTable]:
    games, touchdowns = Counter[Place](), Counter[Place]()
    for each in new.games:
        games[each.place] += 1
        touchdowns[each.place] += sum(each.row.score or ())
    sums = [
        [str(place), str(len(entrants[place])), str(games[place]), str(touchdowns[place])] for place in games
    ]
    first = [
        [
            str(each.game.line),
            str(each.game.day or ""),
            listing(filter(None, (each.place, _round(each)))),
            worded(each),
            "–".join(
                "" if side.casualties is None else str(side.casualties) for side in each.game.sides
            ).strip("–"),
        ]
        for each in new.games[:SHOWN_GAMES]
    ]
    return [
        PreviewTable(
            title=_("The first games, as they were read"),
            columns=[_("Row"), _("Date"), _("Table"), _("Game"), _("Casualties")],
            rows=first,
        ),
        PreviewTable(
            title=_("New games, by table"),
            columns=[_("Table"), _("Teams"), _("Games"), _("Touchdowns")],
            rows=sums[:SHOWN_STAGES],
            is_open=True,
        ),
    ]
