from functools import cache

import pytest

from import_export.exports.naf_file import naf_race
from import_export.teams.fitting.names import Names
from rulebook import loader
from tests.support.shared import shared, shared_rows

#: These are by the NAF's name, in French, German, Spanish, Italian and Norwegian, singular and plural.
SPELLINGS = {
    "Amazon": "Amazone, Amazonen, Amazona, Amazzone, Amasone",
    "Black Orc": "Orque noir, Orcs-Noirs, Schwarzork, Schwarze Orks, Orco Negro, Orchi Neri, Svartorker",
    "Bretonnian": "Bretonnien, Bretonniens, Bretone, Bretoniano, Bretonniani",
    "Chaos Chosen": "Élu du Chaos, Chaosauserwaehlte, Elegido del Caos, Prescelto del Caos",
    "Chaos Dwarf": "Nain du Chaos, Chaoszwerg, Zwerge des Chaos, Enano del Caos, Nano del Caos, Kaosdverg",
    "Chaos Renegade": "Renégat du Chaos, Chaosrenegat, Renegado del Caos, Rinnegato del Caos",
    "Dark Elf": "Elfes-noirs, Dunkelelf, Dunkel-Elfen, Elfo Oscuro, Elfi Oscuri, Mørkealv, Dark Elves",
    "Dwarf": "Nain, Les Nains, Zwerg, Enano, Nano, Nani, Dverg, Dwarves, Dwarfs",
    "Elf Union": "Union elfique, Elfenunion, Elfen Union, Unión Élfica, Unione Elfica, Elfi, Pro Elves",
    "Gnome": "Gnomes, Gnom, Gnomo, Gnomi, Gnomer",
    "Goblin": "Gobelin, Goblins, Gobliner, Goblin Team",
    "Halfling": "Halflings, Halbling, Mediano, Mezzuomo, Halvling",
    "High Elf": "Haut elfe, Hauts-Elfes, Hochelf, Alto Elfo, Elfos Altos, Alti Elfi, Elfo Alto, Høyalver",
    "Human": "Humain, Équipe d'Humains, Mensch, Humano, Umano, Umani, Menneske",
    "Imperial Nobility": "Noblesse impriale, Imperialer Adel, Nobleza Imperial, Nobiltà Imperiale",
    "Khorne": "Démon de Khorne, Khorne-Dämonen, Demonios de Khorne, Demoni di Khorne",
    "Lizardmen": "Homme-lézard, Hommes Lezards, Echsenmensch, Hombres Lagartos, Uomini-Lucertola, Øglemenn",
    "Necromantic Horror": "Nécromantique, Horreur nécromantique, Nekromant, Nigromante, Orrore Necromantico",
    "Norse": "Nordique, Nordmänner, Nórdico, Nordici, Norrøn",
    "Nurgle": "Nurgle's Rotters, Pourri de Nurgle",
    "Ogre": "Ogres, Oger, Ogro, Ogri",
    "Old World Alliance": "Vieux Monde, Alte-Welt-Allianz, Alianza Viejo Mundo, Alleanza del Vecchio Mondo",
    "Orc": "Orque, Ork, Orco, Orchi, Orker",
    "Shambling Undead": "Mort-vivant, Morts Vivants, Untoter, No-Muerto, Non-Morti, Nonmorto, Vandød",
    "Skaven": "Skavens",
    "Slann": "Slanns, Slann (NAF)",
    "Snotling": "Snotlings, Snotlinge, Morveux",
    "Tomb Kings": "Roi des Tombes, Gruftkönig, Gruftkoenige, Rey Funerario, Re dei Sepolcri, Gravkonger",
    "Underworld Denizens": "Bas fonds, Unterweltbewohner, Habitante del Inframundo, Abitanti del Sottosuolo",
    "Vampire": "Vampires, Vampir, Vampiro, Vampiri, Vampyr",
    "Wood Elf": "Elfe sylvain, Waldelf, Elfo Silvano, Elfi Silvani, Skogsalv, Wood Elves",
}
EDITIONS = ["torshov", "bb2025", "bb2020", "bb2016", "crp"]


@cache
def names(edition):
    return Names(loader.load(edition))


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_race_is_found_in_any_language_and_one_that_the_edition_lacks_is_not(edition):
    own = {naf_race(race): race for race in loader.load(edition).races.values()}
    wrong = [
        typed
        for name, spellings in SPELLINGS.items()
        for typed in spellings.split(", ")
        if names(edition).race(typed) is not own.get(name)
    ]
    assert wrong == []


@pytest.mark.parametrize("edition", loader.SHIPPED)
def test_no_race_shares_a_form_with_another(edition):
    races = list(loader.load(edition).races.values())
    assert [names(edition).race(f"The {race.name} team") for race in races] == races


@pytest.mark.parametrize(
    "typed", ["", "NaN", "Team", "Inconnu", "Norse Dwarf", "Night Goblin", "Half-Elf", "Daemons of Nurgle"]
)
def test_what_only_resembles_a_race_is_none(typed):
    assert names("bb2025").race(typed) is None


def test_the_races_of_real_files_all_have_a_name_at_the_naf():
    typed = set(shared("cases/real/naf/race_names_2016.txt").read_text().splitlines())
    typed |= {row["raceName"] for row in shared_rows("cases/real/standings/rdvbb/expected.csv")} - {"Inconnu"}
    club = shared("cases/real/standings/club-league-csv/teams_and_coaches.csv").read_text().splitlines()
    place = club[0].split(";").index("race_name")
    typed |= {line.split(";")[place] for line in club[1:]}
    races = {each: names("bb2025").race(each) for each in typed}
    assert [each for each, race in races.items() if not (race and naf_race(race))] == []


@pytest.mark.parametrize(
    "typed",
    [
        "BlitzerBestKeg",
        "PartTimeAssistanceCoaches",
        "partTimeCoach",
        "tempCheerleader",
        "bloodweiserBabes",
        "biasedRef",
        "DodgyLeagueRep",
        "infamousStaff",
        "JosefBugman",
        "prayers",
        "PrayersToNuffle",
        "wanderingApothecaries",
        "Mercenary Blitzer",
    ],
)
def test_other_programs_names_for_inducements_are_no_positions(typed):
    assert names("bb2025").is_hired(typed)


def test_a_position_may_have_a_plural_inside_its_name():
    assert names("bb2025").position("chaos-chosen", "Beastmen Lineman").name == "Beastman Lineman"
