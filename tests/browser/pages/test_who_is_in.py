from playwright.sync_api import expect


def test_a_latecomer_and_a_second_ben_join_and_a_game_is_deleted_by_mistake(
    three, server, new_phone
):
    three.enter(Ann="out", Ben=1, Cy=2)
    eve = new_phone()
    eve.page.goto(f"{server.url}/j/{three.code()}")
    eve.page.get_by_label("Your name").fill("Eve")
    eve.tap("Add me")
    eve.sees("Is Eve in this hand, or the next?")
    eve.choose("The next hand")
    expect(eve.row("Eve")).to_be_visible()
    three.enter(Ann="out", Ben=1, Cy=3)
    eve.sees_totals(Ann=-50, Cy=5, Eve="–")

    three.do(f"players/{three.player('Ben')}/leave")
    ben = new_phone()
    ben.page.goto(f"{server.url}/j/{three.code()}")
    ben.page.get_by_label("Your name").fill("ben")
    ben.tap("Add me")
    ben.sees("Are you that Ben?")
    ben.page.get_by_label("If not, add an initial").fill("Ben K")
    ben.tap("Add")
    ben.choose("This hand")
    expect(ben.row("Ben K")).to_contain_text("you")

    # He was that Ben after all.
    three.enter(Ann="out", Cy=1, Eve=4, **{"Ben K": 10})
    table, game = eve.page.url, three.board.id
    eve.follow("Table")
    eve.page.get_by_label("Edit Ben K").click()
    eve.tap("Same person as…", "Ben")
    expect(eve.button("Undo")).to_be_visible()
    assert three.board.totals == {"Ann": -75, "Eve": 4, "Cy": 6, "Ben": 12}

    three.end()
    three.start_next("Ann Ben")
    eve.page.goto(f"{table}games/{game}")
    eve.press(eve.page.get_by_text("Change its date, or delete it"))
    eve.tap("Delete this game", "Keep it")
    assert len(three.history()) == 1
    eve.tap("Delete this game", "Delete it")
    expect(eve.standings).to_be_visible()
    assert "Ann" not in three.page("history").one("main").text.replace("Ann's table", "")
    eve.tap("Undo")
    eve.sees("Undid")
    assert len(three.history()) == 1
