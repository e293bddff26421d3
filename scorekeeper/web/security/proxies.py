"""Forwarded headers count only from a proxy that the host has named, or from the tunnel."""

from collections.abc import Iterable, Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import request
from werkzeug.middleware.proxy_fix import ProxyFix

Network = IPv4Network | IPv6Network
_TUNNELLED = "scorekeeper.tunnelled"


def trusting(
    proxies: Sequence[Network], tunnel_port: int | None, app: WSGIApplication
) -> WSGIApplication:
    behind_proxy = ProxyFix(app, x_for=1, x_proto=1, x_host=1)

    def dispatch(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # The tunnel's address is this computer's own, so it is known by the port that it came to.
        environ[_TUNNELLED] = is_tunnel = environ.get("SERVER_PORT") == str(tunnel_port)
        if is_tunnel:
            environ["HTTP_X_FORWARDED_PROTO"] = "https"
        peer = peer_of(environ)
        is_named = peer and any(peer in each for each in proxies)
        return (behind_proxy if is_tunnel or is_named else app)(environ, start_response)

    return dispatch


def came_by_tunnel() -> bool:
    return bool(request.environ.get(_TUNNELLED))


def peer_of(environ: WSGIEnvironment) -> IPv4Address | IPv6Address | None:
    try:
        peer = ip_address(environ.get("REMOTE_ADDR", ""))
    except ValueError:
        return None
    return getattr(peer, "ipv4_mapped", None) or peer
