"""A client for the API that fails loudly."""

from functools import partialmethod

from django.apps import apps
from rest_framework.test import APIClient

BOOKS = ("leagues", "teams", "matches", "competitions", "ratings", "stats")


def everything_stored():
    models = [model for app in BOOKS for model in apps.get_app_config(app).get_models()]
    return {model.__name__: list(model.objects.order_by("pk").values()) for model in models}


class Api:
    def __init__(self, user=None, token=None):
        self.user, self.client = user, APIClient()
        if user:
            self.client.force_authenticate(user)
        if token:
            self.client.credentials(HTTP_AUTHORIZATION=f"Bearer {token}")

    def send(self, method, path, /, headers=None, **data):
        return getattr(self.client, method)(f"/api/v1/{path}/", data, headers=headers)

    def ok(self, method, path, /, **data):
        response = self.send(method, path, **data)
        assert response.status_code < 300, response.content
        return response.json() if response.content else None

    get = partialmethod(ok, "get")
    post = partialmethod(ok, "post")
    put = partialmethod(ok, "put")
    patch = partialmethod(ok, "patch")
    delete = partialmethod(ok, "delete")

    def all(self, path, /, **filters):
        return self.get(path, page_size=200, **filters)["results"]

    def refused(self, code, method, path, /, **data):
        """Check that the request gets this error, in the one format, and leaves every row as it was."""
        before = everything_stored()
        response = self.send(method, path, **data)
        assert 400 <= response.status_code < 500, response.content
        error = response.json()["errors"][0]
        assert error["code"] == code, error
        assert set(error) == {"code", "field", "message"}, error
        assert everything_stored() == before
        return {**error, "status": response.status_code}
