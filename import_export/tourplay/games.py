"""TourPlay's fixtures and matches as games."""

from collections import defaultdict

from import_export.jobs.asking import Asker
from import_export.results.games import FileGame, FileResults, Side
from import_export.results.names import name_key
from import_export.tourplay import phases, points
from import_export.tourplay.replies import Replies, what_to_save
from import_export.tourplay.shapes import CASUALTY, CONCESSION, Match, Team
from rulebook.text import _


def add_games(replies: Replies, asker: Asker, found: FileResults) -> None:
    """Add the replies' games to `found`.

    A match that several replies have comes in once, with all that they say of it.
    """
    versions: defaultdict[str, list[Match]] = defaultdict(list)
    places: dict[str, tuple[str, int]] = {}
    for page in sorted(replies.pages, key=lambda page: page.is_one_match):
        for number, match in enumerate(page.matches, start=1):
            # A bye has one team, and a tie whose teams are not known yet has none.
            if len(match.teams) == 2:
                versions[key := phases.key_of(match)].append(match)
                places.setdefault(key, (_("{file}: Match").format(file=page.file), number))
    if not versions:
        cause = _("TourPlay's replies hold no fixture or result")
        raise replies.files[0].refusal("no_results", what_to_save(cause))
    names, games, groups = Identities(replies), {}, {}
    for key in sorted(versions, key=lambda key: versions[key][0].round or 0):
        # The latest word is taken to be that of a reply in which the match is over.
        own = sorted(versions[key], key=lambda match: not match.score_resume.winner)
        home, away = map(names.side, own[0].teams)
        game = FileGame(*places[key], home, away)
        if not (game.home.team and game.away.team):
            cause = _("its teams have no names. If rosters are hidden, sign in and save the reply again")
            asker.problem(game.about(cause))
            continue
        _fill(game, own, asker)
        games[key], groups[key] = game, next((each.group.name for each in own if each.group.name), "")
    phases.place(replies, games, groups, asker)
    for tournament in replies.tournaments:
        points.add_points(tournament, asker, found)
    found.games += games.values()
    found.is_running |= _is_running(replies, list(games.values()))


class Identities:
    """Finds a team's name, coach and race, from whichever reply has them. Its roster has the latest name."""

    def __init__(self, replies: Replies) -> None:
        self.naf_numbers = replies.naf_numbers
        self.known: dict[str, Side] = {}
        teams: list[Team] = [roster for _file, roster in replies.rosters]
        teams += [team for page in replies.pages for match in page.matches for team in match.teams]
        for team in teams:
            side = self.known.setdefault(_key(team), Side(""))
            side.team = side.team or team.team_name
            side.coach = side.coach or team.coach
            side.race = side.race or team.race
        coaches: defaultdict[str, set[str]] = defaultdict(set)
        for side in self.known.values():
            # A roster that is hidden has no name.
            side.team = side.team or side.coach
            coaches[name_key(side.team)].update([side.coach] if side.coach else [])
        for side in self.known.values():
            if side.coach and len(coaches[name_key(side.team)]) > 1:
                side.team = f"{side.team[:35]} ({side.coach[:22]})"

    def side(self, team: Team) -> Side:
        known = self.known[_key(team)]
        return Side(known.team, known.coach, known.race, naf_number=self.naf_numbers.get(known.coach))


def _key(team: Team) -> str:
    return team.id or f"{team.team_name}/{team.coach}"


def source_id(match: Match) -> str:
    return match.match_id and f"tourplay:{match.match_id}"


def _fill(game: FileGame, versions: list[Match], asker: Asker) -> None:
    match, score = versions[0], versions[0].score_resume
    game.round = next((str(each.round) for each in versions if each.round), "")
    game.source_id = source_id(match)
    times = [each.score_resume.start_instant for each in versions] + [e.scheduled_date for e in versions]
    game.day = next((time.date() for time in times if time), None)
    if not _is_over(game, match, asker):
        return
    home, away = game.sides
    home.touchdowns, away.touchdowns = score.total_score_local or 0, score.total_score_visitor or 0
    if detailed := next((each for each in versions if each.match_events), None):
        _add_events(game, detailed)
    for each in reversed(versions):
        casualties = each.score_resume.casualties_local, each.score_resume.casualties_visitor
        if casualties != (None, None):
            home.casualties, away.casualties = (count or 0 for count in casualties)
    if score.winner in ("Local", "Visitor") and not (home.conceded or away.conceded):
        winner, loser = (home, away) if score.winner == "Local" else (away, home)
        lead = (winner.touchdowns or 0) - (loser.touchdowns or 0)
        winner.won, loser.conceded = lead == 0, lead < 0


def _is_over(game: FileGame, match: Match, asker: Asker) -> bool:
    score = match.score_resume
    if score.winner or score.finish_instant:
        return True
    if score.total_score_local is None and score.total_score_visitor is None:
        return False
    if not score.start_instant:
        return True
    # TourPlay keeps the score while a match is being played.
    label = _("Is {home} – {away} over?").format(home=game.home.team[:60], away=game.away.team[:60])
    options = {"yes": _("Yes: the score counts"), "no": _("No: it is still to be finished")}
    help = game.about(_("it has a score, but no winner and no end"))
    key = f"over:{phases.key_of(match)}"
    return asker.ask(key, label, options, help=help, group=_("Matches under way")) == "yes"


def _add_events(game: FileGame, match: Match) -> None:
    for side, team in zip(game.sides, match.teams, strict=True):
        side.casualties = sum(
            each.match_event_type == CASUALTY and team.has(each) for each in match.match_events
        )
    for event in match.match_events:
        if event.match_event_type == CONCESSION:
            game.home.conceded |= event.extra_data.concede_local
            game.away.conceded |= event.extra_data.concede_visitor


def _is_running(replies: Replies, games: list[FileGame]) -> bool:
    """Return whether the season goes on.

    Single matches say nothing of a season's end, and a phase may list rounds that are not drawn yet.
    """
    listed = [page for page in replies.pages if not page.is_one_match]
    drawn = {match.round for page in listed for match in page.matches}
    is_undrawn = any(not page.rounds <= drawn for page in listed)
    return not listed or is_undrawn or any(not game.is_played for game in games)
