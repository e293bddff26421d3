import pytest

from tests.support.device import Device
from tests.support.scene import Scene

pytestmark = pytest.mark.slow

PRIVATE = ("Hushed", "Secret Sam")


@pytest.fixture
def scene(app):
    return Scene(app)


def replaced_code_holder(scene):
    holder = scene.host.invite("Cy")
    scene.host.do("codes", role="join")
    return holder


OUTSIDERS = {
    "a stranger": lambda scene: Device(scene.app),
    "a member of another table": lambda scene: Device(scene.app).start("Yan, Zed"),
    "the holder of a replaced code": replaced_code_holder,
}


@pytest.mark.parametrize("who", OUTSIDERS)
def test_an_outsider_learns_nothing_and_changes_nothing(scene, who):
    outsider = OUTSIDERS[who](scene)
    before, secrets = scene.stored(), (*PRIVATE, *scene.codes("watch", "join", "host"))
    for rule, method, address in scene.routes():
        response = scene.ask(outsider, method, address)
        assert [each for each in secrets if each in f"{response.headers}{response.text}"] == [], (
            address
        )
        if "slug" in rule.arguments:
            nowhere = scene.ask(outsider, method, address.replace(scene.host.slug, "0123456789"))
            assert (response.status_code, response.text) == (403, nowhere.text), address
    assert scene.stored() == before


def test_another_tables_pass_opens_neither_this_table_nor_its_rows(scene):
    other = Device(scene.app).start("Yan, Zed")
    other.client.set_cookie(
        f"table-{scene.host.slug}", other.client.get_cookie(f"table-{other.slug}").value
    )
    assert other.client.get(f"/t/{scene.host.slug}/").status_code == 403

    before = scene.stored()
    scene.form["confirm"] = "no"  # a refused form is shown again, name and all
    for rule, method, address in scene.routes(slug=other.slug):
        if rule.endpoint != "joining.leave":
            response = scene.ask(other, method, address)
            if "slug" in rule.arguments and rule.arguments & {
                "game_id",
                "player_id",
                "token",
                "ticket",
            }:
                assert response.status_code == 404, address
            assert [each for each in PRIVATE if each in response.text] == [], address
    assert scene.stored() == before


def test_a_watcher_sees_no_better_code_and_changes_nothing(scene):
    before, secrets, seen = scene.stored(), (*scene.codes("join", "host"), scene.token), 0
    for rule, method, address in scene.routes():
        response = scene.ask(scene.host.invite(role="watch"), method, address)
        assert [each for each in secrets if each in f"{response.headers}{response.text}"] == [], (
            address
        )
        assert response.mimetype != "image/svg+xml", address
        if method == "POST" and "slug" in rule.arguments and rule.endpoint != "joining.leave":
            assert response.status_code == 403, address
        seen += "Secret Sam" in response.text
    assert scene.stored() == before
    assert seen > 10


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "null"])
def test_another_sites_form_changes_nothing_even_with_the_hosts_cookie(scene, origin):
    before = scene.stored()
    for _, method, address in scene.routes():
        response = scene.ask(scene.host, method, address, headers={"Origin": origin})
        assert method == "GET" or response.status_code == 403, address
        assert "Access-Control-Allow-Origin" not in response.headers
    assert scene.stored() == before


@pytest.mark.long
def test_the_same_requests_do_change_things_for_the_host(app):
    """Otherwise the tests above would prove nothing."""
    idle = set()
    for endpoint in {rule.endpoint for rule, method, _ in Scene(app).routes() if method == "POST"}:
        scene = Scene(app)
        if endpoint in ("games.start_next", "games.reopen"):
            scene.host.end()
        [address] = [to for r, how, to in scene.routes() if (r.endpoint, how) == (endpoint, "POST")]
        before = scene.stored()
        scene.ask(scene.host, "POST", address, means_it=True)
        if endpoint == "table.delete":
            assert scene.host.get().status_code == 403
        elif scene.stored() == before:
            idle.add(endpoint)
    about_no_table = {"home.start", "home.type_code", "table_import.bring"}
    only_cookies = {"joining.answer", "joining.leave", "language.choose"}
    previews = {"imports.upload", "imports.preview", "rulebook.show"}
    assert idle == about_no_table | only_cookies | previews
