"""A stand-in for the `tailscale` command, whose funnel is a TLS proxy on loopback.

It says what Tailscale's documentation and bug reports show. It has not been compared with the
real command.
"""

import json
import os
import shlex
import signal
import sys
from pathlib import Path

LOGIN_LINK = "https://login.tailscale.test/a/123"
ENABLE_LINK = "https://login.tailscale.test/f/funnel?node=123"


class StandIn:
    """`mood` is "willing", "logged out", "stopped", "not enabled" or "denied"."""

    def __init__(self, folder, port, mood="willing"):
        self.folder, self.url = folder, f"https://table.test:{port}"
        (folder / "bin").mkdir()
        command = shlex.join([sys.executable, "-m", __name__, str(folder), str(port), mood])
        script = folder / "bin" / "tailscale"
        root = shlex.quote(str(Path(__file__).parents[2]))
        script.write_text(f'#!/bin/sh\ncd {root} && exec {command} "$@"\n')
        script.chmod(0o755)
        self.env = {"PATH": str(folder / "bin")}  # and no other, which might hold the real one

    @property
    def pid(self):
        """Of its funnel, if one was ever asked for."""
        file = self.folder / "funnel.pid"
        return int(file.read_text()) if file.exists() else None

    @property
    def is_running(self):
        try:
            return bool(self.pid) and os.kill(self.pid, 0) is None
        except ProcessLookupError:
            return False


def status(port, mood):
    if mood == "stopped":
        sys.exit("failed to connect to local tailscaled; it doesn't appear to be running")
    state = {"BackendState": "Running", "Self": {"DNSName": f"table.test:{port}."}}
    if mood == "logged out":
        state = {"BackendState": "NeedsLogin", "AuthURL": LOGIN_LINK, "Self": {"DNSName": ""}}
    print(json.dumps(state))


def funnel(folder, port, mood, target):
    (folder / "funnel.pid").write_text(str(os.getpid()))
    if mood == "denied":
        sys.exit("Access denied: serve config denied\n\nUse 'sudo tailscale set --operator=$USER'")
    if mood == "not enabled":
        print(f"Funnel is not enabled on your tailnet.\nTo enable, visit:\n\n  {ENABLE_LINK}")
        sys.stdout.flush()
        signal.pause()

    from types import SimpleNamespace

    from tests.support.proxy import proxying

    tls = (folder / "cert.pem", folder / "key.pem")
    with proxying(SimpleNamespace(port=target), port, tls):
        print(f"Available on the internet:\n\nhttps://table.test:{port}/", flush=True)
        signal.pause()


if __name__ == "__main__":
    folder, port, mood, *arguments = sys.argv[1:]
    match arguments:
        case ["status", "--json"]:
            status(port, mood)
        case ["funnel", target]:
            funnel(Path(folder), int(port), mood, int(target))
        case _:
            sys.exit(f"unknown arguments: {arguments}")
