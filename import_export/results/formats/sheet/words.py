"""What commissioners call things, in English, French, German, Spanish and Norwegian."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from rulebook.text import plain


def words(text: str) -> frozenset[str]:
    """Return the set of a text's words, made plain."""
    return frozenset(plain(word) for word in text.split())


_TEAM = "team teams équipe équipes mannschaft equipo lag laget side club"
#: These are the headings of each subject. One after a bar gives way to one before it.
_SUBJECTS = {
    "team": f"{_TEAM} teamname nom-équipe nom-de-l'équipe mannschaftsname nombre-equipo nombre-del-equipo "
    "lagnavn | name nom nombre navn",
    "coach": "coach coaches coachs coachname trainer trainername entraîneur entrenador trener manager "
    "coach-display-name | player joueur spieler jugador spiller",
    "race": "race racename rasse raza rase volk faction fraktion | roster teamtype",
    "td": "td tds touchdown touchdowns td-scored tds-scored touchdowns-scored td-marqués essais anotaciones "
    "| score scores scored goals buts tore goles mål marcador stilling finalscore score-final endstand "
    "spielstand tanteo",
    "result": "result results résultat résultats ergebnis resultat resultado resultater res finalresult "
    "endergebnis sluttresultat outcome",
    "cas": "cas casualty casualties cas-inflicted casualties-inflicted cas-caused casualties-caused sortie "
    "sorties bash élim éliminations verluste verletzungen opfer bajas heridos heridas lesiones skader "
    "skadde | injuries blessures blessés",
    "tv": "tv teamvalue valeur valeur-équipe valeur-d'équipe teamwert mannschaftswert valor valoración "
    "valor-equipo valor-de-equipo valor-del-equipo lagverdi | ctv value wert verdi",
    "conceded": "conceded concession concede concedes conceded-by conceder surrendered surrender abandon "
    "concédé aufgabe aufgegeben concedido concesión abandono rendición ga-opp gitt-opp",
    "forfeited": "forfeit forfeited forfeited-by forfait walkover wo nicht-angetreten incomparecencia",
    "bonus": "point-modification points-modification point-modifier points-modifier point-adjustment "
    "points-adjustment adjustment bonus bonus-points points-bonus extra-points bonuspunkte zusatzpunkte "
    "punktkorrektur ajustement ajuste puntos-extra bonuspoeng poengjustering",
    "won": "victory-by-kickoff victory-kickoff won-shoot-out won-on-penalties shoot-out-win",
}
_OF_A_GAME = {
    "date": "date datum fecha dato match-date game-date date-played played-on date-du-match spieldatum "
    "fecha-del-partido kampdato datetime timestamp | when day jour tag día dag played-at",
    "season": "season saison temporada sesong season-short-name | season-name spielzeit | year année jahr "
    "año år",
    "competition": "competition compétition wettbewerb competición konkurranse competition-name | tournament "
    "tournoi turnier torneo turnering tournament-name event cup coupe pokal copa | league ligue liga serie "
    "league-short-name league-name championnat campeonato",
    "division": "division divisjon div group groupe gruppe grupo pool poule pulje conference staffel "
    "avdeling | stage phase fase",
    "round": "round rnd rd journée ronde runde spieltag jornada ronda matchday gameday round-number "
    "round-no | week semaine woche semana uke tour omgang",
    "status": "status match-status game-status statut estado estatus spielstatus kampstatus | state état "
    "zustand tilstand completed finished is-played gespielt joué jugado spilt",
    "play_off": "playoff playoffs is-playoff playoff-match is-playoff-match",
    "tournament": "is-tournament is-tournament-match",
    "pairing": "fixture pairing matchup rencontre affiche begegnung paarung partie partido encuentro oppgjør "
    "match game spiel kamp",
    "standing": "points pts punkte pkt puntos poeng played wins draws losses rank pos position rang platz "
    "classement victoires victoire siege victorias seire posición plass",
    "first_name": "coach-first-name first-name prénom vorname fornavn",
    "last_name": "coach-last-name last-name surname nachname apellido etternavn",
    "short_name": "short-name",
    "scorings": "scorings",
}
_HOME = words("home hosts host domicile dom receveur locaux heim gastgeber local locales casa hjemme")
_AWAY = words(
    "away visitor visitors visiting guest guests extérieur ext visiteur visiteurs visiteuse gast gäste "
    "auswärts visitante visitantes fuera borte gjest"
)
OPPONENT = words("opponent opponents opp opposition adversaire adv gegner rival oponente motstander")
#: "a" is away beside "h", and home beside "b".
_MARKS = (
    dict.fromkeys(_HOME | words("1 one h for pour"), "home")
    | dict.fromkeys(_AWAY | OPPONENT | words("2 two b against contre vis"), "away")
    | {"a": "a"}
)
_WITH_TEAM = {
    form: side
    for mark, side in _MARKS.items()
    for team in words(_TEAM)
    for form in (mark + team, team + mark)
}
_ALL_MARKS = _MARKS | _WITH_TEAM
_LINKING = words("is of by de du des d l la à del der für")


#: The subject of a counter's column begins with this.
COUNTER = "counter:"


class Heading(NamedTuple):
    """Says what a column's heading means, and for which side."""

    subject: str
    #: This is "home", "away", "a", or blank where the heading does not say.
    side: str = ""
    #: Of two columns with one meaning, the lower is read.
    rank: int = 0


def _ranked(subjects: dict[str, str]) -> dict[str, Heading]:
    return {
        word: Heading(subject, "", rank)
        for subject, names in subjects.items()
        for rank, tier in enumerate(names.split("|"), 1)
        for word in words(tier)
    }


_SIDED = _ranked(_SUBJECTS)
_WHOLE = _SIDED | _ranked(_OF_A_GAME)
#: Torshov's own headings win over any other.
_OWN = {
    **{side: Heading("team", side) for side in ("home", "away")},
    **{
        side + subject: Heading(subject, side)
        for side in ("home", "away")
        for subject in ("td", "cas", "coach", "race", "tv")
    },
    **{subject: Heading(subject) for subject in ("date", "competition", "round")},
}


@lru_cache(4096)
def heading(text: str) -> Heading | None:
    """Return what a heading means, or None if it is not known."""
    if len(text) > 60:
        return None
    parts = [word for part in re.split(r"[\s_'’.:/()-]+", text) if (word := plain(part))]
    # "Cas A" is not "casa".
    if len(parts) == 2 and parts[1] == "a" and parts[0] in _SIDED:
        return _SIDED[parts[0]]._replace(side="a")
    found = _heading("".join(parts)) or _heading("".join(word for word in parts if word not in _LINKING))
    if found and not found.side and found.subject in ("td", "cas") and text[-1] in "+-":
        return found._replace(side="home" if text[-1] == "+" else "away")
    # Such as "Date (dd/mm/yyyy)".
    return found or (heading(text.partition("(")[0]) if "(" in text else None)


def _heading(key: str) -> Heading | None:
    if found := _OWN.get(key) or _WHOLE.get(key):
        return found
    if key in _WITH_TEAM:
        return Heading("team", _WITH_TEAM[key], 1)
    if key in _HOME | _AWAY | OPPONENT:
        return Heading("team", _MARKS[key], 1)
    for cut in range(1, len(key)):
        for mark, subject in ((key[:cut], key[cut:]), (key[cut:], key[:cut])):
            if mark in _ALL_MARKS and subject in _SIDED:
                return _SIDED[subject]._replace(side=_ALL_MARKS[mark])
    return None


def counter_heading(text: str, counters: Mapping[str, str]) -> Heading | None:
    """Read a heading for one of a league's own counters, which are given as names by their keys."""
    for key, name in counters.items():
        for word in {plain(name), plain(key)} - {""}:
            before, found, after = plain(text).partition(word)
            if found and not (before and after) and before + after in {"", *_ALL_MARKS}:
                return Heading(COUNTER + key, _ALL_MARKS.get(before + after, ""))
    return None


YES = words("true yes y x 1 oui vrai ja j wahr sí verdadero sann")
NO = words("false no n 0 non faux nein falsch falso nei usann none") | {""}
#: These can stand in place of a score. A mark such as "-" or "?" is blank once it is made plain.
NOT_PLAYED = words(
    "v vs x xx tbd tba tbc n/a nan null none unplayed not-played to-be-played pending postponed cancelled "
    "à-jouer reporté offen verschoben pendiente aplazado utsatt ikke-spilt p-p verlegt"
) | {""}
#: In a column of statuses, these mean that the game was played.
PLAYED = words(
    "played final finished complete completed done confirmed approved closed ended ft full-time ok joué "
    "terminé validé gespielt beendet bestätigt jugado finalizado terminado spilt ferdig fullført"
)
TO_COME = words(
    "scheduled planned upcoming unplayed not-played to-be-played to-play not-started open pending postponed "
    "rescheduled delayed tbd tba tbc à-jouer à-venir prévu reporté non-joué offen geplant angesetzt "
    "verschoben nicht-gespielt pendiente programado aplazado no-jugado planlagt utsatt ikke-spilt "
    "verlegt ausstehend nachholspiel pospuesto suspendido por-jugar sin-jugar ajourné pas-joué flyttet"
)
CALLED_OFF = words(
    "cancelled canceled called-off void annulled annulé abgesagt annulliert cancelado anulado "
    "abandoned replayed avlyst annullert ausgefallen abgebrochen"
)
GIVEN_UP = {way: words(_SUBJECTS[way]) for way in ("conceded", "forfeited")}
HOME_WORDS, AWAY_WORDS = _HOME | words("h team1"), _AWAY | words("a team2")
TOTALS = words(
    "total totals grand-total subtotal sum totaux somme gesamt summe insgesamt totales suma totalt average "
    "mean moyenne durchschnitt promedio snitt"
)
#: This stands in place of an opponent.
BYE = re.compile(
    r"(bye(week|round)?|exempte?|repos|freilos|spielfrei|descansa|descanso|libre|exent[oa]|fri"
    r"|frirunde|spillefri|oversitter|noopponent|freewin|sansadversaire|keingegner"
    r"|walkover|sinrival|ingenmotstander)\d?"
)
#: This stands in place of a team that is not known yet.
TO_BE_DECIDED = re.compile(r"tb[adc]|(winner|loser|vainqueur|perdant|sieger|verlierer|ganador|vinner).*\d")

_ROUNDS = (
    "round|rnd|rd|r|week|matchday|day|journee|j|ronde|tour|runde|spieltag|jornada|ronda|semana|omgang|uke"
)
_ROUND = re.compile(
    rf"(?:{_ROUNDS})(?:no?|nr)?(\d{{1,3}})|(\d{{1,3}})(?:st|nd|rd|th|e|ere|eme|a)?(?:{_ROUNDS})"
)
SEASON = re.compile(r"(pre)?(season|saison|temporada|sesong)(?!regul).*|s\d+|(19|20)\d\d(\d\d|\d{4})?")
COMPETITION = re.compile(r"divis|div\d|group|grupp|grupo|pool|poule|pulje|conference|staffel|cup|coupe|copa")


def round_in(label: str) -> int | None:
    """Read a round's number from "Round 3", "J3" or "3. Spieltag"."""
    parts = _ROUND.fullmatch(plain(label))
    return int(parts[1] or parts[2]) if parts else None
