"""Tables and sheets of a given size, from a seed."""

import random
import secrets
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from flask import Flask

from scorekeeper import clock
from scorekeeper.db.session import begin_writing, db
from scorekeeper.ledger.actions import games, hands, roster, rounds, table_settings
from scorekeeper.ledger.changes import Change, begin_change
from scorekeeper.ledger.codes import Role
from scorekeeper.ledger.demo import NAMES, deal
from scorekeeper.ledger.models import Game, Stamp
from scorekeeper.ledger.transfer import sheet_import
from scorekeeper.ledger.transfer.import_plan import plan
from scorekeeper.rules.house.preset import preset_rules
from scorekeeper.sheets.reader import read_sheet
from scorekeeper.web.security import cookies

RULES = preset_rules("hanford")
HANDS_A_DAY = 6


@dataclass
class Seated:
    """A game under way, and the next entry to make at it."""

    slug: str
    code: str
    cookie: str
    game: int
    players: list[int]
    hand: int
    entered: int = 0

    def next_entry(self) -> dict[str, Any]:
        """Each player's in turn, as a phone sends it. The first of them goes out."""
        later_hands, seat = divmod(self.entered, len(self.players))
        hand = self.hand + later_hands
        self.entered += 1
        # Hands that were all alike would open a question.
        cards = random.Random(self.entered).choices(list(RULES.in_play), k=3)
        result = {"kind": "cards", "cards": cards} if seat else {"kind": "out"}
        change = {
            "id": secrets.token_hex(8),
            "seen": hand if seat else hand - 1,
            "entries": [{"player": self.players[seat], "result": result}],
        }
        return {"game": self.game, "hand": hand, "changes": [change]}


def sheet_of(hand_count: int) -> bytes:
    """Six hands a day, in cards, up to yesterday."""
    chance, lines = random.Random(hand_count), [",".join(["Date", *NAMES])]
    for hand in range(hand_count):
        day = clock.now().date() - timedelta(days=1 + (hand_count - 1 - hand) // HANDS_A_DAY)
        results = deal(range(len(NAMES)), RULES, chance).values()
        lines.append(",".join([str(day), *(" ".join(each.cards) or "out" for each in results)]))
    return "\n".join(lines).encode()


def seat_a_table(app: Flask, *, hands_today: int = 0, history: int = 0) -> Seated:
    chance, stamp = (
        random.Random(hands_today),
        Stamp(None, "bench", clock.now() - timedelta(minutes=5)),
    )
    with app.app_context():
        begin_writing()
        table = table_settings.create(NAMES[0], "UTC", RULES)
        change = begin_change(table, stamp)
        [game] = games.start(change, [roster.enrol(table, name) for name in NAMES])
        seated = _play(change, game, hands_today, chance)
        db.session.commit()
        if history:
            past = plan(table, read_sheet(sheet_of(history), RULES), {})
            sheet_import.import_sheet(table, past, stamp)
            db.session.commit()
    return seated


def seat_a_room(app: Flask, size: int) -> list[Seated]:
    """Games side by side, five hands into their second round."""
    chance = random.Random(size)
    with app.app_context():
        begin_writing()
        table = table_settings.create(NAMES[0], "UTC", RULES)
        change = begin_change(table, Stamp(None, "bench", clock.now() - timedelta(minutes=5)))
        names = (f"{chance.choice(NAMES)} {secrets.token_hex(3)}" for _ in range(size))
        players = [roster.enrol(table, name) for name in names]
        for game in games.start(change, players, games.Arrangement.SIDE_BY_SIDE):
            _play(change, game, 5, chance)
        rounds.start(change, dict(enumerate(games.split_evenly(players, RULES.player_cap), 1)))
        seated = [_play(change, game, 5, chance) for game in table.board]
        change.undoable = False  # no real change holds a whole evening
        db.session.commit()
    return seated


def _play(change: Change, game: Game, count: int, chance: random.Random) -> Seated:
    table = change.table
    for number in range(1, count + 1):
        hand = hands.existing_or_next(game, number, change.stamp.at)
        for player, result in deal(game.present, RULES, chance).items():
            hands.set_result(change, hand, player, result)
    cookie = f"table-{table.slug}=join.{cookies.seal(table, Role.JOIN)}.0; device=0123456789ab"
    return Seated(table.slug, table.join_code, cookie, game.id, game.present, count + 1)
