"""The headings and labels of a roster sheet, in English, French, German, Spanish and Norwegian."""

import re
from functools import lru_cache

from import_export.files.headings import LONGEST_HEADING, by_aliases

#: Each is a column of a sheet of many teams, or a label round the table of one.
OF_A_TEAM = {
    "team": "team name, teamname, name of team, club, équipe, nom d'équipe, nom de l'équipe, nom équipe,"
    " mannschaft, mannschaftsname, equipo, nombre del equipo, nombre de equipo, nombre equipo, lag, lagnavn",
    "team_id": "",
    "race": "roster, roster name, team race, team type, race name, faction, rasse, volk,"
    " teamliste, raza, rase, lagtype, type d'équipe, liste d'équipe, tipo de equipo",
    "coach": "coach name, head coach, manager, owner, entraîneur, nom du coach, trainer, trainername,"
    " cheftrainer, entrenador, trener, hovedtrener",
    "treasury": "gold, cash, bank, money, gold pieces, trésorerie, trésor, cagnotte, or, teamkasse, kasse,"
    " schatzkammer, vermögen, tesorería, tesoro, oro, lagkasse, gull, penger, pengekasse",
    "rerolls": "reroll, team rerolls, rr, rrs, trr, relances, relance, relances d'équipe,"
    " wiederholungswürfe, wiederholungen, teamwiederholungswürfe, trainingsmarken, segundas oportunidades,"
    " repeticiones, omkast, omslag",
    "apothecary": "apothecaries, apo, apoth, apothicaire, apotheker, sanitäter, sani, apotecario,"
    " boticario, médico, apoteker, lege",
    "assistant_coaches": "assistant coach, assistants, asst coaches, ass coaches, coachs assistants,"
    " assistants coachs, entraîneurs adjoints, trainerassistenten, assistenztrainer, assistenten,"
    " co-trainer, ayudantes, ayudantes de entrenador, ayudantes del entrenador, asistentes,"
    " assistenttrenere, assistenter",
    "cheerleaders": "cheerleader, pom-pom girls, pom-pom, animadoras, heiagjeng, duskedamer, cheerleadere",
    "fans": "dedicated fans, fan factor, df, ff, fans dévoués, popularité, facteur de popularité,"
    " treue fans, fanfaktor, hinchas, hinchas fieles, factor de hinchas, seguidores, supportere,"
    " trofaste fans, tilhengere",
    "team_value": "tv, total team value, valeur d'équipe, valeur de l'équipe, ve, teamwert,"
    " mannschaftswert, tw, valor de equipo, valor del equipo, valoración de equipo, valoración del equipo,"
    " lagverdi",
    "current_value": "current team value, ctv, valeur d'équipe actuelle, vea, aktueller teamwert,"
    " valor actual del equipo, vae, nåværende lagverdi",
    "affiliations": "league, alignment, special rules, special rule, favoured of, choices, ligue,"
    " règles spéciales, liga, sonderregeln, reglas especiales, spesialregler",
}
OF_A_PLAYER = {
    "position": "pos, position name, player position, positional, type, player type, role, poste, rolle,"
    " typ, spielertyp, posición, puesto, tipo, posisjon, spillertype",
    "number": "#, no, nr, n°, num, player number, player no, shirt, shirt number, jersey, numéro, nummer,"
    " rückennummer, dorsal, draktnummer",
    "name": "player, player name, player's name, nom, joueur, nom du joueur, spieler, spielername, nombre,"
    " jugador, nombre del jugador, navn, spiller, spillernavn",
    "player_id": "",
    "count": "cnt, qty, quantity, quantité, qté, anzahl, cantidad, antall",
    "skills": "skill, all skills, skills & traits, skills and traits, abilities, compétences, compétence,"
    " compétences et traits, compétences & traits, fertigkeiten, fertigkeit, fähigkeiten, habilidades,"
    " habilidad, habilidades y rasgos, ferdigheter, ferdighet, evner, gained skills, skills gained,"
    " added skills, additional skills, extra skills, new skills, learned skills, acquired skills,"
    " advancements, advancement, improvements, improvement, upgrades, upgrade, increases, stat increases,"
    " primary, secondary, primary skills, secondary skills, primary skill, secondary skill,"
    " compétences acquises, compétences gagnées, nouvelles compétences, améliorations, amélioration,"
    " progressions, neue fertigkeiten, erworbene fertigkeiten, zusätzliche fertigkeiten, verbesserungen,"
    " steigerungen, aufstiege, habilidades adquiridas, habilidades ganadas, nuevas habilidades, mejoras,"
    " mejora, nye ferdigheter, lærte ferdigheter, forbedringer",
    "starting_skills": "base skills, default skills, basic skills, initial skills, compétences de base,"
    " compétences de départ, startfertigkeiten, grundfertigkeiten, habilidades iniciales,"
    " habilidades básicas, startferdigheter",
    "skill_id": "",
    "injuries": "injury, inj, lasting injuries, blessures, blessure, séquelles, verletzungen, verletzung,"
    " lesiones, lesión, heridas, skader, skade",
    "niggling": "ni, niggling injuries, niggling injury, niggles, bp, blessures persistantes,"
    " blessure persistante, hartnäckige verletzungen, lesiones persistentes, vedvarende skader",
    "misses_next_game": "mng, miss next game, miss, rpm, rate le prochain match, absent, aussetzen,"
    " setzt aus, verpasst nächstes spiel, lpp, se pierde el próximo partido,"
    " se pierde el siguiente partido, baja, står over, står over neste kamp, mister neste kamp",
    "retired": "tr, temporarily retired, temp retired, retired for the season",
    "status": "statut, estado",
    "captain": "team captain, capitaine, kapitän, capitán, kaptein",
    "seasons": "seasons finished, saisons, temporadas, sesonger",
    "spp": "spps, star player points, xp, exp, experience, psp, points d'expérience, ssp,"
    " starspielerpunkte, erfahrung, pe, px, puntos de estrellato, experiencia, stjernepoeng, erfaring",
    "spp_unspent": "unspent spp, unspent, spp left, spp available, available spp, current spp,"
    " remaining spp, psp restants, psp disponibles, xp restants, ssp übrig, verfügbare ssp, pe disponibles,"
    " pe sin gastar, ubrukte spp, spp ubrukt",
    "spp_earned": "earned spp, total spp, spp total, career spp, psp gagnés, psp total, total psp,"
    " xp total, ssp gesamt, spp gesamt, pe totales, pe ganados, opptjente spp, spp totalt",
    "spp_spent": "spent spp, used spp, spp used, psp dépensés, xp dépensés, ausgegebene ssp, pe gastados,"
    " brukte spp, spp brukt",
    "value": "player value, cost, price, current cost, valeur, valeur actuelle, coût, prix, wert, kosten,"
    " preis, aktueller wert, valor, valor actual, coste, precio, verdi, pris",
    "ma": "mv, move, movement, m, mouvement, be, bw, bewegung, mo, mov, movimiento, bevegelse",
    "st": "str, strength, f, fo, force, stärke, fu, fue, fuerza, styrke",
    "ag": "agi, agility, agilité, ge, geschicklichkeit, agilidad, smidighet",
    "pa": "passing, passe, wg, wurfgeschick, pase, pasning",
    "av": "armour, armor, ar, armure, va, rw, rüstung, armadura, rustning",
    "games": "played, games played, gp, matches, matchs, spiele, partidos, kamper",
    "touchdown": "td, tds, touchdowns",
    "casualty": "cas, casualties, sorties",
    "completion": "comp, cp, completions, réussites",
    "interception": "int, ints, interceptions",
    "deflection": "def, deflections",
    "mvp": "mvps, jpv, jdm",
}
STATS = ("ma", "st", "ag", "pa", "av")
DEEDS = ("games", "touchdown", "casualty", "completion", "interception", "deflection", "mvp")

_known = by_aliases(
    {key: filter(None, names.split(", ")) for key, names in {**OF_A_TEAM, **OF_A_PLAYER}.items()}
)


def meaning(heading: str) -> str | None:
    """Return the column that a heading names, or None."""
    return _meaning(heading) if 0 < len(heading) <= LONGEST_HEADING else None


@lru_cache(maxsize=4096)
def _meaning(heading: str) -> str | None:
    """Return the column that a heading names.

    A unit in brackets is ignored, and so is the number of "Skill 2".
    """
    if heading[0] in "+-−":
        return None
    numbered = _known(re.sub(r"\d+$", "", heading))
    return (
        _known(heading)
        or _known(re.sub(r"\s*\([^()]*\):?$", "", heading))
        or (numbered if numbered in ("skills", "injuries") else None)
    )
