"""What the audit log and the notices say of seasons, stages and fixtures."""

from rulebook.messages.catalogue.marks import Wordings, gettext_noop, ngettext_noop

WORDINGS: Wordings = {
    "season_created": gettext_noop("Created {season}"),
    "season_finished": gettext_noop("Finished {season}"),
    "season_reopened": gettext_noop("Reopened {season}"),
    "season_deleted": gettext_noop("Deleted {season}"),
    "season_over": gettext_noop("{season} is over."),
    "season_won": gettext_noop("{season} is over, and {team} is the champion."),
    "competition_changed": gettext_noop("Changed the competition {name}"),
    "stage_added": gettext_noop("Added {name} to {season}"),
    "stage_changed": gettext_noop("Changed {stage}: {what}"),
    "stage_deleted": gettext_noop("Deleted {stage}"),
    "stage_split": gettext_noop("Split {stage} into {parts}"),
    "stage_dates_set": gettext_noop("Set the dates of {stage}"),
    "stage_dates_announced": gettext_noop("{stage} has new dates."),
    "stage_teams_set": gettext_noop("{stage} now has these teams: {teams}"),
    "stage_no_teams": gettext_noop("none"),
    "stage_scoring_changed": gettext_noop("Changed the scoring of {season}: {what}"),
    "stage_drawn": gettext_noop("The draw is made for {stage}"),
    "stage_round_drawn": gettext_noop("Round {number} of {stage} is drawn"),
    "stage_joined": gettext_noop("{team} joins {stage}"),
    "stage_left": gettext_noop("{team} drops out of {stage}"),
    "stage_place_taken": gettext_noop("{new} takes the place of {old} in {stage}"),
    "stage_refitted": gettext_noop(
        "Some fixtures of {stage} have moved to other rounds, to make room for a team."
    ),
    "opponent_to_pick": gettext_noop("{team} picks its opponent in {stage}."),
    "opponent_picked": gettext_noop("{team} picks {other} in {stage}"),
    "fixture_booked": gettext_noop("{occasion}: {match}"),
    "fixture_moved": gettext_noop("{match} is moved to round {number}"),
    "fixture_called_off": gettext_noop("{match} is called off"),
    "fixture_scoring_set": gettext_noop("Set the scoring of {match}: {what}"),
    "fixture_scoring_as_stage": gettext_noop("as the stage"),
    "fixture_restored": gettext_noop("{match} is back, in round {number}"),
    "fixture_arranged": gettext_noop("{team} will play {other} in {stage}"),
    "challenge_made": gettext_noop("{team} challenges {other} in {stage}"),
    "friendly_arranged": gettext_noop("A friendly is arranged: {match}"),
    "joker_played": gettext_noop("{team} plays a joker in {match}"),
    "joker_taken_back": gettext_noop("{team} took back its joker in {match}"),
    "draw_seeded": ngettext_noop("Seed {seed}, with {count} swap.", "Seed {seed}, with {count} swaps."),
    "draw_reshuffled": ngettext_noop(
        "Seed {seed}, with {count} swap. The second half is reshuffled.",
        "Seed {seed}, with {count} swaps. The second half is reshuffled.",
    ),
    "points_awarded": ngettext_noop(
        "{team}: {points} point in {season}", "{team}: {points} points in {season}"
    ),
    "points_withdrawn": ngettext_noop(
        "{team}: withdrew the {points} point", "{team}: withdrew the {points} points"
    ),
    "occasion": gettext_noop("{title}, {round}"),
    "occasion_without_round": gettext_noop("{title}"),
    "round_numbered": gettext_noop("round {number}"),
    "round_friendly": gettext_noop("friendly"),
    "round_final": gettext_noop("final"),
    "round_third_place": gettext_noop("third place"),
    "round_semi_final": gettext_noop("semi-final"),
    "round_semi_finals": gettext_noop("semi-finals"),
    "round_quarter_final": gettext_noop("quarter-final"),
    "round_quarter_finals": gettext_noop("quarter-finals"),
    "round_last_16": gettext_noop("round of 16"),
    "award_for_restart": gettext_noop("Restart with a new team"),
    "award_against_team": gettext_noop("Against {team}"),
    "award_from_naflm": gettext_noop("Other points in NAFLM"),
}
