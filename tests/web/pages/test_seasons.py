from tests.support.notation import REFERENCE_HAND

SHEET = """Date,Ann,Ben,Cy,Dee
2025-12-30,-25,9,,
2026-01-05,-25,40,,
2026-01-06,-25,40,,
2026-01-07,10,-25,,
2026-01-08,,,-25,50
2026-01-09,,,50,-25
2026-02-27,9,-25,,
"""


def places(page):
    return [row.text for row in page.one("tbody").all("tr")]


def test_standings_go_by_wins_then_share_then_points_a_hand_and_share_ties(host):
    host.import_sheet(SHEET)
    page = host.page("standings?period=month&on=2026-01-20")
    assert places(page) == [
        "1 Ann 2 of 3 67% −13.3",
        "2 Cy 1 of 2 50% 12.5",
        "2 Dee 1 of 2 50% 12.5",
        "4 Ben 1 of 3 33% 18.3",
    ]
    [copy] = [each for each in page.all("button") if each.text == "Copy the standings"]
    assert copy.attributes["data-copy"].splitlines()[:2] == [
        "Ann's table: January 2026",
        "1. Ann: won 2 of 3 (67%), −13.3 a hand",
    ]
    assert "Best hand" not in page.text
    assert "Wilds held" not in page.text


def test_any_earlier_time_is_some_steps_back_and_past_champions_are_listed(host):
    host.import_sheet(SHEET)
    page, seen = host.page("standings?period=month"), []
    while earlier := page.all("a", aria_label="Earlier"):
        page = host.page("standings" + earlier[0].attributes["href"])
        seen.append(f"{page.one('nav', 'steps').one('b').text} {page.one('tbody').one('a').text}")
    assert seen == ["February 2026 Ben", "January 2026 Ann", "December 2025 Ann"]
    listed = [line.text for line in host.page("champions").all("li")]
    assert listed[:4] == [
        "2025 Ann Won 1 of 1",
        "February 2026 Ben Won 1 of 1",
        "January 2026 Ann Won 2 of 3",
        "December 2025 Ann Won 1 of 1",
    ]
    assert host.page("champions").one("details").text.startswith("Weeks The week of")
    assert host.get("standings?period=week&on=0001-01-01").status_code == 200
    assert host.get("standings?period=week&on=soon").status_code == 422


def test_today_stands_alone_and_a_result_says_what_it_did_to_the_month(host, clock):
    def month():
        host.end()
        return host.page(f"games/{host.board.id}/news").all("p")[-1].text

    def play(**hand):
        host.start_next(" ".join(hand))
        host.enter(**hand)
        return month()

    host.enter(**REFERENCE_HAND)
    assert month() == "Ann leads March."
    clock.advance(days=1)
    assert play(Ben="out", Cy=1) == "Ann still leads March, with 1 win."
    assert play(Ben="out", Cy=1) == "Ben now leads March."
    assert [row.split()[1] for row in places(host.page("standings?period=today"))] == ["Ben", "Cy"]
