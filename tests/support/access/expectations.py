"""Who may do what, as the manual has it. The tables beside this file have a line for each request:

    METHOD  address  who  [status]  [!status]  [writes]  [{body}]

`$name` is one of `Scene.names`, and `api/` is `/api/v1/`. Those who may must succeed. With a status, they may
also get that, since the request passes the permission check and then breaks a rule. The others must get 401,
403, 404, the sign-in page or an empty list, or else the status after the `!`. `writes` marks a GET that
stores something. `FORM` is a GET, and a POST of the page's own form with the body on top. `OPEN` is a GET of
a page whose forms are not ours.
"""

import json
import re
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from string import Template
from urllib.parse import urlsplit

import yaml
from django.urls import URLResolver, get_resolver, resolve

#: The stranger runs another league. They are the site's admin too, which must give no rights in this one.
OUTSIDERS = ("visitor", "stranger")
PEOPLE = ("boss", "owner", "opponent", "bystander", *OUTSIDERS)
WHO = {
    "anyone": set(PEOPLE),
    "users": set(PEOPLE) - {"visitor"},
    "members": {"boss", "owner", "opponent", "bystander"},
    "coaches": {"boss", "owner", "opponent"},
    "owner": {"boss", "owner"},
    "opponent": {"boss", "opponent"},
    "boss": {"boss"},
    "self": {"owner"},
    "admin": {"stranger"},
    "nobody": set(),
}
LINE = re.compile(r"([A-Z]+) +(\S+) +([a-z]+)(?: +(\d{3}))?(?: +!(\d{3}))?( +writes)?(?: +(\{.*\}))?")


@dataclass(frozen=True)
class Expectation:
    kind: str
    method: str
    address: str
    who: str
    status: int
    refusal: int
    writes: bool
    body: str

    def __str__(self):
        return f"{self.method} {self.address} {self.body}".strip()

    @property
    def is_api(self):
        return self.address.startswith("api/")

    @cached_property
    def names(self):
        return Template(self.address + self.body).get_identifiers()

    def url(self, names):
        return Template(re.sub("^api/", "/api/v1/", self.address)).substitute(names)

    def data(self, names):
        quoted = {name: json.dumps(names[name], ensure_ascii=False) for name in self.names}
        return yaml.load(Template(self.body or "{}").substitute(quoted), yaml.CSafeLoader)


def expectations(*tables):
    for table in tables:
        for line in Path(__file__).with_name(f"{table}.txt").read_text().splitlines():
            if line and not line.startswith("#"):
                kind, address, who, status, refusal, writes, body = LINE.fullmatch(line).groups("")
                statuses = int(status or 0), int(refusal or 0)
                row = Expectation(kind, kind, address, who, *statuses, bool(writes), body)
                if kind in ("FORM", "OPEN"):
                    yield replace(row, method="GET", status=0, body="")
                if kind != "OPEN":
                    yield replace(row, method="POST") if kind == "FORM" else row


def route_of(url):
    return resolve(urlsplit(url).path).route


def routes(patterns=None, prefix=""):
    """Yield each route with its methods. A page does not declare them, so it has none."""
    for each in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + str(each.pattern).removeprefix("^" if prefix else "")
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, route)
        else:
            yield route, {method.upper() for method in getattr(each.callback, "actions", ())} - {"HEAD"}
