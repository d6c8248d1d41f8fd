"""Rating systems, the chances that follow from them, and coach handicaps."""

from rulebook.ratings.elo import Elo
from rulebook.ratings.glicko2 import Glicko2
from rulebook.ratings.naf import Naf
from rulebook.ratings.system import System
from rulebook.ratings.torshov import Torshov
from rulebook.schema.standings import Ratings
from rulebook.text import _


def system_for(rules: Ratings) -> System:
    """Return a rating system that has seen no game yet."""
    match rules.mechanic:
        case "torshov":
            return Torshov()
        case "elo":
            return Elo(rules)
        case "naf":
            return Naf()
        case "glicko2":
            return Glicko2()


def system_names() -> dict[str, str]:
    return {"torshov": _("Torshov"), "elo": _("Elo"), "naf": _("NAF Elo"), "glicko2": _("Glicko-2")}


def system_summaries() -> dict[str, str]:
    return {
        "torshov": _(
            "Learns from each result and its margin how strong the coach, the team and the race are, "
            "and allows for the gap in team value. "
            "Ratings start at 1500, and the ± figure shrinks as the games make them more certain."
        ),
        "elo": _(
            "The winner takes points from the loser, and takes more for an upset. "
            "Coaches and teams are rated separately, and the margin does not count."
        ),
        "naf": _(
            "The NAF’s tournament formula rates each coach with each race from 150, "
            "and moves faster in a bigger competition. "
            "A coach’s own rating is the average of their races, weighted by games played."
        ),
        "glicko2": _(
            "Like Elo from 1500, but with a ± figure that shrinks with play and grows in idle weeks. "
            "An uncertain rating moves faster, and the margin does not count."
        ),
    }
