import shutil

import pytest
from playwright.sync_api import expect

from scorekeeper.web import app as web_app
from tests.support.notation import REFERENCE_HAND, REFERENCE_SCORES
from tests.support.serving import command_serving, eventually, serving
from tests.support.tls import KEPT, https, is_ready_for_offline


@pytest.fixture
def phone(phone_with_profile, tls):
    with phone_with_profile(tls.flag) as opened:
        yield opened


def test_with_the_server_stopped_reload_read_the_rules_and_enter_two_hands(phone, tls, tmp_path):
    options = (
        "--data",
        tmp_path,
        "--tls-cert",
        tls.certificate.chain,
        "--tls-key",
        tls.certificate.key,
    )
    with command_serving(*options) as server:
        phone.start(https(server), "Ann, Ben, Cy")
        is_ready_for_offline(phone)
        phone.enter(Ann="out", Ben="1", Cy="2")
        phone.sees_totals(Ann=-25)
        phone.has_sent_everything()
        assert all(cookie["secure"] for cookie in phone.context.cookies())

    phone.page.goto(f"{https(server)}/app")
    phone.sees("Offline.")
    phone.sees_totals(Ann=-25, Ben=1, Cy=2)
    phone.follow("Rules")
    phone.page.get_by_role("searchbox").fill("defense")
    phone.sees("Defending a defence")
    phone.follow("Board")
    phone.enter(Ben="out", Ann="wild", Cy="3")
    phone.page.reload()
    phone.enter(Cy="out", Ann="4", Ben="skip")
    phone.page.goto(phone.page.url + "log")
    phone.follow("Open the last board")
    phone.sees("6 entries are waiting")

    with command_serving(*options, port=server.port):
        phone.does_not_see("Offline")
        phone.sees_totals(Ann=29, Ben=-4, Cy=-20)
        phone.sees_status("Ben goes first")


def test_chromium_finds_it_installable(app, phone, tls):
    devtools = phone.context.new_cdp_session(phone.page)

    def errors():
        return [
            each["errorId"]
            for each in devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        ]

    with serving(app, tls=tls.certificate) as server:
        phone.page.goto(f"{https(server)}/healthz")
        assert errors() != []  # so this check can fail
        phone.start(https(server), "Ann, Ben")
        assert errors() == []
        assert devtools.send("Page.getAppManifest")["errors"] == []


def test_the_install_hint_offers_the_browsers_prompt(app, host, phone, tls):
    with serving(app, tls=tls.certificate) as server:
        phone.join(f"{https(server)}/j/{host.code()}", "Ben").follow("Table")
        is_ready_for_offline(phone)
        # Chromium may make its own offer too, before this one or after it.
        phone.page.evaluate(
            """() => {
                Event.prototype.prompt = () => { document.title = "Prompted" };
                BeforeInstallPromptEvent.prototype.prompt = Event.prototype.prompt;
                dispatchEvent(new Event("beforeinstallprompt"));
            }"""
        )
        phone.page.locator("#install").get_by_role("button", name="Install").click()
        expect(phone.page).to_have_title("Prompted")


def test_the_offline_rules_follow_a_toggle(app, host, phone, tls):
    with serving(app, tls=tls.certificate) as server:
        phone.join(f"{https(server)}/j/{host.code()}", "Ben")
        is_ready_for_offline(phone)
        host.do("rules", own_rules="Winner shuffles")
        copy = (
            f"caches.match('/t/{host.slug}/rules', {{ignoreVary: true}}).then(page => page.text())"
        )
        eventually(lambda: "Winner shuffles" in phone.page.evaluate(copy))
    phone.follow("Rules")
    phone.sees("Winner shuffles")


def test_a_new_release_replaces_the_caches_and_keeps_waiting_entries(
    app, make_app, host, phone, tls, tmp_path, monkeypatch
):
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
        expect(phone.page.locator(f"script[type=module][src*='{cache[-8:]}']")).to_be_attached()
        phone.sees_totals(**REFERENCE_SCORES)
        eventually(lambda: phone.page.evaluate("caches.keys()") == [cache], seconds=90)
        is_ready_for_offline(phone)
    phone.page.reload()
    phone.sees_totals(**REFERENCE_SCORES)


def test_leaving_a_table_clears_it_from_the_device(app, host, phone, tls):
    with serving(app, tls=tls.certificate) as server:
        phone.join(f"{https(server)}/j/{host.code()}", "Ben").follow("Table")
        is_ready_for_offline(phone)
        phone.page.on("dialog", lambda dialog: dialog.accept())
        phone.tap("Remove this table from this device")
        phone.sees("New table")
        left = [
            phone.page.evaluate(KEPT),
            phone.page.evaluate("({...localStorage})"),
            phone.context.cookies(),
        ]
        assert host.slug not in str(left)

        phone.page.goto(f"{https(server)}/app")
        phone.page.get_by_label("Table code").fill(f"{https(server)}/j/{host.code()}")
        phone.tap("Join")
        phone.sees("Who are you?")


def test_the_screen_is_kept_awake_while_a_game_is_played(app, host, phone, tls):
    phone.context.add_init_script(
        """navigator.wakeLock.request = async () => (window.lock =
            {released: false, async release() { this.released = true }})"""
    )
    with serving(app, tls=tls.certificate) as server:
        phone.join(f"{https(server)}/j/{host.code()}", "Ben")
        eventually(lambda: phone.page.evaluate("window.lock?.released === false"))
        host.end()
        eventually(lambda: phone.page.evaluate("lock.released"))
