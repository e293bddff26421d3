"""Tells the terminal where phones should go, and warns when that changes."""

import sys
from dataclasses import dataclass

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
        if origins := self._origins():
            self._show(origins)
        else:
            hint = "Connect it to the Wi-Fi." if everywhere else "Leave out --host to let them."
            click.echo(f"Phones can't reach this computer. {hint}")
            _print_qr(local + self.path)
        click.echo("Ctrl-C stops it.")

    def look_again(self) -> None:
        origins = self._origins()
        if origins and origins[0] != self._current:
            self._show(origins)
        elif not origins and self._current:
            _warn(f"This computer has left the network. Phones can't reach {self._current}.")
            self._current = None

    def _origins(self) -> list[str]:
        server = self.settings
        if server.public_url:
            return [server.public_url]
        return addresses.reachable(server.host, self.port, self.scheme, server.data)

    def _show(self, origins: list[str]) -> None:
        self._current, *others = origins
        click.echo(f"On phones: {self._current}{self.path}")
        _print_qr(self._current + self.path)
        if others:
            click.echo(f"If that doesn't open, try: {', '.join(others)}")
        if moved_from := addresses.remember(self.settings.data, self._current):
            _warn(
                f"The address has changed from {moved_from}. Printed QR codes and phones that "
                "are already open have stopped working: scan the new code under Invite."
            )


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
