"""Imports through the API, with the worker's part done on the spot."""

from pathlib import Path

from django.core.files.uploadedfile import SimpleUploadedFile

from import_export.jobs import worker


def send_files(api, *files, **fields):
    """Upload files. Each file is a path, or a name with its text or bytes."""
    pairs = [(each.name, each.read_bytes()) if isinstance(each, Path) else each for each in files]
    sent = [
        SimpleUploadedFile(name, data.encode() if isinstance(data, str) else data) for name, data in pairs
    ]
    return api.client.post("/api/v1/imports/", {"files": sent, **fields}, format="multipart")


def previewed(api, *files, answers=None, **fields):
    """Upload files, and give each answer once its question has come up."""
    response = send_files(api, *files, **fields)
    assert response.status_code == 201, response.content
    made, waiting = response.json(), dict(answers or {})
    while waiting:
        asked = {each["key"] for each in made["preview"]["questions"]} & waiting.keys()
        assert asked, (waiting, made["preview"])
        made = api.patch(f"imports/{made['id']}", answers={key: waiting.pop(key) for key in asked})
    return made


def imported(api, *files, **fields):
    """Run an import, and return it finished. Its `league` is a slug."""
    path = f"imports/{previewed(api, *files, **fields)['id']}"
    worker.carry_out(api.post(f"{path}/start")["id"])
    done = api.get(path)
    assert done["state"] == "done", done["error"]
    return done


def refusal(api, *files, **fields):
    response = send_files(api, *files, **fields)
    assert response.status_code == 400, response.content
    return response.json()["errors"][0]
