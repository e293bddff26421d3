import shutil
from itertools import product

import pytest
from flask import abort, request
from playwright.sync_api import expect

from scorekeeper.web import app as web_app
from tests.support.device import Device
from tests.support.notation import REFERENCE_HAND
from tests.support.serving import serving
from tests.support.tls import KEPT, https, is_ready_for_offline

# As Safari can, it refuses a wake lock until there has been a tap.
PERMISSIONS = """
    addEventListener("pointerdown", () => { window.tapped = true });
    navigator.wakeLock.request = async () => {
        if (!window.tapped) throw new Error("NotAllowedError");
        return window.lock = {released: false, async release() { this.released = true }};
    };
    navigator.storage.persist = async () => window.persists = true;
"""
COPY_OF = "path => caches.match(path, {ignoreVary: true}).then(copy => copy?.text() ?? '')"
# Browsers look for a new worker when they see fit. This waits until one is in, or has failed.
UPDATE = """async () => {
    const {installing} = await (await navigator.serviceWorker.ready).update();
    while (installing && !["activated", "redundant"].includes(installing.state))
        await new Promise(changed => installing.onstatechange = changed);
    return caches.keys();
}"""
# Chromium may make its own offer too, before this one or after it.
OFFER_TO_INSTALL = """() => {
    Event.prototype.prompt = () => { document.title = "Prompted" };
    BeforeInstallPromptEvent.prototype.prompt = Event.prototype.prompt;
    dispatchEvent(new Event("beforeinstallprompt"));
    return document.querySelector("#install button")?.checkVisibility();
}"""


@pytest.fixture
def phone(phone_with_profile, tls):
    with phone_with_profile(tls.flag) as opened:
        yield opened


def test_it_is_installed_used_with_the_server_stopped_and_left(app, host, phone, tls, clock):
    page, devtools = phone.page, phone.context.new_cdp_session(phone.page)
    phone.set_clock(clock.now())
    phone.context.add_init_script(PERMISSIONS)
    host.start("Ann, Ben, Cy")

    def why_not_installable():
        return devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]

    with serving(app, tls=tls.certificate) as server:
        page.goto(f"{https(server)}/healthz")
        assert why_not_installable() != []  # so this check can fail
        phone.join(f"{https(server)}/j/{host.code()}", "Just keep score")
        assert why_not_installable() == devtools.send("Page.getAppManifest")["errors"] == []
        assert all(cookie["secure"] for cookie in phone.context.cookies())
        is_ready_for_offline(phone)
        phone.press(phone.status)
        phone.comes_to(lambda: page.evaluate("window.lock?.released === false"))

        phone.follow("Table")
        phone.comes_to(lambda: page.evaluate(OFFER_TO_INSTALL))
        page.locator("#install").get_by_role("button", name="Install").click()
        expect(page).to_have_title("Prompted")

        phone.follow("Board")
        phone.enter(Ann="out", Ben="1", Cy="2")
        phone.has_sent_everything()
        assert not page.evaluate("window.persists")
        host.do("rules", own_rules="Winner shuffles")
        phone.comes_to(lambda: "Winner shuffles" in page.evaluate(COPY_OF, f"/t/{host.slug}/rules"))

    page.goto(f"{https(server)}/app")
    phone.sees("Offline.")
    phone.sees_totals(Ann=-25, Ben=1, Cy=2)
    phone.follow("Rules")
    phone.sees("Winner shuffles")
    page.get_by_role("searchbox").fill("defense")
    phone.sees("Defending a defence")
    phone.follow("Board")
    phone.enter(Ben="out", Ann="wild", Cy="3")
    phone.comes_to(lambda: page.evaluate("window.persists"))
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
        phone.press(phone.status)
        phone.comes_to(lambda: page.evaluate("window.lock?.released === false"))
        host.end()
        phone.comes_to(lambda: page.evaluate("lock.released"))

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


@pytest.mark.long
def test_two_tables_open_offline_after_a_new_release_and_a_change_of_language(
    app, make_app, host, phone, tls, tmp_path, monkeypatch, clock
):
    page, club = phone.page, Device(app).start("Yan, Zed")
    club.enter(Yan="out", Zed=9)
    phone.set_clock(clock.now())

    def has_copies_that_say(words, tables=(club, host)):
        for table, path in product(tables, ("", "rules")):
            copy = f"/t/{table.slug}/{path}"
            phone.comes_to(lambda copy=copy: words in page.evaluate(COPY_OF, copy))

    def opens_both(language, total):
        page.goto(f"{https(server)}/t/{club.slug}/rules")
        expect(page.locator("html")).to_have_attribute("lang", language)
        phone.follow("Board")
        phone.sees_totals(Zed=9)
        page.goto(f"{https(server)}/t/{host.slug}/")
        phone.sees("Offline.")
        phone.sees_totals(Ben=total)

    with serving(app, tls=tls.certificate) as server:
        for table, name in ((club, "Zed"), (host, "Ben")):
            phone.join(f"{https(server)}/j/{table.code()}", name)
            has_copies_that_say('lang="en"', [table])
        is_ready_for_offline(phone)
    phone.enter(**REFERENCE_HAND)

    for folder in ("static", "templates"):
        shutil.copytree(web_app.RESOURCES / folder, tmp_path / "next" / folder)
    (tmp_path / "next" / "static" / "dist" / "novelty.css").write_text("b {\n  color: red;\n}\n")
    monkeypatch.setattr(web_app, "RESOURCES", tmp_path / "next")
    upgraded, is_failing, failures = make_app(), True, []
    release = upgraded.extensions["assets"].digest

    @upgraded.before_request
    def fail_at_first():
        if is_failing and request.path == f"/t/{club.slug}/rules":
            failures.append(request.path)
            abort(503)

    with serving(upgraded, server.port, tls.certificate):
        phone.wake()
        expect(page.locator(f"script[type=module][src*='{release}']").first).to_be_attached()
        phone.has_sent_everything()
        phone.comes_to(lambda: page.evaluate(UPDATE) and failures)
    opens_both("en", 0)  # from the old copies, since one could not be replaced

    is_failing = False
    with serving(upgraded, server.port, tls.certificate):
        page.reload()
        phone.comes_to(lambda: page.evaluate(UPDATE) == [f"scorekeeper-{release}"])
        has_copies_that_say(release)
        phone.follow("Table")
        phone.press(page.locator("#languages summary"))
        phone.tap("Français")
        phone.language = "fr"
        expect(page.locator("html")).to_have_attribute("lang", "fr")
        has_copies_that_say('lang="fr"')
        assert {c["name"]: c["value"] for c in phone.context.cookies()}["last-table"] == host.slug
    opens_both("fr", 77)
    page.goto(f"{https(server)}/app")
    phone.enter(Ann="out", Ben="7", Cy="1", Dee="1", Eli="1")
    phone.sees_totals(Ann=-50, Ben=84)
    expect(phone.status).to_have_text("Ben commence")
