"""A ruleset's teams, stars and inducements, in words."""

from pydantic import BaseModel

from rulebook.schema import Ruleset
from rulebook.schema.pre_match import Inducement
from rulebook.schema.roster import Profile, Race, Star
from rulebook.text import _, gold, listing


class ListedPlayer(BaseModel):
    name: str
    cost: int
    #: These are keyed by the characteristic's name, as it is written.
    stats: dict[str, str]
    skills: list[str]
    #: These say how many a team may have, its skill access, or whom a star plays for.
    notes: list[str]
    banned: bool = False


class ListedTeam(BaseModel):
    name: str
    aliases: list[str]
    tier: int | None
    banned: bool
    notes: list[str]
    positions: list[ListedPlayer]


class ListedInducement(BaseModel):
    name: str
    cost: int
    max: int
    banned: bool
    notes: list[str]


def _lines(*labelled: tuple[str, list[str]]) -> list[str]:
    return [f"{label}: {listing(items)}" for label, items in labelled if items]


def _player(rules: Ruleset, profile: Profile, notes: list[str]) -> ListedPlayer:
    return ListedPlayer(
        name=profile.name,
        cost=profile.cost,
        stats={
            each.name: each.written(profile.stats.get(key)) for key, each in rules.characteristics.items()
        },
        skills=profile.skills,
        notes=notes + _lines((_("Keywords"), profile.keywords)),
        banned=isinstance(profile, Star) and profile.banned,
    )


def team(rules: Ruleset, race: Race) -> ListedTeam:
    """Describe a race for the reference."""

    def named(categories: list[str]) -> list[str]:
        return [rules.skill_categories[key].name for key in categories if key in rules.skill_categories]

    notes = [_("Re-rolls: {price}").format(price=gold(race.reroll_cost))]
    if carer := rules.staff.get("apothecary"):
        notes.append(f"{carer.name}: {_('yes') if race.apothecary else _('no')}")
    notes += _lines(
        (_("Extra budget"), [gold(race.extra_budget)] if race.extra_budget else []),
        (_("Leagues"), race.leagues),
        (_("Special rules"), race.special_rules),
        *(
            (_("Picks one {choice}").format(choice=each.name), list(each.options))
            for each in race.choices.values()
        ),
        (_("At most"), [f"{most} × {group}" for group, most in race.group_limits.items()]),
    )
    positions = [
        _player(
            rules,
            each,
            [
                f"0–{each.max}" + (f" ({each.group})" if each.group else ""),
                *_lines((_("Primary"), named(each.primary)), (_("Secondary"), named(each.secondary))),
            ],
        )
        for each in race.positions.values()
    ]
    return ListedTeam(
        name=race.name,
        aliases=race.aliases,
        tier=race.tier,
        banned=race.banned,
        notes=notes,
        positions=positions,
    )


def star(rules: Ruleset, star_player: Star) -> ListedPlayer:
    """Describe a star player for the reference."""
    notes = _lines(
        (_("Plays for"), star_player.plays_for or [_("any team")]),
        (_("Not for"), star_player.not_for),
        (
            _("Hired together with"),
            [rules.stars[star_player.pair_with].name] if star_player.pair_with else [],
        ),
        (_("Special rule"), [star_player.special_rule] if star_player.special_rule else []),
    )
    return _player(rules, star_player, notes)


def inducement(rules: Ruleset, item: Inducement) -> ListedInducement:
    """Describe an inducement for the reference."""
    notes = _lines((_("Only for"), item.only_for), (_("Only for tier"), list(map(str, item.only_tiers))))
    if item.needs_no_apothecary:
        notes.append(_("Only for teams that cannot hire an apothecary"))
    if item.needs_apothecary_access:
        notes.append(_("Only for teams that can hire an apothecary"))
    if item.group in rules.inducement_groups:
        notes.append(
            _("At most {count} of: {group}").format(
                count=rules.inducement_groups[item.group], group=item.group
            )
        )
    for deal in item.deals:
        cost, most = item.cost if deal.cost is None else deal.cost, item.max if deal.max is None else deal.max
        notes.append(f"{listing(deal.teams)}: 0–{most}, {gold(cost)}")
    return ListedInducement(**item.model_dump(include={"name", "cost", "max", "banned"}), notes=notes)
