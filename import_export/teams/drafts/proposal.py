"""The draft that a roster file describes, under the league's draft rules."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from import_export.files.uploads import Upload
from import_export.files.zips import unpacked
from import_export.jobs.asking import Asker
from import_export.jobs.encodings import with_encoding
from import_export.jobs.preview import PreviewTable
from import_export.teams.finding import find_teams
from import_export.teams.fitting.building import BuiltTeam, build, short
from import_export.teams.fitting.unknown_names import LEAVE_OUT, NameFinder
from import_export.teams.formats.reading import MAX_REPLAY_BYTES
from import_export.teams.formats.written import WrittenTeam
from rulebook import inputs
from rulebook.errors import RuleError
from rulebook.schema import Ruleset
from rulebook.team.drafting import draft
from rulebook.team.drafting.roster_list import RosterList
from rulebook.text import gold, plain
from teams.models import new_player_id


@dataclass(frozen=True)
class Proposal:
    """Holds the name and the roster of a draft that was read from a file."""

    name: str
    listed: RosterList


def propose(rules: Ruleset, files: list[Upload], asker: Asker, own_name: str) -> Proposal | None:
    """Return the draft that the files describe, and fill in the asker's preview.

    The result is None only if that has a problem or waits for an answer. `own_name` is blank for a new team.
    """
    finder = NameFinder(rules, asker)
    texts = with_encoding(unpacked(files, MAX_REPLAY_BYTES), asker)
    found = find_teams(texts, finder, asks_name=False) if texts else []
    teams = {name: team for name, team in found if team.players}
    if not teams:
        if asker.preview.is_ready:
            asker.problem(_("The file holds no team with players."))
        return None
    if (name := _picked(list(teams), asker)) is None:
        return None
    built = build(finder, _without_purse(teams[name]), name, new_player_id)
    if finder.waiting or finder.has_given_up:
        return None
    if built is None:
        asker.problem(_("Without a race, there is nothing to draft."))
        return None
    if own_name:
        name = own_name
    else:
        key = "name" if len(teams) == 1 else f"name:{plain(name)}"
        name = short(asker.ask(key, _("What is the team called?"), {}, name) or "") or name
    _ask_about_its_past(built, asker)
    asker.preview.notes += map(str, dict.fromkeys(built.notes))
    try:
        listed = _as_rookies(built)
        _describe(rules, name, draft.check_draft(rules, listed, new_player_id), asker)
    except RuleError as error:
        asker.problem(error.message)
        return None
    return Proposal(name, listed)


def _picked(names: list[str], asker: Asker) -> str | None:
    if len(names) == 1:
        return names[0]
    return asker.ask("team", _("Which of the file's teams is it?"), {name: name for name in names})


def _without_purse(written: WrittenTeam) -> WrittenTeam:
    """Drop a written team's treasury and SPP.

    A draft's gold is what its budget leaves. It keeps no SPP either, so their kind is not asked.
    """
    players = [replace(each, spp=None, spp_unspent=each.spp_unspent or each.spp) for each in written.players]
    return replace(written, treasury=None, players=players)


def _ask_about_its_past(built: BuiltTeam, asker: Asker) -> None:
    state = built.state
    if any(each.has_a_past for each in built.players) or state.ground or state.facilities or state.fund:
        asker.ask(
            "past",
            _("The file has gained skills, SPP, injuries or a ground, and a new team has none."),
            {LEAVE_OUT: _("Draft it without them")},
            help=_("To keep them, ask a commissioner to import the team."),
        )


def _as_rookies(built: BuiltTeam) -> RosterList:
    state = built.state
    players = [
        {
            "position": each.profile.key,
            "number": each.number,
            "name": each.name,
            "captain": bool(each.captain),
        }
        for each in state.roster
    ]
    listed = {"race": state.race, "choices": state.choices, "players": players, "fans": state.fans}
    return inputs.read(RosterList, listed | state.staff)


def _describe(rules: Ruleset, name: str, checked: draft.Draft, asker: Asker) -> None:
    preview, team = asker.preview, checked.team
    preview.totals = {"players": len(team.roster)}
    preview.problems += [each.message for each in checked.problems]
    preview.notes += [each.message for each in checked.missing]
    sums = [[str(line.label), gold(line.amount)] for line in checked.budget.lines]
    preview.tables = [
        PreviewTable(
            title=f"{name} ({rules.races[team.race].name})",
            columns=[_("Number"), _("Name"), _("Position")],
            rows=[[str(each.number), each.name, each.profile.name] for each in team.roster],
        ),
        PreviewTable(
            title=_("Gold left: {sum}").format(sum=gold(checked.budget.total)),
            columns=[_("For"), _("Gold")],
            rows=sums,
        ),
    ]
