"""Phones with no browser. Their scripts run in Node, and their saves go straight to the ledger."""

import subprocess
from contextlib import contextmanager
from pathlib import Path

import msgspec

from scorekeeper.clock import milliseconds


@contextmanager
def running_scripts():
    command = ["node", Path(__file__).with_name("phone.js")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as node:

        def ask(**request):
            node.stdin.write(msgspec.json.encode(request) + b"\n")
            node.stdin.flush()
            return msgspec.json.decode(node.stdout.readline())

        yield ask
        node.stdin.close()


class Phone:
    def __init__(self, name, server, scripts, chance):
        self.name, self.server, self.scripts, self.chance = name, server, scripts, chance
        self.link, self.asleep, self.outbox, self.started = "good", False, [], {}
        self.frame, self.kept = server.frame(), []

    @property
    def is_in_touch(self):
        return self.link != "offline" and not self.asleep

    def sync(self):
        """A patchy link loses some answers, so that saves go twice, and misses some frames."""
        while self.is_in_touch and self.outbox:
            batch = self.outbox[: self.scripts(saves=self.outbox)]
            receipt = self.server.receive(self.name, batch)
            if not self._fails():
                if receipt.game and batch[0].get("action", {}).get("kind") == "start":
                    self.started[f"new-{batch[0]['id']}"] = receipt.game
                self.kept += batch * (receipt.status != "saved")
                del self.outbox[: len(batch)]
                self.frame = self.server.frame()
        if self.is_in_touch and not self._fails():
            self.frame = self.server.frame()

    def look(self, **about):
        """What its board makes of a tap, or of a hand."""
        saves = [s | {"game": self.started.get(s["game"], s["game"])} for s in self.outbox]
        kept = [s for s in self.kept if milliseconds(self.server.now) - s["madeAt"] < 60_000]
        return self.scripts(frame=self.frame, saves=saves, kept=kept, device=self.name, **about)

    def save(self, hand, results=None, action=None):
        """`hand` is as `look` gave it. Returns the save's id."""
        entries = [
            {"player": player, "result": result, "replaces": hand["results"].get(str(player))}
            for player, result in (results or {}).items()
        ]
        made = {"id": f"{self.chance.getrandbits(64):016x}", "entries": entries}
        made |= {"action": action} if action else {}
        self.outbox.append(hand["facts"] | made | {"madeAt": milliseconds(self.server.now)})
        self.sync()
        return made["id"]

    def _fails(self):
        return self.link == "patchy" and self.chance.random() < 0.3
