from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

from scorekeeper.web.security.cookies import NOBODY
from tests.support.chromium import NO_CHROMIUM, THRIFT, find_chromium, launch, launch_with_profile
from tests.support.phone import SMALL_PHONE, Phone
from tests.support.proxy import proxying
from tests.support.tls import issue

STILL = {"reduced_motion": "reduce"}  # since each frame of a movement is drawn in software


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright):
    assert find_chromium(), NO_CHROMIUM
    with launch(playwright, *THRIFT) as launched:
        yield launched


@pytest.fixture
def new_phone(browser, request):
    """Makes phones, and fails the test if a script on any of them went wrong.

    Those that `join` keep the real date, months from the server's, which must not matter to them.
    """
    phones = []

    def make(own_clock=False, **options):
        phones.append(Phone.new(browser, **STILL | options))
        if "clock" in request.fixturenames and not own_clock:
            phones[-1].set_clock(request.getfixturevalue("clock").now())
        return phones[-1]

    yield make
    for phone in phones:
        phone.put_away()
    assert [error for phone in phones for error in phone.errors] == []


@pytest.fixture
def phone_with_profile(browser, playwright, tmp_path):
    """Opens the same browser profile each time, as a restart would."""

    @contextmanager
    def opened(*flags):
        with launch_with_profile(
            playwright, tmp_path / "profile", *THRIFT, *flags, **SMALL_PHONE, **STILL
        ) as context:
            phone = Phone(context)
            yield phone
        assert phone.errors == []

    return opened


@pytest.fixture
def tls(tmp_path):
    return issue(tmp_path)


@pytest.fixture
def join(server, new_phone, host):
    """Joins a phone to the `host` fixture's table, straight or by way of a proxy.

    With no name, it just keeps score. It starts on the board, which `Phone.join` taps its way to.
    """

    def joined(name=None, through=server, **options):
        device = host.invite()
        device.do("who", player=host.player(name) if name else NOBODY)
        return new_phone(own_clock=True, **options).take_over(device, through)

    return joined


@pytest.fixture
def wifi(server):
    with proxying(server) as proxy:
        yield proxy


@pytest.fixture
def scorer(join):
    """A phone that keeps score for Ann, Ben, Cy, Dee and Eli."""
    return join()


@pytest.fixture
def wait(clock):
    """Time passes on the server, and on those phones."""

    def pass_time(*phones, **span):
        clock.advance(**span)
        for phone in phones:
            phone.pass_time(**span)

    return pass_time
