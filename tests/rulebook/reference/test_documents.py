"""The reference covers four documents, and shares no sentence with them."""

import re

import pytest

from rulebook import loader
from rulebook.loader import DATA
from rulebook.reference import book, packs
from tests.support.shared import shared

RUN = 10


def document(name):
    return shared(f"sources/{name}.txt").read_text(encoding="utf-8")


def reference(reference_id):
    if reference_id not in loader.SHIPPED:
        return book.compiled(packs.load(reference_id), None)
    return book.compiled(packs.pack_for(reference_id), loader.load(reference_id))


def traits(text):
    return re.findall(r"^([^\n(*]+?)(?: \(.*\))?\*?\nTraits$", text, re.M)


def blitz_bowl_skills(text):
    return re.findall(r"^([A-Z][^\n(\[:/]*?)(?: / \w+)?(?: \[.*?\])? \([A-Za-z]+\):", text, re.M)


def naf_topics(text):
    contents = re.search(r"(?:^\|.*\n)+", text, re.M)[0]
    return re.findall(r"\| (?:<u>)?([A-Z][^|<]+?)(?:</u>)? (?=\|)", contents)


def weapon_traits(text):
    return re.findall(r"^([A-Z][a-z]+(?: [A-Z][a-z]+)?)(?: \(X\))?: ", text, re.M)


@pytest.mark.parametrize(
    ("reference_id", "name", "names_in", "count"),
    [
        ("bb2020", "bb2020-traits-and-faq", traits, 34),
        ("blitz-bowl", "blitz-bowl-skills", blitz_bowl_skills, 82),
        ("crp", "naf-clarifications", naf_topics, 24),
        ("skirmish", "skirmish-weapon-traits", weapon_traits, 11),
    ],
)
def test_every_name_of_a_document_has_an_entry(reference_id, name, names_in, count):
    names, found = set(names_in(document(name))), reference(reference_id)
    assert len(names) == count
    written = [each for each in found.skills + found.topics if each.summary and each.sources]
    assert [each for each in names if not book.article_in(written, each)] == []


def test_each_trait_of_2020_is_compulsory_where_the_document_marks_it():
    marked = re.findall(r"^([^\n(*]+?)(?: \(.*\))?\*\nTraits$", document("bb2020-traits-and-faq"), re.M)
    skills = reference("bb2020").skills
    assert len(marked) > 15
    assert [name for name in marked if not book.article_in(skills, name).compulsory] == []


def runs(text, skill_names):
    """Return the text's runs of words. A run of nothing but skills' names is no one's prose."""
    words = re.findall(r"[a-z0-9]+", re.sub("['’]", "", text.lower()))
    found = {tuple(words[start : start + RUN]) for start in range(len(words) - RUN + 1)}
    return {run for run in found if not set(run) <= skill_names}


def test_no_run_of_ten_words_is_shared_with_a_document():
    names = {"and", "or"} | {
        word
        for each in loader.SHIPPED
        for key in loader.load(each).skills
        for word in re.findall("[a-z]+", key.lower())
    }
    theirs = set().union(*(runs(path.read_text("utf-8"), names) for path in shared("sources").glob("*.txt")))
    assert len(theirs) > 15_000
    for path in DATA.rglob("*.yaml"):
        assert runs(path.read_text(encoding="utf-8"), names) & theirs == set(), path.name


@pytest.mark.parametrize("ruleset_id", loader.SHIPPED)
def test_every_skill_of_a_ruleset_has_a_summary_and_the_pack_has_no_other(ruleset_id):
    assert packs.pack_for(ruleset_id).skills.keys() == loader.load(ruleset_id).skills.keys()
    assert all(each.summary and "{" not in each.summary for each in reference(ruleset_id).skills)


def test_a_fumbled_bomb_shows_both_the_rule_and_the_ruling():
    bombardier = book.article_in(reference("bb2020").skills, "Bombardier")
    assert any("fumble" in f"{each.rule} {each.ruling}".lower() for each in bombardier.disagreements)
