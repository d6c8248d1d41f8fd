"""What is stored of a dump while it waits."""

import gzip

import pytest

from import_export.models import Import, ImportFile
from tests.support import naflm
from tests.support.club import Club, browser_of, person
from tests.support.importing import imported, previewed, refusal

pytestmark = pytest.mark.django_db
SECRETS = ["5ecre7ha5h", "kari@example.org", "+47 555 01 234", "Kari Nordmann", "I live at Torshov"]


def with_secrets(**options):
    made = naflm.tables()
    made["coaches"] = ("coach_id name passwd mail phone realname", [(1, "Kari", *SECRETS[:4])])
    made["texts"] = ("type f_id txt", [(2, 1, SECRETS[4]), (1, 1, "Welcome")])
    made["log"] = ("text", [(SECRETS[1],)])
    return naflm.dump(made, **options)


@pytest.mark.parametrize(
    "sql", [with_secrets(), with_secrets(prefix="a_") + with_secrets(prefix="b_")], ids=["one", "two sites"]
)
def test_no_secret_is_stored_during_the_preview(sql):
    previewed(person(), ("league.sql", sql))
    stored = gzip.decompress(ImportFile.objects.get().content).decode() + repr(Import.objects.values())
    assert "Welcome" in stored
    assert [each for each in SECRETS if each in stored] == []


def test_one_of_two_sites_is_imported_from_what_was_stored():
    sql = with_secrets(prefix="a_") + naflm.dump(prefix="b_")
    done = imported(person(), ("league.sql", sql), answers={"prefix": "a_", "edition": "crp"})
    assert done["preview"]["counts"]["News"] == 1


@pytest.mark.parametrize("kind", ["results", "teams", "archive"])
def test_a_dump_under_another_kind_is_refused(kind):
    club, sql = Club(), "Home,Away,Score\n" + "Ants,Bees,1-0\n" * 500 + with_secrets()
    assert refusal(club.boss, ("backup.txt", sql), league=club.slug, kind=kind)["code"] == "wrong_kind"
    assert not ImportFile.objects.exists()


def test_a_code_page_can_be_named():
    sql = naflm.dump().replace("Bjørn", "Łukasz").replace("Blåbær", "B").replace("Åse", "A").encode("cp1250")
    done = imported(person(), ("league.sql", sql), answers={"encoding": "cp1250", "edition": "crp"})
    assert Import.objects.get(pk=done["id"]).league.members.filter(name="Łukasz").exists()


def test_a_dump_is_taken_back_by_deleting_its_league():
    boss = person()
    done = imported(boss, ("league.sql", naflm.dump()), answers={"edition": "crp"})
    link = f"/leagues/{done['league']}/delete/"
    assert link in browser_of(boss).get(Import.objects.get().get_absolute_url()).text
    assert link in boss.client.post(f"/api/v1/imports/{done['id']}/take-back/").json()["errors"][0]["message"]
