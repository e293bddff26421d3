"""A phone that release 1876824 left with an entry waiting, or with its board still open."""

import pytest

from tests.support.released import lay_server
from tests.support.serving import serving


@pytest.fixture
def held(tmp_path):
    return lay_server(tmp_path)


def bens_phone(new_phone, server, held):
    phone = new_phone()
    cookies = held["cookies"].items()
    phone.context.add_cookies([{"name": n, "value": v, "url": server.url} for n, v in cookies])
    return phone


def test_its_waiting_entry_is_delivered(held, make_app, new_phone):
    with serving(make_app()) as server:
        phone = bens_phone(new_phone, server, held)
        phone.page.goto(server.url)
        phone.page.evaluate("kept => Object.assign(localStorage, kept)", held["local_storage"])
        phone.page.goto(f"{server.url}/t/{held['slug']}/")
        phone.sees_totals(Ann=28, Ben=71)
