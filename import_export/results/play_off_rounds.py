"""What the rounds of a knock-out are called, in English, French, German, Spanish and Norwegian."""

import re
from functools import lru_cache

from rulebook.text import plain

#: A round goes by how many come after it. These two stand for what is no such number.
THIRD_PLACE, UNNAMED = -1, -2
FINAL, SEMI_FINAL = 0, 1

_FINAL = r"(?:de)?final(?:e|es|s|en|er|ene)?"
_PLAY_OFFS = (
    r"playoffs?|knockouts?(?:stage|round)?|ko(?:runde|phase)|phases?finales?|fasefinal|sluttspill(?:et)?"
    r"|endrunde|finalrunde|eliminatorias?|barrages?|postseason|finals|finales|po"
)
_GAME_FOR = r"(?:spielum|matchpourla|kampom|partidoporel)?(?:den)?"
_PLACE = r"(?:place|platz|plass|puesto|lugar)"
_ROUNDS = {
    UNNAMED: rf"(?:{_PLAY_OFFS})(?:r|round|runde|ronde|ronda)?|wildcards?(?:round)?"
    rf"|{_GAME_FOR}(?:[579](?:th|e|eme|o)?(?:and|y)?(?:[68](?:th|e|o)?)?{_PLACE}|platz[579])",
    FINAL: r"(?:the|la|das)?(?:grande?|gran|grosses|cup|league)?final(?:e|en)?|endspiel|f$"
    r"|championship(?:game|match|final)",
    SEMI_FINAL: rf"(?:semi|demies?|demi|halb|half|12){_FINAL}|semis?|demies?|[shd]f",
    2: rf"(?:quarter|quarts?|viertel|kvart|cuartos|14){_FINAL}|quarters?|quarts|cuartos|[qv]f",
    3: rf"(?:eighth|huitiemes?|8e|8emes?|achtel|octavos|attedels|18){_FINAL}|huitiemes"
    r"|octavos|(?:roundof|last)16",
    4: rf"(?:seiziemes?|sechzehntel|dieciseisavos|116){_FINAL}|(?:roundof|last)32",
    THIRD_PLACE: rf"{_GAME_FOR}(?:(?:3|3rd|third|3e|3eme|troisieme|dritten|tredje|3er|3o|tercer)"
    rf"(?:and|y)?(?:4|4th|4o|fourth|cuarto)?{_PLACE}|platz3|3rd4th)(?:final)?|consolante"
    r"|bron[sz]e(?:finalen?|kamp|medal)?|bronzefinal|petitefinale|kleinesfinale"
    r"|(?:finalde)?consolacion|consolationfinal",
}
#: This may follow a round's name, as in "Semi-final 2, first leg".
_PART = (
    r"(?:playoff|game|match|replay|\d|[a-d]|leg|first|second|1st|2nd|aller"
    r"|retour|(?:hin|ruck)spiel|ida|vuelta)"
)
_SEASON = re.compile(
    r"\b(?:(?:season|saison|temporada|sesong|s) ?\d+|(?:19|20)\d\d)(?:[-/]\d+)?\b", re.IGNORECASE
)
_PATTERNS = {
    number: re.compile(rf"(?:{_PLAY_OFFS})?(?:{names}){_PART}{{0,3}}") for number, names in _ROUNDS.items()
}


@lru_cache(1024)
def round_of(label: str) -> int | None:
    """Return the knock-out round that a label names, as "Week 9 (Final)" and "Final 2024" do, or None."""
    label = _SEASON.sub("", label[:80].replace("_", " "))
    parts = [label, *reversed(re.split(r"\s[-–—]\s|[(:,]", label))]
    for key in map(plain, parts):
        for number, pattern in _PATTERNS.items():
            if pattern.fullmatch(key):
                return number
    return None


def is_play_off(label: str) -> bool:
    """Return whether a title or a table's name is that of play-offs.

    A letter or two, or "Bronze" alone, is more likely a group's.
    """
    key = plain(_SEASON.sub("", label[:80]))
    return len(key) > 2 and key not in ("bronze", "bronse") and round_of(label) is not None
