"""Pages and buttons for spending gold and SPP."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.models import Visitor
from interface.pages import posted, posted_number, run_and_redirect
from rulebook.errors import RuleError
from rulebook.inputs import read
from rulebook.team import grounds, hiring
from rulebook.team.advancing import advancement, advancement_odds
from teams import display
from teams.forms.advancement import AdvancementForm
from teams.models import Entry, Player, Team
from teams.queries import state_of
from teams.services import purchases
from teams.services.guards import require_step, unless_changed
from teams.views.lookup import shop_url, team_context, visit_own_team


def market(request: HttpRequest, team_id: int) -> HttpResponse:
    """Show the purchases that a commissioner, or the coach of an unlocked team, can make outside a
    post-match.
    """
    access, team = visit_own_team(request, team_id)
    if team.phase == Team.Phase.POST_MATCH:
        return redirect(shop_url(team))
    require_step(access, team, "hiring")
    return render(request, "teams/market.html", team_context(access, team))


@require_POST
def buy(request: HttpRequest, team_id: int) -> HttpResponse:
    _access, team = visit_own_team(request, team_id)

    def once() -> Entry:
        return unless_changed(
            request.user,
            team,
            posted_number(request, "version"),
            lambda: _pressed(request, request.user, team),
        )

    from_roster = "captain" in request.POST and "in_post_match" not in request.POST
    return run_and_redirect(request, once, team if from_roster else shop_url(team))


def _pressed(request: HttpRequest, user: Visitor, team: Team) -> Entry:
    """Make the purchase of the button that was pressed.

    Each button is named for what it does, and its value says to what.
    """
    sent = request.POST
    if "hire" in sent:
        return purchases.hire(user, team, read(hiring.Signing, {"position": sent["hire"]}))
    for name, change in (("add_staff", 1), ("drop_staff", -1)):
        if name in sent:
            return purchases.change_staff(user, team, str(sent[name]), change)
    on_player = {
        "fire": purchases.fire,
        "keep": purchases.keep,
        "retire": purchases.retire,
        "captain": purchases.name_captain,
    }
    for name, service in on_player.items():
        if name in sent:
            return service(user, team, str(sent[name]))
    if "deposit_thousands" in sent:
        thousands = posted_number(request, "deposit_thousands") or 0
        return purchases.build(user, team, read(grounds.BuildingOrder, {"deposit": thousands * 1000}))
    if order := {name: sent[name] for name in ("tier", "facility") if name in sent}:
        return purchases.build(user, team, read(grounds.BuildingOrder, order))
    raise RuleError("required", _("Say what to buy."))


def advance(request: HttpRequest, player_id: str) -> HttpResponse:
    row = get_object_or_404(Player, pk=player_id, is_present=True)
    access, team = visit_own_team(request, row.team_id)
    rules, player = access.league.rules, row.state
    offer = advancement.open_offer(rules, player)
    within_reach = [
        each for each in advancement.affordable(rules, player) if not offer or each.key == offer.purchase
    ]
    forms = [
        AdvancementForm(
            posted(request) if request.POST.get("purchase") == each.key else None, rules, player, each
        )
        for each in within_reach
    ]
    if offer and offer.reroll_in:
        again = posted(request) if "reroll" in request.POST else None
        forms.append(AdvancementForm(again, rules, player, within_reach[0], again=True))
    for form in forms:
        if _advanced(request, team, row, form):
            row.refresh_from_db()
            if row.state.offer:
                return redirect(request.path)
            return redirect(team if team.phase == Team.Phase.FREE else shop_url(team))
    later = [
        (each, advancement.price(rules, player, each))
        for each in advancement.on_sale(rules)
        if not offer and each not in within_reach and rules.advancement.has_spp
    ]
    context = team_context(
        access, team, player=display.card(rules, player), forms=forms, later=later, back=shop_url(team)
    )
    context["odds"] = advancement_odds.of_player(rules, state_of(team), player)
    return render(
        request, "teams/advance.html", context, status=400 if any(form.errors for form in forms) else 200
    )


def _advanced(request: HttpRequest, team: Team, player: Player, form: AdvancementForm) -> bool:
    def buy_it() -> None:
        messages.success(request, str(purchases.advance(request.user, team, player.pk, form.order()).summary))

    return form.attempt(buy_it)
