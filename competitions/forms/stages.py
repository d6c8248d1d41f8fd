"""The forms for a stage's format and feeds, its draw, and its dates."""

import hashlib
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from pydantic_core import to_json

from competitions import queries
from competitions.forms.rows import require_lead, rows_sent
from competitions.forms.teams import ready_teams, team_options
from competitions.models import Competition, Entrant, Season, Stage
from competitions.services.stages import settings_as
from interface.dates import spoken_day
from interface.forms import EditForm, Form, choice, day, flattened, number, switch, ticks
from matches.models import Match
from rulebook.season.formats import SETTINGS_OF, Settings, usual_settings
from rulebook.season.qualifying import Feed
from rulebook.text import listing


def _setting_fields(format: str) -> dict[str, forms.Field]:
    no_limit = _("Empty means no limit.")
    venues = [
        ("never", _("Never")),
        *([("final", _("In the final"))] if format == "knock_out" else []),
        ("always", _("Always")),
    ]
    pairings = [
        ("seeded", _("Seeded: the best meets the worst, in a fixed bracket")),
        ("drawn", _("Drawn by lot, round by round")),
        ("picked", _("Picked: the seeds choose their opponents in turn")),
    ]
    fields = {
        "pairing": choice(_("Opponents are"), pairings, widget=forms.RadioSelect),
        "divisions_apart": switch(_("Keep teams of one division apart in the first round")),
        "picks_any": switch(_("A seed may pick any team, not only the lower half")),
        "third_place": switch(_("The losing semi-finalists play for third place")),
        "rounds": number(_("Rounds"), no_limit),
        "club_mates_apart": switch(
            _("Keep club-mates apart in the first round"), _("A coach's club is set under Members.")
        ),
        "max_games": number(_("Games that a team may play"), no_limit),
        "max_meetings": number(_("Times that two teams may meet"), no_limit),
        "not_twice_running": switch(_("Never the same opponent twice running")),
        "varied_opponents": switch(_("Over half of a team's games have different opponents")),
        "reach": number(_("Places up that a challenge reaches"), no_limit),
        "free_first_challenge": switch(_("A newcomer's first challenge has any reach")),
        "no_rematch_after_loss": switch(_("After a lost challenge, the challenger must play someone else")),
        "max_missed": number(_("Missed games that put a team out"), no_limit),
        "winner_swaps": switch(
            _("A winning challenger swaps places"), _("Otherwise those between move down one.")
        ),
        "days_to_play": number(_("Days in which an arranged game is played"), no_limit),
        "games_to_qualify": number(_("Games needed to go on to a later stage")),
        "bye_points": number(_("Points for a bye"), _("Empty means those of a win.")),
        "bye_touchdowns": number(_("Touchdowns for a bye")),
        "neutral": choice(_("Neutral ground"), venues),
        "handicaps": switch(_("Coach handicaps apply, if the league has them")),
        "resurrection": switch(
            _("Resurrection"), _("No SPP, injuries, gold or fans carry over between games.")
        ),
        "counts_for_redraft": switch(_("Its games add to the redraft's budget")),
        "restarts": number(_("Restarts with a new team that a coach may have")),
        "restart_cost": number(_("Points that a restart costs")),
    }
    return {f"settings.{name}": fields[name] for name in SETTINGS_OF[format]}


class StageForm(EditForm):
    """Describes a new competition, a new stage of `competition`, or a change to `stage`."""

    def __init__(
        self,
        data: Any,
        season: Season,
        format: str,
        competition: Competition | None = None,
        stage: Stage | None = None,
    ) -> None:
        self.format, others = format, [each for each in season.stages.all() if each != stage]
        feeds = (
            stage.feeds
            if stage
            else self._likely_feeds([each for each in others if each.competition == competition])
        )
        settings = Settings(
            **settings_as(stage, format, bool(feeds)) if stage else usual_settings(format, bool(feeds))
        )
        rows = {str(place): feed.model_dump() for place, feed in enumerate(feeds)}
        super().__init__(data, initial=flattened({"settings": settings.model_dump(), "feeds": rows}))
        self.refuses_stale_saves = stage is not None
        name = stage.name if stage else _("Play-offs") if competition else _("Cup")
        if not stage and competition and competition.stages.filter(name=name).exists():
            name = ""
        self.fields["name"] = forms.CharField(
            label=_("Name"),
            max_length=60,
            required=not stage,
            initial=name if stage or format == "knock_out" else "",
        )
        if stage:
            self.fields["name"].help_text = _("Leave it empty to go by the competition's name.")
            self.fields["competition.name"] = forms.CharField(
                label=_("Name of the competition"), max_length=60, initial=stage.competition.name
            )
        if stage and stage.tier:
            self.fields["competition.exchanged"] = number(
                _("Teams that go up, and down, between two divisions")
            )
            self.initial["competition.exchanged"] = stage.competition.exchanged
        self.fields.update(_setting_fields(format))
        self.feed_count = max(len(feeds) + 1, rows_sent(self, "feeds")) if others else 0
        for place in range(self.feed_count):
            self._add_feed(f"feeds.{place}", others)
        if not stage:
            ready = ready_teams(season.league)
            gone = Entrant.objects.filter(stage__season=season, left_at__isnull=False).values_list("team_id")
            likely = [] if feeds else list({team.pk for team in ready} - {team for (team,) in gone})
            self.fields["teams"] = ticks(_("Teams"), team_options(ready), initial=likely)

    @staticmethod
    def _likely_feeds(earlier: list[Stage]) -> list[Feed]:
        latest = [each.pk for each in earlier if each.step == earlier[-1].step]
        return [Feed(stages=latest, last=2 if len(latest) > 1 else 4)] if latest else []

    def _add_feed(self, path: str, others: list[Stage]) -> None:
        self.fields[f"{path}.stages"] = ticks(_("From each of"), [(each.pk, str(each)) for each in others])
        self.fields[f"{path}.first"] = number(_("From place"))
        self.fields[f"{path}.last"] = number(_("To place"))
        self.fields[f"{path}.best"] = number(_("Only the best"), _("Empty means all."))

    def names(self) -> list[forms.BoundField]:
        return self.under("name") + self.under("competition.")

    def settings(self) -> list[forms.BoundField]:
        return self.under("settings.")

    def feeds(self) -> list[list[forms.BoundField]]:
        return [self.under(f"feeds.{place}.") for place in range(self.feed_count)]

    def details(self) -> dict[str, Any]:
        given = self.filled_in()
        feeds = {place: row for place, row in given.get("feeds", {}).items() if "stages" in row}
        for place in range(self.feed_count):
            require_lead(self, f"feeds.{place}.stages", _("Tick the stages that these places are in."))
        self.renamed = {
            f"feeds.{index}.{name}": f"feeds.{place}.{name}"
            for index, place in enumerate(feeds)
            for name in Feed.model_fields
        }
        # A setting that was emptied goes back to its default.
        settings = Settings().model_dump(include=set(SETTINGS_OF[self.format])) | given["settings"]
        own = {
            "name": given.get("name", ""),
            "format": self.format,
            "settings": settings,
            "feeds": list(feeds.values()),
        }
        return own | ({"teams": given.get("teams", [])} if "teams" in self.fields else {})


class DrawForm(Form):
    """Asks for a draw. It is sent again for each change, and carries the swaps so far."""

    def __init__(self, data: Any, stage: Stage, entrants: list[Entrant]) -> None:
        super().__init__(data)
        if stage.format == "round_robin":
            self.fields["legs"] = forms.TypedChoiceField(
                label=_("Each pair of teams meets"),
                coerce=int,
                choices=[(1, _("Once")), (2, _("Twice, home and away"))],
            )
            self.fields["reshuffles"] = switch(
                _("Reshuffle the second half"), _("Otherwise its rounds come in the first half's order.")
            )
        self.basis = _basis_of_a_draw(stage, entrants)
        self.fields["basis"] = forms.CharField(required=False, widget=forms.HiddenInput)
        self.fields["seed"] = number(_("Random seed"), _("The same seed gives the same draw."))
        self.fields["swaps"] = forms.RegexField(
            r"^([0-9]{1,18}-[0-9]{1,18} ?)*$", required=False, widget=forms.HiddenInput
        )
        teams = sorted(
            ((each.team_id, each.team.name) for each in entrants), key=lambda pair: pair[1].casefold()
        )
        self.fields["one"], self.fields["other"] = (
            choice(_("Swap"), teams, "–"),
            choice(_("With"), teams, "–"),
        )

    def asked(self) -> dict[str, Any]:
        given = self.filled_in()
        swaps = [pair.split("-") for pair in given.get("swaps", "").split()]
        swaps += [[given["one"], given["other"]]] if "one" in given and "other" in given else []
        legs = given.get("legs", 1)
        reshuffles = legs == 2 and given["reshuffles"]
        return {"legs": legs, "reshuffles": reshuffles, "seed": given.get("seed"), "swaps": swaps}

    def is_stale(self) -> bool:
        """Return whether the draw might differ from its preview, or replace what its sender has not seen."""
        return self.data.get("basis", self.basis) != self.basis


def _basis_of_a_draw(stage: Stage, entrants: list[Entrant]) -> str:
    teams = [(each.team_id, each.seed, each.left_at) for each in entrants]
    matches = sorted(stage.fixtures.filter(match__is_friendly=False).values_list("match", "match__version"))
    return hashlib.sha256(to_json([stage.format, stage.settings, stage.bracket, teams, matches])).hexdigest()


class ScheduleForm(EditForm):
    def __init__(self, data: Any, stage: Stage, rounds: int) -> None:
        schedule = stage.schedule
        super().__init__(data, initial=flattened(schedule.model_dump()))
        self.fields["starts_on"] = day(
            _("The first round opens on"), help_text=_("Empty means no deadlines.")
        )
        self.fields["days_per_round"] = number(_("Days for each round"), required=True)
        if stage.is_group:
            self.fields["for_all_groups"] = switch(_("The same dates for every division or group"))
            self.initial["for_all_groups"] = True
        self.main, self.rounds = list(self), []
        for each in range(1, max([rounds, rows_sent(self, "rounds") - 1, *schedule.rounds]) + 1):
            window = schedule.window(each)
            self.fields[f"rounds.{each}.opens_on"] = day(_("Opens on"))
            self.fields[f"rounds.{each}.due_on"] = day(_("Last day"))
            days = " – ".join(spoken_day(one) for one in (window.opens_on, window.due_on) if one)
            self.rounds.append((each, days, self.under(f"rounds.{each}.")))


class MoveForm(EditForm):
    def __init__(self, data: Any, match: Match) -> None:
        super().__init__(data)
        last, busy = queries.last_round(match.fixture.stage), queries.other_games(match)
        options = []
        for each in range(1, last + 1):
            label = _("Round {number} (a second game for {teams})") if each in busy else _("Round {number}")
            options.append((each, label.format(number=each, teams=listing(busy.get(each, [])))))
        self.fields["round"] = choice(_("To"), [*options, (last + 1, _("A new round"))], initial=match.round)
        self.fields["allows_two_games"] = switch(_("A team may have two games in that round"))
