"""Workbooks made in memory."""

import io
import zipfile

import openpyxl

from import_export.files.uploads import Upload


def text_file(text, name="games.csv", encoding="utf-8"):
    return Upload(name, text.encode(encoding))


def xlsx(sheets, name="games.xlsx", cells=None):
    """Make a workbook. `sheets` has rows by name. `cells` are put in the last, by reference."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    for reference, value in (cells or {}).items():
        sheet[reference] = value
    saved = io.BytesIO()
    book.save(saved)
    return Upload(name, saved.getvalue())


def zipped(parts, name="games.ods"):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as packed:
        for path, content in parts.items():
            packed.writestr(path, content)
    return Upload(name, saved.getvalue())


def ods(rows_xml):
    table = f'<table:table table:name="Games">{rows_xml}</table:table>'
    content = f"<office:body><office:spreadsheet>{table}</office:spreadsheet></office:body>"
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})
