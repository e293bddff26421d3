"""One sitting has one result, wherever it is shown. Hanford: going out is −25, and lowest wins."""

import random
import re
from collections import Counter
from fractions import Fraction

import pytest

from tests.ledger.actions.test_side_by_side import game, overall, seats, start_again
from tests.support.device import Device
from tests.support.variants import variants

SIX = "Ann, Ben, Cy, Dee, Eli, Fay"
TWELVE = f"{SIX}, Gus, Hal, Ida, Jo, Kit, Lou"
MONDAY = "days/2026-03-02"


@pytest.fixture
def play(host, clock):
    """One hand, five minutes on. Anyone who is not named holds 50 and more, no two hands alike."""
    filler = iter(range(50, 999))

    def play(label, winner, **held):
        clock.advance(minutes=5)
        board, rest = game(host, label), next(filler)
        names = [board.state["names"][str(player)] for player in board.state["seated"]]
        host.enter(board.hand, board.id, **dict.fromkeys(names, rest) | held | {winner: "out"})

    return play


@pytest.fixture
def lunch(host, play):
    """Four hands: Ann is on −72, and Cy on 350."""
    host.start(SIX)
    for cy in (100, 90, 80):
        play(1, "Ann", Cy=cy)
    play(1, "Ben", Ann=3, Cy=80)
    return host


@pytest.fixture
def split(lunch, play):
    lunch.do("players", name="Gus", arrangement="side-by-side")
    play(1, "Ann", Ben=30, Cy=2, Dee=4)
    play(2, "Gus", Eli=5, Fay=6)
    lunch.do("games/end")
    return lunch


@pytest.fixture
def club(host, play):
    """Two rounds. Jo has the fewest points a hand, but Ann and Kit won the second round."""
    host.start(TWELVE, arrangement="side-by-side")
    play(1, "Ann")
    play(2, "Jo")
    host.do("round")
    play(1, "Ann")
    play(2, "Kit", Jo=0)
    return host


def places(device, path=""):
    return [" ".join(row.split()[:2]) for row in overall(device, path)]


def winners_everywhere(device):
    """The names that each page and text gives, once they are known to be the same."""
    board, day = device.page().one(id="overall"), device.page(MONDAY)
    standings = device.page("standings?period=today")
    said = [
        board.one(role="status").text,
        device.page("tv").one("section", "overall").one(role="status").text,
        day.one(role="status").text,
        device.page("history").one("li", "whole-day").one("b").text,
        standings.one("li", "whole-day").one("b").text,
    ]
    for page in (board, day, standings):
        [copied] = filter(None, (each.attributes.get("data-copy") for each in page.all("button")))
        said.append(copied.splitlines()[1])
    [names] = {re.split(" (wins|won|share the win) overall", each)[0] for each in said}
    return re.split(", | and ", names)


def test_a_final_decides_and_its_hands_are_left_out_of_points_a_hand(club, play):
    club.do("round", draw="final")
    play(0, "Kit", Ann=1)
    club.do("games/end")
    assert winners_everywhere(club) == ["Kit"]
    assert overall(club)[:3] == [
        "1 Kit Final −25 · 2 games · 26 in 2 hands 13.0",
        "2 Ann Final 1 · 2 games · −50 in 2 hands −25.0",
        "3 Jo 2 games · −25 in 2 hands −12.5",
    ]
    assert len(club.page("tv").all(css_class="banner")) == 1
    assert not club.page("standings?period=today").all(css_class="place")


def test_a_tied_final_is_shared(club, play):
    club.do("round", draw="final")
    play(0, "Kit", Ann=9)
    play(0, "Ann", Kit=9)
    club.do("games/end")
    assert winners_everywhere(club) == ["Ann", "Kit"]
    assert places(club)[2] == "3 Jo"


def test_an_empty_rematch_neither_bars_the_final_nor_counts_as_a_game(club):
    club.end(game(club, 1).id)
    start_again(club, 1)
    club.do("round", draw="final")
    assert seats(club) == {0: "Ann Kit"}
    assert "· 4 games ·" in club.page().one(id="overall").text


def test_nobody_walks_into_a_final(club):
    club.do("round", draw="final")
    club.do(f"players/{club.player('Jo')}/arrive")
    club.invite("Zed")
    assert seats(club) == {0: "Ann Kit"}


def test_a_leaver_needs_more_than_half_the_hands_of_the_rounds_that_they_missed_too(club, play):
    club.do(f"players/{club.player('Ann')}/leave")
    club.do("round")
    play(1, "Ben")
    assert places(club)[0] == "1 Ann"  # two hands of three
    play(1, "Cy")
    assert places(club)[-1] == "– Ann"  # two of four


def test_another_groups_rematch_is_no_missed_round(host, play):
    host.start(f"{SIX}, Gus", arrangement="side-by-side")
    play(1, "Ann")
    play(2, "Gus")
    host.do("games/end")
    start_again(host, 1)
    play(1, "Ben")
    play(1, "Cy")
    assert places(host)[0] == "1 Gus"


def test_a_result_beside_a_lone_empty_game_is_that_games_own(host, play):
    host.start(TWELVE, arrangement="side-by-side")
    play(1, "Ann")
    host.do("games/end")
    [line] = host.history()
    assert "Ann won" in line
    assert not host.page().all(id="overall")


def test_a_redated_game_leaves_its_club_night(club):
    club.do("games/end")
    club.do(f"games/{game(club, 2).id}/day", day="2026-03-01")
    assert overall(club, MONDAY)[:2] == [
        "1 Ann 2 games · −50 in 2 hands −25.0",
        "1 Jo Game 2 · −25 in 1 hand −25.0",
    ]
    assert club.get("days/2026-03-01").status_code == 404


def test_a_newcomer_does_not_win_on_one_hand_and_nobody_wins_a_split_game(app, split):
    for device in (split, Device(app).bring(split.get("export.json").data)):
        assert winners_everywhere(device) == ["Ann"]
        assert overall(device)[0] == "1 Ann 2 games · −97 in 5 hands −19.4"
        assert places(device)[-1] == "– Gus"
        assert "Ann 1 of 1 100% −19.4" in device.page("standings?period=month").text
        assert "Split into games side by side" in device.history()[-1]


def test_a_game_stays_split_when_the_table_moves_with_a_half_reopened(app, split, clock):
    clock.advance(days=1)
    split.do(f"games/{game(split, 2).id}/reopen")
    there = Device(app).bring(split.get("export.json").data)
    assert "Split into games side by side" in there.history()[-1]
    assert game(there, 2).status == game(split, 2).status  # it is open for another day


def test_a_split_game_has_no_winner_while_the_others_are_open_or_once_they_are_reopened(app, lunch):
    first = lunch.board.id
    assert "the hands so far still count" in lunch.asked("players", name="Gus")
    lunch.do("players", name="Gus", arrangement="side-by-side")
    assert "Ann 0 of 0" in lunch.page("standings").text
    lunch.do("games/end")
    for board in lunch.boards():
        lunch.do(f"games/{board.id}/reopen")
    assert "Ann wins" not in lunch.page(f"games/{first}").text
    lunch.do("games/end")
    assert "Ann 0 of 0" in Device(app).bring(lunch.get("export.json").data).page("standings").text


@pytest.mark.parametrize("verb", ["delete", "day"])
@pytest.mark.parametrize("moves", [0, 2])
def test_a_game_stays_split_when_a_half_is_deleted_or_redated(app, split, clock, verb, moves):
    split.do(f"games/{game(split, 2).id}/{verb}", day="2026-03-01")
    for _ in range(moves):
        split = Device(app).bring(split.get("export.json").data)
    assert winners_everywhere(split) == ["Ann"]
    assert "Ann 1 of 1 100% −19.4" in split.page("standings?period=week").text
    clock.advance(days=1)
    split.start_next("Ann Ben Cy Dee")
    assert (split.board.status, split.board.reason) == ("Cy goes first", "352 on Monday")


def test_a_deleted_half_may_hold_a_player_who_is_gone(app, split):
    split.do(f"games/{game(split, 2).id}/delete")
    split.do(f"players/{split.player('Gus')}/delete")
    assert len(split.history()) >= 2
    assert Device(app).bring(split.get("export.json").data).history() == split.history()


@pytest.mark.parametrize("verb", ["delete", "day"])
def test_a_round_stays_won_when_the_game_beside_it_is_deleted_or_redated(app, host, play, verb):
    host.start(TWELVE, arrangement="side-by-side")
    beside = game(host, 2).id
    play(1, "Ann")
    play(2, "Jo")
    host.do("round")
    play(1, "Ann")
    play(2, "Kit")
    host.do("games/end")
    host.do(f"games/{beside}/{verb}", day="2026-03-01")
    for device in (host, Device(app).bring(host.get("export.json").data)):
        assert "Ann 2 of 2" in device.page("standings").text
        assert overall(device)[0] == "1 Ann 2 games · −50 in 2 hands −25.0"


def test_a_game_from_an_earlier_day_that_is_split_joins_todays_sitting(host, play, clock):
    host.start(SIX).do("rules", ending="when-told")
    play(1, "Ann")
    clock.advance(days=1)
    host.do("players", name="Gus", arrangement="side-by-side")
    play(1, "Ann")
    play(2, "Gus")
    host.do("games/end")
    assert (places(host)[0], places(host)[-1]) == ("1 Ann", "– Gus")
    assert "Ann 1 of 1" in host.page("standings").text


def test_two_who_played_earlier_in_the_day_can_split_a_game(host, play):
    host.start("Gus, Hal")
    play(1, "Gus")
    host.end()
    host.do("games", players=SIX)
    play(2, "Ann")
    pair = [host.player("Gus"), host.player("Hal")]
    host.do("players", name="Gus, Hal", same=pair, arrangement="side-by-side")
    assert "Ann 0 of 0" in host.page("standings").text


def test_a_final_at_lunch_does_not_decide_the_night(club, play, clock):
    club.do("round", draw="final")
    play(0, "Kit")
    club.do("games/end")
    clock.advance(hours=7)
    club.do("round")
    play(1, "Ben")
    play(2, "Lou")
    club.do("games/end")
    verdicts = [each.text for each in club.page(MONDAY).all(role="status")]
    assert verdicts == ["Ben and Lou share the win overall", "Kit wins overall"]


def test_a_final_after_four_in_the_morning_still_decides(host, play, clock):
    clock.advance(hours=15, minutes=40)
    host.start(TWELVE, arrangement="side-by-side")
    play(1, "Ann")
    play(2, "Jo")
    host.do(f"players/{host.player('Lou')}/leave")
    clock.advance(minutes=20)
    assert "Lou" not in host.page("round").one(css_class="panel-body").text
    host.do("round", draw="final")
    play(0, "Jo")
    host.do("games/end")
    assert places(host)[:2] == ["1 Jo", "2 Ann"]


def test_going_back_to_the_split_game_does_not_let_a_newcomer_win_on_one_hand(split, play):
    split.do(f"games/{game(split, 1).id - 1}/reopen")
    play(1, "Ann")
    split.do("games/end")
    assert (places(split, MONDAY)[0], places(split, MONDAY)[-1]) == ("1 Ann", "– Gus")


def test_an_undone_split_leaves_one_game_and_its_winner(lunch):
    lunch.undo(lunch.do("players", name="Gus", arrangement="side-by-side"))
    lunch.end()
    [line] = lunch.history()
    assert "Ann won" in line
    assert "Ann 1 of 1" in lunch.page("standings").text


def test_a_new_round_that_stops_the_last_open_game_does_not_split_it(club):
    club.end(game(club, 2).id)
    club.do("round")
    assert "Ann 2 of 2" in club.page("standings").text


def test_the_total_from_before_a_split_counts_toward_going_first(split, clock):
    assert game(split, 1).record["tookOver"]  # so the phone's scorer names nobody
    clock.advance(days=1)
    split.start_next("Ann Ben Cy Dee")
    assert (split.board.status, split.board.reason) == ("Cy goes first", "352 on Monday")


@pytest.mark.parametrize("lunch_is_ended", [True, False])
def test_lunch_does_not_count_at_night(host, play, clock, lunch_is_ended):
    host.start("Zed, Yan, Xi")
    play(1, "Zed")
    if lunch_is_ended:
        host.end()
    clock.advance(hours=7)
    host.do("games", players=TWELVE, arrangement="side-by-side")
    for label in list(seats(host))[-2:]:
        play(label, seats(host)[label].split()[0])
    assert (places(host)[:2], len(places(host))) == (["1 Ann", "1 Gus"], 12)


def test_lunch_and_a_club_night_side_by_side_each_have_a_result(split, play, clock):
    clock.advance(hours=7)
    players = [split.player("Ann"), split.player("Ben")]
    split.do("games", player=players, players="H, I, J, K, L", arrangement="side-by-side")
    labels = {names: label for label, names in seats(split).items()}
    play(labels["Ann Ben H I"], "Ben")
    play(labels["J K L"], "L")
    split.do("games/end")
    verdicts = [each.text for each in split.page(MONDAY).all(role="status")]
    assert verdicts == ["Ben and L share the win overall", "Ann wins overall"]


def test_the_split_question_names_the_games_that_people_land_in(host):
    host.start(TWELVE, arrangement="side-by-side")
    question = host.asked("players", name="Zed", game=game(host, 1).id)
    assert "Game 3 Eli, Fay and Zed" in question
    assert "The team with fewer points a hand wins." in question
    host.do("players", name="Zed", game=game(host, 1).id, arrangement="side-by-side")
    assert seats(host)[3] == "Eli Fay Zed"


def test_the_day_after_everyone_is_shown_todays_game(split, clock):
    gus = split.invite("Gus")
    clock.advance(days=1)
    split.start_next("Ann Ben Cy Dee")
    assert gus.page("hands").one("a", aria_current="page", css_class="button").text == "Game 1"
    assert "Gus" not in split.page("tv").text


def test_teams_are_offered_again_the_next_day(host, play, clock):
    host.start("Ann, Ben, Cy, Dee")
    host.do(f"games/{host.board.id}/teams", teams="on")
    play(1, "Ann")
    clock.advance(days=1)
    box = host.page().one(css_class="settings").one("label")
    assert box.text == "Same teams Ann and Cy · Ben and Dee"
    assert "checked" in box.one("input").attributes
    host.start_next("Ann Ben Cy Dee", same_teams="on")
    assert host.board.state["hasTeams"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", variants(*range(8)))
def test_any_day_of_splits_rounds_and_finals_has_one_fair_result(host, play, seed):
    chance, scores, offered = random.Random(seed), {}, 0

    def play_a_round():
        """Its games are of one length, so that everyone was offered the same hands."""
        length, totals = chance.randint(1, 3), Counter()
        for board in host.boards():
            names = [board.state["names"][str(player)] for player in board.state["seated"]]
            for _ in range(length):
                hand = {name: chance.randint(0, 99) for name in names} | {chance.choice(names): -25}
                play(board.state["label"], min(hand, key=hand.get), **hand)
                totals.update(hand)
                for name in names if board.state["label"] else ():
                    scores.setdefault(name, []).append(hand[name])
        return length, totals

    host.start(SIX)
    offered += play_a_round()[0]
    host.do("players", name="Gus", arrangement="side-by-side")
    offered += play_a_round()[0]
    for leaver in chance.sample(sorted(scores), chance.randint(0, 2)):
        host.do(f"players/{host.player(leaver)}/leave")
        host.do("round", draw=chance.choice(["same", "shuffled", "standing"]), games=2)
        offered += play_a_round()[0]
    rate = {n: Fraction(sum(s), len(s)) for n, s in scores.items() if 2 * len(s) > offered}
    before, final = dict(place.split()[::-1] for place in places(host)), {}
    assert {name for name, place in before.items() if place != "–"} == set(rate)
    if seed % 2 and len(host.boards()) > 1:
        host.do("round", draw="final")
        final = play_a_round()[1]
    host.do("games/end")
    deciding = final or rate
    best = [name for name in sorted(deciding) if deciding[name] == min(deciding.values())]
    assert sorted(winners_everywhere(host)) == best
    order = [place.split()[1] for place in places(host)]
    assert set(order[: len(final)]) == set(final)
    assert order[len(final) :] == [name for name in before if name not in final]
