"""The pages for changing any rule, and the one that tells coaches what was changed."""

from collections.abc import Callable, Iterator
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from interface.pages import form_page, posted, posted_number, run_and_redirect
from leagues.access import Access, visit_slug
from leagues.forms.house_rules import SectionForm, UploadForm
from leagues.forms.rules import FriendliesForm, MainRulesForm, ResultsForm
from leagues.models import League
from leagues.services import rules as service
from rulebook.errors import RuleError
from rulebook.house import comparison, files, labels, parts
from rulebook.house.parts import Place
from rulebook.loader import Document, FaultyRuleset
from rulebook.schema import Ruleset

#: This is the path of the settings that belong to no section.
GENERAL = "general"
SHORT_FORMS = {"rules": MainRulesForm, "results": ResultsForm, "friendlies": FriendliesForm}


def differences(request: HttpRequest, slug: str) -> HttpResponse:
    access = visit_slug(request, slug)
    league = access.league
    context = {
        "access": access,
        "tab": "rules",
        "differences": service.own_differences(league),
    }
    return render(request, "leagues/rules.html", context)


def as_download(rules: Ruleset, name: str) -> HttpResponse:
    headers = {"Content-Disposition": f'attachment; filename="{name}-rules.yaml"'}
    return HttpResponse(files.write(rules), content_type="application/yaml; charset=utf-8", headers=headers)


def download(request: HttpRequest, slug: str) -> HttpResponse:
    return as_download(visit_slug(request, slug).league.rules, slug)


def _visit(request: HttpRequest, slug: str) -> Access:
    access = visit_slug(request, slug)
    access.require_commissioner()
    return access


def _saved() -> str:
    return _("The rules are saved. Matches that are already open keep the old ones.")


def _say_saved(request: HttpRequest, access: Access) -> None:
    """Tell the commissioner that the rules were saved.

    The league of `access` was read before the save, so it still has the earlier rules.
    """
    messages.success(request, _saved())
    for surprise in _surprises(access.league.rules, League.objects.get(pk=access.league.pk).rules):
        messages.warning(request, surprise)


def _surprises(before: Ruleset, after: Ruleset) -> Iterator[str]:
    if after.table != before.table and not after.table.win >= after.table.draw >= after.table.loss:
        yield _("A worse result now gives more points than a better one. Check that you meant it.")
    if after.draft.budget != before.draft.budget:
        yield _("The new budget also holds for every draft that has not played yet.")


def _url(access: Access, path: object) -> str:
    return (
        reverse("house_rule", args=[access.league.slug, str(path)])
        if str(path)
        else reverse("house_rules", args=[access.league.slug])
    )


def _row(access: Access, place: Place, changed: list[str]) -> dict[str, Any]:
    item = place.value
    price = next(
        (
            getattr(item, name)
            for name in ("cost", "price", "total_price")
            if place.is_item and hasattr(item, name)
        ),
        None,
    )
    is_nameless = place.is_item and not getattr(item, "name", "")
    return {
        "title": place.title,
        "url": _url(access, place),
        "hint": comparison.in_words(access.league.rules, place) if is_nameless else place.hint,
        "price": price,
        "spp": getattr(item, "spp", None)
        if isinstance(getattr(item, "spp", None), int) and place.is_item
        else None,
        "is_banned": getattr(item, "banned", False),
        "is_off": not getattr(item, "enabled", True),
        "is_changed": any(f"{each}.".startswith(f"{place}.") for each in changed),
    }


def _branches(access: Access, place: Place) -> dict[str, dict[str, Any]]:
    changed = [each.place for each in service.own_differences(access.league)]
    return {
        each.path[-1]: _row(access, each, changed)
        for each in place.children()
        if each.shape.is_branch and each.value is not None
    }


def overview(request: HttpRequest, slug: str) -> HttpResponse:
    access = _visit(request, slug)
    league = access.league
    if "preset" in request.POST:
        key, seen = str(request.POST["preset"]), posted_number(request, "version")
        return run_and_redirect(
            request,
            lambda: service.apply_preset(request.user, league, key, seen),
            reverse("league_differences", args=[slug]),
            _saved(),
        )
    form = UploadForm(posted(request), request.FILES or None, league.version)
    if form.attempt(
        lambda: service.upload(
            request.user,
            league,
            form.cleaned_data["file"].read(files.MAX_BYTES + 1),
            form.cleaned_data["version"],
        )
    ):
        _say_saved(request, access)
        return redirect("league_differences", slug)
    rows = _branches(access, parts.top(league.rules))
    topics = {
        title: [rows[name] for name in names if name in rows] for title, names in labels.topics().items()
    }
    general = {"title": _("Name, notes and currency"), "url": _url(access, GENERAL)}
    topics[_("General")] = [general]
    context = {
        "access": access, "tab": "settings", "part": "house_rules", "topics": topics,
        "presets": service.presets_of(league).values(),
    }  # fmt: skip
    return form_page(request, "leagues/house_rules.html", form, context)


def short_page(request: HttpRequest, slug: str, part: str) -> HttpResponse:
    access = _visit(request, slug)
    if part not in SHORT_FORMS:
        raise Http404
    form = SHORT_FORMS[part](posted(request), access.league)
    if form.attempt(
        lambda: service.update_rules(
            request.user, access.league, form.changes(), form.cleaned_data["version"]
        )
    ):
        _say_saved(request, access)
        return redirect(request.path)
    return form_page(
        request, "leagues/settings.html", form, {"access": access, "tab": "settings", "part": part}
    )


def section(request: HttpRequest, slug: str, path: str) -> HttpResponse:
    access = _visit(request, slug)
    league, rules = access.league, access.league.rules
    if (place := parts.find(rules, "" if path == GENERAL else path)) is None:
        raise Http404
    above = _url(access, place.parent or "")

    def save(edit: Callable[[Ruleset], Document]) -> None:
        # The page was built from these rules, so it is not applied to later ones.
        service.rewrite(request.user, league, edit, posted_number(request, "version") or league.version)

    context = {"access": access, "tab": "settings", "place": place, "title": place.title, "back": above}
    context["trail"] = [(each.title, _url(access, each)) for each in place.trail[:-1]]
    if place.shape.kind != "section" and "like" in request.GET:
        return _add(request, access, place, save, context)
    context["rows"] = _branches(access, place).values() if place.path else []
    if place.shape.kind != "section":
        return render(request, "leagues/house_rule.html", context | {"items": list(place.children())})
    if "remove" in request.POST:
        return run_and_redirect(request, lambda: _remove(place, save), above, _saved())
    form = SectionForm(posted(request), rules, place, league.version)
    if form.attempt(lambda: save(lambda now: parts.changed(now, place, form.values()))):
        _say_saved(request, access)
        return redirect(request.path if context["rows"] else above)
    return form_page(request, "leagues/house_rule.html", form, context)


def _remove(place: Place, save: Callable[[Callable[[Ruleset], Document]], None]) -> None:
    try:
        save(lambda now: parts.removed(now, place))
    except FaultyRuleset as fault:
        message = _("{name} is still needed, at {place}: {cause}")
        cause = fault.cause.partition(" Did you mean")[0]
        raise RuleError(
            fault.code, message.format(name=place.title, place=fault.place, cause=cause)
        ) from None


def _add(
    request: HttpRequest,
    access: Access,
    items: Place,
    save: Callable[[Callable[[Ruleset], Document]], None],
    context: dict[str, Any],
) -> HttpResponse:
    rules, shape = access.league.rules, items.shape.item
    start = parts.starting_point(rules, items, request.GET["like"])
    place = Place((*items.path, ""), shape, shape.model.model_construct(**start), _("A new one"), items)
    form = SectionForm(posted(request), rules, place, access.league.version, is_new=True)

    def add() -> str:
        document, path = parts.added(rules, items, start | form.values())
        save(lambda now: document)
        return path

    if form.attempt(add):
        _say_saved(request, access)
        has_parts = any(each.shape.is_branch and each.value for each in place.children())
        return redirect(_url(access, form.outcome if has_parts else items))
    trail = [(each.title, _url(access, each)) for each in items.trail]
    return form_page(
        request,
        "leagues/house_rule.html",
        form,
        context | {"title": place.title, "trail": trail, "back": request.path, "is_new": True},
    )
