"""The limits that a team can break, and what a correction conflicts with."""

from rulebook.messages.catalogue.marks import Wordings, gettext_noop, ngettext_noop

WORDINGS: Wordings = {
    "squad_full": gettext_noop("A team may have {limit} players at most; this makes {count}."),
    "too_many_specialists": gettext_noop(
        "A team may have {limit} players who are not linemen; this makes {count}."
    ),
    "too_many_fit_specialists": gettext_noop(
        "A team may have {limit} fit players who are not linemen; this makes {count}."
    ),
    "position_full": gettext_noop("{race} teams may have {limit} × {what} at most; this makes {count}."),
    "no_apothecary": gettext_noop("{race} teams may not hire an apothecary."),
    "staff_full": gettext_noop("{item}: a team may have {limit} at most; this makes {count}."),
    "unknown_tier": gettext_noop("Grounds run from tier 0 to tier {top}."),
    "no_facility_slot": gettext_noop(
        "{ground} has room for {slots} facilities; this makes {count}. Upgrade the ground first."
    ),
    "ground_differs": gettext_noop(
        "Its price assumed a ground at tier {paid}, but the ground would be at tier {tier}."
    ),
    "not_resident": gettext_noop("It buys a stadium where the team would not have been resident."),
    "treasury_short": gettext_noop("It takes {amount} from a treasury of {held}."),
    "fund_short": gettext_noop("It takes {amount} from a building fund of {held}."),
    "no_trophy": gettext_noop("It hands back a trophy that the team would not have."),
    "ground_tier": gettext_noop("Ground tier"),
    "outside_limits": gettext_noop("{what} would be {count}, outside {low} to {high}."),
    "redraft_began_otherwise": gettext_noop(
        "The redraft began with other gold, fans or staff, and its outcome stays as it is."
    ),
    "not_in_redraft": gettext_noop("{player} was not hired again in the redraft, and leaves."),
    "paid_in_redraft": gettext_noop(
        "{player} was paid for in the redraft, and is on the roster from then on."
    ),
    "too_few_staff": gettext_noop("It lets go of staff that the team does not have."),
    "facility_twice": gettext_noop("The ground would have that facility twice."),
    "player_never_joined": gettext_noop(
        "{player} would never have joined the team, and counts as a journeyman."
    ),
    "player_would_be_dead": gettext_noop("{player} would be dead by then."),
    "player_would_have_left": gettext_noop("{player} would have left the team by then."),
    "player_returns": gettext_noop("If this stands, the player is alive and back with the team."),
    "injured_player_played": gettext_noop("{player} played, but would have been out injured."),
    "not_picked": gettext_noop("{player} would not have been the one to learn a skill."),
    "skill_would_be_held": gettext_noop("{player} would already have {skill}."),
    "already_rostered": gettext_noop("{player} would have stayed without being paid for."),
    "cannot_retire": gettext_noop("{player} would retire without a lasting injury."),
    "spp_never_earned": gettext_noop("It takes {cost} SPP, but {player} would have only {spp}."),
    "skill_held": gettext_noop("{player} already has {skill}."),
    "skill_is_trait": gettext_noop("{skill} is a trait, and cannot be learned."),
    "skill_banned": gettext_noop("{skill} is banned in this league."),
    "skill_conflict": gettext_noop("{player} cannot have {skill} together with {other}."),
    "skill_requirement": gettext_noop("{skill} is only for a player with one of these: {others}."),
    "no_skill_access": gettext_noop("{player} has no access to {category} skills such as {skill}."),
    "improved_enough": ngettext_noop(
        "{player} has already improved {stat} {count} time, which is the most allowed.",
        "{player} has already improved {stat} {count} times, which is the most allowed.",
    ),
    "best_possible": gettext_noop("{player} already has the best possible {stat}."),
    "advancement_limit": ngettext_noop(
        "{player} already has {count} advancement, which is the most allowed.",
        "{player} already has {count} advancements, which is the most allowed.",
    ),
}
