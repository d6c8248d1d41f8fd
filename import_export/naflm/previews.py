"""What the preview says of a first dump, and of a later one."""

from collections.abc import Iterable

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from import_export.jobs.preview import Preview, PreviewTable
from import_export.naflm import players, seasons
from import_export.naflm import tables as rows
from import_export.naflm.changes import Changes
from import_export.naflm.known_games import StoredMatch
from leagues.models import League
from rulebook.text import listing

_MOST_ROWS_SHOWN = 200


def describe_new(changes: Changes, preview: Preview, commissioner: str) -> None:
    source = changes.source
    preview.totals = {
        "leagues": 1,
        "coaches": len(source.coach_names),
        "teams": len(source.teams),
        "players": len(source.players),
        "seasons": len(changes.tournaments),
        "matches": len(changes.new_games),
        "fixtures": len(changes.new_fixtures),
        "news": len(changes.stories),
    }
    if changes.tournaments:
        preview.tables.insert(0, seasons.preview_table(source, changes.tournaments))
    text = _("It makes the league {name}. Its coaches have no logins until you invite them from Members.")
    notes = [text.format(name=source.name)]
    if commissioner.casefold() in (name.casefold() for name in source.coach_names.values()):
        notes.append(_("The coach {name} has your name, and is taken to be you.").format(name=commissioner))
    if source.retired:
        text = _("These teams are retired, and play no more until you bring them back: {teams}.")
        notes.append(text.format(teams=_named(changes, sorted(source.retired))))
    waiting = [
        each for each in source.players.values()
        if each.type == players.JOURNEYMAN and not each.date_sold and source.injury(each.status) != "dead"
    ]  # fmt: skip
    if waiting:
        text = ngettext(
            "{count} journeyman who was neither hired nor fired leaves. A match brings its own.",
            "{count} journeymen who were neither hired nor fired leave. A match brings its own.",
            len(waiting),
        )
        notes.append(text.format(count=len(waiting)))
    preview.notes[:0] = notes


def describe_update(changes: Changes, preview: Preview, league: League) -> None:
    known = changes.known_games
    new_seasons = changes.seasons.keys() - known.stages.keys()
    counts = {
        "new_games": len(changes.new_games),
        "changed_games": len(changes.changed_games),
        "removed_games": len(changes.removed),
        "new_fixtures": len(changes.new_fixtures),
        "new_teams": len(changes.new_teams),
        "changed_teams": len(changes.changed_teams),
        "new_coaches": len(changes.new_coaches),
        "new_seasons": len(new_seasons),
        "changed_seasons": len(changes.seasons) - len(new_seasons),
        "news": len(changes.stories),
    }
    preview.totals = {name: count for name, count in counts.items() if count}
    text = _("This league has been imported already, as {name} ({slug}). The dump brings it up to date.")
    notes = [text.format(name=league.name, slug=league.slug)]
    if changes.left_alone:
        text = _(
            "These teams have moved on in Torshov, so their rosters stay as they are, though their games "
            "count: {teams}."
        )
        notes.append(text.format(teams=_named(changes, changes.left_alone)))
    preview.notes[:0] = notes
    played_in = {row.f_tour_id for row in changes.new_games + changes.changed_games} | changes.seasons.keys()
    shown = [each for each in changes.tournaments if each.row.tour_id in played_in]
    tables = [
        *_game_tables(changes, league),
        seasons.preview_table(changes.source, shown),
        *_other_tables(changes),
    ]
    preview.tables += [table for table in tables if table.rows]


def _named(changes: Changes, teams: list[int]) -> str:
    names = [changes.squads[key].name for key in teams[:_MOST_ROWS_SHOWN]]
    return listing([*names, "…"] if len(teams) > len(names) else names)


def _table(title: str, columns: list[str], lines: Iterable[list[str]]) -> PreviewTable:
    listed = list(lines)
    if len(listed) > _MOST_ROWS_SHOWN:
        title = _("{title}: the first {shown} of {count}").format(
            title=title, shown=_MOST_ROWS_SHOWN, count=len(listed)
        )
    return PreviewTable(title=title, columns=columns, rows=listed[:_MOST_ROWS_SHOWN], is_open=True)


def _score(score: tuple[int, ...] | None) -> str:
    return "–".join(map(str, score)) if score else _("To be played")


def _game_tables(changes: Changes, league: League) -> list[PreviewTable]:
    names, tours = changes.source.team_names, {each.row.tour_id: each.name for each in changes.tournaments}
    our_teams, our_seasons = (
        dict(league.teams.values_list("pk", "name")),
        dict(league.seasons.values_list("pk", "name")),
    )

    def theirs(row: rows.Match) -> list[str]:
        day = date_format(row.date_played, "j M Y") if row.date_played else ""
        game = f"{names[row.team1_id]} – {names[row.team2_id]}"
        return [game, tours[row.f_tour_id], day, _score((row.team1_score, row.team2_score))]

    def both(row: rows.Match) -> list[str]:
        here, line = _score(changes.known_games.matches[row.match_id].score), theirs(row)
        return [*line, _("The same, with other details") if here == line[-1] else here]

    def ours(match: StoredMatch) -> list[str]:
        day = date_format(timezone.localdate(match.played_at), "j M Y") if match.played_at else ""
        game = " – ".join(our_teams[team] for team in match.teams)
        return [game, our_seasons[match.season], day, _score(match.score)]

    columns = [_("Game"), _("Season"), _("Date"), _("Score")]
    return [
        _table(_("New games"), columns, map(theirs, changes.new_games)),
        _table(_("Changed games"), [*columns, _("It was")], map(both, changes.changed_games)),
        _table(_("Games that are no longer in the dump"), columns, map(ours, changes.vanished)),
        _table(
            _("Games that stay as they were played or corrected here"),
            [*columns, _("In Torshov")],
            map(both, changes.overruled_games),
        ),
    ]


def _other_tables(changes: Changes) -> list[PreviewTable]:
    source, new_coaches = changes.source, changes.new_coaches

    def team(key: int) -> list[str]:
        coach = source.teams[key].owned_by_coach_id
        name = source.coach_names[coach]
        what = _("Follows the dump") if key in changes.known_teams.teams else _("New")
        return [
            changes.squads[key].name,
            _("{coach} (new)").format(coach=name) if coach in new_coaches else name,
            _("{what}, and is retired").format(what=what) if key in source.retired else what,
        ]

    return [
        _table(
            _("Teams"),
            [_("Team"), _("Coach"), _("Roster")],
            map(team, changes.new_teams + changes.changed_teams),
        ),
        _table(_("News"), [_("Title")], ([each.title] for each in changes.stories)),
    ]
