from itertools import pairwise

from scorekeeper.ledger.codes import dashed
from tests.support.device import Device
from tests.support.notation import REFERENCE_HAND


def test_past_games_come_newest_first_in_pages(host):
    host.import_sheet(
        "Date,Ann,Ben\n" + "".join(f"2026-01-{day:02},-25,{day}\n" for day in range(1, 26))
    )
    assert [len(host.page(f"history?page={page}").all("li")) for page in (1, 2)] == [20, 5]
    assert host.history()[0].startswith("Sunday 25 January")
    assert host.get("history?page=3").status_code == 404


def test_a_game_has_a_note_and_a_result_to_copy(host):
    host.enter(**REFERENCE_HAND | {"Eli": "sat-out"})
    host.end()
    host.do(f"games/{host.board.id}/note", note="Cake <day>")
    assert host.history()[0].endswith("Cake <day>")
    [copy] = [each for each in host.page("hands").all("button") if each.text == "Copy the result"]
    assert copy.attributes["data-copy"].splitlines() == [
        "Ann's table, 2 March 2026",
        "Ann wins after 1 hand.",
        "1. Ann: −25",
        "2. Cy: 3",
        "3. Ben: 77",
        "4. Dee: 99",
        "– Eli: 0 (0 of 1 hand)",
        "Cake <day>",
    ]


def test_the_chart_is_to_scale_and_needs_no_colour(app):
    names = [f"P{n}x" for n in range(20)]
    host = Device(app).start(",".join(names), arrangement="together")
    host.enter(**dict.fromkeys(names, 5) | {"P0x": "out", "P1x": 75, "P2x": 25})
    lines = {
        line.all("text")[-1].text.split()[1].strip("\u2068\u2069"): line
        for line in host.page("hands").all("g")
    }

    def height(name):
        start, end = (
            int(point.split(",")[1])
            for point in lines[name].one("polyline").attributes["points"].split()
        )
        return start - end

    assert abs(height("P1x") - 3 * height("P2x")) <= 3
    assert abs(height("P0x") + height("P2x")) <= 1
    looks = {
        (
            line.one("polyline").attributes["stroke-dasharray"],
            line.one("path").attributes["d"].partition("m")[2],
        )
        for line in lines.values()
    }
    assert len(looks) == 20
    labels = sorted(int(line.one("text").attributes["y"]) for line in lines.values())
    assert min(b - a for a, b in pairwise(labels)) >= 12


def test_the_tv_shows_the_join_code_only_to_someone_who_holds_it_and_asks(host):
    watcher, member = host.invite(role="watch"), host.invite("Ben")
    assert watcher.client.get(f"/j/{host.code('watch')}").location == f"/t/{host.slug}/tv"

    def shows_code(device, path):
        return dashed(host.code()) in device.get(path).text

    assert not shows_code(watcher, "tv?code=on")
    assert not shows_code(watcher, "tv/frame?code=on")
    assert not shows_code(member, "tv")
    assert shows_code(member, "tv?code=on")


def small_print(host, game):
    rows = host.page(f"games/{game}/hands/1").one(css_class="entries").all("li")
    return {row.one("b").text: row.one("small").text for row in rows}


def test_a_hand_says_why_an_entry_shows_no_cards(host):
    host.enter(Ann="out", Ben=77, Cy="sat-out")
    host.enter(hand=2, Ben="out")
    host.do("players", name="Flo")
    assert small_print(host, host.board.id) == {
        "Ann": "went out",
        "Ben": "typed total",
        "Cy": "sat out",
        "Dee": "no cards entered",
        "Eli": "no cards entered",
        "Flo": "not dealt in",
    }


def test_an_imported_score_is_marked_as_written(host):
    host.import_sheet("Date,Ann,Ben\n2026-01-05,-25,7\n")
    game = host.page("history").one(css_class="menu").one("a").attributes["href"].split("/")[-1]
    assert small_print(host, game) == {"Ann": "went out", "Ben": "as written"}


def test_every_place_that_shows_a_result_shows_the_teams_and_the_figure_that_decided_it(host):
    host.do(f"games/{host.board.id}/teams", teams="on")
    host.enter(Ann="out", Ben=25, Cy=45, Dee=25, Eli=40)
    host.end()
    for path in ("history", "hands"):
        assert "Team A (Ann, Cy and Eli): 20.0 a hand, 60 in all" in host.page(path).text
    [copied] = filter(None, (b.attributes.get("data-copy") for b in host.page().all("button")))
    assert "2. Team B (Ben and Dee): 25.0 a hand, 50 in all" in copied
    assert "20.0 a hand" in host.board.text
    assert "20.0 a hand" in host.page("tv").text
