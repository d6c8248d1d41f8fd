"""The API's published schema, and whether a request and its reply keep to it."""

import json
import re
from functools import cache

from django.test import Client
from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match


@cache
def published():
    return Client().get("/api/v1/schema/?format=json").json()


@cache
def template_of(path):
    fitting = [each for each in published()["paths"] if re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", each), path)]
    # `/teams/check-draft/` fits `/teams/{id}/` too.
    return min(fitting, key=lambda each: each.count("{"), default=None)


def _operation(method, path):
    return published()["paths"][template_of(path)][method.lower()] if template_of(path) else None


def _faults(schema, data):
    validator = Draft202012Validator({**schema, "components": published()["components"]})
    error = best_match(validator.iter_errors(data))
    return [f"{error.json_path}: {error.message[-200:]}"] if error else []


def request_faults(method, path, data):
    content = (_operation(method, path) or {}).get("requestBody", {}).get("content", {})
    if not data or "multipart/form-data" in content:
        return []
    return _faults(content["application/json"]["schema"], data) if content else ["the body is not declared"]


def reply_faults(method, path, response, content):
    if (operation := _operation(method, path)) is None:
        return []
    status, responses = str(response.status_code), operation["responses"]
    if (declared := responses.get(status) or responses.get(f"{status[0]}XX")) is None:
        return [f"status {status} is not declared"]
    kind = response.get("Content-Type", "").partition(";")[0]
    if not content:
        return ["the declared body is missing"] if "content" in declared else []
    if kind not in declared.get("content", {}):
        return [f"{kind} is not declared"]
    if kind != "application/json":
        return []
    return _faults(declared["content"][kind]["schema"], json.loads(content))
