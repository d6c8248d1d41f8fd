"""Asking whether two names are one team."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence

from import_export.jobs.asking import Asker
from import_export.results.games import PLAY_OFFS, ListedTeam
from import_export.results.meetings import Meeting
from import_export.results.names import label_key, name_key, near_names, slug_of, team_key
from rulebook.text import _, listing, plain

#: A form holds only so many fields, and a field only so many options.
MOST_ASKED, MOST_OFFERED = 200, 80
APART = "apart"


def commonest_spellings(written: Iterable[str]) -> dict[str, str]:
    """Return each team's name by its key, the team with the most games first."""
    spellings: dict[str, str] = {}
    for name, _count in Counter(written).most_common():
        spellings.setdefault(team_key(name), name)
    return spellings


class Evidence:
    """Holds what the files say of each name, as far as it tells two teams apart."""

    def __init__(self, rows: Iterable[Meeting], listed: Iterable[ListedTeam] = ()) -> None:
        self.occasions: defaultdict[str, set[Hashable]] = defaultdict(set)
        self.tables: defaultdict[str, set[tuple[str, ...]]] = defaultdict(set)
        self.coaches: defaultdict[str, set[str]] = defaultdict(set)
        self.races: defaultdict[str, set[str]] = defaultdict(set)
        facts = [(each.name, each.coach, each.race) for each in listed]
        for row in rows:
            table = tuple(map(label_key, row.game.table_names))
            for team, side in row.sides.items():
                # A team plays once in a game, and once in a round.
                self.occasions[team] |= {row, (table, row.round)} if row.round else {row}
                self.tables[team].add(table)
                facts.append((team, side.coach if side.coach != side.team else "", side.race))
        for team, coach, race in facts:
            self.coaches[team] |= {name_key(coach)} - {""}
            self.races[team] |= {plain(race)} - {""}

    def may_be_one(self, name: str, other: str) -> bool:
        unlike = [
            facts[name] and facts[other] and facts[name].isdisjoint(facts[other])
            for facts in (self.coaches, self.races)
        ]
        return self.occasions[name].isdisjoint(self.occasions[other]) and not any(unlike)

    def share_a_table(self, name: str, other: str) -> bool:
        return not self.tables[name].isdisjoint(self.tables[other])

    def _may_stand_for(self, name: str, other: str) -> bool:
        """Return whether the two share a table, or the name is only in play-offs, as "(1) Owls" may be."""
        is_late = all(table[-1].endswith(label_key(PLAY_OFFS)) for table in self.tables[name])
        return is_late or self.share_a_table(name, other)

    def matters(self, name: str, other: str) -> bool:
        """Return whether it matters if two names are one team.

        Two names in different seasons, each with its coach, give the same tables and credit either way.
        """
        seasons = [{table[0] for table in self.tables[each]} for each in (name, other)]
        return not (self.coaches[name] and self.coaches[other] and seasons[0].isdisjoint(seasons[1]))

    def alike(
        self, existing: Sequence[str], new: Sequence[str], matters: Callable[[str, str], bool]
    ) -> dict[str, list[str]]:
        """Return each new name that may be another team, with those teams."""
        near, missing = near_names([*existing, *new]), [name for name in existing if not self.occasions[name]]
        found = {}
        present = [name for name in existing if self.occasions[name]]
        for name in new:
            others = near.get(name, [])
            if len(new) <= MOST_ASKED:
                rivals = [each for each in present if self._may_stand_for(name, each)]
                others = others + _shortened(name, missing + rivals)
            present.append(name)
            if others := [
                each for each in dict.fromkeys(others) if self.may_be_one(name, each) and matters(name, each)
            ]:
                found[name] = others
        return found


def _shortened(name: str, others: Sequence[str]) -> list[str]:
    """Return the names that are this one with words added or left out, as "Oslo Owls" is "Owls"."""
    own = set(team_key(name).split())
    return [each for each in others if own < (theirs := set(team_key(each).split())) or theirs < own][:3]


def ask(
    asker: Asker,
    new: Sequence[str],
    teams: Sequence[str],
    in_doubt: Mapping[str, list[str]],
    settled: Mapping[str, str],
) -> dict[str, str]:
    """Ask about doubtful names, and return the team that each is, unless it is one of its own.

    It can be any of the `teams`.
    """
    # Signs around a name, as in "~Owls~", are only decoration.
    settled = {n: near[0] for n, near in in_doubt.items() if _bare(n) == _bare(near[0])} | dict(settled)
    slugs, taken = {}, Counter({APART: 1})
    for team in teams:
        taken[slug := slug_of(team)] += 1
        slugs[team] = slug if taken[slug] == 1 else f"{slug}-{taken[slug]}"
    by_slug, merged = {slug: team for team, slug in slugs.items()}, {}
    others = [name for name in new if name not in in_doubt and name not in settled]
    wanted = [name for name in others if len(new) <= MOST_ASKED or f"team:{slugs[name]}" in asker.answers]
    if len(in_doubt) > MOST_ASKED:
        message = _("More than {limit} names are much like another. Mend some of them in the file first.")
        asker.problem(message.format(limit=MOST_ASKED))
    for name in dict.fromkeys([*list(in_doubt)[:MOST_ASKED], *settled, *wanted]):
        key, memory, near = f"team:{slugs[name]}", f"team {team_key(name)}", in_doubt.get(name, [])
        told = by_slug.get(asker.told(key, memory) or "")
        offered = [*near, *filter(None, (settled.get(name), told)), *sorted(teams)[:MOST_OFFERED]]
        options = {APART: _("A team of its own")}
        options |= {
            slugs[team]: _("The same as {team}").format(team=team) for team in offered if team != name
        }
        is_open = near and name not in settled
        answer = asker.ask(
            key,
            _("Which team is “{name}”?").format(name=name[:80]),
            options,
            None if is_open else slugs.get(settled.get(name, ""), APART),
            help=_("It is much like {others}.").format(others=listing(near)) if is_open else "",
            group=_("Names that are alike") if is_open else _("Teams that are new here"),
            memory=memory,
        )
        if answer in by_slug:
            merged[name] = by_slug[answer]
    return {name: _last_of(name, merged) for name in merged}


def _bare(name: str) -> str:
    return team_key(name).strip(" ~*!_-=")


def _last_of(name: str, merged: Mapping[str, str]) -> str:
    """Follow a chain of merged names to its end.

    A name may be given as one that is itself given as another, even in a circle.
    """
    chain = [name]
    while chain[-1] in merged and merged[chain[-1]] not in chain:
        chain.append(merged[chain[-1]])
    return min(chain[chain.index(merged[chain[-1]]) :]) if chain[-1] in merged else chain[-1]
