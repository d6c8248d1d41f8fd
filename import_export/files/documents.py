"""JSON and XML files."""

import re
from typing import Any
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree
from pydantic_core import from_json

from import_export.files.uploads import MEGABYTE, Upload, too_large
from rulebook.text import _

#: A JSON or XML file takes many times its size in memory.
MAX_BYTES = 5 * MEGABYTE
_JSON = re.compile(r'\{\s*["}]|\[\s*[{\[\]]')
_XML = re.compile(r"<[?!a-zA-Z][^>]*>\s*<")
_WEB_PAGE = re.compile(r"(<[?!][^>]*>\s*)*<(!doctype html|html|head|body)[\s>]", re.I)
_HAR = re.compile(r'\{\s*"log"\s*:\s*\{')


def is_json(upload: Upload) -> bool:
    return bool(_JSON.match(upload.start))


def is_xml(upload: Upload) -> bool:
    return bool(_XML.match(upload.start))


def json_in(upload: Upload, most_bytes: int = MAX_BYTES) -> Any:
    try:
        return from_json(_small_text(upload, most_bytes), allow_inf_nan=False)
    except ValueError as error:
        raise upload.refusal("not_json", _("that is not JSON: {cause}.").format(cause=error)) from error


def xml_in(upload: Upload) -> Element:
    """Parse XML and return its root.

    Entities are refused, and nothing is fetched. It may be nested to any depth.
    """
    try:
        return ElementTree.fromstring(_small_text(upload).lstrip())
    except (ParseError, DefusedXmlException) as error:
        raise upload.refusal("not_xml", _("that is not plain XML: {cause}.").format(cause=error)) from error


def _small_text(upload: Upload, most_bytes: int = MAX_BYTES) -> str:
    if _WEB_PAGE.match(upload.start):
        cause = _(
            "it is a saved web page. From a spreadsheet, save CSV or xlsx. From TourPlay, save the reply "
            "that the page loads, which the browser's developer tools list under Network."
        )
        raise upload.refusal("web_page", cause)
    if _HAR.match(upload.start):
        cause = _(
            "it is a HAR file, which can hold your sign-in, so do not share it. In the browser's developer "
            "tools, copy the Response of each request that you need, and save it as a .json file."
        )
        raise upload.refusal("har_file", cause)
    if len(upload.content) > most_bytes:
        raise too_large(upload.name, most_bytes)
    return upload.text
