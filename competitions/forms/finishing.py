from itertools import pairwise, takewhile
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from competitions import queries
from competitions.forms.teams import ready_teams, team_options
from competitions.models import Entrant, Season, Stage
from competitions.services.finishing import SeasonChange
from competitions.standings import podium
from competitions.standings.review import SeasonReview
from interface.forms import EditForm, GoldField, choice, nested, number, switch, ticks
from rulebook import inputs
from rulebook.text import gold, listing

#: A place for which teams are level has this value until the commissioner chooses.
UNDECIDED = "undecided"


class SeasonChangeForm(EditForm):
    """Asks how a season ends.

    It starts as the book has it, with the prizes going to the top of each competition's last stage.
    """

    def __init__(self, data: Any, season: Season, review: SeasonReview) -> None:
        super().__init__(data)
        self.season, self.rules, self.parts = season, season.league.rules, queries.siblings(season.stage)
        deciding, rows = review.deciding_stages(), review.tables
        self.entrants = sorted(review.entrants, key=lambda each: each.team.name.casefold())
        self.teams = list({each.team_id: each.team.name for each in self.entrants}.items())
        self.renamed = {"podium": "podium.0", "above_cap": "above_cap.price"}
        self._add_podium(podium.contenders(review, deciding[0]))
        self.cups = {stage.pk: stage for stage in deciding[1:] if rows[stage.pk]}
        for stage in self.cups.values():
            self._add_prize(stage, podium.contenders(review, stage))
        #: These are the fields of the teams whose division a dead heat leaves open.
        self.open_moves = [
            f"next_season.moves.{each.team_id}"
            for level in podium.dead_heats_over_promotion(review, self.parts)
            for each in level
        ]
        self._add_redraft()
        self._add_next_season()

    def _add_podium(self, places: list[list[Entrant]]) -> None:
        for place, prize in enumerate(self.rules.off_season.prizes[: len(self.teams)]):
            label = _("Place {place}: {prize} and the trophy") if place == 0 else _("Place {place}: {prize}")
            if not prize:
                label = _("Place {place}: the trophy") if place == 0 else _("Place {place}")
            label = label.format(place=place + 1, prize=gold(prize))
            self.fields[f"podium.{place}"] = self._winner(label, places[place] if place < len(places) else [])

    def _winner(self, label: str, level: list[Entrant]) -> forms.ChoiceField:
        if len(level) < 2:
            return choice(label, self.teams, _("No prize"), initial=level[0].team_id if level else None)
        hint = _("These are level: {teams}.").format(teams=listing(each.name for each in level))
        options = [(UNDECIDED, _("To be decided")), *self.teams]
        return choice(label, options, _("No prize"), initial=UNDECIDED, help_text=hint)

    def _add_prize(self, stage: Stage, places: list[list[Entrant]]) -> None:
        label = _("Winner of {name}").format(name=stage.competition.name)
        self.fields[f"prizes.{stage.pk}.team"] = self._winner(label, places[0] if places else [])
        self.fields[f"prizes.{stage.pk}.amount"] = GoldField(
            label=_("Its prize"), help_text=_("Empty means none."), required=False
        )

    def _add_redraft(self) -> None:
        self.fields["heal"] = switch(_("No one misses next season's first game"))
        if not self.rules.off_season.redraft.enabled:
            return
        self.fields["redraft"] = switch(
            _("Redraft"), _("Coaches make recovery rolls and buy their teams again.")
        )
        if not self.rules.off_season.redraft.carries_fans:
            self.fields["keeps_fans"] = switch(_("Fans come through the redraft for free"))
        self.fields["cap"] = GoldField(
            label=_("Cap on the redraft's budget"), help_text=_("Empty means none."), required=False
        )
        self.initial.update(heal=True, redraft=True, cap=self.rules.off_season.redraft.cap)
        for part in self.parts if self.parts[0].tier else []:
            label = _("Cap for those entering {division}").format(division=part)
            self.fields[f"caps.{part.pk}"] = GoldField(label=label, required=False)
        self.fields["above_cap.price"] = GoldField(
            label=_("Price of a cure or a fan"),
            help_text=_("Empty means that the gold is lost."),
            required=False,
        )
        self.fields["above_cap.cures"], self.fields["above_cap.fans"] = (
            number(_("Cures at most")),
            number(_("Fans at most")),
        )

    def _add_next_season(self) -> None:
        seasons = list(self.season.league.seasons.all())
        has_successor = any(not each.has_ended for each in seasons[: seasons.index(self.season)])
        self.fields["next_season.name"] = forms.CharField(
            label=_("Name of the next season"),
            help_text=_("It gets the same stages and settings. Leave it empty to start none."),
            max_length=60,
            required=False,
            initial="" if has_successor else _("Season {number}").format(number=len(seasons) + 1),
        )
        placed = {
            each.team_id: each.team
            for each in self.entrants
            if each.stage_id in [part.pk for part in self.parts]
        }
        if outsiders := [team for team in ready_teams(self.season.league) if team.pk not in placed]:
            self.fields["next_season.newcomers"] = ticks(_("Newcomers"), team_options(outsiders))
        options = [(part.pk, str(part) if part.is_group else _("Stays")) for part in self.parts]
        for team in placed.values():
            name = f"next_season.moves.{team.pk}"
            blank = _("To be decided") if name in self.open_moves else _("As proposed")
            self.fields[name] = choice(team.name, [*options, ("leaves", _("Leaves"))], blank)

    def sections(self) -> list[tuple[str, list[forms.BoundField], str, list[forms.BoundField]]]:
        """Return each heading with its fields, and the title and fields of what is folded away under them."""
        under = self.under
        redraft = under("heal") + under("redraft") + under("keeps_fans") + under("cap")
        return [
            (_("1. Prizes"), under("podium.") + under("prizes."), "", []),
            (_("2. Healing and redraft"), redraft, _("Gold above the cap"), under("above_cap.")),
            (
                _("3. Next season"),
                under("next_season.n") + [self[name] for name in self.open_moves],
                _("Move teams, or let them leave"),
                [field for field in under("next_season.moves.") if field.name not in self.open_moves],
            ),
        ]

    def clean(self) -> None:
        places = [self.cleaned_data.get(field.name) for field in self.under("podium.")]
        if any(later and not earlier for earlier, later in pairwise(places)):
            self.add_error("podium.0", _("Fill the places in from the top."))
        if "finish" in self.data:
            self._require_whole_answers()
        changes_teams = any(self.cleaned_data.get(field.name) for field in self.under("next_season."))
        if changes_teams and not self.cleaned_data.get("next_season.name"):
            self.add_error("next_season.name", _("Name the next season, since you have changed its teams."))

    def _require_whole_answers(self) -> None:
        """Refuse answers that are half given, which the preview makes do without."""
        given = self.cleaned_data
        for field in self.under("podium."):
            if given.get(field.name) == UNDECIDED:
                self.add_error(field.name, _("Choose who takes this place, or No prize."))
        for stage in self.cups:
            if given.get(f"prizes.{stage}.amount") and given.get(f"prizes.{stage}.team") in ("", UNDECIDED):
                self.add_error(f"prizes.{stage}.team", _("Choose who gets the prize, or empty it."))
        for name in self.open_moves:
            if given.get("next_season.name") and not given.get(name):
                self.add_error(name, _("It is in a dead heat. Choose its division."))
        if (given.get("above_cap.cures") or given.get("above_cap.fans")) and not given.get("above_cap.price"):
            self.add_error("above_cap.price", _("Give the price, or empty the cures and fans."))

    def asked(self) -> SeasonChange:
        shown = self.cleaned_data if self.is_valid() else {field.name: field.initial for field in self}
        given = nested({name: value for name, value in shown.items() if value})
        prizes = {
            int(stage): prize
            for stage, prize in given.get("prizes", {}).items()
            if "amount" in prize and prize.get("team", UNDECIDED) != UNDECIDED
        }
        self.renamed = {
            **self.renamed,
            **{f"prizes.{index}": f"prizes.{stage}.amount" for index, stage in enumerate(prizes)},
        }
        given["podium"] = list(takewhile(lambda team: team != UNDECIDED, given.get("podium", {}).values()))
        given["prizes"] = [
            {**prize, "name": self.cups[stage].competition.name} for stage, prize in prizes.items()
        ]
        if "price" not in given.get("above_cap", {}):
            given.pop("above_cap", None)
        if following := given.get("next_season"):
            moves = following.pop("moves", {})
            following["leavers"] = [team for team, to in moves.items() if to == "leaves"]
            following["moves"] = {team: to for team, to in moves.items() if to != "leaves"}
        return inputs.read(SeasonChange, {"cap": 0, **given})
