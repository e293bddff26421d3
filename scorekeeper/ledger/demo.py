"""A table with a past: generated games, entered through the same verbs as real ones."""

import random
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta

from scorekeeper import clock
from scorekeeper.db.session import begin_writing, db
from scorekeeper.ledger import events
from scorekeeper.ledger.actions import games, hands, roster, table_settings
from scorekeeper.ledger.changes import Change, begin_change
from scorekeeper.ledger.models import Game, Player, Stamp, Table
from scorekeeper.rules.house.house_rules import HouseRules
from scorekeeper.rules.house.preset import DEFAULT_PRESET, preset_rules
from scorekeeper.rules.scoring.records import WENT_OUT, Kind, PlayerId, Result

NAMES = ("Ann", "Ben", "Cy", "Dee", "Eli", "Fay")
WEEKS = 6
HAND_TAKES = timedelta(minutes=7)


def play_some_weeks(seed: int = 2002) -> Table:
    """Weekday lunches up to yesterday, and a game under way now."""
    chance = random.Random(seed)
    begin_writing()
    table = table_settings.create(NAMES[0], "UTC", preset_rules(DEFAULT_PRESET))
    table.name, table.missed_hand_chosen = "Lunchroom", True
    players = [roster.enrol(table, name) for name in NAMES]
    for noon in _past_lunches():
        came = chance.sample(players, chance.randint(4, len(players)))
        game = _play(table, came, noon, chance.randint(4, 8), chance)
        games.finish(_change(table, noon + timedelta(hours=1)), game)
    _play(table, players, clock.now() - 4 * HAND_TAKES, 3, chance)
    db.session.commit()
    return table


def deal(
    players: Sequence[PlayerId], rules: HouseRules, chance: random.Random
) -> dict[PlayerId, Result]:
    """How a hand might end: one player out, and a few cards left with each of the others."""
    stock = [card.id for card in rules.in_play.values() for _ in range(card.copies or 1)]
    chance.shuffle(stock)
    results = {
        player: Result(Kind.CARDS, tuple(stock.pop() for _ in range(chance.randint(1, 5))))
        for player in players
    }
    return results | {chance.choice(players): WENT_OUT}


def _past_lunches() -> Iterator[datetime]:
    noon = clock.now().replace(hour=12, minute=0, second=0, microsecond=0)
    days = (noon - timedelta(days=ago) for ago in range(WEEKS * 7, 0, -1))
    return (day for day in days if day.weekday() < 5)


def _play(
    table: Table, players: Sequence[Player], start: datetime, count: int, chance: random.Random
) -> Game:
    [game] = games.start(_change(table, start), players)
    game.lot = chance.choice(players).id
    for number in range(1, count + 1):
        change = _change(table, start + number * HAND_TAKES)
        hand = hands.existing_or_next(game, number, change.stamp.at)
        for player, result in deal(game.present, game.rules, chance).items():
            hands.set_result(change, hand, player, result)
        change.report(events.HandEntered(number), undoable=False)
    return game


def _change(table: Table, at: datetime) -> Change:
    return begin_change(table, Stamp(None, "demo", at))
