"""A match's occasion, such as "Season 2, round 3": the title of its stage, and its round."""

from collections import defaultdict

from competitions.models import Season
from matches.models import Match
from rulebook.messages import Message, Text, message

_AT_A_TIME = 500


def occasion(title: str, number: int | None = None, round_name: Text = "") -> Message:
    """Return the message that says where a match belongs.

    A round that has a name, such as the final, goes by that and not by its number.
    """
    if round_name or number:
        named = round_name or message("round_numbered", number=number or 0)
        return message("occasion", title=title, round=named)
    return message("occasion_without_round", title=title)


def round_label(occasion: Text) -> str:
    """Return the round as a results file would give it, whatever the reader's language."""
    if isinstance(occasion, str):
        # The first release stored only the words.
        return occasion.partition(", ")[2].rpartition(", ")[2]
    named = occasion.params.get("round", "")
    if not isinstance(named, Message):
        return str(named)
    if named.key == "round_numbered":
        return f"round {named.params.get('number')}"
    return named.key.removeprefix("round_").replace("_", " ")


def follow_new_name(season: Season, old_name: str) -> None:
    """Put the season's new name into the occasion of each of its matches."""

    def renamed(title: str) -> str:
        return season.name + title.removeprefix(old_name) if title.startswith(old_name) else title

    alike: defaultdict[Text, list[int]] = defaultdict(list)
    for pk, stored in Match.objects.filter(fixture__stage__season=season).values_list("pk", "occasion"):
        alike[stored].append(pk)
    for stored, ids in alike.items():
        if isinstance(stored, str):
            new: Text = renamed(stored)
        else:
            new = Message(stored.key, {**stored.params, "title": renamed(str(stored.params.get("title")))})
        for start in range(0, len(ids), _AT_A_TIME):
            Match.objects.filter(pk__in=ids[start : start + _AT_A_TIME]).update(occasion=new)
