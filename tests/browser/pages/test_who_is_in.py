from playwright.sync_api import expect

from tests.support.notation import REFERENCE_HAND


def test_names_are_shown_as_understood_and_nothing_else_is_sent_to_read_them(new_phone, wifi):
    phone = new_phone()
    phone.page.goto(wifi.url)
    phone.page.get_by_role("textbox", name="Players").fill("Ann; Ben, Dee and Eve")
    expect(phone.page.locator(".understood bdi")).to_have_text(["Ann", "Ben", "Dee", "Eve"])
    assert not any("preset=" in line for line in wifi.requests)


def test_start_stays_where_it_is_as_the_names_appear(new_phone, server):
    phone = new_phone()
    phone.page.goto(server.url)
    before = phone.button("Start").bounding_box()
    phone.page.get_by_role("textbox", name="Players").fill("Ann, Ben, Cy, Dee, Eve, Fay, Gus")
    expect(phone.page.locator(".understood bdi")).to_have_count(7)
    assert phone.button("Start").bounding_box() == before


def test_a_latecomer_says_which_hand_is_her_first(three, server, new_phone):
    three.enter(Ann="out", Ben=1, Cy=2)
    eve = new_phone()
    eve.page.goto(f"{server.url}/j/{three.code()}")
    eve.page.get_by_label("Your name").fill("Eve")
    eve.tap("Add me")
    eve.sees("Is Eve in this hand, or the next?")
    eve.choose("The next hand")
    expect(eve.row("Eve")).to_be_visible()
    three.enter(Ann="out", Ben=1, Cy=3)
    eve.sees_totals(Ann=-50, Cy=5, Eve=0)


def test_a_second_ben_adds_an_initial(three, server, new_phone):
    ben = new_phone()
    ben.page.goto(f"{server.url}/j/{three.code()}")
    ben.page.get_by_label("Your name").fill("ben")
    ben.tap("Add me")
    ben.sees("Are you that Ben?")
    ben.page.get_by_label("If not, add an initial").fill("Ben K")
    ben.tap("Add")
    expect(ben.row("Ben K")).to_contain_text("you")


def test_two_names_are_merged_from_the_table_tab(three, scorer):
    three.enter(Ann="out", Ben=1, Cy=2)
    three.do(f"players/{three.player('Ben')}/leave")
    three.do("players", name="Benjamin")
    three.enter(Ann="out", Benjamin=10, Cy=3)
    scorer.follow("Table")
    scorer.page.get_by_label("Edit Benjamin").click()
    scorer.tap("Same person as…", "Ben")
    expect(scorer.button("Undo")).to_be_visible()
    assert three.board.totals == {"Ann": -50, "Cy": 5, "Ben": 11}


def test_a_game_is_deleted_only_after_a_warning_and_comes_back_by_undo(host, scorer):
    host.enter(**REFERENCE_HAND)
    game = host.board.id
    host.end()
    host.start_next("Ann Ben")
    scorer.page.goto(f"{scorer.page.url}games/{game}")
    scorer.press(scorer.page.get_by_text("Change its date, or delete it"))
    scorer.tap("Delete this game", "Keep it")
    assert len(host.history()) == 1
    scorer.tap("Delete this game", "Delete it")
    expect(scorer.standings).to_be_visible()
    assert "Ann" not in host.page("history").one("main").text.replace("Ann's table", "")
    scorer.tap("Undo")
    scorer.sees("Undid")
    assert len(host.history()) == 1


def test_the_host_is_warned_before_giving_up_the_pass(server, new_phone):
    phone, warnings = new_phone().start(server.url, "Ann, Ben"), []
    phone.page.on("dialog", lambda dialog: (warnings.append(dialog.message), dialog.dismiss()))
    phone.follow("Table")
    phone.tap("Remove this table from this device")
    phone.follow("Board")
    expect(phone.standings).to_be_visible()
    assert "This device is the table's host" in warnings[0]
