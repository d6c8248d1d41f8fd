"""Reading a dump, however it was written."""

import gzip
import io
import zipfile

import pytest

from import_export.files.uploads import Upload
from import_export.naflm import packing, points, reading, reducing, values
from import_export.naflm.tables import TeamTotal
from rulebook.errors import RuleError
from tests.support.naflm import dump, tables


def read(content):
    upload = Upload("backup", content)
    sql = packing.sql_in(upload)
    return reading.read(sql, *reading.prefixes_in(sql))


def zipped(content):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr("db/league.sql", content)
    return packed.getvalue()


WAYS = {
    "phpmyadmin": lambda: dump(style="phpmyadmin").encode(),
    "php": lambda: dump(style="php").encode(),
    "hex": lambda: dump(style="hex").encode(),
    "prefix": lambda: dump(prefix="bb_").encode(),
    "latin1": lambda: dump().encode("cp1252"),
    "encoded twice": lambda: dump().encode().decode("cp1252").encode(),
    "powershell": lambda: dump().replace("\n", "\r\n").encode("utf-16"),
    "gzip": lambda: gzip.compress(dump().encode()),
    "zip": lambda: zipped(dump()),
}


@pytest.mark.parametrize("way", WAYS)
def test_every_style_gives_the_same_rows(way):
    assert packing.looks_like_sql(Upload("backup", WAYS[way]()))
    found = read(WAYS[way]())
    assert [each.name for each in found.coaches] == ["Bjørn", "O'Hara; \\ (x)"]
    assert [each.treasury for each in found.teams] == [30000, -10000]
    assert found == read(dump().encode())


@pytest.mark.parametrize("way", WAYS)
def test_a_reduced_dump_reads_the_same_and_has_no_secrets(way):
    smaller = reducing.reduced(packing.sql_in(Upload("backup", WAYS[way]())))
    assert read(smaller) == read(WAYS[way]())
    assert read(smaller).open_end == read(WAYS[way]()).open_end
    assert b"5ecre7ha5h" not in gzip.decompress(smaller)


ENCODINGS = {
    "UTF-8": str.encode,
    "latin1": lambda text: text.encode("cp1252"),
    "twice": lambda text: text.encode().decode("sloppy-windows-1252").encode(),
}


def names_read(*names):
    rows = b",".join(b"('%s')" % name for name in names)
    sql = b"INSERT INTO coaches (name) VALUES %s; INSERT INTO teams (name) VALUES ('A');" % rows
    return [each.name for each in reading.read(sql).coaches]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(
    "names", [["CAFÉ’S"], ["Åse"], ["CAFÉ’S", "Åse"], ["CAFÉ’S", "Bjørn", "Åse", "OLÉ…", "Fuß…", "“Zoë”"]]
)
def test_names_are_read_as_typed(names, encoding):
    assert names_read(*map(ENCODINGS[encoding], names)) == names


@pytest.mark.parametrize("encoding", ["UTF-8", "twice"])
@pytest.mark.parametrize("name", ["Bąk", "Doğan", "Ștefan", "Иван", "张伟", "Sơn", "Orcs 🏈"])
def test_a_lone_name_in_another_alphabet_is_read_as_typed(name, encoding):
    assert names_read(ENCODINGS[encoding](name)) == [name]


def test_rows_can_differ_in_their_encoding():
    names = ["CAFÉ’S", "Bjørn", "Åse"]
    assert names_read(*(encode(name) for encode in ENCODINGS.values() for name in names)) == names * 3


@pytest.mark.parametrize("style", ["mysqldump", "phpmyadmin", "php"])
def test_a_dump_that_is_cut_short_is_refused(style):
    whole = dump(style=style).encode()
    # A script's dump has no last word, so only its own tables show where it should end.
    end = whole.rindex(b"INSERT INTO tours") + 20 if style == "php" else len(whole) - 3
    between_statements = [place + 1 for place in range(end) if whole[place] == ord(";")]
    for length in [*range(30, end, 97), *between_statements]:
        with pytest.raises(RuleError):
            reading.read(whole[:length])


def test_a_script_s_dump_that_lost_a_row_that_others_name_is_refused():
    made = tables(
        tours=[(2, 1, "Summer", None, 1, 0)], matches=[(3, 1, 2, 1, 2, None, None, None, 0, 0, None)]
    )
    whole = dump(made, style="php").encode()
    assert len(reading.read(whole).tours) == 2
    cut = whole[: whole.rindex(b"INSERT INTO tours")]
    with pytest.raises(RuleError, match=r"cut short.*number 2 of “tours”"):
        reading.read(cut)
    assert len(reading.read(cut + b"-- Dump completed\n").tours) == 1


@pytest.mark.parametrize(
    ("opening", "closing"), [("LOCK TABLES `a` WRITE;", "UNLOCK TABLES;"), ("START TRANSACTION;", "COMMIT;")]
)
def test_a_lock_or_a_transaction_must_end(opening, closing):
    opened = f"-- Backup\n{opening}\n{dump(style='php')}"
    assert reading.read(f"{opened}{closing}\n".encode()).teams
    with pytest.raises(RuleError, match="cut short"):
        reading.read(opened.encode())


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"CREATE TABLE wp_posts (id int);", "not a whole dump"),
        (b"INSERT INTO coaches VALUES (1);", "does not name the columns"),
        (b"INSERT INTO coaches (a, b) VALUES (1);", "row 1 of “coaches” has 1 value for"),
        (dump().encode() * 2, "several databases"),
        (gzip.compress(dump().encode())[:-20], "cut short"),
        (b"INSERT INTO leagues (lid) VALUES " + b"(1)," * 1000 + b"(1);", "more than 1,000 rows"),
    ],
    ids=range(6),
)
def test_refusals_say_why(content, words):
    with pytest.raises(RuleError) as refusal:
        read(content)
    assert words in refusal.value.message


def test_the_unpacked_size_is_limited(monkeypatch):
    monkeypatch.setattr(packing, "MAX_UNPACKED", 1000)
    for content in (WAYS["gzip"](), WAYS["zip"]()):
        with pytest.raises(RuleError, match="unpacked"):
            read(content)


def test_text_is_as_the_old_site_showed_it():
    assert values.as_shown(values.latin_1(b"Grim &amp; Co\\'s R&D \x80")) == "Grim & Co's R&D €"
    assert values.prose("<p>One</p><script>two</script> 1 < 2") == "One\n\ntwo 1 < 2"


def test_points_are_told_apart_from_bonuses():
    records = [(3, 1, 0, 2), (1, 2, 1, 0), (0, 1, 3, 1), (2, 0, 2, 3), (1, 1, 1, 0)]
    totals = [TeamTotal(pts=7 * w + 4 * d + n + b, won=w, draw=d, lost=n, bonus=b) for w, d, n, b in records]
    assert points.system_of(totals) == (7, 4, 1)
