"""Teams in mid-career, from spreadsheets and other programs' roster files."""

from django.db.models import Exists, OuterRef
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from import_export.files.uploads import Upload
from import_export.files.zips import unpacked
from import_export.jobs.encodings import with_encoding
from import_export.jobs.importer import Importer, Job, Plan, Progress, part_of
from import_export.jobs.preview import PreviewTable
from import_export.teams.finding import find_teams
from import_export.teams.fitting import comparing
from import_export.teams.fitting.building import BuiltTeam, broken_limits, build, short
from import_export.teams.fitting.unknown_names import KEEP, NameFinder
from import_export.teams.formats import reading
from import_export.teams.formats.written import WrittenTeam
from leagues.models import League
from matches.services.history import announce
from rulebook.messages import Term, message
from rulebook.team.drafting import draft
from rulebook.text import gold, listing, plain
from teams.models import Player, Team, new_player_id
from teams.services.importing import Arrival, bring_in

_REPLACE = "replace"


def recognises(files: list[Upload]) -> bool:
    return any(map(reading.holds_teams, unpacked(files)))


def plan(job: Job) -> Plan[list[Arrival]] | None:
    if (files := with_encoding(unpacked(job.files), job.asker)) is None:
        return None
    finder = NameFinder(job.into.league.rules, job.asker)
    planner = Planner(job.into.league, finder)
    for name, written in find_teams(files, finder):
        if not finder.has_given_up:
            planner.add(name, written)
    planner.sum_up()
    return Plan(planner.arrivals)


def save(job: Job, arrivals: list[Arrival], report: Progress) -> League:
    bring_in(job.into, arrivals, part_of(report, 0, 0.5))
    # A team that is known from results may get another race or coach, and the statistics go by those.
    if any(each.draft for each in arrivals):
        announce(job.into, part_of(report, 0.5, 1))
    return job.into.league


TEAMS = Importer(gettext_lazy("Teams"), False, recognises, plan, save)


class Planner:
    """Works out the teams that an import brings in, and fills in the preview."""

    def __init__(self, league: League, finder: NameFinder) -> None:
        self.finder, self.preview, self.rules = finder, finder.asker.preview, league.rules
        present = Player.objects.filter(team=OuterRef("pk"), is_present=True)
        teams = league.teams.select_related("coach").annotate(has_players=Exists(present))
        self.teams = {team.name.casefold(): team for team in teams}
        self.coaches = {name.casefold() for name in league.members.values_list("name", flat=True)}
        self.arrivals: list[Arrival] = []
        self.built: list[BuiltTeam] = []
        self.rows: list[list[str]] = []
        self.left_alone: list[str] = []
        #: Differences of value come first, since a long list of notes is cut short.
        self.first_notes: list[str] = []

    def add(self, name: str, written: WrittenTeam) -> None:
        own = self.teams.get(name.casefold())
        if own and not self._may_replace(own, own.has_players):
            self.left_alone.append(own.name)
            return
        if not written.players:
            self.preview.notes.append(_("{team} has no players, and was left out.").format(team=name))
            return
        built = build(self.finder, written, own.name if own else name, new_player_id)
        if built is None:
            return
        if not built.players and not built.is_open:
            self.preview.notes.append(_("{team} has no players, and was left out.").format(team=name))
            return
        coach = self._coach(built, own)
        if own and own.race != built.state.race and not self.rules.races[own.race].banned:
            built.notes.append(message("file_race_differs", race=Term(self.rules.races[own.race].name)))
        differences = [] if built.is_open else list(comparing.differences(self.rules, built))
        kept = [message("file_problem_kept", problem=each) for each in broken_limits(self.finder, built)]
        notes = list(dict.fromkeys(built.notes + kept))
        self.first_notes += [f"{built.name}: {note}" for note in differences[:1]]
        self.preview.notes += [f"{built.name}: {note}" for note in notes + differences[1:]]
        change = draft.enter_imported(built.state, written.source, [*differences, *notes])
        self.arrivals.append(Arrival(built.name, coach, change, own))
        self.built.append(built)
        self.rows.append(self._row(built, coach or (own.coach.name if own else "")))

    def _may_replace(self, team: Team, has_players: bool) -> bool:
        if not team.is_draft or team.phase != Team.Phase.FREE:
            return False
        label = _("{team} has a draft here, and has not played.").format(team=team.name)
        options = {KEEP: _("Keep the draft"), _REPLACE: _("Replace it with the file's roster")}
        key = f"draft:{plain(team.name) or team.pk}"
        return (
            not has_players or self.finder.asker.ask(key, label, options, KEEP, group=_("Drafts")) == _REPLACE
        )

    def _coach(self, built: BuiltTeam, own: Team | None) -> str | None:
        """Return the coach to give the team, or None if it keeps the one that it has."""
        named = short(built.written.coach)
        if own is None:
            return named or short(_("Coach of {team}").format(team=built.name))
        if not named or named.casefold() == own.coach.name.casefold():
            return None
        built.notes.append(
            message(
                "file_coach_stays" if own.coach.user_id else "file_coach_changes",
                own=own.coach.name,
                named=named,
            )
        )
        return None if own.coach.user_id else named

    def _row(self, built: BuiltTeam, coach: str) -> list[str]:
        ours, theirs, is_current = comparing.values(self.rules, built)
        worded = _("{value} for its next game") if is_current else "{value}"
        return [
            built.name,
            self.rules.races[built.state.race].name,
            coach,
            str(len(built.players)),
            gold(built.state.treasury),
            "?" if built.is_open else worded.format(value=gold(ours)),
            "" if theirs is None else gold(theirs),
        ]

    def sum_up(self) -> None:
        preview, notes = self.preview, self.first_notes
        new_coaches = {each.coach.casefold() for each in self.arrivals if each.coach} - self.coaches
        preview.totals = {
            "new_teams": sum(not each.draft for each in self.arrivals),
            "rosters_for_teams_already_here": sum(bool(each.draft) for each in self.arrivals),
            "players": sum(len(each.players) for each in self.built),
            "new_coaches": len(new_coaches),
        }
        if self.left_alone:
            note = _("These teams have a roster here already, and were left alone: {teams}.")
            notes.append(note.format(teams=listing(self.left_alone)))
        if self.finder.read_as:
            pairs = (f"{typed} → {name}" for typed, name in self.finder.read_as.items())
            notes.append(_("These names were matched: {names}.").format(names=listing(pairs)))
        if poor := [each.name for each in self.built if each.written.treasury is None]:
            note = _("The file gives no treasury for these, so they start with none: {teams}.")
            notes.append(note.format(teams=listing(poor[:10] + (["…"] if len(poor) > 10 else []))))
        preview.notes[:0] = notes
        if self.rows:
            columns = [
                _("Team"),
                _("Race"),
                _("Coach"),
                _("Players"),
                _("Treasury"),
                _("Value"),
                _("The file's value"),
            ]
            preview.tables.append(PreviewTable(title=_("Teams"), columns=columns, rows=self.rows))
