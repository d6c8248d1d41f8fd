"""Saving a dump's new teams, and the rosters that follow it."""

from import_export.jobs.importer import Progress
from import_export.naflm.changes import Changes
from import_export.naflm.known_teams import ARRIVAL_KINDS
from import_export.naflm.origins import Origins
from import_export.naflm.teams import Squad
from import_export.naflm.values import UniqueNames
from leagues.access import Access
from rulebook.messages import message
from rulebook.team import effects as fx
from teams.models import Entry, Team
from teams.services import history, journal

_TEAMS_AT_A_TIME = 100


def save(access: Access, changes: Changes, origins: Origins, report: Progress) -> dict[int, Team]:
    """Save the teams, note them in `origins`, and return all of the dump's by NAFLM's ids."""
    known, new = changes.known_teams, changes.new_teams
    members = history.coaches(access, changes.new_coaches.values())
    origins.coaches |= known.coaches | {key: members[name].pk for key, name in changes.new_coaches.items()}
    teams, names = dict(known.teams), UniqueNames(access.league.teams.values_list("name", flat=True))
    for key in changes.changed_teams:
        _follow(access, changes, key, origins, names)
    for key in new:
        squad = changes.squads[key]
        teams[key] = Team(name=names.take(squad.name), coach_id=origins.coaches[squad.row.owned_by_coach_id])
    for start in range(0, len(new), _TEAMS_AT_A_TIME):
        report(start / len(new))
        batch = new[start : start + _TEAMS_AT_A_TIME]
        history.found_teams(access, [(teams[key], _first_entries(changes.squads[key])) for key in batch])
    retired = [teams[key].pk for key in new if key in changes.source.retired]
    Team.objects.filter(pk__in=retired).update(approval=Team.Approval.RETIRED)
    origins.teams |= known.seen | {
        key: changes.seen_team(key, teams[key].pk) for key in new + changes.changed_teams
    }
    origins.players |= {
        key: player.id
        for squad in changes.squads.values()
        for key, player in squad.players.items()
        if key not in changes.absent_players
    }
    return teams


def _follow(access: Access, changes: Changes, key: int, origins: Origins, names: UniqueNames) -> None:
    """Enter a team again from the later dump. Its players keep their ids, and so their statistics."""
    team, seen = changes.known_teams.teams[key], changes.known_teams.seen[key]
    now, entries = changes.seen_team(key, team.pk), _first_entries(changes.squads[key])
    if now.name != seen.name:
        team.name = now.name if now.name.casefold() == team.name.casefold() else names.take(now.name)
    if now.coach != seen.coach:
        team.coach_id = origins.coaches[now.coach]
    if now.is_retired != seen.is_retired:
        team.approval = Team.Approval.RETIRED if now.is_retired else Team.Approval.APPROVED
    journal.store(
        access.league.rules, team, fx.fold(effect for _kind, each in entries for effect in each.effects)
    )
    team.entries.filter(kind__in=ARRIVAL_KINDS).update(is_live=False)
    Entry.objects.bulk_create(journal.new_entry(access, team, *entry) for entry in entries)


def _first_entries(squad: Squad) -> list[tuple[str, fx.Change]]:
    state, present = squad.state, squad.state.present
    effects: list[fx.Effect] = [
        fx.Founded(race=state.race, choices=state.choices),
        fx.paid_in(state.treasury),
        fx.Counted(total="fans", change=state.fans),
        *(fx.Staffed(item=item, change=count) for item, count in state.staff.items()),
        *(fx.Joined(newcomer=player) for player in present),
    ]
    summary = message("came_from_naflm", count=len(present))
    entries = [("entered", fx.Change(summary=summary, effects=effects))]
    former = [player for player in state.players.values() if player.gone]
    if former or any(player.record for player in present):
        # With a second entry the roster cannot be typed over, which would orphan its players' statistics.
        summary = message("brought_careers", count=len(former))
        entries.append(
            ("carried_over", fx.Change(summary=summary, effects=[fx.Joined(newcomer=p) for p in former]))
        )
    return entries
