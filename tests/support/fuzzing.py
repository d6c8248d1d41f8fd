"""schemathesis against the API, in this process, as the commissioner of the access tests' league.

Its cases get the ids of the access tables' requests, so that they get past 404, and their bodies too, with
generated fields on top. Each is rolled back, and no worker runs, so nothing is ever sent out.
"""

import random
import re
from collections import Counter, defaultdict
from contextlib import contextmanager
from urllib.parse import parse_qsl, quote, urlsplit

import schemathesis
from django.core import signals
from django.core.handlers.wsgi import WSGIHandler
from django.db import close_old_connections, connection
from django.urls import resolve
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis.errors import Unsatisfiable
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.errors import FailureGroup
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.support import schema
from tests.support.access.expectations import expectations
from tests.support.access.walker import rolled_back

CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]
#: A generated field of this name may be given these names of the scene.
REAL = {
    **dict.fromkeys(["team", "teams", "opponent", "by", "home", "away", "podium"], ("ants", "bees", "spare")),
    **dict.fromkeys(["coach", "member"], ("ants_coach", "bees_coach")),
    **dict.fromkeys(["stage", "stages"], ("stage", "cup", "groups")),
    "match": ("scheduled", "final", "live"),
    "season": ("season", "finished"),
    "competition": ("competition",),
    "player": ("ant", "cat", "gnat"),
    "league": ("league",),
}


class Fuzzer:
    def __init__(self, walker, seed):
        self.names, self.seed = walker.scene.names, seed
        self.headers = {"Authorization": f"Bearer {walker.tokens[walker.scene.club.boss]}"}
        self.api = schemathesis.openapi.from_dict(schema.published())
        self.api.app = WSGIHandler()
        self.statuses, self.faults, self.reached = Counter(), {}, set()
        self.rows = defaultdict(list)
        for row in expectations("site", "api"):
            if row.is_api and not any(name.startswith("foreign") for name in row.names):
                self.rows[row.method, schema.template_of(urlsplit(row.url(self.names)).path)].append(row)

    def operations(self, pattern=""):
        every = (result.ok() for result in self.api.get_all_operations())
        return [each for each in every if re.search(pattern, each.label)]

    def run(self, operation, examples):
        """Send so many cases that fit the schema, and so many that do not."""
        dice = random.Random(f"{self.seed} {operation.label}")
        for mode in GenerationMode:
            cases = []

            @seed(self.seed)
            @settings(
                max_examples=examples,
                phases=[Phase.generate],
                database=None,
                deadline=None,
                derandomize=False,
                suppress_health_check=list(HealthCheck),
            )
            @given(operation.as_strategy(generation_mode=mode))
            def collect(case):
                cases.append(case)  # noqa: B023

            try:
                collect()
            except (Unsatisfiable, schemathesis.core.control.SkipTest):
                # It takes no input that could be wrong.
                continue
            for case in cases:
                self._make_real(case, dice)
                self._send(case)

    def _make_real(self, case, dice):
        row = dice.choice(self.rows[case.method.upper(), case.path])
        url = urlsplit(row.url(self.names))
        for name, value in resolve(url.path).kwargs.items():
            if dice.random() < 0.95:
                case.path_parameters["id" if name == "pk" else name] = value
        case.query = self._mixed(dict(parse_qsl(url.query)), case.query or {}, dice)
        if isinstance(case.body, dict) and case.media_type == "application/json":
            case.body = self._mixed(row.data(self.names), case.body, dice)
            if isinstance(address := case.body.get("url"), str) and "channels" in case.path:
                case.body["url"] = f"https://hooks.invalid/{quote(address, errors='replace')}"
        case.headers = {
            name: value
            for name, value in (case.headers or {}).items()
            if name != "Authorization" and dice.random() < 0.1
        }
        case.cookies = {}

    def _mixed(self, good, generated, dice):
        generated = self._with_real_ids(generated, dice)
        if dice.random() < 0.3:
            return good | generated
        return good | dict(dice.sample(list(generated.items()), min(len(generated), dice.randint(1, 2))))

    def _with_real_ids(self, value, dice, field=None):
        if isinstance(value, dict):
            return {key: self._with_real_ids(each, dice, key) for key, each in value.items()}
        if isinstance(value, list):
            return [self._with_real_ids(each, dice, field) for each in value]
        return self.names[dice.choice(REAL[field])] if field in REAL and dice.random() < 0.8 else value

    def _send(self, case):
        label = case.operation.label
        with rolled_back(), _connection_kept():
            response = case.call(headers=self.headers)
            if response.status_code < 300 and case.method.upper() != "GET":
                # The commit that never comes would have checked these.
                connection.check_constraints()
        self.statuses[response.status_code] += 1
        if response.status_code < 300:
            self.reached.add(label)
        try:
            case.validate_response(response, checks=CHECKS)
        except FailureGroup as group:
            for failure in group.exceptions:
                sent = f"{case.path_parameters} {case.query!r} {case.headers} {case.body!r}"
                self.faults.setdefault(
                    (label, failure.title), f"{failure.message[:400]}\n  sent {sent[:600]}"
                )


@contextmanager
def _connection_kept():
    """Keep the connection open. Django would close it around a request, and the transaction with it."""
    ends = (signals.request_started, signals.request_finished)
    for signal in ends:
        signal.disconnect(close_old_connections)
    try:
        yield
    finally:
        for signal in ends:
            signal.connect(close_old_connections)
