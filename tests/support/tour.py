"""Walks a phone through every screen, stopping at each."""

from playwright.sync_api import expect

from tests.support.phone import go_offline

SHORT = ["Ann", "Ben", "Cy", "Dee", "Eli", "Fay"]
EVERYDAY = ["Sebastian", "Katharina", "Maximilian", "Alexandra", "Christoph", "Inês"]
LONG = [
    "Maximiliana Wolfeschlegelsteinhausenberg",
    "W" * 40,
    "مريم عبد الرحمن",
    "李雷 🐉",
    "Mary Jo van der Berg",
    "Fay",
]


def tour(phone, host, wifi, names):
    """Yields each screen's name while the phone is showing it."""
    ann, ben, cy, dee, eli, fay = names
    page, table = phone.page, None

    def visit(path):
        page.goto(f"{table}{path}")

    page.goto(wifi.url)
    phone.tap("Start")
    phone.sees("at least two names")
    page.get_by_role("textbox", name=phone.saying("Players")).fill(", ".join(names))
    expect(page.locator(".understood .mark")).to_have_count(6)
    yield "home"
    page.get_by_role("textbox", name=phone.saying("Players")).fill(", ".join([*names, "Gus"]))
    expect(page.locator(".understood .mark")).to_have_count(7)
    phone.tap("Start")
    phone.sees("Two teams")
    yield "seven-players"
    page.get_by_role("button", name=phone.saying("Two teams")).click()
    phone.sees("Team A")
    yield "teams"
    phone.tap("Score hand 1")
    yield "who-went-out"
    page.goto(page.url + "tv")
    yield "tv-teams"

    host.start(", ".join(names))
    table = f"{wifi.url}/t/{host.slug}/"
    sheet = f"Lunch\nDate,{ann},{ben},{cy},Notes\n2026-02-26,-25,177,3,close\n,21,-25,100\n"
    sheet += "2026-02-27,18,20,-25\nTotal,14,1,78"
    host.import_sheet(sheet)
    page.goto(f"{wifi.url}/j/{host.code('host')}")
    yield "who"
    phone.tap(ben)
    hand = {
        ann: "out",
        ben: "7 skip wild",
        cy: "0 3",
        dee: "draw2 draw2 9 draw4",
        eli: "5",
        fay: 20,
    }
    for winner in (eli, cy, ann):
        host.enter(**hand | {ann: "4 reverse", winner: "out"})
    phone.sees("hand 4")
    yield "board"
    phone.tap("Invite")
    page.get_by_text(phone.saying("Phones can't connect?")).click()
    yield "invite"
    phone.tap("Close", "No card to start?")
    phone.sees("Who starts instead?")
    yield "name-first"
    phone.tap("Close", "My cards")
    phone.tap("Draw Two", "Draw Two", "9", "Wild Draw Four")
    yield "keypad-two-keys"
    phone.tap("Type total", "7", "+", "+", "New hand")
    yield "keypad-typing"
    phone.tap("Delete", "Delete", "7", "Save")
    host.enter(**{ann: "out", fay: "sat-out"})
    phone.sees("went out.")
    yield "hand-coming-in"
    phone.tap("End the day")
    phone.sees("End anyway")
    yield "unfinished"
    phone.tap("Close")

    go_offline(wifi, phone)
    phone.tap(f"{cy}'s cards", "Tap cards", "7", "7")
    yield "keypad-meant"
    phone.tap("Save")
    yield "offline"
    host.enter(**{cy: "wild", dee: 1, eli: 2})
    wifi.mend()
    phone.sees("Another hand")
    yield "question"
    phone.tap("50")
    phone.sees("missed a hand")
    yield "missed-hand"

    host.enter(hand=5, **{ann: "out", ben: 1})
    host.enter(hand=6, **hand | {fay: 21})
    host.enter(hand=7, **hand | {fay: 21})
    phone.sees("same throughout")
    yield "entered-twice"
    phone.tap("Both were played")
    phone.sees("is unfinished")
    yield "unfinished-hand"

    game = f"games/{host.board.id}"
    for name, path in {
        "score-sheet": "hands",
        "hand": f"{game}/hands/1",
        "log": "log",
        "rules": "rules",
        "referee-empty": "referee",
        "referee": "referee?pile=green-draw2,green-skip,green-draw2",
        "print": "print",
        "settings": "settings",
        "history": "history",
        "standings": "standings?period=month&on=2026-02-01",
        "champions": "champions",
        "player": f"players/{host.player(ben)}",
        "tv": "tv?code=on",
        "not-found": "nowhere",
        "players": "players",
    }.items():
        visit(path)
        yield name
    page.get_by_label(phone.saying(f"Edit {ben}")).click()
    yield "edit-player"
    phone.tap("Choose an emoji")
    phone.sees("An emoji for")
    yield "emoji"
    phone.tap("🦊")
    phone.sees("is now shown as")
    phone.tap("Set the seats")
    phone.sees("Tap the names clockwise")
    phone.tick(cy, ann)
    yield "seats"
    phone.tap("Close")
    phone.tap("Same person as…")
    phone.sees("really?")
    yield "merge"
    phone.tap("Close")
    page.get_by_label(phone.saying("Add a player")).fill("Gus")
    phone.tap("Add")
    phone.sees("Just deal Gus in")
    yield "latecomer"
    phone.choose("Just deal Gus in")
    phone.sees("or the next?")
    yield "first-hand"
    visit(f"{game}/hands/2")
    phone.tap("Move this hand")
    phone.sees("belong?")
    yield "move-hand"
    visit(game)
    phone.press(page.get_by_text(phone.saying("Change its date, or delete it")))
    phone.tap("Delete this game")
    phone.sees("Keep it")
    yield "delete-game"
    visit("who")
    page.get_by_label(phone.saying("Your name")).fill(cy)
    phone.tap("Add me")
    phone.sees("add an initial")
    yield "namesake"
    visit("rules/edit")
    yield "house-rules"
    phone.press(page.locator("summary", has_text=phone.saying("Scoring")))
    page.get_by_role("textbox", name=phone.named("Going out")).fill("-50")
    phone.tap("Save")
    phone.sees("New total")
    yield "new-totals"

    visit("sheets")
    yield "import"
    for name, text in {
        "preview": sheet.replace("177", "9"),
        "preview-question": "Date,A,B\n1/2/26,-25,1",
    }.items():
        visit(host.upload(text))
        yield name
    host.do(f"{game}/hands/5/void", void="on")
    host.do(f"{game}/end", anyway="yes")
    visit("")
    page.locator(".news").scroll_into_view_if_needed()
    phone.sees("wilds.")
    yield "result"
    host.do("rules", preset="no-mercy")
    host.do(f"{game}/next", player=[host.player(name) for name in names[:4]])
    host.enter(**{ann: "out", ben: "knocked-out", cy: "draw10", dee: 40})
    phone.sees("first to")
    yield "target"
    phone.tap(f"{ben} went out")
    expect(page.locator("#keypad")).to_be_visible()
    if phone.button("New hand").count():
        phone.tap("New hand")
    phone.tap("Wild Color Roulette", "Discard All")
    yield "keypad-no-mercy"
    phone.tap("One pile")
    yield "keypad-pile"
    phone.tap("Save", "Change dealer")
    phone.sees("Who deals")
    yield "dealer"
    host.do(f"games/{host.board.id}/adjustments", player=host.player(cy), kind="fine", points=5)
    visit("hands")
    phone.press(page.get_by_text(phone.saying("Head start, bonus or fine")))
    yield "adjustments"

    visit("")
    go_offline(wifi, phone)
    phone.tap(f"{dee} went out", "Wild Draw Ten", "Save")
    yield "worked-out"
    phone.open_tab("Hands")
    yield "offline-sheet"
    phone.open_tab("Rules")
    yield "offline-rules"
    phone.open_tab("Board")
    phone.tap("End the game")
    yield "offline-result"
    wifi.mend()
    phone.has_sent_everything()

    host.do(f"games/{host.board.id}/next", player=[*map(host.player, names)], preset="wins")
    for winner in (cy, ann, cy):
        host.enter(**{winner: "out"})
    phone.sees("hand 4")
    yield "wins"
    host.end()

    yield from _side_by_side(phone, host, table, names)
    for name, path in {
        "presets": "rules?preset=h2o",
        "bring": "import",
        "no-server": "offline",
    }.items():
        page.goto(f"{wifi.url}/{path}")
        yield name


def _side_by_side(phone, host, table, names):
    host.do("rules", preset="hanford", player_cap=3, previewed="yes")
    everyone = [host.player(name) for name in names]
    host.do(f"games/{host.board.id}/next", player=everyone, arrangement="side-by-side")
    for board in host.boards():
        winner, *others = board.totals
        host.enter(1, board.id, **{winner: "out"}, **dict.fromkeys(others, 30 + board.id))
    phone.sees("hand 2")
    yield "side-by-side"
    phone.tap("Overall")
    yield "overall"
    phone.tap("Next round")
    phone.sees("Same seats")
    phone.tap("By standing")
    expect(phone.button("More games")).to_be_visible()
    yield "next-round"
    phone.tap("Close", "End all games")
    phone.sees("Keep playing")
    yield "end-all"
    phone.tap("End them all")
    phone.page.locator(".news.short").scroll_into_view_if_needed()
    expect(phone.page.locator(".news.short")).to_be_visible()
    yield "overall-result"
    phone.tap("Start another game")
    phone.sees("Who's playing?")
    yield "another-game"
    for name, path in {"tv-overall": "tv", "history-overall": "history"}.items():
        phone.page.goto(table + path)
        yield name
