"""A phone that release 1876824 left with an entry waiting, or with its board still open."""

import pytest
from flask import abort, request, send_file
from playwright.sync_api import expect

from tests.support.released import FIRST_RELEASE, lay_server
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


def test_a_board_left_open_on_the_old_scripts_saves_and_then_reloads(held, make_app, new_phone):
    app, upgraded = make_app(), False

    @app.before_request
    def answer_as_the_old_release():
        name = request.path.rpartition("/")[2] or "board.html"
        if upgraded or name == "htmx.min.js":
            return None
        return send_file(FIRST_RELEASE / name) if (FIRST_RELEASE / name).exists() else abort(503)

    with serving(app) as server:
        phone = bens_phone(new_phone, server, held)
        phone.page.goto(f"{server.url}/t/{held['slug']}/")
        phone.tap("My cards", "Skip")
        todays_script = phone.page.locator(f"script[src*='{app.extensions['assets'].release}']")
        phone.sees("Offline.")
        upgraded = True
        expect(phone.page.locator("#held")).to_be_empty()  # it has today's frame
        phone.tap("3")
        expect(todays_script).to_have_count(0)
        phone.tap("Save")
        expect(todays_script.first).to_be_attached()
        phone.sees_totals(Ann=28, Ben=71)
