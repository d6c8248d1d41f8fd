"""What an import counts, and why an import or a recalculation failed."""

from rulebook.messages.catalogue.marks import Wordings, gettext_noop, ngettext_noop

WORDINGS: Wordings = {
    "total_of_byes": gettext_noop("Byes"),
    "total_of_changed_games": gettext_noop("Changed games"),
    "total_of_changed_seasons": gettext_noop("Changed seasons"),
    "total_of_changed_teams": gettext_noop("Changed teams"),
    "total_of_coaches": gettext_noop("Coaches"),
    "total_of_corrections": gettext_noop("Corrections"),
    "total_of_entries_with_no_games": gettext_noop("Entries with no games"),
    "total_of_fixtures": gettext_noop("Fixtures"),
    "total_of_leagues": gettext_noop("Leagues"),
    "total_of_matches": gettext_noop("Matches"),
    "total_of_members": gettext_noop("Members"),
    "total_of_new_coaches": gettext_noop("New coaches"),
    "total_of_new_fixtures": gettext_noop("New fixtures"),
    "total_of_new_games": gettext_noop("New games"),
    "total_of_new_names": gettext_noop("New names"),
    "total_of_new_seasons": gettext_noop("New seasons"),
    "total_of_new_teams": gettext_noop("New teams"),
    "total_of_news": gettext_noop("News"),
    "total_of_players": gettext_noop("Players"),
    "total_of_removed_byes": gettext_noop("Removed byes"),
    "total_of_removed_games": gettext_noop("Removed games"),
    "total_of_results_for_fixtures": gettext_noop("Results for fixtures"),
    "total_of_rosters_for_teams_already_here": gettext_noop("Rosters for teams already here"),
    "total_of_seasons": gettext_noop("Seasons"),
    "total_of_seasons_that_end": gettext_noop("Seasons that end"),
    "total_of_teams": gettext_noop("Teams"),
    "import_total": gettext_noop("{name} {count}"),
    "job_failed": gettext_noop("Something went wrong on the server. Its log has the cause."),
    "job_abandoned": ngettext_noop(
        "Its worker stopped {count} time before it was done.",
        "Its worker stopped {count} times before it was done.",
    ),
}
