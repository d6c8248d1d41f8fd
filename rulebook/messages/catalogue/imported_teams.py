"""The notes with which an imported team's journal begins."""

from rulebook.messages.catalogue.marks import Wordings, gettext_noop, ngettext_noop

WORDINGS: Wordings = {
    "file_current_value_differs": gettext_noop(
        "Its current value is {ours} here and {theirs} in the file ({gap})."
    ),
    "file_value_differs": gettext_noop("Its value is {ours} here and {theirs} in the file ({gap})."),
    "file_player_value_differs": gettext_noop("{player} is worth {ours} here and {theirs} in the file."),
    "file_stat_differs": gettext_noop("{stat} {ours} here and {theirs} in the file"),
    "file_stats_differ": gettext_noop(
        "{player} has {stats}. Only listed increases and injuries count, such as +MA and -AV."
    ),
    "file_price_differs": gettext_noop("{name} costs {ours} here and {theirs} there."),
    "file_counts_journeymen": gettext_noop("The file counts {worth} for journeymen."),
    "file_ignores_skills": gettext_noop("The file counts nothing for gained skills, as in many tournaments."),
    "file_ignores_elite": gettext_noop("Elite skills cost more under these rules."),
    "file_gap_is_absentees": gettext_noop("That is the value of the players who miss the next game."),
    "file_counts_treasury": gettext_noop("The file seems to count the treasury."),
    "file_hides_random_skills": gettext_noop(
        "The file does not say which skills were random, and those are cheaper. All count as chosen."
    ),
    "file_counts_hires": gettext_noop("The file may count the stars and inducements that were left out."),
    "file_counts_fans": gettext_noop("The file seems to count the fans, which these rules do not."),
    "file_has_other_rules": gettext_noop("The file may follow another edition or house rules."),
    "file_gives_no_race": gettext_noop("The file gives no race. It comes in as {race}."),
    "file_race_banned": gettext_noop("{name} is banned in this league."),
    "file_gives_no_choice": gettext_noop(
        "The file gives no {what}. Without one, it lacks the stars and rules that come with it."
    ),
    "file_treasury_in_thousands": gettext_noop("Its treasury of {typed} was read as {sum}."),
    "file_treasury_negative": gettext_noop(
        "Its treasury is {sum}. It starts at 0 here, and its journal shows the debt as written off."
    ),
    "file_treasury_odd": gettext_noop("Its treasury of {sum} is not in steps of {step}. It was kept."),
    "file_fans_outside_limits": gettext_noop(
        "{fans} run from {low} to {high}, so its {given} became {count}."
    ),
    "file_staff_left_out": gettext_noop("These rules have no {staff}, so they were left out."),
    "file_number_taken": gettext_noop(
        "The number {number} is taken or above 99, so that player is {player}."
    ),
    "file_gone_left_out": gettext_noop("Left out as no longer with the team: {names}."),
    "file_hires_left_out": gettext_noop(
        "Left out, as stars and inducements are hired for one match: {names}."
    ),
    "file_position_left_out": gettext_noop("A {position} was left out."),
    "file_journeyman_left_out": gettext_noop("The journeyman {player} was left out."),
    "file_starting_skill_differs": gettext_noop(
        "{player} starts with {skill} in the file, but not under these rules."
    ),
    "file_skill_left_out": gettext_noop("{player}: these rules have no {skill}, so it was left out."),
    "file_trait_added": gettext_noop(
        "{player} has the trait {skill}, which their position lacks. It adds no value."
    ),
    "file_field_unknown": gettext_noop("The field “{name}” is unknown, and was not read."),
    "file_more_fields_unknown": ngettext_noop(
        "{count} more field is unknown.", "{count} more fields are unknown."
    ),
    "file_budget_not_checked": gettext_noop("Its budget was not checked: none applies to an imported team."),
    "file_odd_status_on_fumbbl": gettext_noop(
        "FUMBBL gives {player} the status {status}. Check that the player is still with it."
    ),
    "file_mid_redraft_on_fumbbl": gettext_noop(
        "It is in the middle of a redraft on FUMBBL, before which it had {treasury}."
    ),
    "file_before_its_match": gettext_noop(
        "It comes in as it was before the file's match, without that match's SPP, injuries and gold."
    ),
    "file_mid_redraft_on_tourplay": gettext_noop("It is in the middle of a redraft on TourPlay."),
    "file_team_renamed": gettext_noop("{source}: another team is called {team} too, so this one is {name}."),
    "file_race_differs": gettext_noop("It was listed here as {race}."),
    "file_problem_kept": gettext_noop("{problem} It was kept."),
    "file_coach_stays": gettext_noop("It stays with {own}, who has a login. The file names {named}."),
    "file_coach_changes": gettext_noop("It passes from {own} to {named}."),
}
