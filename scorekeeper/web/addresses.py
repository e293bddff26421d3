"""Which address a phone should be given, found without sending a packet."""

import re
from collections.abc import Sequence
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
from scorekeeper.web.settings import Settings, settings

WARN_OF_A_MOVE_FOR = timedelta(days=7)
_VIRTUAL = re.compile(
    r"^(br-|bridge|cali|cni|flannel|ipsec|lxc|lxd|podman|ppp|tap|tun|utun|veth|virbr|wg|zt)"
    r"|docker|hamachi|hyper-v|nordlynx|tailscale|tunnel|vbox|virtual|vmnet|vmware|vpn|wireguard"
    r"|wsl|zerotier",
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
        return self.moved_at is not None and abs(clock.now() - self.moved_at) < WARN_OF_A_MOVE_FOR


@dataclass(frozen=True)
class Origins:
    """Each list has its likeliest first."""

    likely: Sequence[str]
    unlikely: Sequence[str] = ()  # virtual adapters': listed, but never the default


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
    found = reachable(server, port, request.scheme)
    own = request.host_url.rstrip("/")
    brought_here = [] if is_this_machine_only(here.hostname or "") else [own]
    likely = next(iter([*brought_here, *found.likely]), None)
    origins = list(dict.fromkeys([*brought_here, *found.likely, *found.unlikely]))
    asked_for = request.args.get("at")
    chosen = asked_for if asked_for in origins else likely
    known = recall(server.data)
    return InviteAddress(
        # With the Wi-Fi down for a moment, the code stays as it was.
        chosen or (known.origin if known and found.unlikely else own),
        others=tuple(each for each in origins if each != chosen),
        reachable=bool(chosen),
        moved_from=known.moved_from if known and known.moved_lately else None,
    )


def reachable(server: Settings, port: int, scheme: str) -> Origins:
    """Where phones can reach this server. There may be nowhere."""
    if not is_every_interface(server.host):
        return Origins(
            [] if is_this_machine_only(server.host) else [origin(scheme, server.host, port)]
        )
    if server.in_container:
        return Origins([])  # its own addresses mean nothing outside it
    real, virtual = ([origin(scheme, each, port) for each in kind] for kind in _network_addresses())
    # While the address on the printed codes still works, it stays the one to give.
    known = recall(server.data)
    for origins in (real, virtual):
        origins.sort(key=lambda each: known is None or each != known.origin)
    only_ever_virtual = not real and (known is None or known.origin in virtual)
    return Origins(virtual) if only_ever_virtual else Origins(real, virtual)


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


def _network_addresses() -> tuple[list[str], list[str]]:
    """Those of real adapters, and those of Docker, a VPN or the like. Likeliest first."""
    found = {
        address: adapter.nice_name
        for adapter in ifaddr.get_adapters()
        for address in (IPv4Address(each.ip) for each in adapter.ips if each.is_IPv4)
        if not (address.is_loopback or address.is_link_local or address.is_unspecified)
    }
    ranked = sorted(found, key=lambda address: (_unlikeliness(found[address], address), address))
    virtual = [address for address in ranked if _VIRTUAL.search(found[address])]
    return [str(each) for each in ranked if each not in virtual], [str(each) for each in virtual]


def _unlikeliness(adapter: str, address: IPv4Address) -> tuple[bool, ...]:
    return (
        not address.is_private,
        not _WIRELESS.search(adapter),
        not str(address).startswith("192.168."),
        not str(address).startswith("10."),
    )
