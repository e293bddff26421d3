import pytest

from scorekeeper.ledger.codes import dashed
from tests.support.device import Device
from tests.support.page import parse


def home(device):
    return parse(device.client.get("/").text)


def test_names_and_start_are_the_whole_set_up(app):
    host = Device(app).start("Ann\nBen, Cy", time_zone="Europe/Berlin")
    assert "Ann's table Hanford · hand 1 · lowest wins" in host.board.text
    assert "<option selected>Europe/Berlin" in host.get("settings").text


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [("Ann", "at least two"), ("Ann, <Ben>, ann", "Ann is here twice"), ("A," + "b" * 41, "40")],
)
def test_bad_names_get_a_message_beside_the_field_and_are_kept(app, typed, complaint):
    response = Device(app).client.post("/tables", data={"players": typed})
    page = parse(response.text)
    assert response.status_code == 422
    assert complaint in page.one(id="players-note").text
    assert page.one("textarea").text == typed


def test_a_start_sent_twice_makes_one_table_and_only_for_that_device(app):
    device, other = Device(app), Device(app)
    home(device)
    first = device.start("Ann, Ben", id="one-tap-only").slug
    assert device.start("Ann, Ben", id="one-tap-only").slug == first
    assert other.start("Ann, Ben", id="one-tap-only").slug != first


def test_the_home_page_lists_this_devices_tables_and_nobody_elses(app, host):
    assert "Ann's table" in home(host).text
    assert "Ann's table" not in home(Device(app)).text
    host.do("leave")
    assert "Ann's table" not in home(host).text


@pytest.mark.parametrize(
    "spelling",
    [
        str.lower,
        dashed,
        lambda code: f" {dashed(code).replace('-', ' ')} ",
        lambda code: code.replace("0", "o").replace("1", "l"),
        lambda code: f"http://192.168.1.9:8000/j/{code}?from=chat",
    ],
)
def test_a_code_can_be_typed_any_way_or_pasted(app, host, spelling):
    response = Device(app).client.post("/join", data={"code": spelling(host.code())})
    assert response.location == f"/t/{host.slug}/who"


def test_a_wrong_code_is_kept_beside_its_message(app):
    page = parse(Device(app).client.post("/join", data={"code": "AAAA-BBBB-CCCC"}).text)
    assert "No table has that code" in page.one(id="code-note").text
    assert page.one(id="code").attributes["value"] == "AAAA-BBBB-CCCC"


@pytest.mark.parametrize("answer", [{"name": "Ben"}, {"name": "Newcomer"}, {"player": 0}])
def test_the_phone_remembers_who_it_is(host, answer):
    phone = host.invite()
    phone.do("who", **answer)
    assert phone.client.get(f"/j/{host.code()}").location == f"/t/{host.slug}/"
    expected = host.player(answer["name"]) if "name" in answer else 0
    assert phone.page().one("body").attributes["data-me"] == str(expected)
    assert ("Newcomer" in phone.board.totals) == (answer == {"name": "Newcomer"})


def test_the_name_and_zone_can_be_changed(host):
    host.do("settings", table_name="Lunchroom", time_zone="Asia/Tokyo")
    assert host.board.text.startswith("Lunchroom")
    assert host.log()[0].endswith("21:00 Undo")
    assert "Choose a time zone" in host.refused("settings", table_name="x", time_zone="../etc")


def test_an_error_page_leads_back_to_the_table(host):
    for path in ("/nowhere", f"/t/{host.slug}/games/999"):
        response = host.client.get(path)
        assert response.status_code == 404
        assert parse(response.text).one("a", href=f"/t/{host.slug}/").text == "Back to the table"
