"""Which of a stage's matches its page lists. A long stage shows a few rounds at a time."""

from collections.abc import Set
from dataclasses import dataclass, field

from django.db.models import Count, Q, QuerySet

from competitions import queries
from competitions.models import Stage
from matches.models import Match

#: A stage with no more matches than this is shown whole.
WHOLE_UP_TO = 150
#: In a longer stage, rounds are shown until they hold this many matches.
AT_A_TIME = 32
EVERY_ROUND = "all"
_UNPLAYED = ~Q(status=Match.Status.CONFIRMED)


@dataclass
class RoundSelection:
    matches: QuerySet[Match]
    #: The selection then has every unplayed match of the earlier rounds, so it can tell who waits for whom.
    has_next: bool = True
    is_whole: bool = True
    numbers: list[int] = field(default_factory=list)
    shown: list[int] = field(default_factory=list)


def select_rounds(stage: Stage, asked: str, bye_rounds: Set[int] = frozenset()) -> RoundSelection:
    """Select the matches that the stage's page lists.

    `asked` is a round's number, or `EVERY_ROUND`. Anything else shows what is to be played next.
    """
    matches, plain = queries.matches_of(stage), Match.objects.filter(fixture__stage=stage)
    sizes = list(plain.values_list("round").annotate(size=Count("pk"), left=Count("pk", filter=_UNPLAYED)))
    sizes += [(number, 0, 0) for number in bye_rounds - {each[0] for each in sizes}]
    if asked == EVERY_ROUND or sum(size for _number, size, _left in sizes) <= WHOLE_UP_TO:
        return RoundSelection(matches)
    rounds = sorted(each for each in sizes if each[0] is not None)
    numbers = [number for number, _size, _left in rounds]
    if shown := [number for number in numbers if str(number) == asked]:
        return RoundSelection(matches.filter(round__in=shown), False, False, numbers, shown)
    listed = 0
    for number, size, _left in [each for each in rounds if each[2]] or rounds[::-1]:
        if listed < AT_A_TIME:
            shown.append(number)
            listed += size
    wanted = Q(round__in=shown)
    if len(rounds) < len(sizes):
        # Friendlies, and the games that coaches arrange, have no round.
        latest = plain.filter(round=None).exclude(_UNPLAYED).order_by("-played_at").values("pk")[:AT_A_TIME]
        wanted |= Q(_UNPLAYED, round=None) | Q(pk__in=latest)
    return RoundSelection(matches.filter(wanted), True, False, numbers, shown)
