"""A team between seasons: the season's end and its prizes."""

from rulebook.messages import Gold, Term, Text, message
from rulebook.schema import Ruleset
from rulebook.team import effects as fx
from rulebook.team.state import TeamState


def end_season(team: TeamState, season: str, heals: bool) -> fx.Change:
    notes: list[Text] = [message("back_from_retirement", player=p.mention) for p in team.roster if p.retired]
    notes += [
        message("no_longer_misses_game", player=p.mention)
        for p in team.roster
        if heals and p.misses_next_game
    ]
    effects: list[fx.Effect] = [fx.SeasonEnded(heals=heals)]
    if team.trophies:
        notes.append(message("trophy_handed_back"))
        effects.append(fx.Counted(total="trophies", change=-team.trophies))
    return fx.Change(summary=message("season_ended_for_team", season=season), effects=effects, notes=notes)


def prize(rules: Ruleset, season: str, place: int) -> fx.Change:
    """Return the change that pays the prize for this place."""
    amount = rules.off_season.prizes[place - 1]
    summary = message(
        "prize_for_place" if amount else "place_in_season", place=place, season=season, amount=Gold(amount)
    )
    change = fx.Change(summary=summary, effects=[fx.paid_in(amount)])
    if place == 1:
        change.effects.append(fx.Counted(total="trophies", change=1))
        item = rules.staff[rules.off_season.trophy_staff].name
        change.notes.append(message("trophy_staff", item=Term(item)))
    return change


def named_prize(season: str, name: str, amount: int) -> fx.Change:
    summary = message("named_prize", season=season, name=name, amount=Gold(amount))
    return fx.Change(summary=summary, effects=[fx.paid_in(amount)])
