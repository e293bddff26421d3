"""One form sets the next game's players, seats, teams and rules."""

from tests.support.device import Device


def presets_offered(host):
    options = host.page().one("select", name="preset").all("option")
    return {each.text: each.attributes["value"] for each in options}


def test_players_seats_teams_and_rules_are_one_change(host):
    host.enter(Ann="out", Ben=1, Cy=2, Dee=3, Eli=4)
    host.end()
    token = host.start_next("Dee Ann Cy", players="Zoe", arrangement="teams", preset="classic")
    assert list(host.board.totals) == ["Team A", "Dee", "Cy", "Team B", "Ann", "Zoe"]
    assert "Classic" in host.board.text
    host.undo(token)
    assert (host.board.status, presets_offered(host)["Hanford"]) == ("Ann wins", "")
    offered = host.page().one(css_class="seating").all("label")
    assert [each.text for each in offered] == ["Ann", "Ben", "Cy", "Dee", "Eli"]


def test_a_table_that_tries_flip_finds_its_own_hanford_again(host):
    host.do("rules", going_out=-50)
    host.end()
    host.start_next("Ann Ben", preset="flip")
    host.end()
    assert presets_offered(host)["Hanford, with 1 change"] == "hanford"
    assert 'name="going_out" value="-50"' in host.post("rules/edit", use="hanford").text
    host.start_next("Ann Ben", preset="hanford")
    host.enter(Ann="out", Ben=7)
    assert host.board.totals == {"Ann": -50, "Ben": 7}


def test_a_game_beside_another_keeps_the_rules_that_they_share(app):
    host = Device(app).start("Ann, Ben, Cy")
    assert not host.page("games/new").all("select")
    assert "share their rules" in host.refused("games", players="Dee, Eli", preset="flip")


def test_a_latecomer_has_a_dash_until_they_have_played(host):
    host.enter(Ann="out", Ben=1, Cy=2, Dee=3, Eli=4)
    host.do("players", name="Fay")
    assert host.board.rows["Fay"].one(css_class="total").text == "–"
    host.enter(Ann="out", Ben=1, Cy=2, Dee=3, Eli=4, Fay="0")
    assert host.board.rows["Fay"].one(css_class="total").text == "0"
