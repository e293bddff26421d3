"""Tables with a varied past, made through the app from a seed."""

from tests.support.device import Device

NAMES = ["Ann", "Ben", "=Cy+1", 'Zoë "Z"', "Total"]
POINTS = {"0": 0, "4": 4, "9": 9, "skip": 20, "draw2": 20, "wild": 50, "draw4": 50}


def any_hand(names, chance):
    def left_with():
        cards = " ".join(chance.choices(list(POINTS), k=chance.randint(1, 3)))
        return chance.choices([cards, chance.randint(0, 120), "sat-out"], [6, 2, 1])[0]

    return {name: left_with() for name in names} | {chance.choice(names): "out"}


def play_days(app, clock, chance, days):
    """Returns the host, and each game as (day, method, the hands that count)."""
    host = Device(app).start(", ".join(NAMES))
    host.end()
    games = []
    for _ in range(days):
        clock.advance(days=chance.choice([0, 1, 1, 3, 20]), minutes=1)
        method = chance.choice(["own-cards", "own-cards", "winner-collects"])
        host.do("rules", method=method, going_out=-25 if method == "own-cards" else 0)
        names = chance.sample(NAMES, chance.randint(2, len(NAMES)))
        host.do(f"games/{host.board.id}/next", player=[host.player(name) for name in names])
        game, hands = host.board.id, []
        for number in range(1, chance.randint(2, 5)):
            hand = any_hand(names, chance)
            fate = chance.choices(["counts", "void", "unfinished"], [8, 1, 1])[0]
            if fate == "unfinished":
                hand = {name: each for name, each in hand.items() if each == "out"}
            host.enter(number, game, **hand)
            if fate == "void":
                host.do(f"games/{game}/hands/{number}/void")
            elif fate == "counts":
                hands.append(hand)
        host.do(f"games/{game}/end", anyway="yes")
        games.append((clock.now().date(), method, hands))
    return host, games
