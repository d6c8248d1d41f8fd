"""The rules packs that ship with Torshov, as pages and as files."""

from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from rulebook.tournament import description, loading
from rulebook.tournament.schema import RulesPack


def pack_or_404(pack_id: str) -> RulesPack:
    if pack_id not in loading.shipped_ids():
        raise Http404
    return loading.load_pack(pack_id)


def listing(request: HttpRequest) -> HttpResponse:
    return render(request, "builder/packs.html", {"packs": loading.shipped_packs()})


def pack(request: HttpRequest, pack_id: str) -> HttpResponse:
    found = pack_or_404(pack_id)
    rules = loading.rules_under(found)
    star_classes = [
        {
            "name": each.name,
            "stars": None if each.stars is None else description.star_names(rules, each.stars),
            "terms": list(description.class_terms(found, each)),
        }
        for each in found.stars.classes
    ]
    context = {
        "pack_id": pack_id,
        "pack": found,
        "rules": rules,
        "tiers": [(tier, [rules.races[key] for key in tier.races]) for tier in found.tiers],
        "team_rules": list(description.team_rules(found, rules)),
        "skill_rules": list(description.skill_rules(found, rules)),
        "star_rules": list(description.star_rules(found, rules)),
        "star_classes": [each for each in star_classes if each["stars"] or each["terms"]],
        "inducement_rules": list(description.inducement_rules(found, rules)),
        "squad_rules": list(description.squad_rules(found)),
    }
    return render(request, "builder/pack.html", context)


def download(request: HttpRequest, pack_id: str) -> FileResponse:
    pack_or_404(pack_id)
    return FileResponse(
        loading.shipped_file(pack_id).open("rb"), as_attachment=True, content_type="application/yaml"
    )
