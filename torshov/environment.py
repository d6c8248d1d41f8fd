"""Where a site keeps its data, and the secret key that it makes for itself."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
#: Installed from a wheel, the templates and static files sit inside the package.
IS_CHECKOUT = not (PACKAGE / "templates").is_dir()
ASSETS = PACKAGE.parent if IS_CHECKOUT else PACKAGE


def data_dir() -> Path:
    default = ASSETS / "data" if IS_CHECKOUT else Path.home() / ".torshov"
    folder = Path(os.environ.get("TORSHOV_DATA_DIR") or default).expanduser().resolve()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def secret_key(folder: Path) -> str:
    path = folder / "secret_key"
    if not path.exists():
        # Linking a finished file into place lets processes that start together agree on one key.
        descriptor, draft = tempfile.mkstemp(dir=folder)
        with os.fdopen(descriptor, "w") as file:
            file.write(secrets.token_urlsafe(50))
        with suppress(FileExistsError):
            os.link(draft, path)
        Path(draft).unlink()
    return path.read_text().strip()
