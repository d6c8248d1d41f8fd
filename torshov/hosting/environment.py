"""What a site takes from its environment. A faulty variable is refused by its name."""

import os
import secrets
import tempfile
from collections.abc import Collection
from contextlib import suppress
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

PACKAGE = Path(__file__).resolve().parents[1]
#: Installed from a wheel, the templates, the static files and the manual sit inside the package.
IS_CHECKOUT = not (PACKAGE / "templates").is_dir()
ASSETS = PACKAGE.parent if IS_CHECKOUT else PACKAGE


def data_dir() -> Path:
    default = ASSETS / "data" if IS_CHECKOUT else Path.home() / ".torshov"
    folder = Path(os.environ.get("TORSHOV_DATA_DIR") or default).expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise faulty("TORSHOV_DATA_DIR", f"a folder that can be made ({folder}: {error.strerror})") from None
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


def text(name: str, default: str = "") -> str:
    """Return a variable's value. An empty one counts as unset, since that is how Compose passes those on."""
    return os.environ.get(name, "").strip() or default


def faulty(name: str, wanted: str) -> ImproperlyConfigured:
    """Return the error for a faulty variable. It leaves the value out, which may hold a password."""
    return ImproperlyConfigured(f"{name} must be {wanted}")


def whole_number(name: str, default: int, least: int = 0, most: int = 1_000_000) -> int:
    given = text(name, str(default))
    if not given.isdecimal() or not least <= int(given) <= most:
        raise faulty(name, f"a whole number from {least} to {most}")
    return int(given)


def one_of(name: str, default: str, options: Collection[str], wanted: str) -> str:
    known = {option.casefold(): option for option in options}
    if (given := text(name, default).casefold()) not in known:
        raise faulty(name, wanted)
    return known[given]


def address(name: str, schemes: Collection[str], example: str) -> str:
    """Return a variable that holds a URL, and refuse a malformed one."""
    try:
        parts = urlsplit(given := text(name))
        is_sound = not given or (parts.scheme.partition("+")[0] in schemes and parts.port != 0)
    except ValueError:
        is_sound = False
    if not is_sound:
        raise faulty(name, f"like {example}, with any signs in a password percent-encoded")
    return given


def site_url() -> str:
    parts = urlsplit(given := text("TORSHOV_SITE_URL").rstrip("/"))
    if given and (parts.scheme not in ("http", "https") or not parts.hostname or parts.path):
        raise faulty("TORSHOV_SITE_URL", "like https://league.example.org, with no path")
    return given


def networks(name: str) -> list[IPv4Network | IPv6Network]:
    """Return a variable that lists IP addresses or networks."""
    try:
        return [ip_network(each.strip(), strict=False) for each in text(name).split(",") if each.strip()]
    except ValueError:
        raise faulty(name, "like 10.0.0.5,192.168.1.0/24") from None
