"""Which address a phone should be given, found without sending a packet."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from ipaddress import IPv4Address, ip_address
from pathlib import Path
from urllib.parse import urlsplit

import ifaddr
import msgspec
from flask import request, url_for

from scorekeeper import clock
from scorekeeper.ledger.codes import Role
from scorekeeper.web.security.access import visit
from scorekeeper.web.settings import settings

WARN_OF_A_MOVE_FOR = timedelta(days=7)
_VIRTUAL = re.compile(
    r"^(br-|bridge|cni|lxc|lxd|podman|tap|tun|utun|veth|virbr|wg|zt)"
    r"|docker|hyper-v|tailscale|vbox|virtualbox|vmnet|vmware|vpn|wireguard|wsl|zerotier",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|^en0$|wi-?fi|wireless", re.IGNORECASE)


@dataclass(frozen=True)
class Remembered:
    """The address that codes were last printed with, and the one before it."""

    origin: str
    moved_from: str | None = None
    moved_at: datetime | None = None

    @property
    def moved_lately(self) -> bool:
        return self.moved_at is not None and clock.now() - self.moved_at < WARN_OF_A_MOVE_FOR


@dataclass(frozen=True)
class InviteAddress:
    """Where phones should look for this server."""

    origin: str
    others: tuple[str, ...] = ()
    reachable: bool = True
    moved_from: str | None = None

    def link(self, role: Role) -> str:
        return self.origin + url_for("home.open_link", code=visit().table.code(role))


def invite_address() -> InviteAddress:
    """For a link or a QR code, judged from the request and the settings."""
    server = settings()
    if server.public_url:
        return InviteAddress(server.public_url)

    here = urlsplit(request.host_url)
    port = here.port or (443 if request.is_secure else 80)
    origins = reachable(server.host, port, request.scheme, server.data)
    own = request.host_url.rstrip("/")
    if not is_this_machine_only(here.hostname or ""):
        origins.insert(0, own)  # it brought this device here
    if not origins:
        return InviteAddress(own, reachable=False)

    asked_for = request.args.get("at")
    chosen = asked_for if asked_for in origins and asked_for else origins[0]
    known = recall(server.data)
    return InviteAddress(
        chosen,
        others=tuple(dict.fromkeys(each for each in origins if each != chosen)),
        moved_from=known.moved_from if known and known.moved_lately else None,
    )


def reachable(host: str, port: int, scheme: str, data: Path) -> list[str]:
    """Where phones can reach a server bound to `host`, likeliest first. There may be nowhere."""
    if is_this_machine_only(host) and not is_every_interface(host):
        return []
    hosts = _network_addresses() if is_every_interface(host) else [host]
    origins = [origin(scheme, each, port) for each in hosts]
    # While the address on the printed codes still works, it stays the one to give.
    known = recall(data)
    return sorted(origins, key=lambda each: known is None or each != known.origin)


def origin(scheme: str, host: str, port: int) -> str:
    host = f"[{host}]" if ":" in host else host
    usual = port == (443 if scheme == "https" else 80)
    return f"{scheme}://{host}" if usual else f"{scheme}://{host}:{port}"


def is_every_interface(host: str) -> bool:
    return host in ("0.0.0.0", "::", "")


def is_this_machine_only(host: str) -> bool:
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def recall(data: Path) -> Remembered | None:
    try:
        return msgspec.json.decode((data / "address.json").read_bytes(), type=Remembered)
    except (OSError, msgspec.MsgspecError):
        return None


def remember(data: Path, current: str) -> str | None:
    """Notes the address in use. Returns the one it replaces, if it has changed."""
    known = recall(data)
    if known and known.origin == current:
        return None
    moved = Remembered(current, known.origin, clock.now()) if known else Remembered(current)
    with suppress(OSError):  # a warning is not worth stopping play for
        (data / "address.json").write_bytes(msgspec.json.encode(moved))
    return moved.moved_from


def _network_addresses() -> list[str]:
    ranked = [
        (_unlikeliness(adapter.nice_name, address), str(address))
        for adapter in ifaddr.get_adapters()
        for address in (IPv4Address(each.ip) for each in adapter.ips if each.is_IPv4)
        if not (address.is_loopback or address.is_link_local or address.is_unspecified)
    ]
    return list(dict.fromkeys(address for _, address in sorted(ranked)))


def _unlikeliness(adapter: str, address: IPv4Address) -> tuple[bool, ...]:
    return (
        bool(_VIRTUAL.search(adapter)),
        not address.is_private,
        not _WIRELESS.search(adapter),
        not str(address).startswith("192.168."),
        not str(address).startswith("10."),
    )
