import pytest

from tests.support.device import Device

SEVEN = "Ann, Ben, Cy, Dee, Eli, Fay, Gus"


@pytest.fixture
def seven(host):
    return host.start(SEVEN, arrangement="side-by-side")


def game(device, label):
    return next(board for board in device.boards() if board.state["label"] == label)


def play(device, label, **hand):
    board = game(device, label)
    return device.enter(board.hand, board.id, **hand)


def seats(device):
    names = {each.state["label"]: each.state["names"].values() for each in device.boards()}
    return {label: " ".join(sorted(own)) for label, own in names.items()}


def overall(device, path=""):
    table = device.page(path).one("table", aria_label="Overall standings")
    return [row.text for row in table.all("tr") if row.all(css_class="total")]


def start_again(device, label):
    board = game(device, label)
    ticks = [each.attributes for each in board.element.all("input", type="checkbox")]
    device.do(f"games/{board.id}/next", player=[t["value"] for t in ticks if "checked" in t])


@pytest.mark.slow
def test_a_week_of_a_lunch_group_whose_two_games_keep_their_own_hours(seven, clock):
    groups = {1: ["Ann", "Ben", "Cy", "Dee"], 2: ["Eli", "Fay", "Gus"]}
    worst = {}
    for day, weekday in enumerate(["Monday", "Tuesday", "Wednesday", "Thursday", "Friday"]):
        for label in (1, 2) if day % 2 else (2, 1):
            if (weekday, label) == ("Wednesday", 1):
                continue  # they had a meeting
            names = groups[label]
            if day:
                start_again(seven, label)
                name, reason = worst[label]
                assert (game(seven, label).status, game(seven, label).reason) == (
                    f"{name} goes first",
                    reason,
                )
            winner, loser = names[day % len(names)], names[(day + 1) % len(names)]
            play(seven, label, **dict.fromkeys(names, 5) | {winner: "out", loser: 90 + day})
            worst[label] = loser, f"{90 + day} on {weekday}"
            if day % 3:
                seven.end(game(seven, label).id)  # on other days they forget to
            clock.advance(minutes=20)
        clock.advance(hours=23, minutes=30)
    assert seats(seven) == {1: "Ann Ben Cy Dee", 2: "Eli Fay Gus"}
    # On Monday and Thursday the games overlapped. On other days one ended before the other began.
    assert sum("won overall" in line for line in seven.history()) == 2


def test_any_two_free_players_can_start_a_game_beside_an_open_one(three):
    three.enter(Ann="out", Ben=1, Cy=2)
    assert "Ann is playing in another" in three.refused(
        "games", player=three.player("Ann"), players="Dee"
    )
    three.do("games", players="Dee, Eli")
    assert seats(three) == {1: "Ann Ben Cy", 2: "Dee Eli"}
    assert [board.hand for board in three.boards()] == [2, 1]


def test_a_table_with_one_game_shows_none_of_it_however_often_it_plays(three):
    for _ in range(2):
        three.enter(Ann="out", Ben=1, Cy=2)
        three.end()
        three.start_next("Ann Ben Cy")
    for path in ("", "tv", "history", "hands", "players"):
        text = three.page(path).text
        assert [each for each in ("verall", "Game 1", "round", "all games") if each in text] == []


def test_overall_is_by_points_a_hand_and_takes_more_than_half_the_hands(seven):
    for _ in range(3):
        play(seven, 1, Ann="out", Ben=10, Cy=20, Dee=30)
    play(seven, 2, Eli="out", Fay=10, Gus=31)
    seven.do("players", name="Hal", game=game(seven, 1).id)
    play(seven, 1, Hal="out", Ann=3, Ben=10, Cy=20, Dee=30)
    seven.do(
        f"games/{game(seven, 1).id}/adjustments", player=seven.player("Cy"), kind="fine", points=99
    )
    assert overall(seven) == [
        "1 Eli Game 2 · −25 in 1 hand −25.0",
        "2 Ann Game 1 · −72 in 4 hands −18.0",
        "3 Ben Game 1 · 40 in 4 hands 10.0",
        "3 Fay Game 2 · 10 in 1 hand 10.0",
        "5 Cy Game 1 · 80 in 4 hands 20.0",
        "6 Dee Game 1 · 120 in 4 hands 30.0",
        "7 Gus Game 2 · 31 in 1 hand 31.0",
        "– Hal Game 1 · −25 in 1 hand −25.0",
    ]


def test_ending_all_games_gives_one_result_that_history_and_an_export_keep(app, seven, clock):
    play(seven, 1, Ann="out", Ben=10, Cy=20, Dee=30)
    play(seven, 2, Eli="out", Fay=10, Gus=31)
    play(seven, 2, Eli=9)
    assert "Game 2, hand 2 won't count" in seven.asked("games/end")
    token = seven.do("games/end")
    result = seven.page().one(id="overall")
    assert result.one(role="status").text == "Ann and Eli share the win overall"
    assert "3. Ben: 10.0 (Game 1 · 10 in 1 hand)" in str(
        [b.attributes for b in result.all("button")]
    )
    assert seven.page("days/2026-03-02/news").text == "Ann and Eli share the lead in March."
    live = overall(seven)
    seven.undo(token)
    assert [board.over for board in seven.boards()] == [False, False]

    clock.advance(days=1)
    seven.do("round")
    for device in (seven, Device(app).bring(seven.get("export.json").data)):
        assert device.history()[0].endswith("Ann and Eli won overall")
        assert overall(device, "days/2026-03-02") == live


@pytest.mark.parametrize(
    ("asked", "expected"),
    [
        ({"draw": "same"}, {1: "Ann Ben Cy", 2: "Eli Fay Gus"}),
        ({"draw": "standing"}, {1: "Ann Eli Fay", 2: "Ben Cy Gus"}),
        ({"draw": "standing", "games": 3}, {1: "Ann Eli", 2: "Ben Fay", 3: "Cy Gus"}),
        ({"draw": "final"}, {0: "Ann Eli"}),
    ],
)
def test_the_next_round_leaves_out_whoever_has_left(seven, asked, expected):
    play(seven, 1, Ann="out", Ben=10, Cy=20, Dee=30)
    play(seven, 2, Eli="out", Fay=5, Gus=31)
    seven.do(f"players/{seven.player('Dee')}/leave")
    before = seats(seven), overall(seven)
    token = seven.do("round", **asked)
    assert (seats(seven), overall(seven)) == (expected, before[1])
    seven.undo(token)
    assert (seats(seven), overall(seven)) == before


def test_what_was_proposed_is_what_starts_and_only_once(seven):
    proposal = seven.page("round?draw=shuffled&games=3")
    listed = [sorted(row.text.replace(" and", ",").split(", ")) for row in proposal.all("dd")]
    fields = {"after": proposal.one("input", name="after").attributes["value"]}
    fields["group"] = [each.attributes["value"] for each in proposal.all("input", name="group")]
    seven.do("round", **fields)
    started = [board.id for board in seven.boards()]
    seven.do("round", **fields)
    assert [names.split() for names in seats(seven).values()] == listed
    assert [board.id for board in seven.boards()] == started


def test_a_round_after_midnight_belongs_to_its_evening(seven, clock):
    play(seven, 1, Ann="out", Ben=10, Cy=20, Dee=30)
    clock.advance(hours=12, minutes=30)
    seven.do("round")
    play(seven, 1, Ann="out", Ben=10, Cy=20, Dee=30)
    assert overall(seven)[0] == "1 Ann 2 games · −50 in 2 hands −25.0"


def test_every_page_follows_the_game_that_the_phone_is_on(seven):
    def on(device):
        sheet, referee = device.page("hands").one("nav", "presets"), device.page("referee").text
        return sheet.one("a", aria_current="page").text, "Gus" in referee

    gus, scorer = seven.invite("Gus"), seven.invite()
    assert (on(gus), on(scorer)) == (("Game 2", True), ("Game 1", False))
    seven.end(game(seven, 1).id)
    assert on(scorer) == ("Game 2", True)
    scorer.client.set_cookie("game", "1.0")
    start_again(seven, 1)
    assert on(scorer) == ("Game 1", False)


def test_a_save_in_one_game_shows_what_else_has_changed_in_another(seven):
    play(seven, 1, Ann="out", Ben=10, Cy=20, Dee=30)
    seven.do(f"players/{seven.player('Ben')}/name", name="Benny")
    play(seven, 2, Eli="out", Fay=5, Gus=31)
    assert game(seven, 1).totals == {"Ann": -25, "Benny": 10, "Cy": 20, "Dee": 30}
    assert "Benny" in overall(seven)[3]


def test_one_groups_rematch_after_midnight_keeps_the_overall(seven, clock):
    play(seven, 1, Ann="out", Ben=10, Cy=20, Dee=30)
    clock.advance(hours=12, minutes=10)
    seven.end(game(seven, 1).id)
    start_again(seven, 1)
    play(seven, 2, Eli="out", Fay=5, Gus=31)
    assert len(overall(seven)) == 7


def test_a_day_of_one_game_after_a_day_of_two(seven, clock):
    ann = seven.invite("Ann")
    clock.advance(days=1)
    five = [seven.player(name) for name in ("Ann", "Ben", "Eli", "Fay", "Gus")]
    for players in (five, [*five, seven.player("Cy")]):
        seven.do(f"games/{game(seven, 2).id}/next", player=players)
        play(seven, 2, **dict.fromkeys(game(seven, 2).totals, 1) | {"Fay": "out"})
        seven.end(game(seven, 2).id)
        assert "Fay wins" in ann.page("hands").text
        assert "Overall" not in seven.page().text


def test_undo_never_puts_two_games_of_one_name_on_the_board(seven):
    deletion = seven.do(f"games/{game(seven, 2).id}/delete")
    seven.do("games", players="Hal, Ida")
    assert "another Game 2" in seven.refused(f"changes/{deletion}/undo")
