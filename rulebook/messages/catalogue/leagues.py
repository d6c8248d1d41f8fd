"""What the audit log and the notices say of a league, its members, its teams and its channels."""

from rulebook.messages.catalogue.marks import Wordings, gettext_noop

WORDINGS: Wordings = {
    "league_founded": gettext_noop("Founded the league"),
    "league_details_changed": gettext_noop("Changed the league's details: {what}"),
    "archive_downloaded": gettext_noop("Downloaded the league's archive"),
    "rules_saved": gettext_noop("Saved version {number} of the rules: {what}"),
    "rules_errata_taken": gettext_noop("the book's corrections: {list}"),
    "rules_no_errata_apply": gettext_noop("none apply"),
    "rules_extended_for_dump": gettext_noop("added what a later NAFLM dump needs"),
    "rules_extended_for_teams": gettext_noop("added a banned race for imported teams that have none"),
    "news_published": gettext_noop("Published “{title}”"),
    "news_edited": gettext_noop("Edited “{title}”"),
    "news_deleted": gettext_noop("Deleted “{title}”"),
    "news_announced": gettext_noop("News: {title}"),
    "channel": gettext_noop("{kind} {number} ({host})"),
    "channel_kind_discord": gettext_noop("Discord"),
    "channel_kind_webhook": gettext_noop("Signed webhook"),
    "channel_added": gettext_noop("Added the channel {channel}"),
    "channel_changed": gettext_noop("Changed the channel {channel}"),
    "channel_removed": gettext_noop("Removed the channel {channel}"),
    "channel_tested": gettext_noop("This is a test from {league}."),
    "channel_switched_off": gettext_noop("The channel {channel} is switched off."),
    "channel_switched_off_because": gettext_noop("The channel {channel} is switched off. {cause}"),
    "channel_not_reached": gettext_noop("A notice did not reach the channel {channel}. {cause}"),
    "delivery_switched_off": gettext_noop("The channel is switched off."),
    "delivery_not_wanted": gettext_noop("The member no longer gets e-mail."),
    "delivery_unanswered": gettext_noop("No answer: {cause}"),
    "delivery_answered": gettext_noop("The receiver answered {status}."),
    "discord_error": gettext_noop("Discord answered with its error {code}: {said}"),
    "discord_no_webhook": gettext_noop(
        "Discord has no such webhook. Make a new one there, and give its address."
    ),
    "discord_bad_address": gettext_noop(
        "Discord does not accept the webhook's address. Copy the whole of it again."
    ),
    "discord_no_channel": gettext_noop(
        "Discord has no such channel or thread. Check the thread_id in the address."
    ),
    "discord_not_allowed": gettext_noop("Discord does not let the webhook write there."),
    "discord_forum": gettext_noop(
        "The webhook is in a forum channel. Make a post there, and add ?thread_id= and the post's ID "
        "to the address, or use a text channel."
    ),
    "name_changed": gettext_noop("{old} is now called {new}"),
    "member_joined": gettext_noop("Joined the league"),
    "member_left": gettext_noop("{name} left the league"),
    "member_took_over": gettext_noop("Took over from {name}"),
    "coach_added": gettext_noop("Added {name} as a coach without a login"),
    "coach_deleted": gettext_noop("Deleted the coach {name}"),
    "coaches_merged": gettext_noop("Merged the coach {old} into {new}"),
    "naf_number_changed": gettext_noop("{name} has a new NAF number"),
    "naf_number_removed": gettext_noop("{name} no longer has a NAF number"),
    "commissioner_made": gettext_noop("{name} is now a commissioner"),
    "commissioner_unmade": gettext_noop("{name} is no longer a commissioner"),
    "commissioner_made_by_server": gettext_noop("Whoever runs the site's server made {name} a commissioner"),
    "invitation_made": gettext_noop("Made an invitation link"),
    "invitation_withdrawn": gettext_noop("Withdrew an invitation link"),
    "invitations_withdrawn": gettext_noop("Withdrew the invitation links that {name} could have"),
    "password_link_made": gettext_noop("{maker} made a link that sets a new password for {name}"),
    "team_did": gettext_noop("{team}: {what}"),
    "team_draft_changed": gettext_noop("Changed its draft. {changes}"),
    "team_needs_approval": gettext_noop("{change}. It needs approval again"),
    "team_handed_over": gettext_noop("{team} passed from {old} to {new}"),
    "team_approved": gettext_noop("Approved {team}"),
    "team_sent_back": gettext_noop("Sent {team} back to its coach"),
    "team_deleted": gettext_noop("Deleted {team}"),
    "teams_merged": gettext_noop("Merged the team {old} into {new}"),
    "import_done": gettext_noop("Imported {files}: {counts}"),
    "import_taken_back": gettext_noop("Took back the import of {files}: {counts}"),
}
