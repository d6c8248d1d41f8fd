"""Checking the rosters of some files against a tournament's rules pack."""

from import_export.files.uploads import Upload
from import_export.jobs.asking import Asker
from import_export.jobs.command_line import require_clear
from import_export.teams.fitting.unknown_names import NameFinder
from import_export.teams.pricing import PricedRoster, name_of, read_listed, refused, sort_files
from rulebook.errors import RuleError
from rulebook.messages import Text
from rulebook.team.value import current_value, team_value
from rulebook.text import _
from rulebook.tournament.loading import rules_under
from rulebook.tournament.purses import Purse
from rulebook.tournament.schema import RulesPack
from rulebook.tournament.squads import squad_problems
from rulebook.tournament.verdict import Verdict, check_roster


class CheckedRoster(PricedRoster):
    purses: list[Purse] = []


def check_all(pack: RulesPack, files: list[Upload], asker: Asker, as_squad: bool) -> list[CheckedRoster]:
    """Check every roster in the files. What is wrong with a squad is a problem of each of its rosters."""
    finder = NameFinder(rules_under(pack), asker)
    rosters, others = sort_files(files, asker)
    require_clear(asker.preview)
    if others:
        message = _("{file} is not roster JSON. Other formats lack some of what a rules pack checks.")
        raise RuleError("not_roster_json", message.format(file=others[0].name))
    checked, verdicts = [], []
    for number, data in enumerate(rosters, start=1):
        name = name_of(data, number)
        faults: list[Text] = []
        try:
            verdicts.append(check_roster(pack, read_listed(finder, data, name, faults)))
            checked.append(_described(name, verdicts[-1], faults))
        except RuleError as error:
            checked.append(CheckedRoster(**refused(finder, name, error).model_dump()))
    if asker.preview.problems:
        require_clear(asker.preview)
    if as_squad and len(verdicts) == len(checked):
        shared = [problem.message for problem in squad_problems(pack, verdicts)]
        for each in checked:
            each.problems += shared
    return checked


def _described(name: str, verdict: Verdict, faults: list[Text]) -> CheckedRoster:
    return CheckedRoster(
        name=name,
        team_value=verdict.value(team_value),
        current_value=verdict.value(current_value),
        problems=list(dict.fromkeys([*(each.message for each in verdict.problems), *map(str, faults)])),
        purses=verdict.purses_in_use,
    )
