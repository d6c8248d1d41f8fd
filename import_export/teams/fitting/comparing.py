"""Where a file's own figures differ from those of the league's rules, and the likely cause."""

from collections import Counter
from collections.abc import Iterator

from import_export.teams.fitting.building import BuiltTeam
from rulebook.schema import Ruleset
from rulebook.team import value
from rulebook.text import _, gold, listing, signed_gold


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


def differences(rules: Ruleset, built: BuiltTeam) -> Iterator[str]:
    """Yield a note for each value or characteristic in which the file differs from the rules."""
    ours, theirs, is_current = values(rules, built)
    if ours == theirs and built.written.current_value:
        ours, is_current = value.current_value(rules, built.state).total, True
        theirs = in_gold(built.written.current_value, ours)
    if theirs is not None and theirs != ours:
        what = _("Its current value") if is_current else _("Its value")
        note = _("{what} is {ours} here and {theirs} in the file ({gap}).")
        words = note.format(what=what, ours=gold(ours), theirs=gold(theirs), gap=signed_gold(ours - theirs))
        yield " ".join([words, *_causes(rules, built, ours - theirs, is_current)])
    for each in built.players:
        player, given, worth = each.player, each.written.value, each.player.worth(rules)
        # Some sheets give a player who misses the game no value.
        if given and in_gold(given, worth) != worth:
            note = _("{player} is worth {ours} here and {theirs} in the file.")
            yield note.format(player=player.label, ours=gold(worth), theirs=gold(in_gold(given, worth)))
        unlike = [
            _("{stat} {ours} here and {theirs} in the file").format(
                stat=scale.name, ours=scale.written(player.stat(rules, key)), theirs=scale.written(number)
            )
            for key, number in each.written.stats.items()
            if (scale := rules.characteristics.get(key)) and number != player.stat(rules, key)
        ]
        if unlike:
            note = _("{player} has {stats}. Only listed increases and injuries count, such as +MA and -AV.")
            yield note.format(player=player.label, stats=listing(unlike))


def _causes(rules: Ruleset, built: BuiltTeam, gap: int, is_current: bool) -> Iterator[str]:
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
        yield _("{name} costs {ours} here and {theirs} there.").format(
            name=name, ours=gold(ours), theirs=gold(theirs)
        )
    if built.journeymen_left_out and gap < 0:
        gap += (worth := sum(player.value for player in built.journeymen_left_out))
        yield _("The file counts {worth} for journeymen.").format(worth=gold(worth))
    if gap:
        yield _guess(rules, built, gap, sum(each.player.value - each.player.profile.cost for each in counted))


def _guess(rules: Ruleset, built: BuiltTeam, gap: int, gains: int) -> str:
    state = built.state
    absent = sum(player.worth(rules) for player in state.roster if not player.is_available)
    rolled = [each for each in built.players if each.may_have_rolled]
    if gap == gains:
        return _("The file counts nothing for gained skills, as in many tournaments.")
    elite = [
        skill
        for player in state.roster
        for gain in player.advancements
        if (skill := rules.skills.get(gain.skill or "")) and skill.elite
    ]
    if gap == len(elite) * rules.advancement.elite_value:
        return _("Elite skills cost more under these rules.")
    if abs(gap) == absent:
        return _("That is the value of the players who miss the next game.")
    if gap == -state.treasury:
        return _("The file seems to count the treasury.")
    if 0 < gap <= sum(each.player.value - each.player.profile.cost for each in rolled) // 2:
        return _(
            "The file does not say which skills were random, and those are cheaper. All count as chosen."
        )
    if gap < 0 and built.hired_left_out:
        return _("The file may count the stars and inducements that were left out.")
    if not rules.value.per_fan and -gap in {n * rules.draft.fan_price for n in (state.fans, state.fans - 1)}:
        return _("The file seems to count the fans, which these rules do not.")
    return _("The file may follow another edition or house rules.")
