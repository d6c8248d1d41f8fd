"""Whom someone who accepts an invitation becomes.

A member is one person for good, since the log, journals, news and matches all point to it. So a successor
is a member of their own, who is handed the teams.
"""

from accounts.models import Visitor
from leagues import signals
from leagues.access import Access
from leagues.models import Invitation, LogEntry, Member
from rulebook.messages import message


def member_for(invitation: Invitation, visitor: Visitor, name: str | None = None) -> Member | None:
    """Return the member that the visitor would become, or None for a new one.

    `name` is the one that they give, once they have.
    """
    invited = invitation.member
    if invited and not _is_successor(invitation, invited, visitor, name or invited.name):
        return invited
    return invitation.league.members.filter(user=None, former_user=visitor.pk or 0).order_by("pk").last()


def usual_name(invitation: Invitation, visitor: Visitor) -> str:
    place = member_for(invitation, visitor)
    return place.name if place else visitor.get_username()[:60]


def _is_successor(invitation: Invitation, invited: Member, visitor: Visitor, name: str) -> bool:
    if visitor.pk and invited.former_user_id == visitor.pk:
        return False
    if invitation.is_for_successor is not None:
        return invitation.is_for_successor
    has_acted = invitation.league.log.filter(actor=invited).exists()
    return invited.has_left or (has_acted and name.casefold() != invited.name.casefold())


def hand_over_teams(access: Access, predecessor: Member) -> None:
    """Pass the predecessor's teams to the member of `access`.

    The role passes only in a league that no one else can run.
    """
    successor = access.require_member()
    if predecessor.is_commissioner:
        is_run = access.league.members.filter(is_commissioner=True, user__isnull=False).exists()
        predecessor.is_commissioner, successor.is_commissioner = False, not is_run
        Member.objects.bulk_update([predecessor, successor], ["is_commissioner"])
    access.log(LogEntry.Kind.MEMBER, message("member_took_over", name=predecessor.name))
    signals.place_taken_over.send(Member, access=access, predecessor=predecessor)
