"""Which of a league's seasons and matches a later dump's are."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from competitions.models import Award, Stage
from competitions.services.history import takes_history
from import_export.jobs.asking import Asker
from import_export.models import ImportedGame
from import_export.naflm import results
from import_export.naflm import tables as rows
from import_export.naflm.origins import Origins, SeenSeason
from import_export.naflm.pairing import paired
from import_export.naflm.points import System
from import_export.naflm.source import Source
from import_export.naflm.tournament import Tournament
from leagues.models import League
from matches.models import Match, Side
from rulebook.match.past import PastResult
from rulebook.match.sheet import SIDES
from rulebook.messages import message
from stats.models import NamedPodium
from teams.models import Team

#: This reason is given for the awards that make a team's points match NAFLM's.
OTHER_POINTS = message("award_from_naflm")
#: The first release stored only the words.
IS_OTHER_POINTS = Q(reason__key=OTHER_POINTS.key) | Q(reason="Other points in NAFLM")


@dataclass
class StoredMatch:
    """Describes one of the league's matches. Its pairs have the home side first."""

    id: int
    stage: int
    season: int
    round: int | None
    played_at: datetime | None
    teams: tuple[int, ...]
    coaches: tuple[int | None, ...]
    #: This is none until it is confirmed.
    score: tuple[int, ...] | None
    #: This is what `content_of` gives, for an imported result.
    content: int | None
    #: The match was then opened, played or corrected here, or a results file has had a hand in it.
    is_touched: bool


@dataclass
class KnownGames:
    """Maps NAFLM's ids to the league's stages and matches."""

    stages: dict[int, Stage] = field(default_factory=dict)
    seen: dict[int, SeenSeason] = field(default_factory=dict)
    matches: dict[int, StoredMatch] = field(default_factory=dict)
    #: These matches came from an earlier dump, and this one lacks them.
    lacking: list[StoredMatch] = field(default_factory=list)
    everything: list[StoredMatch] = field(default_factory=list)


def aware(time: datetime) -> datetime:
    """Read one of the dump's times in the site's time zone."""
    return timezone.make_aware(time, timezone.get_default_timezone())


def content_of(result: PastResult) -> int:
    """Return a hash of a result, equal to what `_content_of_sheet` gives once it is stored."""
    sides = []
    for side in (result.home, result.away):
        deeds = Counter((each.kind, each.player, each.result) for each in side.deeds)
        for kind, total in (("touchdown", side.touchdowns), ("casualty", side.casualties)):
            deeds[kind, None, None] += max(0, total - sum(each.kind == kind for each in side.deeds))
        players = dict.fromkeys(each.id for each in side.players)
        sides.append(_frozen(side.value, players, +deeds, side.suffered, side.counters))
    return hash(tuple(sides))


def _content_of_sheet(sheet: dict[str, Any]) -> int:
    sides = []
    for role in SIDES:
        side, events = sheet[role], [each for each in sheet.get("events", []) if each["side"] == role]
        deeds = Counter((each["kind"], each.get("player"), each.get("result")) for each in events)
        players = dict.fromkeys(side["team"].get("players", {}))
        suffered, counters = side.get("suffered", {}), side.get("counters", {})
        sides.append(_frozen(side.get("recorded_value"), players, deeds, suffered, counters))
    return hash(tuple(sides))


def _frozen(value: int | None, *mappings: Any) -> Hashable:
    return value, *(frozenset(each.items()) for each in mappings)


def recognise(
    source: Source,
    tournaments: list[Tournament],
    league: League,
    teams: dict[int, Team],
    origins: Origins,
    asker: Asker,
) -> KnownGames:
    """Match the dump's tournaments and games to the league's stages and matches."""
    known = KnownGames(everything=_stored(league))
    stages = {each.pk: each for each in Stage.objects.filter(season__league=league).select_related("season")}
    by_time = {
        (frozenset(each.teams), each.played_at): each.stage for each in known.everything if each.content
    }

    def pair_of(row: rows.Match) -> frozenset[int]:
        return frozenset(teams[key].pk if key in teams else -key for key in (row.team1_id, row.team2_id))

    for each in tournaments:
        seen = origins.seasons.get(each.row.tour_id)
        games = [(pair_of(row), aware(row.date_played)) for row in each.played if row.date_played]
        told = seen.stage if seen else next((by_time[game] for game in games if game in by_time), 0)
        if stage := stages.get(told) or _namesake(each, stages, origins, asker):
            known.stages[each.row.tour_id] = stage
            known.seen[each.row.tour_id] = (
                seen if seen and seen.stage == stage.pk else _seen(each, stage, teams)
            )
    stored = {each.id: each for each in known.everything}
    known.matches = {
        row.match_id: stored[pk]
        for row in source.matches
        if (pk := origins.matches.get(row.match_id)) in stored
    }
    for match in known.matches.values():
        stored.pop(match.id, None)
    theirs = {
        row.match_id: _marks(
            known.stages[row.f_tour_id].season_id,
            pair_of(row),
            row.date_played and aware(row.date_played),
            results.round_of(row)[0] or 0,
        )
        for row in source.matches
        if row.match_id not in known.matches and row.f_tour_id in known.stages
    }
    own = {stage.pk for stage in known.stages.values()}
    # A game that was played in a stage made here can be the dump's too, but that stage keeps its fixtures.
    ours = {pk: _marks_of_stored(each) for pk, each in stored.items() if each.stage in own or each.is_touched}
    known.matches |= {key: stored.pop(pk) for key, pk in paired(theirs, ours).items()}
    # With no record, a fixture may as well have been arranged here.
    recorded = set(origins.matches.values())
    known.lacking = [
        each
        for each in stored.values()
        if each.id in recorded or (not origins.teams and each.content and each.stage in own)
    ]
    return known


def _marks(season: int, pair: frozenset[int], time: datetime | None, number: int | None) -> list[Hashable]:
    return [
        time and (season, pair, time),
        time and (season, pair, timezone.localdate(time)),
        None if number is None else (season, pair, number),
    ]


def _marks_of_stored(match: StoredMatch) -> list[Hashable]:
    """Return what identifies a stored match.

    Two teams can meet again in open play, so a game that was played here needs its day or its round.
    """
    was_played_here = match.played_at is not None and match.content is None
    number = match.round if was_played_here else match.round or 0
    return _marks(match.season, frozenset(match.teams), match.played_at, number)


def _stored(league: League) -> list[StoredMatch]:
    matches = league.matches.filter(fixture__isnull=False)
    sides = Side.objects.filter(match__league=league).values_list(
        "match", "role", "team", "coach", "touchdowns"
    )
    by_match = {(each[0], each[1]): each[2:] for each in sides}
    in_a_file = ImportedGame.objects.filter(owner__league=league, owner__state="done").values("match")
    changed = Q(corrections__isnull=False) | Q(stored_draft__isnull=False) | Q(pk__in=in_a_file)
    touched = set(matches.filter(changed).values_list("pk", flat=True))
    columns = (
        "pk",
        "fixture__stage",
        "fixture__stage__season",
        "round",
        "played_at",
        "status",
        "stored_sheet",
    )
    found = []
    for pk, stage, season, number, played_at, status, sheet in matches.values_list(*columns).iterator(200):
        if (pk, "home") not in by_match:
            # It was made after the sides were read. The import plans again under the league's lock.
            continue
        teams, coaches, score = zip(by_match[pk, "home"], by_match[pk, "away"], strict=True)
        content = _content_of_sheet(sheet) if sheet and sheet.get("imported") else None
        is_touched = pk in touched or (sheet is not None and content is None)
        result = score if status == Match.Status.CONFIRMED else None
        found.append(
            StoredMatch(pk, stage, season, number, played_at, teams, coaches, result, content, is_touched)
        )
    return found


def _namesake(
    tournament: Tournament, stages: dict[int, Stage], origins: Origins, asker: Asker
) -> Stage | None:
    claimed = {each.stage for each in origins.seasons.values()}
    stage = next(
        (each for each in stages.values() if each.season.name.casefold() == tournament.name.casefold()), None
    )
    if stage is None or stage.pk in claimed or not takes_history(stage):
        return None
    if not origins.teams and stage.format == "open":
        return stage
    label = _("The league has a season called {name} too. Is it the same one?").format(name=tournament.name)
    options = {"same": _("Yes: put its games there"), "new": _("No: make another season")}
    return stage if asker.ask(f"season.{tournament.row.tour_id}", label, options) == "same" else None


def _seen(tournament: Tournament, stage: Stage, teams: dict[int, Team]) -> SeenSeason:
    """Return what an earlier dump is taken to have said, where there is no record of it."""
    keys = {team.pk: key for key, team in teams.items()}
    awards = Award.objects.filter(IS_OTHER_POINTS, entrant__stage=stage).values_list(
        "entrant__team", "points"
    )
    has_podium = NamedPodium.objects.filter(season=stage.season).exists()
    # A season got 3, 1, 0 if its dump did not tell. With other points, it has the dump's or a commissioner's.
    usual = System()._asdict().items()
    was_unknown = usual <= stage.scoring.model_dump().items() and not usual <= tournament.scoring.items()
    return SeenSeason(
        stage=stage.pk,
        name=tournament.name,
        scoring={} if was_unknown else tournament.scoring,
        extra_points={keys[team]: points for team, points in awards if team in keys},
        podium=tournament.podium if has_podium else [],
        is_over=stage.season.is_finished,
    )
