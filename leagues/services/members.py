"""Members and invitations."""

import secrets
from collections.abc import Mapping
from datetime import timedelta
from typing import Annotated, Any

from django.db.models import ProtectedError, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from pydantic import Field

from accounts.models import User, Visitor
from accounts.services import require_full_account
from leagues.access import Access, access_to
from leagues.locking import as_commissioner, as_member, locked
from leagues.models import Invitation, League, LogEntry, Member
from leagues.services import succession
from rulebook import inputs
from rulebook.errors import NotAllowed, RuleError, WrongMoment
from rulebook.inputs import Input, Label, Name, Whole
from rulebook.messages import message

INVITATION_LIFE = timedelta(days=30)
HIGHEST_NAF_NUMBER = 9_999_999


class Coach(Input):
    """Gives a coach's name and details."""

    name: Name
    contact: Annotated[str, Field(max_length=200)] = Field(
        "", description="Only the league's members see it."
    )

    club: Label = Field("", description="A Swiss can keep club-mates apart in its first round.")
    naf_number: Annotated[Whole, Field(ge=1, le=HIGHEST_NAF_NUMBER)] | None = Field(
        None, description="The NAF's results file has only games between coaches who have one."
    )
    naf_name: Label = Field("", description="The coach's name at the NAF, where it is not `name`.")


class MemberDetails(Coach):
    is_commissioner: bool = False
    wants_mail: bool = Field(True, description="Whether notices also come by e-mail.")


def member_of(league: League, member_id: int, field: str) -> Member:
    member = league.members.filter(pk=member_id).first()
    if member is None:
        raise RuleError("unknown_member", _("This league has no such member."), field)
    return member


def add_coach(visitor: Visitor, league: League, coach: Coach) -> Member:
    """Add a coach without a login, for whom a commissioner does everything."""
    with as_commissioner(visitor, league.pk) as access:
        _check_name(league, coach.name)
        _check_naf_number(league, coach.naf_number)
        member = league.members.create(**coach.model_dump(include=set(Coach.model_fields)))
        access.log(LogEntry.Kind.MEMBER, message("coach_added", name=member.name))
    return member


def update_member(visitor: Visitor, member: Member, changes: Mapping[str, Any]) -> Member:
    with as_member(visitor, member.league_id) as access:
        member.refresh_from_db()
        require_self_or_commissioner(access, member)
        details = inputs.read(
            MemberDetails, {**{name: getattr(member, name) for name in MemberDetails.model_fields}, **changes}
        )
        if details.is_commissioner != member.is_commissioner:
            _change_role(access, member)
        if details.name != member.name:
            _check_name(access.league, details.name, member)
            _rename(access, member, details.name)
        if details.naf_number != member.naf_number:
            _check_naf_number(access.league, details.naf_number, member)
            access.log(
                LogEntry.Kind.MEMBER,
                message(
                    "naf_number_changed" if details.naf_number else "naf_number_removed", name=member.name
                ),
            )
        member.naf_number, member.naf_name = details.naf_number, details.naf_name
        member.contact, member.club, member.wants_mail = details.contact, details.club, details.wants_mail
        member.save()
    return member


def _rename(access: Access, member: Member, name: str) -> None:
    access.league.log.filter(actor=member, former_name="").update(former_name=member.name)
    access.log(LogEntry.Kind.MEMBER, message("name_changed", old=member.name, new=name))
    member.name = name


def remove_member(visitor: Visitor, member: Member) -> int:
    """Take a member's login out of the league, and return how many invitations were withdrawn.

    The coach stays, without a login, so that teams and results keep theirs. Invitations go, since the person
    could come back by them.
    """
    with as_member(visitor, member.league_id) as access:
        member.refresh_from_db()
        require_self_or_commissioner(access, member)
        if member.user_id is None:
            raise WrongMoment("no_login", _("{name} has no login to remove.").format(name=member.name))
        # A commissioner has seen the personal links too.
        known = open_invitations().filter(league=access.league)
        known = known if member.is_commissioner else known.filter(member=None)
        if member.is_commissioner:
            _change_role(access, member)
        take_login_away(access, member)
        withdrawn = 0 if member == access.member else known.delete()[0]
        if withdrawn:
            text = message("invitations_withdrawn", name=member.name)
            access.log(LogEntry.Kind.MEMBER, text)
    return withdrawn


def delete_coach(visitor: Visitor, member: Member) -> None:
    """Delete a coach who was added by mistake."""
    with as_commissioner(visitor, member.league_id) as access:
        member.refresh_from_db()
        if member.user_id:
            raise WrongMoment("has_login", _("Remove the login of {name} first.").format(name=member.name))
        try:
            member.delete()
        except ProtectedError:
            refusal = _("{name} has a team or a history in the league, and so stays.")
            raise WrongMoment("coach_in_use", refusal.format(name=member.name)) from None
        access.log(LogEntry.Kind.MEMBER, message("coach_deleted", name=member.name))


def take_login_away(access: Access, member: Member) -> None:
    member.former_user_id, member.has_left, member.is_commissioner = member.user_id, True, False
    member.user, member.contact, member.calendar_key = None, "", ""
    member.receipts.all().delete()
    member.save()
    access.log(LogEntry.Kind.MEMBER, message("member_left", name=member.name))


def calendar_key(visitor: Visitor, league: League, renew: bool = False) -> str:
    """Return the secret of the visitor's own calendar feed. Renewing it stops the old address."""
    with as_member(visitor, league.pk) as access:
        member = access.require_member()
        if renew or not member.calendar_key:
            member.calendar_key = secrets.token_urlsafe(24)
            member.save(update_fields=["calendar_key"])
    return member.calendar_key


def require_self_or_commissioner(access: Access, member: Member) -> None:
    if not access.acts_for(member.pk):
        raise NotAllowed(
            "not_yours", _("Only {name} or a commissioner can change that.").format(name=member.name)
        )


def other_commissioners(member: Member) -> QuerySet[Member]:
    others = Member.objects.filter(league=member.league_id).exclude(pk=member.pk)
    return others.filter(is_commissioner=True, user__isnull=False)


def _change_role(access: Access, member: Member) -> None:
    access.require_commissioner()
    if member.is_commissioner and not other_commissioners(member).exists():
        raise RuleError(
            "last_commissioner",
            _("A league needs a commissioner. Name another one first."),
            "is_commissioner",
        )
    if member.user_id is None and not member.is_commissioner:
        raise RuleError("no_login", _("A commissioner needs a login."), "is_commissioner")
    member.is_commissioner = not member.is_commissioner
    access.log(
        LogEntry.Kind.MEMBER,
        message("commissioner_made" if member.is_commissioner else "commissioner_unmade", name=member.name),
    )


def appoint(league: League, user: User) -> Member:
    """Make the user a commissioner. It serves the command line, so it checks no permission."""
    with locked(league.pk):
        member = league.members.filter(user=user).first()
        if member is None:
            member = Member(league=league, user=user, name=user.username[:60])
            _check_name(league, member.name)
        member.is_commissioner = True
        member.save()
        text = message("commissioner_made_by_server", name=member.name)
        Access(league).log(LogEntry.Kind.MEMBER, text)
    return member


def _check_name(league: League, name: str, holder: Member | None = None) -> None:
    # Compared here, because SQLite knows the case of ASCII letters only.
    if any(other != holder and other.name.casefold() == name.casefold() for other in league.members.all()):
        raise RuleError(
            "name_taken", _("This league already has a coach called {name}.").format(name=name), "name"
        )


def _check_naf_number(league: League, number: int | None, holder: Member | None = None) -> None:
    others = league.members.exclude(pk=holder.pk) if holder else league.members.all()
    if number is not None and (other := others.filter(naf_number=number).first()):
        message = _("{name} already has the NAF number {number}.")
        raise RuleError("naf_number_taken", message.format(name=other.name, number=number), "naf_number")


def open_invitations() -> QuerySet[Invitation]:
    return Invitation.objects.filter(expires_at__gt=timezone.now()).select_related("league", "member")


def invite(
    visitor: Visitor, league: League, member_id: int | None = None, is_for_successor: bool | None = None
) -> Invitation:
    with as_commissioner(visitor, league.pk) as access:
        member = None if member_id is None else member_of(league, member_id, "member")
        if member and member.user_id:
            raise RuleError("has_login", _("{name} already has a login.").format(name=member.name), "member")
        access.log(LogEntry.Kind.MEMBER, message("invitation_made"))
        return new_invitation(league, member, is_for_successor if member else None)


def new_invitation(
    league: League, member: Member | None, is_for_successor: bool | None = False
) -> Invitation:
    return league.invitations.create(
        code=secrets.token_urlsafe(16),
        member=member,
        is_for_successor=is_for_successor,
        expires_at=timezone.now() + INVITATION_LIFE,
    )


def revoke_invitation(visitor: Visitor, invitation: Invitation) -> None:
    with as_commissioner(visitor, invitation.league_id) as access:
        invitation.delete()
        access.log(LogEntry.Kind.MEMBER, message("invitation_withdrawn"))


def accept(visitor: Visitor, invitation: Invitation, coach: Coach) -> Member:
    user = require_full_account(visitor)
    with locked(invitation.league_id) as league:
        current = open_invitations().filter(pk=invitation.pk).first()
        if current is None:
            raise WrongMoment(
                "invitation_closed", _("That invitation is used up or too old. Ask for a new one.")
            )
        if access_to(league, user).member:
            raise WrongMoment(
                "already_a_member", _("You are already a member of {league}.").format(league=league.name)
            )
        place = succession.member_for(current, user, coach.name)
        _check_name(league, coach.name, place)
        _check_naf_number(league, coach.naf_number, place)
        member = place or league.members.create(name=coach.name)
        access = Access(league, member)
        if coach.name != member.name:
            _rename(access, member, coach.name)
        member.user, member.former_user, member.has_left = user, None, False
        for detail in ("contact", "club", "naf_number", "naf_name"):
            setattr(member, detail, getattr(coach, detail) or getattr(member, detail))
        member.save()
        league.invitations.filter(member__in=[member, current.member or member]).delete()
        access.log(LogEntry.Kind.MEMBER, message("member_joined"))
        if current.member and current.member != member:
            succession.hand_over_teams(access, current.member)
    return member
