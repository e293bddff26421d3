from scorekeeper.db.session import begin_writing, db
from scorekeeper.ledger import tables
from scorekeeper.ledger.actions import roster
from tests.support.notation import REFERENCE_HAND


def act(host, who, verb, **fields):
    return host.do(f"players/{host.player(who)}/{verb}", **fields)


def test_someone_who_arrives_mid_hand_starts_with_the_next(host):
    host.enter(Ann="out", Ben=77, Cy=3, Dee=99)
    host.do("players", name="Fay", hand=2)
    assert (host.board.status, host.board.note("Fay")) == ("Waiting for Eli", "in next hand")
    host.enter(Eli=5)
    host.enter(**REFERENCE_HAND)
    assert host.board.status == "Waiting for Fay"


def test_unless_they_were_in_it_after_all(host):
    host.enter(**REFERENCE_HAND)
    host.do("players", name="Fay")
    host.enter(1, Fay=120)
    assert (host.board.status, host.board.note("Fay")) == ("Fay goes first", "+120")


def test_a_leaver_holds_up_no_hand_and_can_come_back(host):
    host.enter(**REFERENCE_HAND)
    host.enter(Ann="out", Ben=1, Cy=2, Eli=3)
    act(host, "Dee", "leave")
    assert host.board.note("Dee") == "left · 1 of 2 hands"
    host.enter(Ann="out", Ben=1, Cy=2, Eli=3)
    assert host.board.hand == 4

    act(host, "Dee", "arrive")
    host.enter(Ann="out", Ben=1, Cy=2, Eli=3)
    assert host.board.status == "Waiting for Dee"


def test_the_missed_hand_setting_is_offered_when_it_first_matters_and_then_no_more(host):
    host.enter(**REFERENCE_HAND)
    assert "missed a hand" not in host.board.text
    host.enter(**REFERENCE_HAND | {"Cy": "sat-out"})
    assert "Cy missed a hand" in host.board.text

    host.do("missed-hand", missed_hand="worst")
    assert host.board.totals["Cy"] == 3 + 99
    assert "missed a hand" not in host.board.text


def test_choosing_nothing_is_an_answer_too(host):
    host.enter(**REFERENCE_HAND | {"Cy": "sat-out"})
    host.do("missed-hand", missed_hand="nothing")
    assert "missed a hand" not in host.board.text


def test_adding_a_known_name_in_another_spelling_adds_nobody(host):
    assert "Ann is here already" in host.refused("players", name="ann ")
    assert list(host.board.totals) == list(REFERENCE_HAND)


def test_a_rename_follows_the_player_through_old_hands(host):
    host.enter(**REFERENCE_HAND)
    act(host, "Dee", "name", name="迪 🐉")
    assert host.board.status == "迪 🐉 goes first"
    assert host.board.totals["迪 🐉"] == 99


def test_a_taken_name_is_refused_beside_the_field_with_the_text_kept(host):
    response = host.post(f"players/{host.player('Dee')}/name", name="BEN")
    assert response.status_code == 422
    assert "Ben is already a player" in response.text
    assert 'value="BEN"' in response.text


def test_a_new_seat_order_settles_ties_from_the_next_hand_and_lasts(host):
    for _ in range(2):  # said twice, it still swaps once
        host.do("seats", player=[host.player("Cy"), host.player("Ben")])
    host.enter(Ann="out", Ben=20, Cy=20, Dee=1, Eli=1)
    assert host.board.status == "Cy goes first"
    host.end()
    offered = host.page().one(css_class="seating").all("label")
    assert [each.text for each in offered] == ["Ann", "Cy", "Ben", "Dee", "Eli"]


def test_a_retired_player_keeps_their_hands_and_is_offered_no_more(host):
    host.enter(**REFERENCE_HAND)
    act(host, "Dee", "retire")
    assert (host.board.totals["Dee"], host.board.status) == (99, "Ben goes first")
    host.end()
    assert "Dee" not in host.page().one(css_class="seating").text
    assert "Dee" not in host.page("who").text


def test_a_table_holds_only_so_many_players(app, host):
    with app.app_context():
        begin_writing()
        table = tables.by_slug(host.slug)
        for number in range(5, 499):
            roster.enrol(table, f"P{number}")
        db.session.commit()
    host.do("players", name="Fay")
    assert "at most 500 players" in host.refused("players", name="Gus")


def test_a_newcomer_is_not_dealt_into_a_hand_that_was_waiting_on_a_phone(host, clock):
    clock.advance(minutes=20)
    host.do("players", name="Fay")
    host.send(host.change(REFERENCE_HAND, waited_ms=10 * 60_000))
    assert host.board.status == "Dee goes first"


def test_a_reopened_game_takes_the_seats_as_they_are_now(host):
    host.end()
    host.do("seats", player=[host.player("Cy"), host.player("Ben")])
    host.do(f"games/{host.board.id}/reopen")
    assert list(host.board.totals)[:3] == ["Ann", "Cy", "Ben"]


def test_leaving_and_coming_back_between_hands_costs_no_hand(host):
    host.enter(Dee="sat-out")  # as the keypad's "Left for today" does
    act(host, "Dee", "leave")
    act(host, "Dee", "arrive")
    host.enter(Ann="out", Ben=1, Cy=2, Eli=3)
    assert host.board.status == "Waiting for Dee"
