"""The preview's form, sent as its controls send it."""

from tests.support.page import parse

DOUBTFUL = (
    "Tag;Mischer;Annie;Ben;Cy\n20 Dez;S;-25;40;12\n;R;9;-25;61\n5 Jan;S;30;5;-25\nAlles;;14;20;49"
)


def preview(host, address, **answers):
    return parse(host.post(address, drawn="yes", **answers).text)


def test_each_doubt_is_asked_in_turn_and_next_week_none_is(host):
    address, answers = host.upload(DOUBTFUL), {}
    for name, answer in {"year": "2025", "part-Mischer": "ignore", "part-row 5": "ignore"}.items():
        page = preview(host, address, **answers)
        assert {box.attributes["name"] for box in page.all("input", type="radio")} == {name}
        assert "disabled" in page.one("button", id="import").attributes
        answers[name] = answer
    host.do(f"{address}/games", **answers)
    assert "nothing to add" in host.page(host.upload(DOUBTFUL)).text


def test_any_row_can_be_left_out_or_brought_back(host):
    hands = "".join(f"-25,{3 * n + 5}\n" for n in range(40))
    address = host.upload(f"Ann,Ben\n{hands}Total,1")
    assert "1 game, 40 hands" in preview(host, address).text
    assert "1 game, 39 hands" in preview(host, address, line="row 3").text
    ticked_again = {"part-row 3": "ignore", "count": "row 3"}
    assert "1 game, 40 hands" in preview(host, address, **ticked_again).text
    assert "“Total” can't be read" in preview(host, address, count="row 42").text


def test_an_encoding_can_be_named(host):
    address = host.upload("Оля,Юра\n-25,7\n4,-25".encode("cp1251"))
    assert "name its encoding" in preview(host, address).text
    assert "Оля −21" in preview(host, address, encoding="cp1251").text


def test_the_file_pickers_take_any_file_and_downloads_open_elsewhere(host):
    page = host.page("sheets")
    assert "accept" not in page.one("input", type="file").attributes
    downloads = [link for link in page.all("a") if "download" in link.attributes]
    assert [link.attributes["target"] for link in downloads] == ["_blank"] * 2
    assert "drops teams" in downloads[0].text
