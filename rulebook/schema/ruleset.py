"""A whole ruleset. Sections with a `mechanic` select among the named ways to do one job."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal, TypeVar

from pydantic import BeforeValidator, Field

from rulebook.errors import RuleError
from rulebook.schema import post_match, pre_match, report, roster, standings
from rulebook.schema.base import Count, Gold, Keyed, Section, with_keys
from rulebook.schema.off_season import OffSeason
from rulebook.schema.stadiums import Sponsors, Stadiums
from rulebook.text import Money, _, listing, plain, suggestion

Item = TypeVar("Item", bound=Keyed)
ByKey = Annotated[dict[str, Item], BeforeValidator(with_keys)]


class Ruleset(Section):
    """Holds every rule of one edition, with any house rules applied."""

    format: Literal[1]
    #: The ruleset has had this many of the corrections in `errata.yaml`.
    errata: Count = 0
    id: str
    name: str
    description: str = ""
    #: These say what a reader should know about its figures, such as which are stand-ins.
    notes: list[str] = []
    #: Empty means gold.
    currency: Annotated[str, Field(max_length=12)] = ""
    #: Every sum that a coach chooses or that a rule halves is a multiple of this.
    gold_step: Annotated[Gold, Field(gt=0)]

    characteristics: ByKey[roster.Characteristic]
    skill_categories: ByKey[roster.SkillCategory]
    skills: ByKey[roster.Skill]
    special_rules: ByKey[roster.SpecialRule] = {}
    races: ByKey[roster.Race]
    stars: ByKey[roster.Star] = {}
    staff: ByKey[roster.StaffItem]
    draft: roster.Draft
    value: roster.Value = roster.Value()

    gate: pre_match.Gate
    weather: pre_match.Weather
    journeymen: pre_match.Journeymen
    petty_cash: pre_match.PettyCash
    inducements: ByKey[pre_match.Inducement]
    inducement_groups: dict[str, Count] = {}
    mercenaries: pre_match.Mercenaries
    star_hire: pre_match.StarHire
    prayers: pre_match.Prayers | None = None
    grounds: pre_match.Grounds
    handicap: pre_match.Handicap
    finals: pre_match.Finals = pre_match.Finals()
    team_rating: pre_match.TeamRating | None = None
    stadiums: Stadiums | None = None
    sponsors: Sponsors | None = None

    events: ByKey[report.EventKind]
    #: A league has each side count these in a match, such as fouls.
    counters: ByKey[Keyed] = {}
    mvp: report.Mvp
    casualties: report.Casualties
    raising: ByKey[report.Raising] = {}
    results: ByKey[report.ResultKind]
    friendlies: report.Friendlies = report.Friendlies()

    post_match_steps: list[post_match.StepName]
    winnings: post_match.Winnings
    spiralling_expenses: post_match.SpirallingExpenses | None = None
    fans: post_match.Fans
    quitting: post_match.Quitting
    advancement: post_match.Advancement
    scouts: post_match.Scouts | None = None
    hiring: post_match.Hiring
    expensive_mistakes: post_match.ExpensiveMistakes | None = None

    table: standings.Table
    off_season: OffSeason
    rating: standings.Ratings = standings.Ratings()

    @property
    def money(self) -> Money:
        return Money(self.currency, self.gold_step)

    @property
    def active_team_rating(self) -> pre_match.TeamRating | None:
        return self.team_rating if self.team_rating and self.team_rating.enabled else None

    @property
    def active_stadiums(self) -> Stadiums | None:
        return self.stadiums if self.stadiums and self.stadiums.enabled else None

    @property
    def active_sponsors(self) -> Sponsors | None:
        return self.sponsors if self.sponsors and self.sponsors.enabled else None

    def race(self, name: str, field: str = "race") -> roster.Race:
        return find(self.races, name, "unknown_race", _("There is no race called “{name}”."), field)

    def skill(self, name: str, field: str = "skill") -> roster.Skill:
        message = _("There is no skill called “{name}”.")
        return find(self.skills, skill_name(name), "unknown_skill", message, field)

    def star(self, name: str, field: str = "stars") -> roster.Star:
        return find(self.stars, name, "unknown_star", _("There is no star called “{name}”."), field)

    def inducement(self, name: str, field: str = "inducements") -> pre_match.Inducement:
        message = _("There is no inducement called “{name}”.")
        return find(self.inducements, name, "unknown_inducement", message, field)

    def result(self, name: str, field: str = "result") -> report.ResultKind:
        return choose(self.results, name, _("kind of result"), field)

    def rules_among(self, affiliations: Iterable[str]) -> list[roster.SpecialRule]:
        return [self.special_rules[name] for name in affiliations if name in self.special_rules]

    def round_down(self, amount: int) -> int:
        return amount - amount % self.gold_step


def skill_name(held: str) -> str:
    """Return the name without its parameter: "Loner (4+)" is Loner."""
    return held.partition("(")[0].strip()


def find_position(race: roster.Race, name: str, field: str = "position") -> roster.Position:
    message = _("{race} teams have no position called “{name}”.")
    in_full = plain(f"{race.name} {name}")
    if name not in race.positions and (
        found := [p for p in race.positions.values() if plain(p.name) == in_full]
    ):
        return found[0]
    return find(race.positions, name, "unknown_position", message, field, race=race.name)


def find(items: Mapping[str, Item], name: str, code: str, message: str, field: str, **words: str) -> Item:
    """Find an item by its key or name, or failing that by an alias, whatever the case and punctuation."""
    if name in items:
        return items[name]
    wanted = plain(name)
    for item in items.values():
        if wanted in (plain(item.key), plain(item.name)):
            return item
    for item in items.values():
        if wanted in map(plain, getattr(item, "aliases", [])):
            return item
    hint = suggestion(name, (item.name for item in items.values()))
    raise RuleError(code, message.format(name=name, **words) + hint, field)


def choose(items: Mapping[str, Item], name: str, what: str, field: str) -> Item:
    """Find an item as `find` does, and list all the choices in the error."""
    try:
        return find(items, name, "", "", field)
    except RuleError:
        message = _("There is no {what} called “{name}”. Choose from: {names}.")
        raise RuleError(
            "unknown_choice", message.format(what=what, name=name, names=listing(items)), field
        ) from None
