"""Sends an expectation's request as one person, and takes back whatever it did."""

import re
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property

from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection, transaction
from django.http import HttpResponse
from django.test import Client

from accounts.services import create_token
from tests.support.club import browser_of
from tests.support.forms import Forms

#: Sessions, throttling and a token's last use are no one's data.
WRITE = re.compile(
    r'(INSERT|UPDATE|DELETE) (?!(INTO |FROM )?"(django_session|shared_cache)")(?!\S+ SET "last_used_at")'
)
#: These parts differ between any two replies.
NOISE = re.compile(rb'name="csrfmiddlewaretoken" value="\w+"|\d{4}-\d\d-\d\dT[\d:.]+')


@contextmanager
def rolled_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


@dataclass
class Reply:
    response: HttpResponse
    content: bytes
    wrote: bool

    @property
    def status(self):
        return self.response.status_code

    @property
    def asks_to_sign_in(self):
        return self.status == 401 or self.response.get("Location", "").startswith("/accounts/login/")

    @property
    def is_hidden(self):
        return self.status == 404 or self.asks_to_sign_in

    @property
    def is_empty_list(self):
        return self.content.startswith(b'{"count":0,')

    @cached_property
    def forms(self):
        is_page = self.response.get("Content-Type", "").startswith("text/html")
        return Forms(self.content.decode()).forms if is_page else []

    @property
    def looks(self):
        return self.status, self.response.get("Location"), NOISE.sub(b"", self.content)

    def __str__(self):
        errors = re.findall(rb'class="(?:errorlist|error)[^>]*>(.{0,200})', self.content)
        return f"{self.status} {self.response.get('Location') or errors or self.content[:200]}"


class Walker:
    def __init__(self, scene):
        self.scene = scene
        # A client loads the middleware afresh, so one serves for everyone.
        self.client = Client(raise_request_exception=False)
        people = {scene.club.boss, scene.stranger, *(each for cast in scene.casts.values() for each in cast)}
        self.sessions = {each: browser_of(each).cookies["sessionid"].value for each in people}
        self.tokens = {each: create_token(each.user, "Walk")[1] for each in people}
        #: This is what each page's form holds, for a commissioner.
        self.filled_in = {}

    def send(self, row, person=None, token=None):
        url, data = row.url(self.scene.names), row.data(self.scene.names)
        self.client.cookies.clear()
        options = {}
        if row.is_api and (token := token or self.tokens.get(person)):
            options["headers"] = {"Authorization": f"Bearer {token}"}
        elif person:
            self.client.cookies["sessionid"] = self.sessions[person]
        if "files" in data:
            data["files"] = SimpleUploadedFile("results.csv", data["files"].encode())
        elif row.is_api and row.method != "GET":
            options["content_type"] = "application/json"
        elif row.kind == "FORM" and row.method == "POST":
            data = self._form_at(row, url) | data
        writes = []

        def note_writes(execute, sql, *arguments):
            if WRITE.match(sql):
                writes.append(sql)
            elif sql.startswith("ROLLBACK TO"):
                del writes[marks[sql.split()[-1]] :]
            elif sql.startswith("SAVEPOINT"):
                marks[sql.split()[-1]] = len(writes)
            return execute(sql, *arguments)

        marks = {}
        with rolled_back(), connection.execute_wrapper(note_writes):
            response = getattr(self.client, row.method.lower())(url, data, **options)
            reply = Reply(response, response.getvalue(), bool(writes))
        if row.kind == "FORM" and row.method == "GET" and reply.status == 200:
            self.filled_in.setdefault(url, reply.forms)
        return reply

    def _form_at(self, row, url):
        own = [form for form in self.filled_in.get(url, []) if form["action"] in (None, url)]
        values = max((form["values"] for form in own), key=len, default={})
        # The commissioner was shown more fields than a coach is.
        return {name: value for name, value in values.items() if name != "shown"}
