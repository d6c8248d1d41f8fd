"""The questions about names that the league's rules do not know. Each is asked once, for all teams."""

from import_export.jobs.asking import Asker
from import_export.jobs.preview import Question
from import_export.teams.fitting.names import Index, Item, Names
from rulebook.schema import Ruleset
from rulebook.schema.roster import Position, Race
from rulebook.team import injuries
from rulebook.text import _, listing, plain

LEAVE_OUT, KEEP = "leave-out", "keep"
#: Past this many, the file is of another game or its columns are mixed up.
MAX_UNKNOWN = 200


class NameFinder:
    def __init__(self, rules: Ruleset, asker: Asker) -> None:
        self.rules, self.asker, self.names = rules, asker, Names(rules)
        self._unknown = 0
        #: This holds each word that was taken for a name that it is no alias of.
        self.read_as: dict[str, str] = {}
        #: A question is added each time that a team cannot do without its answer.
        self.waiting: list[Question] = []

    @property
    def has_given_up(self) -> bool:
        return self._unknown > MAX_UNKNOWN

    def answer_to(self, key: str) -> str | None:
        question = self.asker.asked[key]
        if question.answer is None:
            self.waiting.append(question)
        return question.answer

    def _unknown_name(
        self, key: str, label: str, typed: str, index: Index[Item] | None, others: dict[str, str], where: str
    ) -> str | None:
        if key in self.asker.asked:
            return self.answer_to(key)
        self._unknown += 1
        if self.has_given_up:
            if self._unknown == MAX_UNKNOWN + 1:
                message = _(
                    "More than {limit} names are unknown. Check the headings, and the league's edition."
                )
                self.asker.problem(message.format(limit=MAX_UNKNOWN))
            return None
        ranked = index.nearest_first(typed) if index else []
        # The few that are nearest come first, then what else can be done, and the rest by name.
        options = {each.key: each.name for each in ranked[:3]} | others
        options |= {each.key: each.name for each in sorted(ranked[3:], key=lambda each: each.name)}
        help = _("First met in {team}.").format(team=where)
        if ranked:
            help += " " + _("The nearest: {names}.").format(names=listing(each.name for each in ranked[:3]))
        self.asker.ask(key, label, options, help=help, group=_("Unknown names"))
        return self.answer_to(key)

    def race(self, typed: str, team: str) -> Race | str | None:
        if found := self.names.race(typed):
            self._noticed(typed, found, self.names.races)
            return found
        label = _("Which race is “{name}”?").format(name=typed)
        others = {LEAVE_OUT: _("Leave its teams out")}
        answer = self._unknown_name(f"race:{plain(typed)}", label, typed, self.names.races, others, team)
        return self.rules.races.get(answer or "", answer)

    def position(self, race: Race, typed: str, team: str, is_described: bool) -> Position | str | None:
        index = self.names.positions[race.key]
        if found := self.names.position(race.key, typed):
            self._noticed(typed, found, index)
            return found
        label = _("Which {race} position is “{name}”?").format(race=race.name, name=typed)
        others = {KEEP: _("Keep it as the roster file has it")} if is_described else {}
        others[LEAVE_OUT] = _("Leave these players out")
        answer = self._unknown_name(f"position:{race.key}:{plain(typed)}", label, typed, index, others, team)
        return race.positions.get(answer or "", answer)

    def skill(self, typed: str, team: str, may_keep: bool = True) -> str | None:
        """Return the key of the skill that a word means, asking if it is unknown."""
        if found := self.names.skill(typed):
            if typed.replace(" ", "").isalpha():
                self._noticed(typed, found, self.names.skills)
            return found.key
        label = _("Which skill is “{name}”?").format(name=typed)
        others = {KEEP: _("Keep it as a house-rule skill")} if may_keep else {}
        others[LEAVE_OUT] = _("Leave it out")
        return self._unknown_name(f"skill:{plain(typed)}", label, typed, self.names.skills, others, team)

    def injury(self, typed: str, team: str) -> str | None:
        label = _("Which injury is “{name}”?").format(name=typed)
        options = dict(injuries.injury_choices(self.rules))
        options |= {"mng": _("Misses the next game"), LEAVE_OUT: _("Leave it out")}
        return self._unknown_name(f"injury:{plain(typed)}", label, typed, None, options, team)

    def _noticed(self, typed: str, found: Item, index: Index[Item]) -> None:
        if not index.exactly(typed) and plain(typed).removesuffix("s") not in plain(found.name):
            self.read_as[typed] = found.name
