import shutil

import pytest
from playwright.sync_api import expect

from scorekeeper.web import app as web_app
from tests.support.notation import REFERENCE_HAND, REFERENCE_SCORES
from tests.support.serving import eventually, serving
from tests.support.tls import KEPT, https, is_ready_for_offline

WAKE_LOCK = """navigator.wakeLock.request = async () => (window.lock =
    {released: false, async release() { this.released = true }})"""
# Chromium may make its own offer too, before this one or after it.
OFFER_TO_INSTALL = """() => {
    Event.prototype.prompt = () => { document.title = "Prompted" };
    BeforeInstallPromptEvent.prototype.prompt = Event.prototype.prompt;
    dispatchEvent(new Event("beforeinstallprompt"));
    return document.querySelector("#install button").checkVisibility();
}"""


@pytest.fixture
def phone(phone_with_profile, tls):
    with phone_with_profile(tls.flag) as opened:
        yield opened


def test_it_is_installed_used_with_the_server_stopped_and_left(app, host, phone, tls, clock):
    page, devtools = phone.page, phone.context.new_cdp_session(phone.page)
    phone.set_clock(clock.now())
    phone.context.add_init_script(WAKE_LOCK)
    host.start("Ann, Ben, Cy")

    def why_not_installable():
        return devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]

    with serving(app, tls=tls.certificate) as server:
        page.goto(f"{https(server)}/healthz")
        assert why_not_installable() != []  # so this check can fail
        phone.join(f"{https(server)}/j/{host.code()}", "Just keep score")
        assert why_not_installable() == devtools.send("Page.getAppManifest")["errors"] == []
        assert all(cookie["secure"] for cookie in phone.context.cookies())
        eventually(lambda: page.evaluate("window.lock?.released === false"))
        is_ready_for_offline(phone)

        phone.follow("Table")
        eventually(lambda: page.evaluate(OFFER_TO_INSTALL))
        page.locator("#install").get_by_role("button", name="Install").click()
        expect(page).to_have_title("Prompted")

        phone.follow("Board")
        phone.enter(Ann="out", Ben="1", Cy="2")
        phone.has_sent_everything()
        host.do("rules", own_rules="Winner shuffles")
        rules = f"caches.match('/t/{host.slug}/rules', {{ignoreVary: true}}).then(c => c.text())"
        eventually(lambda: "Winner shuffles" in page.evaluate(rules))

    page.goto(f"{https(server)}/app")
    phone.sees("Offline.")
    phone.sees_totals(Ann=-25, Ben=1, Cy=2)
    phone.follow("Rules")
    phone.sees("Winner shuffles")
    page.get_by_role("searchbox").fill("defense")
    phone.sees("Defending a defence")
    phone.follow("Board")
    phone.enter(Ben="out", Ann="wild", Cy="3")
    page.reload()
    phone.enter(Cy="out", Ann="4", Ben="skip")
    page.goto(page.url + "log")
    phone.follow("Open the last board")
    phone.sees("2 hands are waiting")

    with serving(app, server.port, tls.certificate):
        phone.wake()
        phone.does_not_see("Offline")
        phone.sees_totals(Ann=29, Ben=-4, Cy=-20)
        phone.sees_status("Ben goes first")
        phone.has_sent_everything()
        host.end()
        eventually(lambda: page.evaluate("lock.released"))

        phone.follow("Table")
        page.on("dialog", lambda dialog: dialog.accept())
        phone.tap("Remove this table from this device")
        phone.sees("New table")
        left = [page.evaluate(KEPT), page.evaluate("({...localStorage})"), phone.context.cookies()]
        assert host.slug not in str(left)
        page.goto(f"{https(server)}/app")
        page.get_by_label("Table code").fill(f"{https(server)}/j/{host.code()}")
        phone.tap("Join")
        phone.sees("Who are you?")


def test_it_opens_offline_after_a_new_release_and_in_the_language_last_chosen(
    app, make_app, host, phone, tls, tmp_path, monkeypatch, clock
):
    phone.set_clock(clock.now())
    with serving(app, tls=tls.certificate) as server:
        phone.join(f"{https(server)}/j/{host.code()}", "Ben")
        is_ready_for_offline(phone)
    phone.enter(**REFERENCE_HAND)

    for folder in ("static", "templates"):
        shutil.copytree(web_app.RESOURCES / folder, tmp_path / "next" / folder)
    (tmp_path / "next" / "static" / "dist" / "novelty.css").write_text("b {\n  color: red;\n}\n")
    monkeypatch.setattr(web_app, "RESOURCES", tmp_path / "next")
    upgraded = make_app()
    cache = f"scorekeeper-{upgraded.extensions['assets'].digest}"
    with serving(upgraded, server.port, tls.certificate):
        phone.wake()
        expect(phone.page.locator(f"script[type=module][src*='{cache[-8:]}']")).to_be_attached()
        phone.sees_totals(**REFERENCE_SCORES)
        eventually(lambda: phone.page.evaluate("caches.keys()") == [cache], seconds=90)
        is_ready_for_offline(phone)

        phone.follow("Table")
        phone.tap("Français")
        phone.language = "fr"
        phone.follow("Board")
        board = f"caches.match('/t/{host.slug}/', {{ignoreVary: true}}).then(c => c.text())"
        eventually(lambda: 'lang="fr"' in phone.page.evaluate(board))
        eventually(lambda: any("catalogues/fr" in each for each in phone.page.evaluate(KEPT)))
        is_ready_for_offline(phone)
    phone.page.goto(f"{https(server)}/app")
    expect(phone.page.locator("html")).to_have_attribute("lang", "fr")
    phone.enter(Ann="out", Ben="7", Cy="1", Dee="1", Eli="1")
    phone.sees_totals(Ann=-50, Ben=84)
    expect(phone.status).to_have_text("Ben commence")
