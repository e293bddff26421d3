"""Forwarded headers count only from a proxy that the host has named."""

from collections.abc import Iterable, Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.middleware.proxy_fix import ProxyFix

Network = IPv4Network | IPv6Network


def trusting(proxies: Sequence[Network], app: WSGIApplication) -> WSGIApplication:
    behind_proxy = ProxyFix(app, x_for=1, x_proto=1, x_host=1)

    def dispatch(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        peer = peer_of(environ)
        is_named = peer and any(peer in each for each in proxies)
        return (behind_proxy if is_named else app)(environ, start_response)

    return dispatch


def peer_of(environ: WSGIEnvironment) -> IPv4Address | IPv6Address | None:
    try:
        peer = ip_address(environ.get("REMOTE_ADDR", ""))
    except ValueError:
        return None
    return getattr(peer, "ipv4_mapped", None) or peer
