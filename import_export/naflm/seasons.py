"""Each tournament as a season."""

from datetime import timedelta

from import_export.jobs.asking import Asker
from import_export.jobs.preview import PreviewTable
from import_export.naflm import champions, points, results, scoring
from import_export.naflm.source import Source, grouped
from import_export.naflm.tournament import Tournament
from import_export.naflm.values import LONG_AGO, UniqueNames
from rulebook.schema import Ruleset
from rulebook.text import _, listing, ngettext

#: A tournament that has been still for this long, while the league went on, is over.
ABANDONED_AFTER = timedelta(days=180)


def tournaments(source: Source, book: Ruleset, asker: Asker) -> list[Tournament]:
    """Return the tournaments, the oldest first and those that go on last."""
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
        text = ngettext(
            "{count} match is left out, since a team or its tournament is missing: {numbers}.",
            "{count} matches are left out, since a team or their tournament is missing: {numbers}.",
            len(source.stray_matches),
        )
        numbers = listing(each.match_id for each in source.stray_matches[:20])
        preview.notes.append(text.format(count=len(source.stray_matches), numbers=numbers))
    prizes = grouped(source.tables.prizes, lambda each: each.tour_id)
    for each in found:
        each.podium = champions.named_podium(each, prizes.get(each.row.tour_id, []))
    _settle_which_are_over(found, asker)
    found.sort(key=lambda each: (not each.is_over, each.last_active, each.row.tour_id))
    _name(source, found)
    scoring.settle(source, found, asker)
    for each in found:
        if each.is_over:
            champions.settle_champion(source, each, book, asker)
    return found


def _settle_which_are_over(found: list[Tournament], asker: Asker) -> None:
    """Decide which tournaments are over.

    The latest stays open even if it is played out, so that its prizes and redraft can be done here.
    """
    latest = max((each.last_active for each in found), default=LONG_AGO)
    newest = max(filter(None, (each.row.date_created for each in found)), default=LONG_AGO)
    for each in found:
        is_followed = each.row.finished and not each.unplayed and newest > each.last_active
        each.is_over = bool(each.row.locked or is_followed or latest - each.last_active > ABANDONED_AFTER)
    stale = [each for each in found if each.is_over and each.unplayed]
    if not stale:
        return
    count = sum(len(each.unplayed) for each in stale)
    label = ngettext(
        "{count} fixture of a locked or abandoned tournament was never played. What becomes of it?",
        "{count} fixtures of locked or abandoned tournaments were never played. What becomes of them?",
        count,
    )
    options = {"drop": _("Leave them out, and finish those seasons"), "keep": _("Keep them to be played")}
    # Finishing a season that was only left alone would crown whoever happened to lead it.
    is_settled = all(each.row.locked or each.podium or not each.played for each in stale)
    answer = asker.ask(
        "old_fixtures",
        label.format(count=count),
        options,
        "drop" if is_settled else None,
        help=_("They are in: {names}.").format(names=listing(each.row.name for each in stale[:10])),
        memory="naflm old_fixtures",
    )
    keeps = answer != "drop"
    for each in stale:
        each.is_over, each.unplayed = not keeps, each.unplayed if keeps else []


def _name(source: Source, found: list[Tournament]) -> None:
    names, alike = UniqueNames(), grouped(found, lambda each: each.row.name.casefold())
    for each in found:
        name = each.row.name or _("Tournament {number}").format(number=each.row.tour_id)
        division = source.divisions.get(each.row.f_did)
        if division and division.name and len(alike[each.row.name.casefold()]) > 1:
            name = f"{name}, {division.name}"
        each.name = names.take(name)


def preview_table(source: Source, found: list[Tournament]) -> PreviewTable:
    lines = [
        [
            each.name,
            str(len(each.played)),
            str(len(each.unplayed)),
            _points_in_words(each),
            _("Finished") if each.is_over else _("Running"),
            listing(source.team_names[team] for team in each.champions if each.is_over),
        ]
        for each in reversed(found)
    ]
    columns = [_("Season"), _("Results"), _("Fixtures"), _("Points"), _("State"), _("Champion")]
    return PreviewTable(title=_("Seasons"), columns=columns, rows=lines, is_open=True)


def _points_in_words(tournament: Tournament) -> str:
    if "formula" in tournament.scoring:
        return _("Ranked by touchdown difference")
    if tournament.scoring == points.by_touchdowns():
        return _("2 for a touchdown, −1 for one against")
    return "{win}, {draw}, {loss}".format(**tournament.scoring)
