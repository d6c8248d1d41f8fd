from typing import Any

from django import forms
from django.utils.translation import gettext as _

from competitions.progress.late import Delay
from interface.forms import Form, choice, day, switch
from leagues.models import League
from matches.forms.ending import ending_options
from matches.services.in_bulk import Rulings
from rulebook import inputs
from rulebook.errors import RuleError
from rulebook.schema.report import ResultKind


class RulingsForm(Form):
    """Asks for rulings on late matches.

    Each late match has a choice of its own, and one more choice covers all that are left without.
    """

    def __init__(self, data: Any, league: League, delays: list[Delay]) -> None:
        super().__init__(data)
        kinds = [kind for kind in league.rules.results.values() if not kind.played]
        self.options = {delay.match.pk: dict(self._options(delay, kinds)) for delay in delays}
        for delay in delays:
            self.fields[f"match.{delay.match.pk}"] = choice(
                _("What to do"), self.options[delay.match.pk].items(), _("Leave it"),
                error_messages={"invalid_choice": _("This match has changed since you opened the page.")},
            )  # fmt: skip
            self.fields[f"request.{delay.match.pk}"] = forms.IntegerField(
                required=False, widget=forms.HiddenInput, initial=delay.extension and delay.extension.pk
            )
        self.rows = [(delay, self[f"match.{delay.match.pk}"]) for delay in delays]
        for_all = [("remind", _("Remind the coaches")), ("extend", _("Extend the deadline"))]
        for_all += [(f"{kind.key}:", kind.name) for kind in kinds if kind.outcome != "one_concedes"]
        hint = _("For each match with no choice of its own, where it fits.")
        self.fields["all"] = choice(_("All the others"), for_all, _("Leave them"), help_text=hint)
        self.fields["until"] = day(_("New last day, for extensions"))
        self.fields["closes_post_matches"] = switch(
            _("Close the post-matches of ruled matches"), _("The server rolls, and nothing is bought.")
        )
        self.fields["reason"] = forms.CharField(label=_("Reason"), max_length=500, required=False)

    @staticmethod
    def _options(delay: Delay, kinds: list[ResultKind]) -> list[tuple[str, str]]:
        match, options = delay.match, [("remind", _("Remind the coaches"))]
        if delay.cause == "post_match":
            return [*options, ("close", _("Close it with defaults"))]
        if delay.extension:
            options += [("grant", _("Grant the request")), ("refuse", _("Refuse the request"))]
        if delay.cause in ("unconfirmed", "disputed"):
            return [*options, ("confirm", _("Confirm the report"))]
        if match.due_on:
            options.append(("extend", _("Extend the deadline")))
        if match.is_open and (sheet := match.sheet) and sheet.events:
            return options
        fitting = [kind for kind in kinds if not (match.needs_winner and kind.outcome == "both_lose")]
        return options + ending_options(fitting, {side.role: side.team.name for side in match.both_sides})

    def asked(self) -> Rulings:
        given, rulings, renamed = self.filled_in(), list[dict[str, Any]](), {}
        for match, options in self.options.items():
            if (chosen := given.get("match", {}).get(str(match), given.get("all"))) in options:
                result, is_ruling, conceder = chosen.partition(":")
                own = (
                    {"action": "rule", "result": result, "conceder": conceder or None}
                    if is_ruling
                    else {"action": chosen}
                )
                renamed[f"rulings.{len(rulings)}"] = f"match.{match}"
                rulings.append({"match": match, "request": given.get("request", {}).get(str(match)), **own})
        self.renamed = renamed
        if not rulings:
            raise RuleError("required", _("Choose what to do with at least one match."))
        shared = {name: given[name] for name in ("until", "reason", "closes_post_matches") if name in given}
        return inputs.read(Rulings, {"rulings": rulings, **shared})
