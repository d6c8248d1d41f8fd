"""A league on a running stack: played over HTTP, and watched and held up through the database."""

import json
from contextlib import closing, contextmanager
from functools import partialmethod
from http.client import HTTPConnection

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from tests.support.club import GATE, PASSWORD, score
from tests.support.programs import eventually

RESULTS = b"date,home,away,home_td,away_td\n2024-03-31,Drizzle,Sleet,2,0\n"


class Web:
    """Acts as the commissioner's client of one web process."""

    def __init__(self, service):
        self.service, self.headers = service, {}

    def fetch(self, method, path, body=None, headers=None):
        with closing(HTTPConnection("127.0.0.1", self.service.port, timeout=120)) as connection:
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            response.body = response.read()
            return response

    def send(self, method, path, /, headers=None, **data):
        headers = {"Content-Type": "application/json", **self.headers, **(headers or {})}
        return self.fetch(method, f"/api/v1/{path}/", json.dumps(data) if data else None, headers)

    def ok(self, method, path, /, **data):
        response = self.send(method, path, **data)
        assert response.status < 300, response.body
        return json.loads(response.body)

    get = partialmethod(ok, "GET")
    post = partialmethod(ok, "POST")

    def upload(self, slug, name, content):
        """Upload a file, and return the address of the import, which is not started."""
        body = encode_multipart(BOUNDARY, {"league": slug, "files": [SimpleUploadedFile(name, content)]})
        response = self.fetch(
            "POST", "/api/v1/imports/", body, {"Content-Type": MULTIPART_CONTENT, **self.headers}
        )
        assert response.status == 201, response.body
        return f"imports/{json.loads(response.body)['id']}"


class HostedLeague:
    """Each match is a 1-0 between two teams that have not played, so that its outcome is plain to see."""

    def __init__(self, stack, matches):
        self.stack, self.webs, self.confirmed = stack, [Web(each) for each in stack.webs], []
        #: These are the leagues that an upload is for.
        self.others = []
        web = self.webs[0]
        token = web.post("accounts", username="commissioner", password=PASSWORD)["token"]
        for each in self.webs:
            each.headers["Authorization"] = f"Bearer {token}"
        self.slug = web.post("leagues", name="Stormy League", ruleset="bb2025")["slug"]
        web.ok("PATCH", f"leagues/{self.slug}/ruleset", rating={"mechanic": "elo"})
        teams = [self._team(self.webs[number % 2], f"Gale {number}") for number in range(2 * matches)]
        self.season = f"seasons/{web.post('seasons', league=self.slug, name='One', teams=teams)['id']}"
        web.post(f"{self.season}/draw", seed=1)
        fixtures = web.get(f"{self.season}/fixtures")["results"]
        self.fixtures = [f"matches/{each['id']}" for each in fixtures if each["round"] == 1]

    def _team(self, web, name):
        coach = web.post("members", league=self.slug, name=f"Coach of {name}")["id"]
        roster = {"race": "Human", "players": [{"position": "Human Lineman"}] * 11}
        return web.post("teams", league=self.slug, name=name, coach=coach, existing=True, **roster)["id"]

    def file_report(self, web):
        match, mvp = self.fixtures.pop(), {"mvps": [{"player": 11}]}
        web.post(f"{match}/report", conditions=GATE, events=score(1, 0), home=mvp, away=mvp)
        return match

    def confirm(self, web, match, **options):
        web.post(f"{match}/confirm", **options)
        self.confirmed.append(match)

    def upload_results(self, web):
        """Upload one match, for a new league, so that the import's lock holds up nothing else."""
        self.others.append(
            web.post("leagues", name=f"Old League {len(self.others)}", ruleset="bb2025")["slug"]
        )
        return web.upload(self.others[-1], "results.csv", RESULTS)

    def rows(self, query, *values):
        return self.stack.postgres.connection.execute(query, values or None).fetchall()

    def books(self):
        """Return every row of the leagues, teams, matches and statistics."""
        tables = self.rows(
            "SELECT tablename FROM pg_tables WHERE tablename ~ '^(leagues|teams|matches|stats)_'"
        )
        return {table: self.rows(f"SELECT t::text FROM {table} t ORDER BY 1") for (table,) in tables}

    @contextmanager
    def holding(self, *tables):
        """Lock the tables, so that whoever comes to write to one stands still in the middle of their
        transaction.
        """
        with closing(self.stack.postgres.connect()) as connection:
            connection.execute(f"BEGIN; LOCK TABLE {', '.join(tables)} IN SHARE MODE")
            yield

    def wait_until_held(self, table, count=1):
        query = "SELECT pid FROM pg_locks WHERE NOT granted AND relation = %s::regclass"
        eventually(lambda: len(self.rows(query, table)) >= count)
