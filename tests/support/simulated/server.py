"""One table in the real ledger, with a clock of its own and no HTTP. Nothing else writes to it."""

from contextlib import contextmanager
from datetime import UTC, datetime

import msgspec
from sqlalchemy import select

from scorekeeper.clock import milliseconds
from scorekeeper.db.session import begin_writing, db
from scorekeeper.ledger.actions import games, questions, roster, saves, table_settings
from scorekeeper.ledger.changes import begin_change
from scorekeeper.ledger.models import Game, Stamp
from scorekeeper.rules.scoring.saves import Delivery
from scorekeeper.web.presenters.board import BoardView
from tests.support.notation import rules


class Server:
    now = datetime(2026, 3, 2, 9, tzinfo=UTC)

    def open_table(self, names):
        db.session.remove()
        begin_writing()
        self.table = table_settings.create(names[0], "UTC", rules(ending="when-told"))
        players = [roster.enrol(self.table, name) for name in names]
        self.ids = {player.name: player.id for player in players}
        games.start(begin_change(self.table, self.stamp("host")), players)
        db.session.commit()
        self._frame = None, None

    def stamp(self, device):
        return Stamp(device, device, self.now)

    @contextmanager
    def changing(self):
        """As a form does."""
        change = begin_change(self.table, self.stamp("host"))
        yield change
        questions.review(change)
        db.session.commit()

    def receive(self, device, batch):
        aged = [save | {"waited_ms": milliseconds(self.now) - save["madeAt"]} for save in batch]
        request = {"game": batch[0]["game"], "hand": batch[0]["hand"], "changes": aged}
        receipt = saves.receive(self.table, msgspec.convert(request, Delivery), self.stamp(device))
        db.session.commit()
        return receipt

    def frame(self):
        if self._frame[0] != self.table.revision:
            view = BoardView.of(self.table.board[0])
            drawn = msgspec.json.encode({"state": view.state(), "record": view.record})
            self._frame = self.table.revision, msgspec.Raw(drawn)
        return self._frame[1]

    def games(self):
        """Oldest first."""
        own = select(Game).where(self.table.owns_game()).order_by(Game.opened_at)
        return db.session.scalars(own).all()
