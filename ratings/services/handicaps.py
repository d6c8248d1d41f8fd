"""Writing coach handicaps onto the matches that have not been opened."""

from typing import Any

from leagues.access import Access
from matches.models import Match, Side
from rulebook.ratings.handicaps import RatedCoach, handicap


def refresh(access: Access, **signal: Any) -> None:
    """Update the handicaps from the stored ratings. The caller holds the league's lock."""
    league, rules = access.league, access.league.rules
    waiting = Side.objects.filter(match__league=league, match__status=Match.Status.SCHEDULED)
    without = waiting.filter(match__has_handicaps=False) if rules.handicap.enabled else waiting
    without.exclude(handicap_reason="").update(handicap=0, handicap_reason="")
    if not rules.handicap.enabled:
        return
    rows = list(league.ratings.exclude(coach=None).select_related("run"))
    rated = {row.coach_id: RatedCoach(row.estimate, row.games) for row in rows}
    # Just after a change of system, the stored ratings are still on the old one's scale.
    system = rows[0].run.system if rows and rows[0].run else rules.rating
    sides: list[Any] = list(
        waiting.filter(match__has_handicaps=True)
        .order_by("match_id")
        .values_list("pk", "team__coach_id", "handicap", "handicap_reason", named=True)
    )
    changed = []
    for first, second in zip(sides[::2], sides[1::2], strict=True):
        for own, theirs in ((first, second), (second, first)):
            gold, reason = handicap(rules.handicap, system, rated.get(own[1]), rated.get(theirs[1]))
            if (gold, reason) != (own.handicap, own.handicap_reason):
                changed.append(Side(pk=own.pk, handicap=gold, handicap_reason=reason))
    Side.objects.bulk_update(changed, ["handicap", "handicap_reason"], batch_size=200)
