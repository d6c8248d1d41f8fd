from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from interface.pages import form_page, posted, posted_number, run_and_redirect
from leagues.access import Access, access_to, visit, visit_slug
from leagues.editing import editing
from leagues.forms.leagues import CoachForm, LoginCoachForm, MemberForm, NafCoachForm
from leagues.models import Member
from leagues.services import members, succession
from rulebook.inputs import read


def member_list(request: HttpRequest, slug: str) -> HttpResponse:
    access = visit_slug(request, slug)
    form = CoachForm(posted(request))
    if form.attempt(
        lambda: members.add_coach(request.user, access.league, read(members.Coach, form.cleaned_data))
    ):
        messages.success(request, _("The coach is added."))
        return redirect(request.path)
    invitations = members.open_invitations().filter(league=access.league) if access.is_commissioner else []
    context = {
        "access": access,
        "tab": "members",
        "members": access.league.members.all(),
        "invitations": invitations,
    }
    return form_page(request, "leagues/members.html", form, context)


def edit_member(request: HttpRequest, member_id: int) -> HttpResponse:
    member = get_object_or_404(Member.objects.select_related("league"), pk=member_id)
    access = visit(request, member.league)
    members.require_self_or_commissioner(access, member)
    if "remove" in request.POST:

        def remove() -> None:
            if members.remove_member(request.user, member):
                text = _(
                    "Invitation links that {name} could have used are withdrawn. Make new ones for others."
                )
                messages.warning(request, text.format(name=member.name))

        then = "front" if member == access.member else reverse("members", args=[access.league.slug])
        return run_and_redirect(request, remove, then, _("The login is removed."))
    if "delete" in request.POST:
        then = reverse("members", args=[access.league.slug])
        return run_and_redirect(
            request, lambda: members.delete_coach(request.user, member), then, _("The coach is deleted.")
        )
    with editing(request, access, member):
        form_class = _form_class(access, member)
        form = form_class(posted(request), initial=vars(member))
        if form.attempt(lambda: members.update_member(request.user, member, form.cleaned_data)):
            return redirect("members", access.league.slug)
    is_alone = member.user_id and member.is_commissioner and not members.other_commissioners(member).exists()
    context = {"access": access, "tab": "members", "member": member, "is_only_commissioner": is_alone}
    return form_page(request, "leagues/member.html", form, context)


def _form_class(access: Access, member: Member) -> type[NafCoachForm]:
    if access.is_commissioner and (member.user_id or member.is_commissioner):
        return MemberForm
    return LoginCoachForm if member.user_id else NafCoachForm


@require_POST
def invite(request: HttpRequest, slug: str) -> HttpResponse:
    league, then = visit_slug(request, slug).league, reverse("members", args=[slug])
    if withdrawn := posted_number(request, "withdraw"):
        invitation = get_object_or_404(league.invitations, pk=withdrawn)
        return run_and_redirect(
            request,
            lambda: members.revoke_invitation(request.user, invitation),
            then,
            _("The link is withdrawn."),
        )
    successor = posted_number(request, "successor_of")
    member = successor or posted_number(request, "member")
    done = _("The invitation link is ready to share.")
    return run_and_redirect(
        request, lambda: members.invite(request.user, league, member, bool(successor)), then, done
    )


def invitation(request: HttpRequest, code: str) -> HttpResponse:
    found = members.open_invitations().filter(code=code).first()
    if found is None:
        message = _("That invitation is used up or too old. Ask for a new one.")
        return render(request, "refused.html", {"message": message}, status=404)
    if access_to(found.league, request.user).member:
        messages.info(request, _("You are already a member of {league}.").format(league=found.league.name))
        return redirect(found.league)
    form = CoachForm(posted(request), initial={"name": succession.usual_name(found, request.user)})
    if form.attempt(lambda: members.accept(request.user, found, read(members.Coach, form.cleaned_data))):
        messages.success(request, _("Welcome to {league}.").format(league=found.league.name))
        return redirect(found.league)
    context = {"invitation": found, "place": succession.member_for(found, request.user)}
    return form_page(request, "leagues/invitation.html", form, context)
