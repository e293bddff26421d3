import pytest

from tests.support.device import Device, outcome


@pytest.mark.slow
def test_a_device_keeps_the_host_pass_of_every_table_and_carries_few(app):
    host, carried, slugs = Device(app), [], []
    for _ in range(75):
        slugs.append(host.start("Ann, Ben").slug)
        carried.append(len(host.get().request.headers["Cookie"]))
    assert max(carried) < 2200
    assert len(host.client.get("/").text.split("Ann&#39;s table")) - 1 == 75

    host.slug = slugs[0]
    assert "Host link" in host.page("settings").text
    host.slug = slugs[1]
    host.do("leave")
    assert host.get().status_code == 403
    stranger = Device(app, slugs[2])
    stranger.client.set_cookie("keyring", "a guess")
    assert stranger.get().status_code == 403


def test_a_device_that_comes_with_too_many_sheds_them_in_answers_that_a_proxy_will_take(app):
    hosts, device = [Device(app).start("Ann, Ben") for _ in range(55)], Device(app)
    for host in hosts:
        name = f"table-{host.slug}"
        device.client.set_cookie(name, host.client.get_cookie(name).value)
    device.slug = hosts[-1].slug
    assert all(len(str(device.get().headers)) < 4096 for _ in range(4))
    assert device.get().request.headers["Cookie"].count("table-") == 30
    device.slug = hosts[0].slug
    assert "Host link" in device.page("settings").text


def test_the_join_and_watch_codes_can_be_replaced_together(host):
    guest = host.invite(role="watch")
    assert "Replace both" in host.page("settings").text
    host.do("codes", role="join")
    assert guest.get().status_code == 200
    member = host.invite()
    host.do("codes", role="join", also="watch")
    assert (guest.get().status_code, member.get().status_code) == (403, 403)


def test_those_who_had_a_pass_are_told_of_a_deletion_and_nobody_else(host, app):
    tv, stranger = host.invite(role="watch"), Device(app, host.slug)
    stranger.client.set_cookie(f"table-{host.slug}", f"watch.{'0' * 32}.")
    home = outcome(host.post("delete", confirm="Ann's table"))["then"]
    assert "The table has been deleted." in host.client.get(home).text
    assert "This table has been deleted." in tv.get("tv").text
    assert "deleted" not in stranger.get("tv").text


def test_a_deletion_that_is_refused_voids_nothing(host):
    assert "type its name" in host.refused("delete", confirm="no")
    host.do("delete", confirm="Ann's table")
