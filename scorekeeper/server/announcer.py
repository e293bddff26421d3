"""Tells the terminal where phones should go, and warns when that changes."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace

import click

from scorekeeper.web import addresses, qr
from scorekeeper.web.settings import Settings


@dataclass
class Announcer:
    settings: Settings
    port: int
    scheme: str = "http"
    path: str = ""
    _current: str | None = None

    def greet(self) -> None:
        host = self.settings.host
        everywhere = addresses.is_every_interface(host)
        local = addresses.origin(self.scheme, "localhost" if everywhere else host, self.port)
        click.echo(f"Scorekeeper is at {local}{self.path}")
        if everywhere:
            click.echo("It listens on all network interfaces, so that phones can reach it.")
        click.echo(f"Data: {self.settings.data}")
        origins = self._origins()
        if origins.likely:
            self._show(origins)
        elif self.settings.in_container:
            click.echo(
                "A container can't tell where phones reach it. Set SCOREKEEPER_PUBLIC_URL, or "
                "open it by the address that phones will use, and Invite passes that on."
            )
        else:
            hint = "Connect it to the Wi-Fi." if everywhere else "Leave out --host to let them."
            click.echo(f"Phones can't reach this computer. {hint}")
            _list_others(origins.unlikely)
            _print_qr(local + self.path)
        if self.settings.tunnel_port:
            makers = "needs your password" if self.settings.new_table_password else "is refused"
            _warn(
                "That address is public: anyone on the internet can open it. Joining a table "
                f"needs its code, and making one there {makers}. Make yours at {local}."
            )
        click.echo("Ctrl-C stops it.")

    def stop_sharing(self, last_words: str) -> None:
        _warn(
            f"Tailscale has stopped, and so has {self._current}. The local address goes on. To "
            f"share again, restart Scorekeeper. Tailscale last said:\n{last_words}"
        )
        self.settings, self._current = replace(self.settings, public_url=None), None
        self.look_again()

    def look_again(self) -> None:
        origins = self._origins()
        if origins.likely and origins.likely[0] != self._current:
            self._show(origins)
        elif not origins.likely and self._current:
            _warn(f"This computer has left the network. Phones can't reach {self._current}.")
            self._current = None

    def _origins(self) -> addresses.Origins:
        if self.settings.public_url:
            return addresses.Origins([self.settings.public_url])
        return addresses.reachable(self.settings, self.port, self.scheme)

    def _show(self, origins: addresses.Origins) -> None:
        self._current, *others = *origins.likely, *origins.unlikely
        click.echo(f"On phones: {self._current}{self.path}")
        _print_qr(self._current + self.path)
        _list_others(others)
        if self.settings.tunnel_port and self.settings.public_url:
            return  # it adds to the local address, whose codes still work
        if moved_from := addresses.remember(self.settings.data, self._current):
            _warn(
                f"The address has changed from {moved_from}. Printed QR codes and phones that "
                "are already open have stopped working: scan the new code under Invite."
            )


def _list_others(origins: Sequence[str]) -> None:
    if origins:
        click.echo(f"Other addresses to try: {', '.join(origins)}")


def _warn(message: str) -> None:
    click.secho(f"Warning: {message}", fg="yellow", bold=True)


def _print_qr(link: str) -> None:
    picture = qr.blocks(link)
    try:
        picture.encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return  # this terminal has no block characters; the address is printed above
    for line in picture.splitlines():
        click.secho(line, fg="bright_white", bg="black")
