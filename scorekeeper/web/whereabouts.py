"""The address to put in a link or a QR code, judged from the request and the settings."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from flask import request, url_for

from scorekeeper.ledger.codes import Role
from scorekeeper.web import addresses
from scorekeeper.web.access import visit
from scorekeeper.web.settings import settings


@dataclass(frozen=True)
class Whereabouts:
    """Where phones should look for this server."""

    origin: str
    others: tuple[str, ...] = ()
    reachable: bool = True
    moved_from: str | None = None

    def link(self, role: Role) -> str:
        return self.origin + url_for("home.open_link", code=visit().table.code(role))


def whereabouts() -> Whereabouts:
    server = settings()
    if server.public_url:
        return Whereabouts(server.public_url)

    here = urlsplit(request.host_url)
    port = here.port or (443 if request.is_secure else 80)
    origins = addresses.reachable(server.host, port, request.scheme, server.data)
    own = request.host_url.rstrip("/")
    if not addresses.is_this_machine_only(here.hostname or ""):
        origins.insert(0, own)  # it brought this device here
    if not origins:
        return Whereabouts(own, reachable=False)

    asked_for = request.args.get("at")
    chosen = asked_for if asked_for in origins and asked_for else origins[0]
    known = addresses.recall(server.data)
    return Whereabouts(
        chosen,
        others=tuple(dict.fromkeys(each for each in origins if each != chosen)),
        moved_from=known.moved_from if known and known.moved_lately else None,
    )
