"""Games from a seed, under any rules, with all that can happen at a table."""

from dataclasses import replace

from scorekeeper.rules.house import incompatible_toggles
from scorekeeper.rules.house.preset import PRESETS
from scorekeeper.rules.house.toggles import TOGGLES, with_value
from scorekeeper.rules.scoring.first_player import dealer
from scorekeeper.rules.scoring.records import (
    SAT_OUT,
    WENT_OUT,
    Adjustment,
    AdjustmentKind,
    GameRecord,
    HandRecord,
    Kind,
    Result,
    SeatRecord,
    Team,
)
from scorekeeper.rules.scoring.scoring import score

NAMES = dict(enumerate(["Ann", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus"], 1))


def any_rules(chance):
    """Every toggle varies, so one that a scorer reads and the phone is not sent shows up."""
    rules = chance.choice(list(PRESETS.values())).rules
    for toggle in TOGGLES.values():
        if toggle.key != "deck":  # the preset has chosen that, with its cards
            rules = with_value(rules, toggle.key, _any_value(toggle, chance))
    return incompatible_toggles.reconciled(rules)


def _any_value(toggle, chance):
    if not toggle.range:
        return chance.choice(list(toggle.choices) or [False, True])
    lowest, highest = toggle.range
    small = chance.choice([-25, 0, 1, 2, 3, 5, 60, 150, 500])  # so that games reach their goals
    return min(max(small, lowest), highest)


def any_game(chance):
    players = chance.sample(list(NAMES), chance.randint(2, 6))
    has_teams = len(players) > 2 and chance.random() < 0.3
    seats = tuple(
        SeatRecord(player, NAMES[player], list(Team)[seat % 2] if has_teams else None)
        for seat, player in enumerate(players)
    )
    game = GameRecord(any_rules(chance), seats, (), chance.choice(players), chance.random() < 0.1)
    for _ in range(chance.choice([0, 1, 2, 3, 5, 8])):
        game = _with_a_hand(_between_hands(game, chance), chance)
    game = _between_hands(game, chance)
    if chance.random() < 0.2 and game.open_hand is None:
        named = {chance.choice(["named_first", "named_dealer"]): chance.choice(players)}
        game = replace(game, hands=(*game.hands, HandRecord(len(game.hands) + 1, (), {}, **named)))
    return game


def _between_hands(game, chance):
    """People leave and come back, and get bonuses and fines."""
    seats = tuple(replace(s, away=not s.away) if chance.random() < 0.07 else s for s in game.seats)
    adjustments = game.adjustments
    if chance.random() < 0.15:
        player, kind = chance.choice(seats).player, chance.choice(list(AdjustmentKind))
        adjustments += (Adjustment(player, kind, chance.choice([1, 20, 100]), len(game.hands), ""),)
    return replace(game, seats=seats, adjustments=adjustments)


def _with_a_hand(game, chance):
    dealt, number, rules = score(game).still_in, len(game.hands) + 1, game.rules
    if len(dealt) < 2:
        return game
    side = chance.choice(rules.sides or [None])
    cards = [card.id for card in rules.in_play.values() if card.is_on(side)]

    def count():
        tapped = Result(Kind.CARDS, tuple(chance.choices(cards, k=chance.randint(1, 3))))
        return chance.choice([tapped, Result(Kind.POINTS, points=chance.choice([0, 5, 20, 21]))])

    way = chance.choices(["apart", "pile", "as written"], [6, 0 if rules.lowest_wins else 3, 1])[0]
    loser = {
        "apart": count,
        "pile": lambda: Result(Kind.IN_PILE),
        "as written": lambda: Result(Kind.POINTS, points=chance.randint(-9, 40), as_written=True),
    }[way]
    mishaps = [SAT_OUT, Result(Kind.KNOCKED_OUT)] if rules.knocks_out else [SAT_OUT]
    results = {p: chance.choice(mishaps) if chance.random() < 0.12 else loser() for p in dealt}
    winner = chance.choice(dealt)
    results[winner] = {
        "apart": WENT_OUT,
        "pile": replace(count(), kind=Kind.OUT),
        "as written": replace(loser(), kind=chance.choice([Kind.OUT, Kind.POINTS])),
    }[way]
    if chance.random() < 0.07:
        del results[chance.choice([player for player in dealt if player != winner])]
    is_void = chance.random() < 0.07
    hand = HandRecord(number, dealt, results, is_void, side, dealer(game, number, dealt))
    return replace(game, hands=(*game.hands, hand))
