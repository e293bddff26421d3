"""Forwarded headers count only from a proxy that the host has named."""

from collections.abc import Iterable, Sequence
from ipaddress import IPv4Network, IPv6Network, ip_address
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.middleware.proxy_fix import ProxyFix

Network = IPv4Network | IPv6Network


def trusting(proxies: Sequence[Network], app: WSGIApplication) -> WSGIApplication:
    behind_proxy = ProxyFix(app, x_for=1, x_proto=1, x_host=1)

    def dispatch(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        try:
            peer = ip_address(environ.get("REMOTE_ADDR", ""))
        except ValueError:
            return app(environ, start_response)
        peer = getattr(peer, "ipv4_mapped", None) or peer
        return (behind_proxy if any(peer in each for each in proxies) else app)(
            environ, start_response
        )

    return dispatch
