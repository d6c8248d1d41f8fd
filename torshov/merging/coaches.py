"""Merging two coaches."""

from django.db.models import F
from django.utils.translation import gettext as _

from accounts.models import Visitor
from import_export.models import ImportedGame
from leagues.access import Access
from leagues.locking import as_commissioner
from leagues.models import LogEntry, Member
from matches.models import Match
from rulebook.errors import RuleError
from rulebook.messages import message
from rulebook.text import listing
from stats.models import Game, Honour
from teams.models import Team
from teams.signals import coach_changed
from torshov.merging.outcome import Merge, MergeOutcome
from torshov.merging.references import absorb, replace_in_json

#: These fields all come from one of the two coaches, so that no account gets the role that the other had.
_OF_THE_ACCOUNT = ("user_id", "former_user_id", "has_left", "is_commissioner", "wants_mail", "calendar_key")


def merge_coaches(visitor: Visitor, member: Member, merge: Merge, is_preview: bool = False) -> MergeOutcome:
    """Make `member` of both."""
    with as_commissioner(visitor, member.league_id) as access:
        both = access.league.members.in_bulk([member.pk, merge.duplicate])
        if len(both) < 2:
            message = _("Choose another of this league's coaches. That one may have been merged already.")
            raise RuleError("unknown_member", message, "duplicate")
        kept, duplicate = both[member.pk], both[merge.duplicate]
        _check(kept, duplicate)
        holder = max(kept, duplicate, key=lambda each: (bool(each.user_id), _has_account(each)))
        outcome = _outcome(kept, duplicate, holder)
        if not is_preview:
            _merge(kept, duplicate, holder)
            access = Access(access.league, kept if access.member == duplicate else access.member)
            access.log(LogEntry.Kind.MEMBER, outcome.summary, merge.reason)
            coach_changed.send(Team, access=access)
    return outcome


def _has_account(member: Member) -> bool:
    """Return whether the coach has or had a login.

    One from an archive has none, but shows in the audit log.
    """
    return bool(member.user_id) or member.has_left or LogEntry.objects.filter(actor=member).exists()


def _check(kept: Member, duplicate: Member) -> None:
    def refusal(code: str, message: str) -> RuleError:
        return RuleError(code, message.format(one=kept.name, other=duplicate.name), "duplicate")

    if kept.user_id and duplicate.user_id:
        raise refusal("two_logins", _("{one} and {other} each have a login, so they cannot be one coach."))
    accounts = {each.user_id or each.former_user_id for each in (kept, duplicate)}
    is_one_account = len(accounts) == 1 and None not in accounts
    if _has_account(kept) and _has_account(duplicate) and not is_one_account:
        message = _(
            "{one} and {other} have each had a login, and what one account did cannot pass to another. "
            "Hand the teams over instead, under Team details."
        )
        raise refusal("two_logins", message)
    if Game.objects.filter(coach=kept, opposing_coach=duplicate, counts=True).exists():
        message = _("{one} and {other} have played each other, so they cannot be one coach.")
        raise refusal("played_each_other", message)
    if kept.naf_number and duplicate.naf_number:
        message = _("{one} and {other} each have a NAF number. Take the wrong one away first.")
        raise refusal("two_naf_numbers", message)


def _outcome(kept: Member, duplicate: Member, holder: Member) -> MergeOutcome:
    teams, notes = list(duplicate.teams.all()), []
    if teams:
        notes.append(_("These teams pass to {name}: {teams}.").format(name=kept.name, teams=listing(teams)))
    if holder.user_id:
        note = _("The login of {holder} is that of {name} from then on, with the role that it has now.")
        if holder == kept:
            note = _("{name} keeps their login and their role.")
        notes.append(note.format(holder=holder.name, name=kept.name))
    if kept.league.invitations.filter(member__in=[kept, duplicate]).exists():
        notes.append(_("The personal invitations for them are withdrawn."))
    return MergeOutcome(
        summary=message("coaches_merged", old=duplicate.name, new=kept.name),
        moved={
            "teams": len(teams),
            "results": duplicate.sides.filter(match__status=Match.Status.CONFIRMED).count(),
            "honours": Honour.objects.filter(coach=duplicate).count(),
        },
        notes=notes,
    )


def _merge(kept: Member, duplicate: Member, holder: Member) -> None:
    league = kept.league
    # Whoever has such a link would get more than it was made for.
    league.invitations.filter(member__in=[kept, duplicate]).delete()
    league.log.filter(actor=duplicate, former_name="").update(former_name=duplicate.name)
    duplicate.receipts.filter(notice__receipts__member=kept).delete()
    duplicate.teams.update(version=F("version") + 1)
    Match.objects.filter(sides__coach=duplicate).update(version=F("version") + 1)
    # Taking an import back finds the coaches of the games that it changed by their names.
    changed_games = ImportedGame.objects.filter(owner__league=league, before__isnull=False)
    replace_in_json(changed_games, "before", "sides.*.coach", duplicate.name, kept.name)
    absorb(league, kept, duplicate)
    for name in _OF_THE_ACCOUNT:
        setattr(kept, name, getattr(holder, name))
    kept.contact, kept.club = kept.contact or duplicate.contact, kept.club or duplicate.club
    if duplicate.naf_number:
        kept.naf_number, kept.naf_name = duplicate.naf_number, duplicate.naf_name or duplicate.name
    kept.merged_names += [duplicate.name, *duplicate.merged_names]
    kept.save()
