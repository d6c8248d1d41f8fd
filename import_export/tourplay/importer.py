"""A season from TourPlay's replies, as an import of teams and one of results together."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from import_export.files.uploads import Upload
from import_export.files.zips import unpacked
from import_export.jobs.encodings import with_encoding
from import_export.jobs.importer import Importer, Job, Plan, Progress, part_of
from import_export.results import importer as results
from import_export.results import records, saving
from import_export.results.changes import Changes
from import_export.results.formats.reading import read_results
from import_export.results.games import FileResults
from import_export.results.known import KnownMatch, known_matches
from import_export.results.team_names import TeamNames
from import_export.teams import importer as teams
from import_export.teams.finding import find_teams
from import_export.teams.fitting.building import short
from import_export.teams.fitting.unknown_names import NameFinder
from import_export.teams.formats.reading import holds_teams
from import_export.teams.replacing import noting_rosters
from import_export.tourplay import events, shapes
from import_export.tourplay.games import Identities, source_id
from import_export.tourplay.replies import Replies, is_reply, read_replies
from import_export.tourplay.squads import Showings, Squads
from leagues.models import League
from rulebook.text import listing
from teams.services.importing import Arrival

_ROSTERS_SHARE = 0.2


@dataclass(frozen=True)
class Move:
    """Holds the rosters and the results of a season that moves from TourPlay."""

    arrivals: list[Arrival]
    #: This is none if there are only rosters.
    changes: Changes | None


def recognises(files: list[Upload]) -> bool:
    return any(map(is_reply, unpacked(files)))


def plan(job: Job) -> Plan[Move] | None:
    """Plan the move of a season.

    Files of other kinds may come along, such as a sheet of the games that TourPlay lacks.
    """
    league, asker, preview = job.into.league, job.asker, job.asker.preview
    if (files := with_encoding(unpacked(job.files), asker)) is None:
        return None
    replies = read_replies([each for each in files if is_reply(each)])
    of_teams = [each for each in files if each not in replies.files and holds_teams(each)]
    of_results = [each for each in files if each not in of_teams]
    if replies.rosters and not replies.has_matches:
        of_results = [each for each in of_results if each not in replies.files]
    found = FileResults()
    if of_results:
        counters = {key: counter.name for key, counter in league.rules.counters.items()}
        found = read_results(of_results, asker, counters=counters)
        if not preview.is_ready:
            return None
    known = known_matches(league)
    _keep_what_is_known(found, replies, known)
    name_of = TeamNames(league, found, known, asker).name
    squads = Squads(league, NameFinder(league.rules, asker))
    _add_rosters(squads, replies, name_of)
    for name, written in find_teams(of_teams, squads.finder) if of_teams else []:
        squads.add(name_of(name), written)
    squads.sum_up()
    if not found.games:
        return Plan(Move(squads.arrivals, None))
    _credit_players(squads, replies, found, name_of)
    counts = preview.totals
    changes = results.Planner(league, found, asker).changes
    squads.give_coaches({name: team.coach for name, team in changes.teams.items()})
    move = Move(squads.arrivals, changes)
    preview.totals = counts | preview.totals | _newcomers(squads, changes)
    if credited := sum(any(side.players for side in row.game.sides) for row in changes.games):
        asker.note(_("Games whose events are credited to the players: {count}.").format(count=credited))
    if lacking := sorted(changes.teams.keys() - {each.name for each in move.arrivals}):
        note = _("These teams have no roster yet. Add their replies, with those of their matches: {teams}.")
        asker.note(note.format(teams=listing(lacking)))
    return Plan(move)


def _keep_what_is_known(found: FileResults, replies: Replies, known: list[KnownMatch]) -> None:
    """Fill in what earlier uploads said of each match.

    A later upload may lack the replies that gave a match its season, its group or its concession.
    """
    earlier = {match.source.source_id: match for match in known if match.source and match.source.source_id}
    detailed, seasons = set(map(source_id, replies.matches_with_events)), set()
    for game in found.games:
        if not (match := earlier.get(game.source_id)) or not (match.stored and match.source):
            continue
        seasons.add(match.stored.game.season)
        game.division = game.division or match.source.division
        pairs = list(zip(game.sides, match.source.sides, strict=True))
        if game.source_id not in detailed and all(new.touchdowns == old.touchdowns for new, old in pairs):
            for new, old in pairs:
                new.conceded |= old.conceded
    if len(seasons) == 1 and len({game.season for game in found.games}) == 1:
        for game in found.games:
            game.season = min(seasons)


def _add_rosters(squads: Squads, replies: Replies, name_of: Callable[[str], str]) -> None:
    identities = Identities(replies)
    showings: defaultdict[str, Showings] = defaultdict(list)
    for match in replies.matches_with_events:
        for team in match.teams:
            showings[identities.side(team).team].append((match, team))
    taken: dict[str, tuple[str, shapes.Roster]] = {}
    for file, roster in replies.rosters:
        written = identities.side(roster).team
        name = squads.present_name(roster) or short(name_of(written)) or _("Imported team")
        if earlier := taken.get(name.casefold()):
            if earlier[1] != roster:
                problem = _("{first} and {second} are two rosters of {team}. Give only the latest.")
                squads.finder.asker.problem(problem.format(first=earlier[0], second=file, team=name))
        elif not squads.finder.has_given_up:
            taken[name.casefold()] = file, roster
            squads.add_roster(name, file, roster, showings[written])


def _credit_players(
    squads: Squads, replies: Replies, found: FileResults, name_of: Callable[[str], str]
) -> None:
    """Put the players' deeds on the matches' sheets, for the statistics.

    Rosters have their SPP and careers already.
    """
    matches = {source_id(match): match for match in replies.matches_with_events}
    for game in found.games:
        if game.source_id and game.is_played and (match := matches.get(game.source_id)):
            for side, team in zip(game.sides, match.teams, strict=True):
                events.add_deeds(side, match, team, squads.credited(name_of(side.team), team), squads.rules)


def _newcomers(squads: Squads, changes: Changes) -> dict[str, int]:
    """Count the new teams and coaches, which the rosters and the results have in common."""
    new_teams = {*changes.teams, *(each.name for each in squads.arrivals if not each.draft)}
    coaches = [each.coach for each in squads.arrivals if each.coach]
    coaches += [each.coach for each in changes.teams.values()]
    coaches += [coach for row in changes.games for coach in row.coaches.values()]
    new_coaches = {coach.casefold() for coach in coaches} - squads.coaches
    return {"new_teams": len(new_teams), "new_coaches": len(new_coaches)}


def save(job: Job, move: Move, report: Progress) -> League:
    league = job.into.league
    with records.noting_what_is_made(job.row, league), noting_rosters(league, move.arrivals) as brought:
        teams.save(job, move.arrivals, part_of(report, 0, _ROSTERS_SHARE))
    if move.changes:
        saving.save(job, move.changes, part_of(report, _ROSTERS_SHARE, 1))
    undo = records.Undo.model_validate(job.row.undo or {})
    undo.rosters = brought
    job.row.undo = undo.model_dump(mode="json")
    return league


TOURPLAY = Importer(gettext_lazy("TourPlay's replies"), False, recognises, plan, save)
