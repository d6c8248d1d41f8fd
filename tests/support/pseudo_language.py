"""A language for tests. It is English in brackets, so what was never translated stands out."""

import re
from contextlib import contextmanager
from unittest import mock

from django.utils import translation

CODE = "xx"
_MARKED = re.compile(r"⟦[^⟦⟧]*⟧")


def marked(text):
    return f"⟦{text}⟧" if text else text


def _marked_plural(singular, plural, count):
    return marked(singular if count == 1 else plural)


@contextmanager
def pseudo_language():
    """It stands where Django's catalogues would, and `rulebook` translates through Django."""
    with mock.patch.multiple(
        translation._trans,
        gettext=marked,
        ngettext=_marked_plural,
        pgettext=lambda context, text: marked(text),
        get_language=lambda: CODE,
    ):
        yield


def unmarked(text):
    """What is left when every translated sentence is taken out, with the sentences inside it."""
    while _MARKED.search(text):
        text = _MARKED.sub("\n", text)
    return text
