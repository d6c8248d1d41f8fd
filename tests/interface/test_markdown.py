import pytest

from interface import markdown

COSTLY = {
    "brackets": "[" * 20_000,
    "stars": "*_" * 10_000,
    "a table whose rows are filled out": "|a" * 100 + "\n" + "|-" * 100 + "\n" + "a\n" * 9000,
    "a long address used often": "[a]: /" + "x" * 10_000 + "\n\n" + "[a]" * 1000,
    "deep quotations": ">" * 200 + "a",
    "longer than any form takes": "**a** " * 10_000,
}


@pytest.mark.parametrize("name", COSTLY)
def test_a_costly_text_is_shown_as_it_was_typed(name):
    html = markdown.to_html(COSTLY[name] + "\n\n**Bold** <b>")
    assert html.endswith("<p>**Bold** &lt;b&gt;</p>")


def test_a_report_of_the_full_length_is_formatted():
    table = "| Team | W | D | L |\n|---|---|---|---|\n" + "| Ants | 1 | 2 | 3 |\n" * 16
    part = (
        f"## Round\n\n**Ants** won *late*, see [it](/matches/1/).\n\n- One\n  - Two\n    - Three\n\n{table}\n"
    )
    count = markdown.MAX_LENGTH // len(part)
    html = markdown.to_html(part * count)
    assert [html.count(tag) for tag in ("<h3>", "<strong>", "<table>", "<li>Three")] == [count] * 4


def test_a_text_is_parsed_once(monkeypatch):
    first = markdown.to_html("Only *once*")
    monkeypatch.setattr(markdown, "_PARSER", None)
    assert markdown.to_html("Only *once*") == first == "<p>Only <em>once</em></p>\n"
