"""What the audit log and the notices say of a match."""

from rulebook.messages.catalogue.marks import Wordings, gettext_noop, ngettext_noop

WORDINGS: Wordings = {
    "match_opened": gettext_noop("Opened {match}"),
    "match_opening_cancelled": gettext_noop("Cancelled the opening of {match}"),
    "match_rosters_unlocked": gettext_noop("Unlocked the rosters for {match}"),
    "match_on_neutral_ground": gettext_noop("{match} is on neutral ground"),
    "match_hosted": gettext_noop("{match} is hosted by {team}"),
    "match_awaited": gettext_noop("{name} is waiting for {match}."),
    "match_result": gettext_noop("{occasion}: {result}"),
    "match_now_stands": gettext_noop("{summary}. It now stands as: {result}"),
    "match_to_be_played": gettext_noop("to be played"),
    "report_submitted": gettext_noop("Submitted {result}"),
    "report_ruled": gettext_noop("Ruled {result}"),
    "report_waits": gettext_noop("A report waits for confirmation: {result}"),
    "report_changed": gettext_noop("Changed the report of {match}, so it must be submitted again"),
    "report_changed_by": gettext_noop(
        "{name} changed the report after it was submitted. It must be submitted again: {result}"
    ),
    "report_disputed": gettext_noop("Disputed the report of {match}"),
    "report_is_disputed": gettext_noop("The report of {match} is disputed."),
    "report_confirmed": gettext_noop("Confirmed {result}"),
    "report_confirmed_by_pin": gettext_noop("By PIN, on the phone of {name}."),
    "post_match_closed": gettext_noop("Closed the post-match of {team} with defaults"),
    "kick_off_proposed": gettext_noop("{name} proposes {time} for {match}."),
    "kick_off_agreed": gettext_noop("{match} kicks off on {time}."),
    "kick_off_withdrawn": gettext_noop("{time} is off for {match}."),
    "kick_off_reminder": gettext_noop("Reminder: {match} kicks off on {time}."),
    "deadline_reminder": gettext_noop("Reminder: {match} is due on {day}."),
    "deadline_missed": gettext_noop("{match} was due on {day}, and has no result."),
    "extension_asked": gettext_noop("{name} asks to have until {day} for {match}."),
    "extension_granted": gettext_noop("{match} now has until {day}."),
    "extension_refused": gettext_noop("{match} does not get until {day}."),
    "report_unanswered": ngettext_noop(
        "No one answered within {count} day.", "No one answered within {count} days."
    ),
    "handicap_from_ratings": gettext_noop(
        "Coach rating {own} against {opponent} gives an expected score of {expected}: {amount}."
    ),
    "handicap_not_due": gettext_noop("no handicap"),
    "handicap_needs_games": ngettext_noop(
        "No handicap until both coaches have {count} rated game.",
        "No handicap until both coaches have {count} rated games.",
    ),
}
