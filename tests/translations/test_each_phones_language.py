import re
from contextlib import ExitStack
from threading import current_thread, main_thread

import pytest

from scorekeeper.i18n import current_language, speaking
from scorekeeper.rules.names import split_names
from scorekeeper.web.live import frames
from tests.support.device import Device
from tests.support.languages import TRANSLATED, disguised
from tests.support.notation import REFERENCE_HAND
from tests.support.streams import stream


def language_of(response):
    return re.search('<html lang="(.+?)"', response.text)[1]


@pytest.mark.parametrize(
    ("accepted", "language"),
    [
        ("", "en"),
        ("*", "en"),
        ("ja, ko;q=0.5", "en"),
        ("en-US,en;q=0.9,de;q=0.8", "en"),
        ("de-AT", "de"),
        ("es-419,en;q=0.9", "es"),
        ("pt-PT,en;q=0.5", "pt-BR"),
        ("ca, en;q=0.3, FR;q=0.7", "fr"),
        ("de;q=0", "en"),
        (";;,q=,", "en"),
    ],
)
def test_the_browser_chooses(app, accepted, language):
    assert language_of(Device(app).speaking(accepted).client.get("/")) == language


def test_the_switch_beats_the_browser_on_that_phone_alone(host):
    other = host.invite().speaking("es")
    chosen = host.speaking("es").client.post(
        "/language", data={"language": "en", "table": host.slug}
    )
    assert chosen.location == f"/t/{host.slug}/players"
    assert (language_of(host.get()), language_of(other.get())) == ("en", "es")


def test_an_unknown_language_or_table_changes_nothing(host):
    assert host.client.post("/language", data={"language": "../x"}).status_code == 400
    elsewhere = host.client.post("/language", data={"language": "en", "table": "//example.org"})
    assert elsewhere.location == "/"
    host.client.set_cookie("language", "xx")
    assert language_of(host.speaking("fr").get()) == "fr"


@pytest.mark.parametrize(
    ("language", "typed", "names"),
    [
        ("es", "Ana, Beto y Caro", ["Ana", "Beto", "Caro"]),
        ("es", "Ana, Beto Y Caro", ["Ana", "Beto", "Caro"]),
        ("es", "Ana, Beto, y Caro", ["Ana", "Beto", "Caro"]),
        ("es", "Ana e Inés", ["Ana", "Inés"]),
        ("es", "Ana G, Ana Y", ["Ana G", "Ana Y"]),
        ("pt_BR", "Ana, Beto e Caio", ["Ana", "Beto", "Caio"]),
        ("pt_BR", "Ana, E Silva", ["Ana", "E Silva"]),
        ("de", "Anna, Bernd und Clara", ["Anna", "Bernd", "Clara"]),
        ("fr", "Anne & Benoît et Chloé", ["Anne", "Benoît", "Chloé"]),
        ("en", "Ann, Ortega y Gasset", ["Ann", "Ortega y Gasset"]),
    ],
)
def test_a_list_of_names_is_read_in_the_phones_language(language, typed, names):
    with speaking(language):
        assert split_names(typed) == names


@pytest.mark.parametrize("players", ["Ann, Ben", "Ann, Ben, Cy, Dee, Eli, Fay, Gus"])
def test_a_frame_is_drawn_once_for_each_language_that_listens(server, host, monkeypatch, players):
    host.start(players, arrangement="side-by-side")
    game, winner = host.board.id, next(iter(host.board.totals))
    spanish, german = host.invite().speaking("es"), host.invite().speaking("de")
    drawn, draw = [], frames.draw

    def note_and_draw(table):
        if current_thread() is main_thread():  # the save's, and not the server's own catching up
            drawn.append(current_language.get())
        return draw(table)

    with ExitStack() as streams:
        heard = [streams.enter_context(stream(server, each)) for each in (spanish, spanish, german)]
        for each in heard:
            next(each)
        monkeypatch.setattr(frames, "draw", note_and_draw)
        spanish.enter(1, game, **{winner: "out"})
        assert drawn == ["es", "de"]
        for each, waiting in zip(heard, ("Esperando", "Esperando", "Warte"), strict=True):
            assert waiting in next(each)["html"]


def test_a_phone_is_sent_the_scripts_messages_in_its_own_language_alone(pseudo_language, host):
    def catalogues(device):
        addresses = re.findall(r'/static/[^"]+/first/[^"]+', device.get().text)
        return [device.client.get(address).text for address in addresses]

    assert catalogues(host) == []
    [catalogue] = catalogues(host.invite().speaking(pseudo_language))
    assert disguised("Who went out?") in catalogue
    assert disguised("Who are you?") not in catalogue  # only a template says that


def test_the_manifest_follows_the_page(pseudo_language, host):
    link = re.search('rel="manifest" href="(.+?)"', host.speaking(pseudo_language).get().text)[1]
    manifest = Device(host.app).client.get(link).json
    assert manifest["description"].startswith(disguised("Keep score"))


def played(host):
    host.enter(1, host.board.id, **REFERENCE_HAND)
    return host


@pytest.mark.parametrize("language", TRANSLATED)
def test_exports_are_the_same_in_every_language(host, language):
    game = played(host).board.id
    host.do(f"games/{game}/adjustments", player=host.player("Cy"), kind="fine", points=5)
    host.do("rules", speed="off")
    english = [host.get(f"export.{kind}").data for kind in ("csv", "json")]
    assert b"Ann" in english[0]
    host.speaking(language)
    assert [host.get(f"export.{kind}").data for kind in ("csv", "json")] == english


def test_what_one_phone_did_is_logged_in_the_readers_language(pseudo_language, host):
    game, other = played(host).board.id, host.invite("Ben").speaking(pseudo_language)
    other.do(f"games/{game}/adjustments", player=host.player("Cy"), kind="fine", points=5)
    other.do("rules", speed="off", previewed="yes")
    other.do("players", name="Fay")
    other.do(f"games/{game}/end", anyway="yes")
    other.undo_latest()
    assert re.search("[а-я]", "".join(other.log()))
    assert not re.search("[а-я]", "".join(host.log()) + host.get("export.json").text)


def test_a_tables_automatic_name_is_in_each_phones_language_until_it_is_renamed(app):
    maker = Device(app).speaking("de").start("Ana, Ben")
    guest = maker.invite().speaking("es")
    maker.do("settings", table_name="Tisch von Ana", time_zone="Europe/Berlin")
    assert [each.page().one("h1").text for each in (maker, guest)] == [
        "Tisch von Ana",
        "Mesa de Ana",
    ]
    maker.do("settings", table_name="Kantine", time_zone="Europe/Berlin")
    assert guest.page().one("h1").text == "Kantine"


@pytest.mark.parametrize(("last", "joined"), [("Inês", "e"), ("Hilda", "e"), ("Hiago", "y")])
def test_spanish_has_e_before_the_sound_of_i(app, last, joined):
    host = Device(app).speaking("es").start(f"Ana, Beto, {last}")
    host.enter(Ana="out")
    assert f"Beto {joined} {last}" in host.board.status
