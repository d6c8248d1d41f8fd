"""One team of a file, under the league's rules. A limit that it breaks stops nothing."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from unicodedata import normalize

from import_export.teams.fitting.players import PlayerBuilder, least_spp_price, profile_from, spp_price
from import_export.teams.fitting.unknown_names import KEEP, LEAVE_OUT, NameFinder
from import_export.teams.formats.written import WrittenPlayer, WrittenTeam
from rulebook.errors import RuleError
from rulebook.inputs import one_line
from rulebook.messages import Gold, Term, Text, message
from rulebook.schema.roster import Position, Race
from rulebook.schema.ruleset import choose
from rulebook.team import limits
from rulebook.team.drafting import captaincy
from rulebook.team.state import PlayerState, TeamState
from rulebook.text import _, plain

LONGEST_NAME = 60
_LATER, _HIRE = "none", "hire"


@dataclass
class BuiltTeam:
    name: str
    written: WrittenTeam
    #: The treasury here is the file's, even below zero.
    state: TeamState
    #: These are the players who came in.
    players: list[PlayerBuilder] = field(default_factory=list)
    journeymen_left_out: list[PlayerState] = field(default_factory=list)
    hired_left_out: list[str] = field(default_factory=list)
    notes: list[Text] = field(default_factory=list)
    #: If this is set, a question about the team waits for its answer.
    is_open: bool = False


def short(name: str) -> str:
    """Return a name as one line, cut to the length that can be stored."""
    return one_line(normalize("NFC", name[:400]))[:LONGEST_NAME].strip()


def build(finder: NameFinder, written: WrittenTeam, name: str, new_id: Callable[[], str]) -> BuiltTeam | None:
    """Build a written team under the rules.

    The result is None until its race is known, and for a team that is left out.
    """
    race = finder.race(written.race, name) if written.race else _race_by_positions(finder, written, name)
    if not isinstance(race, Race):
        return None
    built = BuiltTeam(name, written, TeamState(race=race.key))
    built.notes, built.hired_left_out = list(written.notes), list(written.hired)
    if not written.race:
        built.notes.append(message("file_gives_no_race", race=Term(race.name)))
    _add_choices(finder, built, race)
    _add_belongings(finder, built)
    _add_players(finder, built, race, new_id)
    if race.banned:
        built.notes.append(message("file_race_banned", name=Term(race.name)))
    return built


def broken_limits(finder: NameFinder, built: BuiltTeam) -> list[Text]:
    rules, state = finder.rules, built.state
    race = rules.races[state.race]
    broken = [
        *limits.squad_problems(rules, race, state.roster),
        *limits.staff_problems(rules, race, state.staff),
    ]
    return [
        *(problem for each in built.players for problem in each.problems),
        *(each.text for each in broken),
    ]


def _race_by_positions(finder: NameFinder, written: WrittenTeam, name: str) -> Race | str | None:
    positions = {each.position for each in written.players if not finder.names.is_hired(each.position)}
    fitting = finder.names.races_with(positions)
    options = {race.key: race.name for race in [*fitting, *finder.rules.races.values()]}
    key = f"race-of:{plain(name)}"
    finder.asker.ask(
        key,
        _("Which race is {team}?").format(team=name),
        {**options, LEAVE_OUT: _("Leave the team out")},
        fitting[0].key if len(fitting) == 1 else None,
        group=_("Races"),
    )
    answer = finder.answer_to(key)
    return finder.rules.races.get(answer or "", answer)


def _add_choices(finder: NameFinder, built: BuiltTeam, race: Race) -> None:
    def bare(rule: str) -> str:
        # FUMBBL and the editions differ on "Favoured of Chaos Undivided".
        return plain(rule).replace("favored", "favoured").removeprefix("favouredof").replace("chaosun", "un")

    given = {bare(each) for each in built.written.affiliations}
    for choice in race.choices.values():
        named = [option for option in choice.options if bare(option) in given]
        if len(named) != 1:
            options = {plain(option): option for option in choice.options}
            label = _("{team}: {what}").format(team=built.name, what=choice.name)
            key, offered = f"{choice.key}:{plain(built.name)}", {_LATER: _("None"), **options}
            answer = finder.asker.ask(key, label, offered, _LATER, group=_("Leagues and alignments"))
            named = [options[answer]] if answer in options else []
        if named:
            built.state.choices[choice.key] = named[0]
        else:
            built.notes.append(message("file_gives_no_choice", what=Term(choice.name)))


def _add_belongings(finder: NameFinder, built: BuiltTeam) -> None:
    rules, written, state, notes = finder.rules, built.written, built.state, built.notes
    state.treasury, state.fund, state.ground = written.treasury or 0, written.fund, written.ground
    if 0 < abs(state.treasury) < rules.gold_step and state.treasury * 1000 % rules.gold_step == 0:
        state.treasury *= 1000
        notes.append(
            message("file_treasury_in_thousands", typed=str(written.treasury), sum=Gold(state.treasury))
        )
    if state.treasury < 0:
        notes.append(message("file_treasury_negative", sum=Gold(state.treasury)))
    elif state.treasury % rules.gold_step:
        notes.append(message("file_treasury_odd", sum=Gold(state.treasury), step=Gold(rules.gold_step)))
    fans = rules.draft.starting_fans if written.fans is None else written.fans
    state.fans = min(max(fans, rules.fans.min), rules.fans.max)
    if fans and fans != state.fans:
        notes.append(
            message(
                "file_fans_outside_limits",
                given=str(fans),
                count=state.fans,
                fans=Term(rules.fans.name),
                low=rules.fans.min,
                high=rules.fans.max,
            )
        )
    state.staff = {key: number for key, number in written.staff.items() if number and key in rules.staff}
    if lacking := [key for key, number in written.staff.items() if number and key not in rules.staff]:
        notes.append(message("file_staff_left_out", staff=lacking))
    try:
        facilities = (
            choose(rules.grounds.facilities, each, _("facility"), "") for each in written.facilities
        )
        state.facilities = list(dict.fromkeys(each.key for each in facilities))
        limits.refuse_any(limits.ground_problems(rules, state))
    except RuleError as error:
        finder.asker.preview.problems.append(f"{written.source}: {error.message}")
        state.ground, state.facilities = 0, []


def _add_players(finder: NameFinder, built: BuiltTeam, race: Race, new_id: Callable[[], str]) -> None:
    rules, state, gone = finder.rules, built.state, []
    terms = captaincy.terms(rules, state)
    taken = {each.number for each in built.written.players}
    spare = (number for number in count(1) if number not in taken)
    for written in built.written.players:
        if written.is_gone:
            gone.append(short(written.name or written.position))
            continue
        if not (builder := _start_player(finder, built, race, written, written.id or new_id())):
            continue
        player = builder.player
        is_free = written.number is not None and written.number < 100
        is_free = is_free and all(other.number != written.number for other in state.players.values())
        player.number = (written.number or 0) if is_free else next(spare)
        builder.add_injuries()
        builder.add_skills(terms.skill if terms else None)
        built.is_open |= builder.is_open
        if builder.is_dead:
            gone.append(player.called)
        elif builder.is_journeyman and not _hires_journeyman(finder, built, builder):
            built.journeymen_left_out.append(player)
        else:
            if written.number is not None and not is_free:
                builder.notes.append(
                    message("file_number_taken", number=str(written.number), player=player.mention)
                )
            if builder.is_captain:
                problem = captaincy.candidate_problem(rules, state, player)
                builder.notes += [problem.text] if problem else []
                player.captain = terms.skill if terms and not problem else None
            state.players[player.id] = player
            built.players.append(builder)
            built.notes += builder.notes
    spp_are_earned = _spp_are_earned(finder, built)
    for builder in built.players:
        builder.add_career(spp_are_earned)
    if gone:
        built.notes.append(message("file_gone_left_out", names=gone))
    if built.hired_left_out:
        built.notes.append(message("file_hires_left_out", names=built.hired_left_out))


def _start_player(
    finder: NameFinder, built: BuiltTeam, race: Race, written: WrittenPlayer, player_id: str
) -> PlayerBuilder | None:
    typed = written.position
    if not finder.names.position(race.key, typed) and finder.names.is_hired(typed):
        built.hired_left_out.append(typed)
        return None
    position = finder.position(race, typed, built.name, written.listed_as is not None)
    if isinstance(position, Position):
        profile = position.profile()
    elif position == KEEP and written.listed_as:
        profile = profile_from(finder, written.listed_as)
    else:
        built.is_open |= position is None
        if position:
            built.notes.append(message("file_position_left_out", position=typed))
        return None
    player = PlayerState(
        id=player_id,
        name=short(written.name),
        profile=profile,
        misses_next_game=written.misses_next_game,
        retired=written.retired,
        seasons=written.seasons,
    )
    return PlayerBuilder(finder, built.name, written, player)


def _hires_journeyman(finder: NameFinder, built: BuiltTeam, builder: PlayerBuilder) -> bool:
    options = {LEAVE_OUT: _("Leave them out"), _HIRE: _("Put them on the roster, at no cost")}
    help = _("A team that is short of players gets new journeymen before each match.")
    if (
        finder.asker.ask(
            "journeymen", _("What about journeymen?"), options, LEAVE_OUT, group=_("Players"), help=help
        )
        != _HIRE
    ):
        built.notes.append(message("file_journeyman_left_out", player=builder.player.mention))
        return False
    return True


def _spp_are_earned(finder: NameFinder, built: BuiltTeam) -> bool:
    """Return whether a column that is only called SPP holds all that was earned, and not what is left."""
    rules = finder.rules
    unexplained = [
        (each.written.spp, each.player)
        for each in built.players
        if each.written.spp is not None
        and (each.written.spp_unspent, each.written.spp_earned, each.written.spp_spent) == (None, None, None)
    ]
    if not any(spp and spp_price(rules, player) for spp, player in unexplained):
        return False
    # No one has earned fewer than their advancements cost.
    is_settled = any(spp < least_spp_price(rules, player) for spp, player in unexplained)
    options = {"unspent": _("Those that are not spent yet"), "earned": _("All that were ever earned")}
    label, usual = _("Which SPP does the SPP column hold?"), "unspent" if is_settled else None
    answer = finder.asker.ask("spp", label, options, usual, group=_("Players"))
    if answer is None and is_settled:
        # An earlier team of the file left it open.
        finder.asker.asked["spp"].answer = usual
    return answer == "earned"
