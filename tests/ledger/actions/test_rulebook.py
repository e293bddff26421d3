from tests.support.device import Device
from tests.support.notation import REFERENCE_HAND, REFERENCE_SCORES

COLLECTING = {"method": "winner-collects", "going_out": 0}


def test_a_scoring_change_is_previewed_then_applied_and_can_be_undone(host):
    host.enter(**REFERENCE_HAND)
    assert "Ann −25 184" in host.refused("rules", **COLLECTING)
    assert host.board.totals == REFERENCE_SCORES

    token = host.do("rules", **COLLECTING, previewed="yes")
    assert host.board.totals == {"Ann": 184, "Ben": 0, "Cy": 0, "Dee": 0, "Eli": 0}
    host.undo(token)
    assert host.board.totals == REFERENCE_SCORES


def test_a_change_of_play_needs_no_preview(host):
    host.enter(**REFERENCE_HAND)
    host.do("rules", speed="off", defence="off")
    assert "Hanford, with 2 changes" in host.board.text
    assert host.log()[0].startswith("Speed: Off (was Exactly the same card); Defence cards: Off")


def test_new_card_values_rescore_cards_but_not_typed_totals(host):
    host.enter(**REFERENCE_HAND | {"Cy": 50})
    host.do("rules", previewed="yes", **{"points-wild": "40"})
    assert host.board.totals == REFERENCE_SCORES | {"Ben": 67, "Cy": 50}


def test_a_change_that_would_orphan_cards_is_refused_with_the_reason(host):
    host.enter(Dee="draw2 9 draw4")
    assert "In hand 1, Dee holds Draw Two and Wild Draw Four" in host.refused(
        "rules", preset="flip"
    )


def test_nor_can_an_undo_orphan_them(host):
    token = host.do("rules", preset="h2o")
    host.enter(Ben="downpour1")
    assert "Ben's entry in hand 1" in host.refused(f"changes/{token}/undo")


def test_a_finished_game_keeps_its_rules_and_the_next_takes_the_new(host):
    host.enter(**REFERENCE_HAND)
    host.end()
    host.do("rules", preset="classic")
    assert host.board.totals == REFERENCE_SCORES
    host.start_next("Ann Ben")
    host.enter(Ann="out", Ben=30)
    assert host.board.totals == {"Ann": 30, "Ben": 0}


def test_an_old_game_does_not_end_the_moment_that_it_is_given_a_day(app, clock):
    host = Device(app).start("Ann, Ben", preset="classic")
    clock.advance(days=3)
    host.do("rules", ending="day")
    assert not host.board.over


def test_a_form_from_before_someone_elses_change_does_not_silently_win(host):
    seen = host.page("rules/edit").one(name="seen").attributes["value"]
    host.invite().do("rules", speed="off")
    assert "Someone else has just changed the rules" in host.refused("rules", seen=seen, decks=3)


def test_a_bad_value_is_refused_beside_its_field_and_the_rest_is_kept(host):
    response = host.post("rules", decks="lots", own_rules="No phones")
    assert response.status_code == 422
    assert 'value="lots"' in response.text
    assert "Decks must be a whole number from 1 to 6" in response.text
    assert "No phones</textarea>" in response.text


def test_another_preset_keeps_the_tables_own_rules_and_a_reset_does_not(host):
    assert "Loser makes tea" in host.post("rules/edit", use="h2o", own_rules="Loser makes tea").text
    assert (
        "Loser makes"
        not in host.post("rules/edit", use="h2o", reset="on", own_rules="Loser makes tea").text
    )


def test_a_card_leaves_the_keypad_and_the_card_values_and_one_must_stay(host):
    host.do("rules", **{"keypad-draw4": "off"})
    assert host.board.state["offKeypad"] == ["draw4"]
    assert "Wild Draw Four" not in host.page("rules").one(id="values").text
    assert "Card “Wild Draw Four”: not in use (was 50 points)" in host.log()[0]
    every_key = {f"keypad-{card[0]}": "off" for card in host.board.state["cards"]}
    assert "at least one card" in host.refused("rules", **every_key)
    host.do("rules", deck="flip")
    assert host.board.state["offKeypad"] == []
