"""The options that commands share."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from scorekeeper.web.settings import EVERY_INTERFACE

Function = TypeVar("Function", bound=Callable[..., Any])
DEFAULT_PORT = 8000


class _Setting(click.Option):
    """An option that SCOREKEEPER_* can also set, but never over the command line."""

    def resolve_envvar_value(self, ctx: click.Context) -> str | None:
        given_earlier = self.name in (ctx.default_map or {})
        return None if given_earlier else super().resolve_envvar_value(ctx)


def setting(flag: str, **details: Any) -> Callable[[Function], Function]:
    variable = "SCOREKEEPER_" + flag.removeprefix("--").replace("-", "_").upper()
    return click.option(flag, cls=_Setting, envvar=variable, show_envvar=True, **details)


def together(*options: Callable[[Any], Any]) -> Callable[[Function], Function]:
    def apply(function: Function) -> Function:
        for option in reversed(options):
            function = option(function)
        return function

    return apply


storage_options = together(
    setting("--data", metavar="DIR", help="Folder for the database, secret key and backups."),
    setting("--database", metavar="URL", help="A database to use instead of the folder's own."),
)
address_options = together(
    setting("--host", default=EVERY_INTERFACE, show_default=True, help="Address to listen on."),
    setting("--port", default=DEFAULT_PORT, show_default=True, type=click.IntRange(0, 65535)),
    setting("--public-url", metavar="URL", help="The address for QR codes to hold."),
)
serving_options = together(
    address_options,
    setting("--share", is_flag=True, help="Give it a public address, by Tailscale Funnel."),
    setting("--tls-cert", metavar="FILE", help="Serve HTTPS with this certificate chain (PEM)."),
    setting("--tls-key", metavar="FILE", help="The certificate's private key (PEM)."),
    setting(
        "--trusted-proxy", metavar="ADDRESSES", help="Whose forwarded headers count, by commas."
    ),
    setting(
        "--tables-per-hour", metavar="N", help="From one address; 0 for no limit.  [default: 100]"
    ),
    setting(
        "--new-table-password", metavar="TEXT", help="Closes the making of tables to strangers."
    ),
)
