"""Under another language no figure changes, no wording is stored, and every page is translated."""

import re
import zoneinfo
from html.parser import HTMLParser

import pytest

from import_export.models import Import
from ratings.services.runs import recalculate_now
from reference import editions
from rulebook import loader
from tests.import_export.archives import archive_of, arrived
from tests.support.api import everything_stored
from tests.support.club import Club, browser_of, casualty, person, touchdown
from tests.support.pseudo_language import marked, pseudo_language, unmarked
from tests.support.tour import NASTY, Tour
from torshov.verification import faults

pytestmark = [pytest.mark.slow, pytest.mark.django_db]

# What is still in one language is listed here. These tests cannot see English inside a translated sentence,
# of which there is this: the names of changed settings in the audit log, and the cause that a library or a
# server gave for a failure.

#: Each of these pages stays English in whole or in part, for the reason beside it.
ENGLISH_PAGES = {
    "help": "the manual",
    "league reference": "the rules reference's summaries",
    "reference": "the rules reference's summaries",
    "ruleset": "the rules reference's summaries",
    "calculator": "the odds calculators, whose labels are in the reference's packs",
    "rules packs": "the names and notes of tournaments' rules packs",
    "rules pack": "the names and notes of tournaments' rules packs",
    "public builder": "the names of rulesets and of tournaments' rules packs",
    "import": "the headings of files that are read back",
}
#: These are stored in the language of whoever caused them.
STORED_AS_WORDS = {
    ("Import", "stored_preview"): "an import's questions, problems, notes and tables",
    ("LogEntry", "text"): "the lists of differences in a change of rules or of a draft",
    ("Stage", "name"): "the names that divisions and groups start with, which a commissioner can change",
}
#: The site makes these names, which people can change, and by which a later import knows what it made.
NAMES_FROM_IMPORTS = ["Coach of", "Imported results", "League", "Play-offs", "Tournament"]
#: These are the game's terms too, though no ruleset has them as names.
OTHER_TERMS = ["Niggling Injury", "referee:", "staff:", "wizard:"]

TYPED_ON_THE_TOUR = re.compile(
    r"(coach|commissioner|person)\d+|phone of|between ourselves|\S*\.csv|https?://\S+|UTC"
    r"|\b(Team|Season|Cup|Ladder|Groups|Ailing|Fit|Done|Dusted|New|Old|Older|About|Story|Vet|Fouls)\b"
)


class ShownText(HTMLParser):
    """Collects what a reader sees or hears of a page."""

    def __init__(self, page):
        super().__init__()
        self.text, self.attributes = [], []
        self.feed(re.sub(r"<script.*?</script>", "", page, flags=re.DOTALL))

    def handle_data(self, data):
        self.text.append(data)

    def handle_starttag(self, tag, attributes):
        spoken = ("title", "aria-label", "placeholder", "alt", "data-label")
        self.attributes += [value for name, value in attributes if value and name in spoken]


def names_in(document):
    """Yield the game's terms in a ruleset. Its keys and mechanics start with a small letter."""
    if isinstance(document, dict):
        document = [*document, *document.values()]
    if isinstance(document, list):
        for each in document:
            yield from names_in(each)
    elif isinstance(document, str) and not document[:1].islower():
        yield document.replace(NASTY, "").strip()


def exempt_names(league):
    rulesets = [league.rules, *map(loader.load, loader.SHIPPED)]
    names = set(names_in([rules.model_dump(mode="json") for rules in rulesets]))
    names.update(article.summary for article in editions.of_league(league).skills.values() if article.summary)
    names.update(zone.replace("_", " ") for zone in zoneinfo.available_timezones())
    names.update(NAMES_FROM_IMPORTS, OTHER_TERMS, ["Torshov"])
    longest_first = sorted(filter(None, names), key=len, reverse=True)
    return re.compile("|".join(rf"{re.escape(name)}(?![a-z])" for name in longest_first))


def english_on(page, exempt):
    shown = ShownText(page)
    lines = unmarked("\n".join(shown.text + shown.attributes).replace(NASTY, " ")).splitlines()
    left = (TYPED_ON_THE_TOUR.sub("", exempt.sub("", line)).strip() for line in set(lines))
    return sorted({line for line in left if re.search("[A-Za-z]{3}", line)})


def worded_columns():
    stored = everything_stored() | {"Import": Import.objects.values()}
    return {
        (model, column)
        for model, rows in stored.items()
        for row in rows
        for column, value in row.items()
        if "⟦" in repr(value) or "\\u27e6" in repr(value)
    }


def test_the_search_for_english_finds_only_what_is_unmarked():
    page = f'<p title="A hint">{marked("Played <b>twice</b>")} Block</p><p>Left over</p>'
    assert english_on(page, re.compile("Block")) == ["A hint", "Left over"]


def test_the_tour_stores_no_wording_and_its_pages_show_no_english():
    with pseudo_language():
        tour = Tour(Club())
        recalculate_now(tour.club.league)
        browser, exempt = browser_of(tour.club.boss), exempt_names(tour.club.league)
        found = {
            name: english_on(browser.get(path).text, exempt)
            for name, path in tour.pages().items()
            if name not in ENGLISH_PAGES and not name.startswith("help ")
        }
    assert {name: english for name, english in found.items() if english} == {}
    assert worded_columns() == STORED_AS_WORDS.keys()


def play_correct_and_undo(club):
    ants, bees = club.team("Ants", treasury=20_000, fans=2), club.team("Bees", treasury=20_000, fans=2)
    match = club.play(ants, bees, [touchdown("home", 2), casualty("away", 1, 3, "seriously_hurt")])
    for side in ("away", "home"):
        club.boss.post(f"{match}/draft")
        club.boss.post(f"{match}/events", kind="touchdown", side=side, player=4)
        revision = club.resolve(f"{match}/correction", decide="cover", reason="Missed")
    club.resolve(f"corrections/{revision['id']}/undo", decide="cover", reason="It was not")
    return match


def figures(league):
    teams = league.teams.order_by("name")
    return {
        "teams": list(teams.values_list("name", "treasury", "fans", "team_value", "current_value")),
        "spp": [[player.state.spp for player in team.players.order_by("number")] for team in teams],
        "scores": [(match.home.touchdowns, match.away.touchdowns) for match in league.matches.all()],
        "entries": [team.entries.filter(is_live=True).count() for team in teams],
    }


def match_log(league):
    lines = league.log.filter(kind__in=["season", "team", "match", "ruling"])
    return [(str(line.text), str(line.reason)) for line in lines]


def test_a_match_that_is_played_corrected_undone_and_moved_comes_out_the_same(club):
    play_correct_and_undo(club)
    with pseudo_language():
        abroad = Club(name="Abroad")
        play_correct_and_undo(abroad)
        moved = arrived(person(), archive_of(abroad.league))
    assert figures(club.league)["scores"] == [(1, 1)]
    assert figures(abroad.league) == figures(club.league)
    assert figures(moved) == figures(club.league)
    assert faults(moved) == []
    assert match_log(moved) == match_log(abroad.league)
    assert worded_columns() == {("Import", "stored_preview")}


def test_what_was_stored_in_english_reads_in_another_language_and_has_not_changed_there(club):
    match = play_correct_and_undo(club)
    with pseudo_language():
        lines = club.boss.all(f"{club.path}/log")
        club.boss.post(f"{match}/draft")
        preview = club.boss.post(f"{match}/correction/preview", reason="Nothing")
    assert {unmarked(line["text"]).strip() for line in lines} == {""}
    assert [entry for team in preview["teams"] for entry in team["entries_removed"]] == []
    assert [entry for team in preview["teams"] for entry in team["entries_added"]] == []
