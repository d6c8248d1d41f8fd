import json

import pytest

from torshov.cli import main


@pytest.fixture
def run(capsys, tmp_path):
    """Run a file command on a path, or on the given text or bytes, and return its JSON."""

    def run_command(command, source, *options):
        if isinstance(source, str | bytes):
            path = tmp_path / "input"
            path.write_bytes(source.encode() if isinstance(source, str) else source)
            source = path
        main([command, str(source), "--json", *options])
        return json.loads(capsys.readouterr().out)

    return run_command
