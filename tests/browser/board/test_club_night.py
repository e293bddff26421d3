import random
from collections import defaultdict
from fractions import Fraction

from playwright.sync_api import expect

NAMES = [
    f"{first} {last}"
    for last in ("Lee", "Roy", "Kim")
    for first in ["Ann", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal"]
]


class Night:
    """Plays hands through plain requests, and keeps its own count with a pencil."""

    def __init__(self, host):
        self.host, self.chance, self.games = host, random.Random(16), defaultdict(list)

    def play(self, *lengths):
        for board, length in zip(self.host.boards(), lengths, strict=True):
            names = [board.state["names"][str(player)] for player in board.state["seated"]]
            for number in range(board.hand, board.hand + length):
                hand = {name: self.chance.randint(0, 120) for name in names}
                hand[self.chance.choice(names)] = "out"
                self.host.enter(number, board.id, **hand)
                self.note(board.id, hand)

    def note(self, game, hand):
        self.games[game].append(
            {name: -25 if each == "out" else each for name, each in hand.items()}
        )

    def recount(self):
        """Each name's place; "–" for anyone who played half or less of their games' hands."""
        scores, offered = defaultdict(list), defaultdict(int)
        for hands in self.games.values():
            for name in {name for hand in hands for name in hand}:
                own = [hand[name] for hand in hands if name in hand]
                scores[name] += own
                offered[name] += len(hands)
        regulars = {name for name, own in scores.items() if 2 * len(own) > offered[name]}
        rate = {name: Fraction(sum(own), len(own)) for name, own in scores.items()}
        return {
            name: str(1 + sum(rate[other] < rate[name] for other in regulars))
            if name in regulars
            else "–"
            for name in sorted(rate, key=lambda name: (name not in regulars, rate[name]))
        }

    def winners(self, game):
        hands = self.games[game]
        totals = {name: sum(hand[name] for hand in hands) for name in hands[0]}
        return [name for name in totals if totals[name] == min(totals.values())]


def shows_the_recount(screen, night, most=25):
    rows = screen.page.get_by_role("table", name="Overall standings").locator("tbody tr")
    expected = dict(list(night.recount().items())[:most])
    expect(rows.locator(".place")).to_have_text(list(expected.values()))
    shown = zip(rows.locator("bdi").all_text_contents(), expected.values(), strict=True)
    assert dict(shown) == expected


def test_a_club_night(host, server, new_phone, join, clock):
    night = Night(host.start(", ".join(NAMES), arrangement="side-by-side"))
    organiser, player = join(), join("Hal Kim")
    tv = new_phone(viewport={"width": 1280, "height": 720}, is_mobile=False)
    tv.page.goto(f"{server.url}/j/{host.code('watch')}")
    expect(player.button("Game 4")).to_have_attribute("aria-pressed", "true")
    night.play(3, 4, 2, 5)
    clock.advance(minutes=30)

    late = new_phone()
    late.page.goto(f"{server.url}/j/{host.code()}")
    late.page.get_by_label("Your name").fill("Zed")
    late.tap("Add me")
    for answer in ("Just deal Zed in", "This hand"):
        late.choose(answer)
    expect(late.button("My cards")).to_be_visible()
    night.play(1, 0, 0, 0)
    organiser.tap("Overall")
    assert night.recount()["Zed"] == "–"
    shows_the_recount(organiser, night)

    organiser.tap("Next round")
    organiser.sees("Same seats")
    organiser.tap("By standing")
    organiser.tap("More games")
    organiser.sees("Game 5")
    organiser.tap("Start the round")
    order = list(night.recount())
    own_game = f"Game {order.index('Hal Kim') // 5 + 1}"
    expect(player.button("Game 5")).to_be_visible()
    expect(player.button(own_game)).to_have_attribute("aria-pressed", "true")
    assert [set(board.totals) for board in host.boards()] == [
        set(order[n : n + 5]) for n in range(0, 25, 5)
    ]
    night.play(2, 1, 3, 2, 1)
    shows_the_recount(organiser, night)
    shows_the_recount(tv, night, most=24)

    finalists = {name for board in host.boards() for name in night.winners(board.id)}
    organiser.tap("Next round")
    organiser.sees("Same seats")
    organiser.tap("Final of the winners")
    organiser.tap("Start the final")
    organiser.sees("A new round started, of 1 game")
    organiser.tap("Final")
    final = host.board
    assert set(final.totals) == finalists
    hand = dict.fromkeys(final.totals, "7") | {next(iter(final.totals)): "out"}
    organiser.enter(**hand)
    watcher = new_phone().join(f"{server.url}/j/{host.code()}", min({*NAMES} - finalists))
    watcher.sees("went out")
    expect(watcher.page.locator("#own button:visible")).to_have_count(0)

    organiser.tap("Overall", "End all games")
    organiser.sees("Keep playing")
    organiser.tap("End them all")
    champion = next(iter(final.totals))
    organiser.sees(f"{champion} wins overall")
    tv.sees(f"{champion} wins overall")
    organiser.follow("History")
    organiser.press(organiser.page.get_by_role("link", name=f"{champion} won overall"))
    organiser.sees(f"{champion} wins overall")


def test_a_phone_with_no_name_stays_with_its_group_on_every_page(host, join):
    host.start("Ann, Ben, Cy, Dee, Eli, Fay, Gus", arrangement="side-by-side")
    phone = join()
    phone.enter(Ann="out", Ben="1", Cy="2", Dee="3")
    phone.tap("End the day", "Play again")
    phone.sees("3 earlier today")
    expect(phone.button("Game 1")).to_have_attribute("aria-pressed", "true")
    phone.tap("Game 2")
    phone.follow("Rules")
    phone.follow("Settle it")
    expect(phone.page.locator("main")).to_contain_text("Gus")
    phone.follow("Hands")
    expect(phone.page.get_by_role("link", name="Game 2")).to_have_attribute("aria-current", "page")


def test_the_day_after_games_side_by_side_a_phone_opens_on_todays_game(host, join, clock):
    host.start("Ann, Ben, Cy, Dee, Eli, Fay, Gus", arrangement="side-by-side")
    gus = join("Gus")
    gus.tap("Game 2")
    clock.advance(days=1)
    host.start_next("Ann Ben Cy Dee")
    gus.page.reload()
    expect(gus.button("Game 1")).to_have_attribute("aria-pressed", "true")
    expect(gus.button("Deal me in")).to_be_visible()


def test_a_watcher_changes_game_and_no_message_moves_the_rooms_buttons(
    host, server, new_phone, join
):
    Night(host.start(", ".join(NAMES[:12]), arrangement="side-by-side")).play(1, 1)
    watcher = new_phone()
    watcher.page.goto(f"{server.url}/j/{host.code('watch')}")
    watcher.page.goto(f"{server.url}/t/{host.slug}/")
    watcher.tap("Game 2")
    expect(watcher.row("Dee Roy")).to_be_visible()
    watcher.tap("Overall")

    organiser = join()
    organiser.tap("Overall")
    before = organiser.button("Next round").bounding_box()
    organiser.tap("End all games", "End them all")
    expect(organiser.button("Undo")).to_be_visible()
    assert organiser.button("Next round").bounding_box()["y"] == before["y"]
    expect(watcher.button("Copy the result")).to_be_visible()
