"""Corrections, and the differences that their previews list."""

from rulebook.messages.catalogue.marks import Wordings, gettext_noop, ngettext_noop

WORDINGS: Wordings = {
    "standing_dead": gettext_noop("dead"),
    "standing_fired": gettext_noop("fired"),
    "standing_quit": gettext_noop("quit"),
    "standing_released": gettext_noop("not kept"),
    "standing_rostered": gettext_noop("fit"),
    "standing_journeyman": gettext_noop("journeyman"),
    "standing_recruit": gettext_noop("raised"),
    "standing_raised": gettext_noop("raised"),
    "standing_mercenary": gettext_noop("mercenary"),
    "standing_star": gettext_noop("star"),
    "standing_scouted": gettext_noop("has an offer"),
    "not_with_team": gettext_noop("not with the team"),
    "retired_for_season": gettext_noop("retired for the season"),
    "stadium_owner": gettext_noop("Owner: {name}"),
    "stadium_resident": gettext_noop("Resident: {name}"),
    "team_value": gettext_noop("Team value"),
    "current_value": gettext_noop("Current value"),
    "fact_ground": gettext_noop("Ground"),
    "fact_facilities": gettext_noop("Facilities"),
    "fact_building_fund": gettext_noop("Building fund"),
    "fact_stadium": gettext_noop("Stadium"),
    "fact_stadium_fund": gettext_noop("Stadium fund"),
    "fact_sponsors": gettext_noop("Sponsors"),
    "fact_sponsors_lost": gettext_noop("Sponsors lost for good"),
    "fact_trophies": gettext_noop("Trophies"),
    "mark_captain": gettext_noop("captain"),
    "mark_not_hired": gettext_noop("not hired yet"),
    "mark_may_retire": gettext_noop("may retire"),
    "mark_wants_to_retire": gettext_noop("wants to retire"),
    "mark_has_rolled": gettext_noop("has rolled for an advancement"),
    "mark_was_picked": gettext_noop("has a skill to learn"),
    "fact_status": gettext_noop("status"),
    "fact_number": gettext_noop("shirt number"),
    "fact_position": gettext_noop("position"),
    "fact_value": gettext_noop("value"),
    "fact_unspent_spp": gettext_noop("unspent SPP"),
    "fact_spent_spp": gettext_noop("spent SPP"),
    "fact_skills": gettext_noop("skills"),
    "fact_offer": gettext_noop("rolled to pick from"),
    "fact_injuries": gettext_noop("injuries"),
    "fact_marks": gettext_noop("also"),
    "fact_seasons": gettext_noop("seasons"),
    "fact_games": gettext_noop("games"),
    "fact_result": gettext_noop("Result"),
    "fact_conceder": gettext_noop("Conceded by"),
    "fact_extra_time": gettext_noop("Extra time"),
    "yes": gettext_noop("yes"),
    "fact_shoot_out_dice": gettext_noop("Dice of the shoot-out"),
    "fact_dice": gettext_noop("Dice: {roll}"),
    "fact_line_up": gettext_noop("Line-up of {team}"),
    "fact_inducements": gettext_noop("inducements"),
    "fact_pre_match_dice": gettext_noop("dice of the pre-match"),
    "fact_kick_off_value": gettext_noop("value at kick-off"),
    "fact_declared": gettext_noop("gold put up from the treasury"),
    "fact_stalled": gettext_noop("a player stalled"),
    "fact_fans_left": gettext_noop("fan factor that walked out"),
    "fact_noted_winnings": gettext_noop("winnings noted on paper"),
    "dice_shown": gettext_noop("dice {faces}"),
    "noted_as": gettext_noop("noted as {outcome}"),
    "no_one": gettext_noop("no one"),
    "under_prayer": gettext_noop("under a prayer"),
    "under_no_prayer": gettext_noop("under no prayer"),
    "first_roll_kept": gettext_noop("the first roll kept"),
    "second_roll_kept": gettext_noop("the second roll kept"),
    "drawn_among": gettext_noop("drawn among {players}"),
    "entry_covered": gettext_noop("Adjusted so that this stands: {entry}"),
    "correction_undone": gettext_noop("Undid correction {number}: {summary}"),
    "entry_undone": gettext_noop("{team}: undid “{entry}”"),
    "late_report_confirmed": gettext_noop("Confirmed the late report {match}"),
    "match_reset": gettext_noop("Reset {match}"),
    "match_corrected": gettext_noop("Corrected {match}"),
    "reset_is_a_gift": gettext_noop(
        "What you let stand is a gift, unless the match is reported again with its original time of play."
        " If it was played and only the report is wrong, correct it instead."
    ),
    "fact_played_at": gettext_noop("Played at"),
    "noted_winnings_differ": gettext_noop(
        "By the rules, the old report paid {was}, and the corrected one pays {now}."
    ),
    "noted_winnings": gettext_noop("Winnings noted on paper as {gold}"),
    "keep_noted_winnings": gettext_noop("Keep the noted sum"),
    "pay_by_rules": gettext_noop("Pay what the rules give"),
    "would_hate": gettext_noop("{player} would hate"),
    "ladder_place": gettext_noop("place {rank}"),
    "points_and_place": ngettext_noop("{count} point, place {rank}", "{count} points, place {rank}"),
    "later_rounds_stand": gettext_noop(
        "Later rounds were paired from the old table. They stand, unless you pair one again."
    ),
    "later_stages_stand": gettext_noop(
        "The teams of {stages} came from this table. They stand, unless you enter them again before the "
        "first match there."
    ),
    "season_prizes_stay": gettext_noop(
        "The season's prizes, trophy and promotions stay where they went. To move a prize, undo it in the"
        " one team's journal, and adjust the other team."
    ),
    "cup_conflict": gettext_noop(
        "Conflict in the cup: {team} went through, and later matches have begun: {matches}. They stand, "
        "and so {same_team} stays through. To change that, reset or cancel them, the latest first."
    ),
    "cup_winner_replaced": gettext_noop("{new} goes through in place of {old}."),
    "cup_winner_removed": gettext_noop("{old} is no longer through."),
}
