"""Phones on which earlier releases left saves waiting."""

import json
from datetime import UTC, datetime

import pytest

from tests.support.device import Device
from tests.support.released import RELEASED, SECOND_RELEASE, THIRD_RELEASE, lay_database, lay_server
from tests.support.serving import serving


def reopened(phone, server, held):
    cookies = held.get("cookies", {}).items()
    phone.context.add_cookies([{"name": n, "value": v, "url": server.url} for n, v in cookies])
    phone.page.goto(f"{server.url}/healthz")
    phone.page.evaluate("kept => Object.assign(localStorage, kept)", held["local_storage"])
    return phone


@pytest.mark.long
def test_the_first_releases_cookie_and_entry(make_app, tmp_path, new_phone):
    held = lay_server(tmp_path)
    with serving(make_app()) as server:
        phone = reopened(new_phone(), server, held)
        phone.page.goto(f"{server.url}/t/{held['slug']}/")
        phone.sees_totals(Ann=28, Ben=71)


def test_the_first_releases_printed_code_and_flip_entry(make_app, tmp_path, new_phone):
    lay_database(RELEASED / "database-0001.sql", tmp_path)
    held = json.loads((RELEASED / "phone-1.json").read_text())
    with serving(make_app()) as server:
        reopened(new_phone(), server, held).join(
            server.url + held["printed_link"], "Dee"
        ).sees_totals(Ann=30, Ben=12)


@pytest.mark.parametrize(
    ("release", "game", "newcomers"),
    [(SECOND_RELEASE, 3, {}), pytest.param(THIRD_RELEASE, 2, {"Dee": 50}, marks=pytest.mark.long)],
    ids=["second", "third"],
)
def test_a_releases_entries_and_actions_behind_a_question(
    make_app, tmp_path, new_phone, clock, release, game, newcomers
):
    held = lay_server(tmp_path, release)
    clock.set(datetime.fromisoformat(held["server_time"]))
    table = Device(make_app(), held["slug"])
    with serving(table.app) as server:
        cy = new_phone(own_clock=True)
        cy.set_clock(datetime.fromtimestamp(held["phone_time"] / 1000, UTC))
        reopened(cy, server, held).page.goto(f"{server.url}/t/{held['slug']}/")
        cy.has_sent_everything()
        cy.tap("59")
        cy.sees_totals(Cy=-25, Ann=3, Ben=20, **newcomers)
    assert table.hands(game) == [
        {"Ann": "out", "Ben": 4, "Cy": "wild 9"},
        {"Ben": "out", "Ann": "1", "Cy": "2"},
    ]
