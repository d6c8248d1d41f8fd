"""Which addresses a league may have the server call.

Anyone can start a league, so without this anyone could use the server to reach its own network.
"""

import socket
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import SplitResult, urlsplit

from django.conf import settings
from django.utils.translation import gettext as _

from rulebook.errors import RuleError

Address = IPv4Address | IPv6Address
_NAT64 = ip_network("64:ff9b::/96")
_GLOBAL_UNICAST = ip_network("2000::/3")


def is_allowed(address: Address) -> bool:
    if isinstance(address, IPv6Address) and (inner := _carried_in(address)):
        return is_allowed(inner)
    if any(address in network for network in settings.WEBHOOK_NETWORKS):
        return True
    return (
        address.is_global
        and not address.is_multicast
        and (address.version == 4 or address in _GLOBAL_UNICAST)
    )


def _carried_in(address: IPv6Address) -> IPv4Address | None:
    if address in _NAT64:
        return IPv4Address(address.packed[-4:])
    return address.ipv4_mapped or address.sixtofour


def refusal() -> RuleError:
    """Return the error for an address on a private network."""
    message = _("That address is on a private network, which only this site's admin can allow.")
    return RuleError("private_address", message, "url")


def parsed(url: str) -> SplitResult:
    """Parse and check a URL.

    This asks no name server, so a name is checked only when something is sent to it.
    """
    fault = RuleError("bad_address", _("Give a whole address that starts with https:// or http://."), "url")
    try:
        parts = urlsplit(url)
        is_whole = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        (parts.hostname or "").encode("idna")
    except ValueError:
        raise fault from None
    if not is_whole or parts.username is not None or not all("!" <= letter <= "~" for letter in url):
        raise fault
    try:
        address = ip_address("127.0.0.1" if parts.hostname == "localhost" else parts.hostname or "")
    except ValueError:
        return parts
    if not is_allowed(address):
        raise refusal()
    return parts


def resolve(host: str, port: int) -> list[str]:
    """Return the host's addresses, if all are allowed.

    The caller connects to one of these and not to the name, which could lead elsewhere a second time.
    """
    found = [str(each[4][0]) for each in socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)]
    if not all(is_allowed(ip_address(address)) for address in found):
        raise refusal()
    return found
