"""A person's notices, and a league's channels."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt

from interface.pages import form_page, page_of, posted, posted_number, run_and_redirect
from leagues.access import visit, visit_slug
from leagues.delivery import subscriptions
from leagues.editing import editing
from leagues.forms.notices import ChannelForm
from leagues.models import Channel
from leagues.services import channels, notices
from rulebook.inputs import read


@login_required
def inbox(request: HttpRequest) -> HttpResponse:
    if up_to := posted_number(request, "read"):
        return run_and_redirect(request, lambda: notices.mark_read(request.user, up_to), request.path)
    return render(
        request, "leagues/notices.html", {"page": page_of(request, notices.receipts_of(request.user))}
    )


@login_required
def open_notice(request: HttpRequest, receipt_id: int) -> HttpResponse:
    own = notices.receipts_of(request.user).filter(pk=receipt_id)
    path = get_object_or_404(own).notice.path
    own.update(is_read=True)
    return redirect(path)


@csrf_exempt
@never_cache
def unsubscribe(request: HttpRequest, code: str) -> HttpResponse:
    """Stop a member's mail, or start it again.

    A mail program posts here with no cookie, and follows no redirect. Link scanners only open it.
    """
    member = subscriptions.member_of(code)
    if request.method == "POST":
        subscriptions.set_wanted(member, "again" in request.POST)
    return render(request, "leagues/unsubscribe.html", {"member": member})


def channel_list(request: HttpRequest, slug: str) -> HttpResponse:
    access = visit_slug(request, slug)
    access.require_commissioner()
    form = ChannelForm(posted(request))
    if form.attempt(
        lambda: channels.add_channel(
            request.user, access.league, read(channels.NewChannel, form.cleaned_data)
        )
    ):
        messages.success(request, _("The channel is added. Send it a test to see that it works."))
        return redirect(form.outcome)
    context = {
        "access": access,
        "tab": "settings",
        "part": "channels",
        "channels": access.league.channels.all(),
    }
    return form_page(request, "leagues/channels.html", form, context)


def channel_page(request: HttpRequest, channel_id: int) -> HttpResponse:
    channel = get_object_or_404(Channel.objects.select_related("league"), pk=channel_id)
    access = visit(request, channel.league)
    access.require_commissioner()
    if "test" in request.POST:
        done = _("The test is on its way. Reload to see how it went.")
        return run_and_redirect(request, lambda: channels.send_test(request.user, channel), channel, done)
    if "remove" in request.POST:
        then = reverse("channels", args=[access.league.slug])
        return run_and_redirect(
            request, lambda: channels.remove_channel(request.user, channel), then, _("It is removed.")
        )
    with editing(request, access, channel):
        form = ChannelForm(posted(request), channel)
        if form.attempt(lambda: channels.update_channel(request.user, channel, form.cleaned_data)):
            messages.success(request, _("The channel is saved."))
            return redirect(channel)
    deliveries = channel.deliveries.select_related("notice")[:20]
    context = {"access": access, "tab": "settings", "channel": channel, "deliveries": deliveries}
    return form_page(request, "leagues/channel.html", form, context)
