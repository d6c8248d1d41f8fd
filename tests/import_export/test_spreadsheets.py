from datetime import date, datetime, time

import pytest

from import_export.files.cells import column_letters, whole_number
from import_export.files.headings import by_aliases, places_in
from import_export.files.spreadsheets import read_grids
from import_export.files.uploads import Upload
from rulebook.errors import RuleError
from tests.support.sheets import ods, text_file, xlsx, zipped

ROWS = [["Home", "Away", "Score"], ["Bjørn's Bears", "Moles, United", "2-1"], ["Owls", "Newts", "0-0"]]
CELL = (
    '<table:table-cell office:value-type="string" table:number-columns-repeated="{}">'
    "<text:p>x</text:p></table:table-cell>"
)
ROW = '<table:table-row table:number-rows-repeated="{}">{}</table:table-row>'


def rows_of(upload):
    return read_grids(upload)[0].rows


@pytest.mark.parametrize("separator", ";\t|")
@pytest.mark.parametrize(
    ("encoding", "ending"),
    [("utf-8-sig", "\r\n"), ("cp1252", "\r"), ("utf-16", "\n"), ("utf-16-be", "\n"), ("utf-32", "\n")],
)
def test_any_separator_encoding_and_line_ending_below_a_title(separator, encoding, ending):
    lines = ["Spring, summer, autumn, and winter", "", *(separator.join(row) for row in ROWS)]
    rows = rows_of(text_file(ending.join(lines), "games.xlsx", encoding))
    assert rows[1:] == list(enumerate(ROWS, 3))


@pytest.mark.parametrize("word", ["(−AV)", "Ø", "€€€ ½ ¿¿", "Łódź", "🏈🏈"])
def test_utf_8_is_never_taken_for_anything_else(word):
    assert rows_of(text_file(("a" * 9999 + ",b\n") * 30 + f"c,{word}\n"))[-1] == (31, ["c", word])


def test_a_named_separator_quotes_and_guarded_formulas():
    text = 'sep=:\n a :"b\nc"\n"Da" Boyz:\'=1+1::\n'
    assert rows_of(text_file(text)) == [(2, ["a", "b\nc"]), (4, ["Da Boyz", "=1+1"])]


def test_the_values_of_an_xlsx_file_whatever_it_is_called():
    evening = datetime.combine(date(2026, 3, 1), time(19, 30))
    row = [2.0, 0.1 + 0.2, None, date(2026, 3, 1), evening, time(2, 1), True, " Owls "]
    grids = read_grids(xlsx({"Empty": [], "Games": [[], row]}, "games.csv"))
    assert [(each.name, each.rows) for each in grids] == [
        ("Games", [(2, ["2", "0.3", "", "2026-03-01", "2026-03-01 19:30:00", "02:01:00", "TRUE", "Owls"])])
    ]


def test_a_far_away_cell_costs_one_row():
    rows = rows_of(xlsx({"Games": ROWS}, cells={"XFD1048576": "x"}))
    assert [(line, len(cells)) for line, cells in rows] == [(1, 3), (2, 3), (3, 3), (1_048_576, 16_384)]


def test_the_values_and_repeats_of_an_ods_file():
    cells = (
        '<table:table-cell office:value-type="date" office:date-value="2026-03-01"/>'
        '<table:table-cell office:value-type="time" office:time-value="PT02H01M00S"/>'
        '<table:table-cell office:value-type="float" office:value="2"><text:p>II</text:p></table:table-cell>'
        '<table:table-cell office:value-type="string">'
        "<office:annotation><text:p>Late</text:p></office:annotation>"
        "<text:p>Night<text:s/>Owls</text:p></table:table-cell>"
    )
    blank = ROW.format(1000, '<table:table-cell table:number-columns-repeated="16384"/>')
    assert rows_of(ods(ROW.format(1, cells) + blank + ROW.format(2, CELL.format(2)))) == [
        (1, ["2026-03-01", "02:01:00", "2", "Night Owls"]),
        (1002, ["x", "x"]),
        (1003, ["x", "x"]),
    ]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: text_file('a,b\n"c,d\ne,f\n'), "Line 2: a quotation mark"),
        (lambda: text_file('a,b\n"c,d\n"e",f\n'), "Line 2: a quotation mark"),
        (lambda: text_file('a,b\nc,"d'), "Line 2: a quotation mark"),
        (lambda: text_file("a,b,c\nd,e,f\ng,h"), "Line 3: the file seems cut short"),
        (lambda: text_file("a,b\n" * 100_001), "more than 100,000 rows"),
        (lambda: text_file("," * 9_000_000), "more than 2,000,000 cells"),
        (lambda: text_file("a" * 200_000), "a cell holds more than"),
        (lambda: text_file(",,\n,,\n"), "empty"),
        (lambda: text_file('[{"home": 1}]'), "not a spreadsheet"),
        (lambda: text_file("%PDF-1.4"), "not a spreadsheet"),
        (lambda: Upload("old.xls", b"\xd0\xcf\x11\xe0" + bytes(99)), "is damaged, locked"),
        (lambda: Upload("cut.xlsx", xlsx({"Games": ROWS}).content[:-99]), "cut short"),
        (lambda: zipped({"word/document.xml": "<a/>"}), "not a spreadsheet"),
        (lambda: zipped({"xl/workbook.xml": "<a/>"}), "damaged"),
        (lambda: zipped({"content.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}), "damaged"),
        (lambda: ods(ROW.format(10**9, CELL.format(1))), "more than 100,000 rows"),
        (lambda: ods(ROW.format(9000, CELL.format(9000))), "too large"),
    ],
)
def test_refusals(make, cause):
    with pytest.raises(RuleError, match=cause):
        read_grids(make())


def test_numbers_and_letters():
    assert [whole_number(each) for each in ("2.0", "2,00", "−3", "1.000", "2.5", "")] == [
        2,
        2,
        -3,
        *[None] * 3,
    ]
    assert [column_letters(each) for each in (0, 25, 26, 16_383)] == ["A", "Z", "AA", "XFD"]


def test_headings_are_known_by_their_aliases():
    meaning = by_aliases({"number": ["#"], "team": ["Équipe"], "td": []})
    assert places_in(["#", "EQUIPE", "T.D.", "TD", "Notes"], meaning) == {
        "number": [0],
        "team": [1],
        "td": [2, 3],
    }
