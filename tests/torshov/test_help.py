"""The manual, as files in the repository and as the site's Help pages."""

import re
from functools import cache
from urllib.parse import urldefrag, urljoin

import pytest
from django.contrib.staticfiles import finders
from django.test import Client

from tests.support.club import browser_of
from tests.support.shared import ROOT
from torshov.help.manual import FOLDER, page_names, page_url, rendered_page

pytestmark = pytest.mark.django_db


@cache
def html_at(path):
    response = Client().get(path)
    assert response.status_code == 200, path
    return response.text


def leads_somewhere(address):
    path, anchor = urldefrag(address)
    html = html_at(path)
    return not anchor or html.count(f' id="{anchor}"') == 1


def links_in(path):
    """Return the targets of a Markdown file's links and pictures, without those on other sites."""
    return re.findall(r"\]\((?!https?://)([^)\s]+)\)", path.read_text(encoding="utf-8"))


def test_every_link_between_help_pages_leads_to_a_page_and_its_section():
    addresses = {
        urljoin(page_url(name), link)
        for name in page_names()
        for link in re.findall(r'href="(?!https?://)([^"]+)"', rendered_page(name).body)
    }
    assert "/help/tables/#order" in addresses
    assert [address for address in addresses if not leads_somewhere(address)] == []


def test_every_picture_is_a_static_file():
    pictures = [
        picture
        for name in page_names()
        for picture in re.findall(r'<img src="/static/([^"]+)"', rendered_page(name).body)
    ]
    assert "help/tutorial-table.png" in pictures
    assert [picture for picture in pictures if not finders.find(picture)] == []


def test_every_link_in_the_repository_leads_to_a_file_and_its_section():
    for source in [*ROOT.glob("*.md"), *FOLDER.glob("*.md")]:
        for link in links_in(source):
            path, anchor = urldefrag(link)
            target = source.parent / path
            assert target.exists(), f"{source.name}: {link}"
            if path.startswith("docs/") and anchor:
                assert leads_somewhere(f"{page_url(target.stem)}#{anchor}"), f"{source.name}: {link}"


def test_every_help_link_in_the_templates_leads_to_a_page_and_its_section():
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "templates").rglob("*.html"))
    targets = re.findall(r'"parts/help.html"\s+with\s+to="([^"]+)"', source)
    assert len(targets) == source.count("parts/help.html")
    assert [target for target in targets if not leads_somewhere(f"/help/{target}")] == []


def test_the_index_lists_every_page():
    listed = {urldefrag(link).url.removesuffix(".md") for link in links_in(FOLDER / "index.md")}
    assert page_names() - listed == {"index"}


@pytest.mark.parametrize(
    ("page", "section"),
    [
        ("settings", "commissioner/#league-details"),
        ("settings/rules", "commissioner/#basics"),
        ("settings/results", "commissioner/#kinds-of-result"),
        ("settings/friendlies", "commissioner/#friendlies"),
        ("house-rules", "house-rules/"),
        ("channels", "on-time/#discord-and-webhooks"),
        ("import", "importing/"),
    ],
)
def test_a_settings_page_links_to_its_section(club, page, section):
    assert f'href="/help/{section}"' in browser_of(club.boss).get(f"/{club.path}/{page}/").text


def test_a_visitor_who_is_signed_out_is_offered_help(client):
    assert 'href="/help/"' in client.get("/").text


def test_an_unknown_page_is_not_found(client):
    assert client.get("/help/missing/").status_code == 404
