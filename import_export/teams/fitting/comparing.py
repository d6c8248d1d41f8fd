"""Where a file's own figures differ from those of the league's rules, and the likely cause."""

from collections import Counter
from collections.abc import Iterator

from import_export.teams.fitting.building import BuiltTeam
from rulebook.messages import Gold, Message, Sentences, SignedGold, Term, alone, message
from rulebook.schema import Ruleset
from rulebook.team import value


def in_gold(given: int, ours: int) -> int:
    """Convert a file's team value to gold.

    A value of 1150 or of 115 is 1,150,000. The unit is the one that brings it nearest to ours.
    """
    return min((given * unit for unit in (1, 1000, 10_000)), key=lambda each: abs(each - ours))


def values(rules: Ruleset, built: BuiltTeam) -> tuple[int, int | None, bool]:
    """Return our team value, the file's, and whether they are current values because the file gives
    no other.
    """
    written = built.written
    full, current = value.team_value(rules, built.state).total, value.current_value(rules, built.state).total
    if written.team_value:
        return full, in_gold(written.team_value, full), False
    if written.current_value:
        return current, in_gold(written.current_value, current), True
    return full, None, False


def differences(rules: Ruleset, built: BuiltTeam) -> Iterator[Message]:
    """Yield a note for each value or characteristic in which the file differs from the rules."""
    ours, theirs, is_current = values(rules, built)
    if ours == theirs and built.written.current_value:
        ours, is_current = value.current_value(rules, built.state).total, True
        theirs = in_gold(built.written.current_value, ours)
    if theirs is not None and theirs != ours:
        words = message(
            "file_current_value_differs" if is_current else "file_value_differs",
            ours=Gold(ours),
            theirs=Gold(theirs),
            gap=SignedGold(ours - theirs),
        )
        yield alone(Sentences([words, *_causes(rules, built, ours - theirs, is_current)]))
    for each in built.players:
        player, given, worth = each.player, each.written.value, each.player.worth(rules)
        # Some sheets give a player who misses the game no value.
        if given and in_gold(given, worth) != worth:
            yield message(
                "file_player_value_differs",
                player=player.mention,
                ours=Gold(worth),
                theirs=Gold(in_gold(given, worth)),
            )
        unlike = [
            message(
                "file_stat_differs",
                stat=Term(scale.name),
                ours=scale.written(player.stat(rules, key)),
                theirs=scale.written(number),
            )
            for key, number in each.written.stats.items()
            if (scale := rules.characteristics.get(key)) and number != player.stat(rules, key)
        ]
        if unlike:
            yield message("file_stats_differ", player=player.mention, stats=unlike)


def _causes(rules: Ruleset, built: BuiltTeam, gap: int, is_current: bool) -> Iterator[Message]:
    """Yield the causes of a gap in value that can be shown, and then a guess at what is left."""
    state, written = built.state, built.written
    everyone = not is_current and rules.value.counts_absent
    counted = [each for each in built.players if everyone or each.player.is_available]
    repriced = Counter(
        (each.player.profile.name, each.player.profile.cost, listed.cost)
        for each in counted
        if (listed := each.written.listed_as) and listed.cost != each.player.profile.cost
    )
    own_reroll = rules.races[state.race].reroll_cost
    if written.reroll_cost not in (None, own_reroll) and state.staff.get("rerolls"):
        repriced[rules.staff["rerolls"].name, own_reroll, written.reroll_cost or 0] = state.staff["rerolls"]
    for (name, ours, theirs), number in repriced.items():
        gap -= (ours - theirs) * number
        yield message("file_price_differs", name=Term(name), ours=Gold(ours), theirs=Gold(theirs))
    if built.journeymen_left_out and gap < 0:
        gap += (worth := sum(player.value for player in built.journeymen_left_out))
        yield message("file_counts_journeymen", worth=Gold(worth))
    if gap:
        yield _guess(rules, built, gap, sum(each.player.value - each.player.profile.cost for each in counted))


def _guess(rules: Ruleset, built: BuiltTeam, gap: int, gains: int) -> Message:
    state = built.state
    absent = sum(player.worth(rules) for player in state.roster if not player.is_available)
    rolled = [each for each in built.players if each.may_have_rolled]
    if gap == gains:
        return message("file_ignores_skills")
    elite = [
        skill
        for player in state.roster
        for gain in player.advancements
        if (skill := rules.skills.get(gain.skill or "")) and skill.elite
    ]
    if gap == len(elite) * rules.advancement.elite_value:
        return message("file_ignores_elite")
    if abs(gap) == absent:
        return message("file_gap_is_absentees")
    if gap == -state.treasury:
        return message("file_counts_treasury")
    if 0 < gap <= sum(each.player.value - each.player.profile.cost for each in rolled) // 2:
        return message("file_hides_random_skills")
    if gap < 0 and built.hired_left_out:
        return message("file_counts_hires")
    if not rules.value.per_fan and -gap in {n * rules.draft.fan_price for n in (state.fans, state.fans - 1)}:
        return message("file_counts_fans")
    return message("file_has_other_rules")
