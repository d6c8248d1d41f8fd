"""The forms for who is in a stage, and for games that coaches arrange."""

from collections.abc import Iterable
from typing import Any, cast

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from competitions.models import Entrant, Stage, by_team
from interface.forms import EditForm, Form, choice, number, ticks
from leagues.access import Access
from leagues.models import League
from rulebook.text import listing
from teams.models import Team

NAMED_AT_MOST = 6


def ready_teams(league: League) -> list[Team]:
    return list(
        league.teams.filter(approval=Team.Approval.APPROVED, is_complete=True).select_related("coach")
    )


def who_is_left_out(league: League) -> str:
    """Return the hint below a list of `ready_teams`."""
    others = league.teams.exclude(approval=Team.Approval.APPROVED, is_complete=True)
    others = others.exclude(approval=Team.Approval.RETIRED)
    names = list(others.order_by("-is_complete", "-id").values_list("name", flat=True))
    if not names:
        return ""
    shown = names[:NAMED_AT_MOST] + (["…"] if len(names) > NAMED_AT_MOST else [])
    return _("Not listed until it has a whole roster and is approved: {teams}").format(teams=listing(shown))


def team_options(teams: Iterable[Team]) -> list[tuple[int, str]]:
    return [(team.pk, f"{team.name} ({team.coach.name})") for team in teams]


def _radios(label: str, options: list[tuple[str, str]]) -> forms.ChoiceField:
    return choice(label, options, widget=forms.RadioSelect, initial=options[0][0])


class EntriesForm(EditForm):
    def __init__(self, data: Any, league: League, entrants: list[Entrant]) -> None:
        super().__init__(data)
        entered = [entrant.team for entrant in entrants]
        self.fields["teams"] = ticks(
            _("Teams"),
            team_options(dict.fromkeys(ready_teams(league) + entered)),
            help_text=who_is_left_out(league),
            initial=[team.pk for team in entered],
        )
        for entrant in entrants:
            self.fields[f"seeds.{entrant.team_id}"] = number(entrant.team.name)
            self.initial[f"seeds.{entrant.team_id}"] = entrant.seed

    def seeds(self) -> list[forms.BoundField]:
        return self.under("seeds.")

    def in_order(self) -> list[str]:
        """Return the teams in seeding order.

        A team that was just given a seed goes before the one that had it.
        """

        def seed(team: str) -> tuple[float, bool]:
            given = self.cleaned_data.get(f"seeds.{team}")
            return (float("inf") if given is None else given), f"seeds.{team}" not in self.changed_data

        return sorted(self.cleaned_data["teams"], key=seed)


class SplitForm(Form):
    def __init__(self, data: Any, stage: Stage) -> None:
        super().__init__(data)
        kinds = [
            ("divisions", _("Divisions, one above the other. The top seeds get the top one.")),
            ("groups", _("Groups of equal standing. The seeds are dealt out evenly.")),
        ]
        self.fields["into"] = _radios(_("Into"), kinds[stage.step > 1 :])
        self.fields["count"] = number(_("How many"), required=True)
        if stage.step == 1:
            self.fields["exchanged"] = number(_("Teams that go up, and down, between two divisions"))
        self.initial.update(count=2, exchanged=1)


class LineUpForm(EditForm):
    def __init__(self, data: Any, league: League, parts: list[Stage]) -> None:
        super().__init__(data)
        self.parts, options = parts, [(part.pk, str(part)) for part in parts]
        entrants = Entrant.objects.filter(stage__in=parts).select_related("team").order_by("stage", "seed")
        where = {each.team: each.stage_id for each in entrants}
        for team in dict.fromkeys([*where, *ready_teams(league)]):
            self.fields[f"team.{team.pk}"] = choice(
                team.name, options, _("Not entered"), initial=where.get(team)
            )

    def stages(self) -> dict[int, list[str]]:
        chosen = self.filled_in().get("team", {})
        return {
            part.pk: [team for team, stage in chosen.items() if stage == str(part.pk)] for part in self.parts
        }


class LateEntryForm(Form):
    def __init__(self, data: Any, league: League, entrants: list[Entrant]) -> None:
        super().__init__(data)
        self.outsiders = [team for team in ready_teams(league) if team.pk not in by_team(entrants)]
        self.fields["team"] = choice(_("Team"), team_options(self.outsiders))


class DropOutForm(Form):
    def __init__(self, data: Any, stage: Stage) -> None:
        super().__init__(data)
        if stage.format in ("round_robin", "swiss"):
            hint = _("If another team has no game in the round, the opponent plays it in place of a bye.")
            self.fields["fixtures"] = _radios(
                _("Its unplayed fixtures"),
                [
                    (
                        "byes",
                        _("Become byes: each opponent gets a win in the table, and nothing for the roster"),
                    ),
                    ("kept", _("Stay, for you to rule as walkovers with MVPs and gold")),
                    ("removed", _("Are removed, with no points for anyone")),
                ],
            )
            self.fields["fixtures"].help_text = hint if stage.format == "swiss" else ""
        self.fields["reason"] = forms.CharField(label=_("Reason"), max_length=500, required=False)


class ReplacementForm(Form):
    def __init__(self, data: Any, access: Access, stage: Stage, entrant: Entrant) -> None:
        super().__init__(data)
        taken, settings = by_team(stage.entrants.all()), stage.settings
        teams = [
            team
            for team in ready_teams(access.league)
            if (team.pk not in taken or team.pk in entrant.former_teams) and access.acts_for(team.coach_id)
        ]
        self.has_teams = bool(teams)
        self.fields["by"] = choice(_("The new team"), team_options(teams))
        restart = ngettext(
            "A restart by the same coach, which keeps the record and costs {points} point",
            "A restart by the same coach, which keeps the record and costs {points} points",
            settings.restart_cost,
        )
        kinds = []
        if entrant.restarts < settings.restarts or not access.is_commissioner:
            kinds.append(("restart", restart.format(points=settings.restart_cost)))
        if access.is_commissioner:
            kinds.append(("stand_in", _("A stand-in that takes over the place and its record")))
        if access.is_commissioner and stage.format not in ("knock_out", "ladder"):
            kinds.append(("stand_in_afresh", _("A stand-in that takes over only the unplayed fixtures")))
        self.fields["kind"] = _radios(_("It is"), kinds)


class TwoTeamsForm(Form):
    """Asks for two teams, of which the first starts as the visitor's own.

    `fields` are the name and the label of each.
    """

    def __init__(self, data: Any, access: Access, teams: list[Team], fields: dict[str, str]) -> None:
        super().__init__(data)
        self.has_own_team = any(access.acts_for(team.coach_id) for team in teams)
        ids = [team.pk for team in sorted(teams, key=lambda team: team.coach != access.member)] + [0, 0]
        for (name, label), initial in zip(fields.items(), ids, strict=False):
            self.fields[name] = choice(label, team_options(teams), initial=initial)

    def as_challenge(self, from_the_top: list[Team]) -> None:
        """Show each team's place on the ladder, and start on a challenge to the team just above."""
        options = [(pk, f"{place}. {name}") for place, (pk, name) in enumerate(team_options(from_the_top), 1)]
        ids, (team, opponent) = [each.pk for each in from_the_top], self.fields.values()
        for field in (team, opponent):
            cast(forms.ChoiceField, field).choices = options
        if len(ids) > 1:
            place = max(ids.index(team.initial), 1)
            team.initial, opponent.initial = ids[place], ids[place - 1]
