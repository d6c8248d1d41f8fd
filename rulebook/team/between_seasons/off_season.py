"""A team between seasons: the season's end and its prizes."""

from rulebook.schema import Ruleset
from rulebook.team import effects as fx
from rulebook.team.state import TeamState
from rulebook.text import _, gold


def end_season(team: TeamState, season: str, heals: bool) -> fx.Change:
    notes = [_("{player} is back from retirement").format(player=p.label) for p in team.roster if p.retired]
    notes += [
        _("{player} no longer misses a game").format(player=p.label)
        for p in team.roster
        if heals and p.misses_next_game
    ]
    effects: list[fx.Effect] = [fx.SeasonEnded(heals=heals)]
    if team.trophies:
        notes.append(_("The trophy and what came with it are handed back"))
        effects.append(fx.Counted(total="trophies", change=-team.trophies))
    return fx.Change(summary=_("{season} ended").format(season=season), effects=effects, notes=notes)


def prize(rules: Ruleset, season: str, place: int) -> fx.Change:
    amount = rules.off_season.prizes[place - 1]
    words = _("Prize for place {place} in {season}: {amount}") if amount else _("Place {place} in {season}")
    summary = words.format(place=place, season=season, amount=gold(amount))
    change = fx.Change(summary=summary, effects=[fx.paid_in(amount)])
    if place == 1:
        change.effects.append(fx.Counted(total="trophies", change=1))
        item = rules.staff[rules.off_season.trophy_staff].name
        change.notes.append(
            _("The trophy: one free {item} until the end of the next season").format(item=item.lower())
        )
    return change


def named_prize(season: str, name: str, amount: int) -> fx.Change:
    summary = _("Prize in {season} for {name}: {amount}").format(
        season=season, name=name, amount=gold(amount)
    )
    return fx.Change(summary=summary, effects=[fx.paid_in(amount)])
