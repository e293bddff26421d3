import gzip
import json
import re
from pathlib import Path

import pytest

from scorekeeper.rules.house.preset import PRESETS
from tests.support.device import Device
from tests.support.page import parse

CASES = json.loads((Path(__file__).parents[2] / "cases" / "referee.json").read_text())["cases"]
AS_JSON = {"Accept": "application/json"}


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['rule']}: {case['pile']}")
def test_the_referees_cases(client, case):
    query = {key: case[key] for key in ("preset", "players", "pile")}
    response = client.get("/referee", query_string=query, headers=AS_JSON)
    page = client.get("/referee", query_string=query)
    if case.get("illegal"):
        assert (response.status_code, page.status_code) == (422, 422)
        assert case["pile"].split(",")[-1] in response.json["error"]
        assert case["rule"] in response.json["error"]
        return
    answer = response.json
    assert set(answer) == {"turn", "owes", "clockwise", "may_play"}
    assert (answer["turn"], answer["owes"]) == (case["turn"], case["owes"])
    assert answer["clockwise"] == case.get("clockwise", True)
    assert set(case.get("may", [])) <= set(answer["may_play"])
    assert not set(case.get("may_not", [])) & set(answer["may_play"])
    assert parse(page.text).one(role="status").text.startswith(f"Player {case['turn']}")


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("/rules?preset=poker", "Choose hanford, h2o"),
        ("/rules?decks=many", "Decks must be a whole number"),
        ("/rules?preset=classic&mixed_stacking=on", "Needs both kinds"),
        ("/referee?preset=flip", "knows the Classic and H2O decks"),
        ("/referee?players=1", "from 2 to 20"),
        ("/referee?players=²²²", "from 2 to 20"),
        ("/referee?pile=purple-7", "“purple-7” is not a card"),
        ("/referee?pile=red-7,,red-8", "is not a card"),
        ("/referee?pile=red-downpour1", "not a card in this deck"),
        ("/referee?pile=wild", "needs its colour"),
        ("/referee?players=3&pile=red-7,4:red-7", "seat from 1 to 3"),
        ("/referee?pile=take", "must begin with a card"),
        ("/referee?pile=" + "red-7," * 200 + "red-7", "at most 200"),
    ],
)
def test_a_bad_preset_pile_or_value_gets_a_clear_message(client, address, words):
    response = client.get(address, headers=AS_JSON)
    assert response.status_code == client.get(address).status_code == 422
    assert words in response.json["error"]


@pytest.mark.parametrize("preset", [each for each in PRESETS if each != "wins"])
def test_the_reference_needs_no_table_and_gives_card_values_first(client, preset):
    page = parse(client.get(f"/rules?preset={preset}").text)
    assert page.one("h2").text == "Card values"
    assert "Hanford Uno" in page.text
    assert "H2O house rules" in page.text
    assert ("Settle it" in page.text) == (preset in ("hanford", "h2o", "classic", "classic-112"))


def test_the_tables_referee_uses_its_names_seats_and_toggles(app):
    host = Device(app).start("Ann, Ben, Cy, Dee")
    host.do("seats", player=[host.player("Dee"), host.player("Cy")])
    pile = "referee?pile=green-draw2,green-skip"
    assert host.page(pile).one(role="status").text == "Cy faces 2 cards"
    assert host.page(f"{pile}&first=2").one(role="status").text == "Ann faces 2 cards"
    host.do("rules", defence="off")
    assert "Not allowed: green Skip" in host.get(pile).text


@pytest.mark.parametrize(
    ("query", "kept"),
    [
        ("pile=red-7,red-8&colour=blue&add=9", "red-7,red-8"),
        ("pile=red-7,red-8&colour=red&add=9&how=together", "red-7,red-8"),
        ("pile=red-7,blue-8,blue-9", "red-7"),
    ],
)
def test_the_referee_goes_on_from_the_last_card_that_was_allowed(client, query, kept):
    response = client.get(f"/referee?{query}")
    assert response.status_code == 422
    assert f'name="pile" value="{kept}"' in response.text


@pytest.mark.parametrize(
    "query", ["players=3&pile=red-7,4:red-7", "players=2&first=4", "pile=red-downpour1", "add=7"]
)
def test_a_pile_that_no_longer_fits_starts_the_referee_again_in_plain_words(client, query):
    page = parse(client.get(f"/referee?{query}").text)
    assert page.one("p", role="alert").text.startswith("That pile does not fit")
    assert page.one(role="status").text == "Player 1's turn"


@pytest.mark.parametrize("preset", PRESETS)
def test_no_page_shows_a_programmers_word(host, preset):
    host.do("rules", preset=preset, missed_hand="nothing" if preset == "wins" else "mean")
    pile = "referee?pile=red-wild,red-7,take,red-draw4"
    for path in ("rules", "rules/edit", "print", "referee", pile):
        text = parse(host.get(path).text).text
        assert re.findall(r"\bNone\b|\b(?:the|hand's) mean\b|[{}]", text) == [], path


def test_the_rules_stay_small_enough_for_the_board_to_keep(host):
    script = Path(__file__).parents[3] / "static/dist/js/pages/reference.js"
    page = host.get("rules").data
    parts = (page[page.index(b"<main") : page.index(b"</main>")], script.read_bytes())
    assert sum(len(gzip.compress(part, 6)) for part in parts) < 9.5 * 1024


def test_a_tables_own_rule_is_plain_text(host):
    host.do("rules", own_rules="<b>No</b> {phones}")
    assert host.page("rules").one(id="own-1").one("p").text == "<b>No</b> {phones}"


def test_a_phones_copy_of_the_rules_is_sent_again_only_once_they_change(host):
    address = f"/t/{host.slug}/rules?bare"
    held = {"If-None-Match": host.client.get(address).headers["ETag"]}
    assert host.client.get(address, headers=held).status_code == 304
    host.do("rules", going_out=-50)
    assert "−50" in host.client.get(address, headers=held).text


def test_the_referee_offers_a_pass_only_where_one_is_allowed(app):
    def keys(query):
        return app.test_client().get(f"/referee?{query}").text

    assert "Draws, passes" in keys("preset=classic&pile=red-7")
    assert "Draws, passes" not in keys("preset=hanford&pile=red-7")
    assert "Takes 2" in keys("preset=hanford&pile=red-draw2")


def test_an_own_card_is_added_and_can_be_renamed_while_someone_holds_it(three):
    three.do("rules", **{"own_card-1": "Boss", "own_points-1": 75})
    editor = three.page("rules/edit")
    assert "Added: Card “Boss”, 75 points" in editor.text
    held = editor.one("input", name="own_id-1").attributes["value"]
    three.enter(Ann="out", Ben=held, Cy=1)
    renamed = {"own_id-1": held, "own_card-1": "Chief", "own_points-1": 75}
    three.do("rules", **renamed, **{"own_card-2": "Boss", "own_points-2": 5})
    assert three.board.totals["Ben"] == 75
    assert "Chief" in three.page(f"games/{three.board.id}/hands/1").text
