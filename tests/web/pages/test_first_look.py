from tests.support.device import Device
from tests.support.notation import REFERENCE_HAND


def marks_on(page):
    return {
        (each.attributes["class"], each.attributes["data-mark"]) for each in page.all("i", "mark")
    }


def test_a_mark_is_the_same_everywhere_and_outlasts_new_seats_and_an_export(app, three):
    three.enter(Ann="out", Ben=1, Cy=2)
    three.do(f"players/{three.player('Ben')}/emoji", emoji="🦊")
    three.do("seats", player=[three.player(name) for name in ("Cy", "Ann", "Ben")])
    for path in ("", "hands", "players", "tv"):
        assert marks_on(three.page(path)) == {("mark c0", "A"), ("mark c1", "🦊"), ("mark c2", "C")}
    [line] = three.page("hands").all("g", "c1")
    assert line.one("text").text == "🦊"
    assert "🦊" in Device(app).bring(three.get("export.json").data).get().text
    assert "from the list" in three.refused(f"players/{three.player('Ben')}/emoji", emoji="<b>")


def test_the_leader_stands_out_unless_all_are_level(three):
    assert three.page().all("tr", "leader") == []
    three.enter(Ann=1, Ben="out", Cy=2)
    assert [row.one("b").text for row in three.page().all("tr", "leader")] == ["Ben"]


def test_the_board_says_how_many_hands_were_missed(three):
    for ben in (1, 2, "sat-out"):
        three.enter(Ann="out", Ben=ben, Cy=5)
    three.do("players", name="Dee")
    assert "Ben missed a hand. Dee missed 3 hands." in three.board.text


def news(device):
    return [line.text for line in device.page(f"games/{device.board.id}/news").all("p")]


def play(device, **hand):
    device.start_next(" ".join(hand))
    device.enter(**hand)
    device.end()
    return news(device)[0]


def test_a_result_has_news_worth_reading_out(host):
    host.enter(**REFERENCE_HAND | {"Dee": "wild wild draw4"})
    assert news(host) == []
    host.end()
    assert news(host)[0] == "Dee was caught with 3 wilds."
    assert play(host, Ann="out", Ben=9) == "Ann has won 2 games in a row."
    assert play(host, Cy="out", Ben=9) == "The biggest hand was Ben's 9."
    assert play(host, Ben="out", Cy=1) == "Ben wins at last, after 4 games."
    assert play(host, Cy="out", Ben=150) == "The biggest hand was Ben's 150."
    assert play(host, Ben="out", Cy=151) == "Cy's 151 is the biggest hand that this table has seen."
