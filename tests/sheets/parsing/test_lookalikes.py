"""Sheets in which one thing looks like another. Each is read rightly, or asked about."""

import random

import pytest

from scorekeeper.sheets.errors import Unreadable
from scorekeeper.sheets.sheet import Part, WentOut
from tests.sheets.parsing.test_by_the_figures import question
from tests.sheets.parsing.test_reader import games, read

TWO_HANDS = {"Ann": -21, "Ben": -18}  # -25, 7 and then 4, -25


def entries(*labels):
    """Two hands of a list, with these labels before each."""
    first, second = labels
    return f"{first}Ann,-25\n{first}Ben,7\n{second}Ann,4\n{second}Ben,-25\n"


def test_a_lists_games_stay_whole_when_each_numbers_its_hands_from_1():
    sheet = "game,round,player,score\n" + entries("1,1,", "1,2,") + entries("2,1,", "2,2,")
    assert games(sheet) == [(None, TWO_HANDS)] * 2


def test_a_number_under_which_names_come_again_is_a_games():
    sheet = "peli,nimi,pisteet\n" + entries("1,", "1,") + entries("2,", "2,")
    assert games(sheet) == [(None, TWO_HANDS)] * 2


def test_an_absence_in_a_list_is_no_heading():
    sheet = "Name,Points\nAnn,-25\nBen,7\nCy,3\nAnn,4\nBen,-25\nCy,NA\nAnn,1\nBen,2\nCy,-25"
    assert games(sheet) == [(None, {"Ann": -20, "Ben": -16, "Cy": -22})]


def test_a_list_is_dated_by_a_row_that_has_no_score():
    sheet = "Date,Name,Points\n2026-03-02,Ann,\n,Ben,30\n,Ann,12\n,Ben,"
    assert games(sheet, preset="classic") == [("2026-03-02", {"Ann": 12, "Ben": 30})]


@pytest.mark.parametrize(
    "sheet",
    [
        "Pvm,Ann,Ben\n1 March,-25,7\n2 March,4,-25",
        "pvm,nimi,pisteet\n" + entries("1 March,", "2 March,"),
        "Pvm,20260301,20260302\nAnn,-25,4\nBen,7,-25",
    ],
    ids=["columns", "list", "rows"],
)
def test_days_in_a_row_are_no_hand_numbers(sheet):
    assert [day for day, _ in games(sheet, year=2026)] == ["2026-03-01", "2026-03-02"]


@pytest.mark.parametrize("date", ["2026-03-02", "20260302"])
def test_a_date_above_a_player_who_never_scores_is_kept(date):
    sheet = f",{date},,\nCy,,,\nAnn,30,,5\nBen,,12,"
    assert games(sheet, preset="classic") == [("2026-03-02", {"Ann": 35, "Ben": 12})]


def test_headings_that_come_again_lose_no_hands_above_them():
    sheet = "Ann,Ben\n30,\n,12\nAnn,Ben\n5,\n,1"
    assert games(sheet, preset="classic", running_totals=False) == [(None, {"Ann": 35, "Ben": 13})]


def test_hand_numbers_beside_cards_are_no_player():
    sheet = "Erä,Ann,Ben\n1,out,skip 1\n2,wild 4,out\n3,out,9 9"
    assert games(sheet) == [(None, {"Ann": 4, "Ben": 14})]


@pytest.mark.parametrize("total", ["", "\nYht.,,-21,-18"])
def test_the_number_of_the_only_game_is_asked_about(total):
    sheet = f"Peli,Erä,Ann,Ben\n1,R1,-25,7\n1,R2,4,-25{total}"
    assert question(sheet).about == "Peli"
    assert games(sheet, parts={"Peli": Part.GAME}) == [(None, TWO_HANDS)]


def test_a_player_who_ends_with_1_and_2_is_not_dropped():
    sheet = "Cy,Ann,Ben\n5,-25,7\n1,4,-25\n2,-25,9"
    assert question(sheet).about == "Cy"


def test_games_along_the_top_are_not_hands():
    sheet = "Player,Match 1,Match 1,Match 2,Match 2\nAnn,-25,4,-25,4\nBen,7,-25,7,-25"
    assert games(sheet) == [(None, TWO_HANDS)] * 2


def test_a_label_in_the_column_of_games_starts_no_game():
    sheet = "Game,Ann,Ben\n1,-25,7\n1,4,-25\nYht.,-21,-18\nParas,4,7"
    assert games(sheet) == [(None, TWO_HANDS)]


@pytest.mark.parametrize(
    "sheet",
    ["Ann,Ben\n,7\n4,\n-21,-18", "Ann,Ben,Yht.\n,7,-18\n4,,-21"],
    ids=["a row", "a column"],
)
def test_a_total_counts_the_going_out_score_that_a_blank_stands_for(sheet):
    assert question(sheet).option == "went_out"
    assert games(sheet, went_out=WentOut.BLANK) == [(None, TWO_HANDS)]


@pytest.mark.parametrize("labels", [("1", "2"), ("Game 1", "Game 2")])
def test_a_group_that_calls_each_hand_a_game_has_one_game(labels):
    assert games("Game,Ann,Ben\n{},-25,7\n{},4,-25".format(*labels)) == [(None, TWO_HANDS)]


@pytest.mark.parametrize(
    "sheet",
    ["Player,Early,Late\nAnn,-25,4\nBen,7,-25", "Hand,Ann,Ben\nEarly,-25,7\nLate,4,-25"],
    ids=["rows", "columns"],
)
def test_the_corner_says_which_words_are_names(sheet):
    assert games(sheet) == [(None, TWO_HANDS)]


def test_a_lists_totals_and_remarks_are_no_hands():
    below = "Good game\nTotal,Ann,-21\nTotal,Ben,-18"
    assert games(f"Hand,Player,Score\n{entries('1,', '2,')}{below}") == [(None, TWO_HANDS)]


def test_a_column_of_totals_that_disagrees_is_pointed_out():
    sheet = "Ann,Ben,Total\n-25,7,-18\n4,-25,21"
    assert games(sheet) == [(None, TWO_HANDS)]
    assert read(sheet).warnings == ["The total in row 3 is 21, but it adds up to −21."]


def test_a_year_that_was_taken_from_another_date_is_pointed_out():
    sheet = "Date,Ann,Ben\n30 December 2025,-25,7\n2 January,4,-25"
    assert [day for day, _ in games(sheet)] == ["2025-12-30", "2026-01-02"]
    assert read(sheet).warnings == ["Some dates have no year. The last was read as 2 January 2026."]


TWO_DAYS = [("2026-03-02", TWO_HANDS), ("2026-03-03", TWO_HANDS)]
HANDS = ",-25,7\n,4,-25\n"


@pytest.mark.parametrize(
    ("heading", "labels", "days"),
    [("Date", ("2026-03-02", "2026-03-03"), TWO_DAYS), ("Game", "12", [(None, TWO_HANDS)] * 2)],
)
def test_rows_that_are_left_out_may_hold_the_only_dates_or_games(heading, labels, days):
    sheet = f"{heading},Ann,Ben\n" + "".join(f"{label},-25,99\n{HANDS}" for label in labels)
    assert games(sheet, skip=["row 2", "row 5"]) == days


@pytest.mark.parametrize("label", ["Tuesday", "Tue 3rd", "Tue 3", "Dienstag"])
def test_a_weekday_on_a_row_of_its_own_joins_no_two_days(label):
    with pytest.raises(Unreadable, match=f"“{label}” is not a full date"):
        read(f"Date,Ann,Ben\n2026-03-02{HANDS}{label}\n{HANDS}")
    assert games(f",Ann,Ben\nMonday\n{HANDS}{label}\n{HANDS}") == [(None, TWO_HANDS)] * 2


@pytest.mark.parametrize("days", ["Tue 3rd", "Monday\nTuesday"])
def test_a_day_with_no_hands_does_not_date_the_next(days):
    with pytest.raises(Unreadable, match="is not a full date"):
        read(f"Date,Ann,Ben\n2026-03-02\n{days}\n{HANDS}")


@pytest.mark.parametrize(("label", "count"), [("Monday", 2), ("Sam", 1)])
def test_each_monday_is_a_game_but_a_name_is_no_weekday(label, count):
    assert len(games(f",Ann,Ben\n{label}\n{HANDS}{label}\n{HANDS}")) == count


@pytest.mark.parametrize("day", ["Tuesday\n2026-03-03", "2026-03-03\nTuesday"])
def test_a_weekday_beside_its_date_is_a_remark(day):
    assert games(f"Date,Ann,Ben\n2026-03-02{HANDS}{day}\n{HANDS}") == TWO_DAYS


@pytest.mark.parametrize("heading", ["Wins", "Points", "Total", "Voitot"])
def test_a_leaderboard_beside_the_scores_is_ignored(heading):
    sheet = f"Date,Ann,Ben,,Player,{heading}\n2026-03-02,-25,7,,Ann,-42\n,4,-25,,Ben,-36\n"
    sheet += f"2026-03-03{HANDS}"
    assert (games(sheet), read(sheet).warnings) == (TWO_DAYS, [])


def test_a_leaderboard_may_start_with_places():
    sheet = "Date,Ann,Ben,,Rank,Player,Points\n2026-03-02,-25,7,,1,Ann,-42\n,4,-25,,2,Ben,-36\n"
    assert games(f"{sheet}2026-03-03{HANDS}") == TWO_DAYS


def test_headings_that_come_again_may_have_a_label_in_their_corner():
    assert games(f"Game 1,Ann,Ben\n{HANDS}Game 2,Ann,Ben\n{HANDS}") == [(None, TWO_HANDS)] * 2
    assert games(f"Date,Ann,Ben\n2026-03-02{HANDS}2026-03-03,Ann,Ben\n{HANDS}") == TWO_DAYS


def test_each_days_headings_may_have_its_date_in_their_corner():
    sheet = "".join(f"2026-03-0{day},Ann,Ben\n1,-25,7\n2,4,-25\n\n" for day in (2, 3))
    assert games(sheet) == TWO_DAYS


def test_a_total_that_equals_the_going_out_score_does_not_hide_that_blanks_went_out():
    sheet = "Ann,Ben\n,7\n20,\n,9\n5,\n-25,-34"
    assert question(sheet).option == "went_out"
    answers = {"went_out": WentOut.BLANK, "parts": {"row 6": Part.TOTAL}}
    assert games(sheet, **answers) == [(None, {"Ann": -25, "Ben": -34})]


def test_lone_scores_among_blanks_are_no_tally_in_which_every_column_plays():
    sheet = "Peli,Erä,Ann,Ben\n1,1,104,\n1,2,,109"
    assert question(sheet, parts={"Erä": Part.HAND}, went_out=WentOut.BLANK).about == "Peli"


def test_a_tally_with_a_latecomer_keeps_the_player_who_counts_up():
    sheet = "Ann,Ben,Cy\n1,1,\n2,1,\n3,1,\n4,2,1"
    assert games(sheet, running_totals=True) == [(None, {"Ann": 4, "Ben": 2, "Cy": 1})]


@pytest.mark.parametrize(
    ("sheet", "about"),
    [
        ("Spiel,Was,Ann,Ben\n1,Uno,47,88", "Was"),
        ("Title,Ann\nUno,47\nUno,131", "Title"),
        ("Ann,Ann cards,Ben\n-25,0,7\n4,2,-25", "Ann cards"),
        ("Juego,Ann,Ben\nUno,-25,8\nUNO!,13,-25", "Juego"),
        ("Ann,Ben,Last card\n-25,7,red 7\n4,-25,wild", "Last card"),
        ("Ann,Ben,Notiz\n-25,7,\n4,-25,2 Joker", "Notiz"),
        ("Ann,Ben,Notiz\n-25,7,Ann won\n4,-25,red again\n9,-25,Ben +4", "Notiz"),
        ("Ann;Ben;Topf\n-25;7;1,50\n4;-25;0,75", "Topf"),
        ("round,player,score,cards\n1,Ann,-25,0\n1,Ben,7,2", "score"),
        ("Nr,Name,Punkte,Stand\n1,Ann,-25,-25\n1,Ben,7,7\n2,Ann,4,-21\n2,Ben,-25,-18", "Punkte"),
        ("Ann,Ben,Bonus\n-25,7,10\n4,-25,30", "Bonus"),
        ("Bid,Points,Extra\nSmall,44,none\nSmall,41,one\nSmall,37,none", "Extra"),
        ("Ann,Ben\nout,7, skip", "column C"),
    ],
)
def test_a_column_that_may_be_no_player_is_asked_about(sheet, about):
    assert question(sheet).about == about


def test_one_who_goes_out_in_every_hand_is_not_asked_about():
    assert games("Ann,Ben,Cy\nout,7,1\nout,9,30") == [(None, {"Ann": -50, "Ben": 16, "Cy": 31})]


@pytest.mark.parametrize("preset", ["hanford", "classic"])
@pytest.mark.parametrize("rows", ["10,30,5\n25,42,60", "45,80,25\n105,65,95\n75,120,135"])
def test_figures_with_no_winner_may_be_running_totals(rows, preset):
    sheet = f"Ann,Ben,Cy\n{rows}"
    assert question(sheet, preset=preset).option == "running_totals"
    [(_, totals)] = games(sheet, preset=preset, running_totals=True)
    assert ",".join(map(str, totals.values())) == rows.splitlines()[-1]


@pytest.mark.parametrize("names", [["Ann", "Ben"], ["Ann", "Ben", "Cy", "Dee"]])
@pytest.mark.parametrize("seed", range(10))
def test_a_long_sheet_of_running_wins_takes_one_question(names, seed):
    chance, wins, lines = random.Random(seed), dict.fromkeys(names, 0), [",".join(names)]
    for _ in range(102):
        wins[chance.choice(names)] += 1
        lines.append(",".join(map(str, wins.values())))
    sheet = "\n".join(lines)
    assert question(sheet, preset="classic").option == "running_totals"
    assert games(sheet, preset="classic", running_totals=True) == [(None, wins)]


def test_the_sheet_is_asked_about_first_then_a_column_then_rows_once_for_all():
    hands = "".join(f"{n}/1/2026,S,-25,7\n,R,4,-25\nParas,,1,{n}\n" for n in range(2, 6))
    sheet = f"Date,Jako,Ann,Ben\n{hands}"
    answers, parts = {"date_order": "dmy"}, {"Jako": Part.IGNORE}
    assert question(sheet).option == "date_order"
    assert question(sheet, **answers).about == "Jako"
    asked = question(sheet, **answers, parts=parts)
    assert (asked.about, len(asked.details)) == ("labelled rows", 4)
    found = games(sheet, **answers, parts=parts | {asked.about: Part.IGNORE})
    assert [totals for _, totals in found] == [TWO_HANDS] * 4


def test_an_unlabelled_total_of_one_who_won_every_hand_is_asked_about():
    sheet = "Date,Ann,Ben\n2026-03-02,,5\n2026-03-03,30,\n,12,\n,42,"
    assert question(sheet, preset="classic").about == "row 5"


def test_a_players_row_with_one_score_is_no_title():
    sheet = "Ann,64,,\nBen,,2,52\nCy,128,44,14"
    assert games(sheet, went_out=WentOut.BLANK) == [(None, {"Ann": 14, "Ben": 29, "Cy": 186})]


def test_running_totals_may_start_from_zeros_end_twice_or_have_a_line_a_day():
    [game] = read("Ann,Ben\n0,0\n30,0\n30,12\n70,12\n70,12", "classic", running_totals=True).games
    assert len(game.hands) == 3
    daily = "Date,Ann,Ben\n2026-03-01,45,80\n2026-03-02,105,65\n2026-03-03,95,120"
    assert question(daily).option == "running_totals"


def test_a_lists_scores_may_be_headed_as_running_totals():
    sheet = "hand,user_id,cumulative_score\n1,14,0\n1,27,4\n2,14,6\n2,27,4"
    assert games(sheet, running_totals=True) == [(None, {"14": 6, "27": 4})]


def test_a_blank_hand_number_in_a_list_splits_no_game():
    with pytest.raises(Unreadable, match="row 4"):
        read("round,player,score\n1,Ann,30\n1,Ben,0\n,Ann,0\n2,Ben,7", "classic")


def test_a_hand_with_no_number_in_a_list_starts_no_game():
    sheet = "round,player,score\n" + entries("1,", ",") + entries("3,", "4,")
    assert games(sheet) == [(None, {"Ann": -42, "Ben": -36})]


def test_a_list_of_winners_who_collect_has_a_hand_in_each_row():
    [game] = read("Round,Name,Points\n1,Ann,44\n2,Ben,30\n3,Ann,12", "classic").games
    assert len(game.hands) == 3


def test_places_in_a_list_do_not_pass_for_hands():
    with pytest.raises(Unreadable, match=r"row 3 has only one player\. Check its “Platz”"):
        read("Platz,Name,Punkte\n" + "1,Ann,44\n2,Ben,0\n" * 2, "classic")


@pytest.mark.parametrize("headings", ["name,player_id", "player_id,name"])
def test_a_list_takes_names_before_ids(headings):
    ann, ben = ("Ann,4", "Ben,9") if headings.startswith("name") else ("4,Ann", "9,Ben")
    sheet = f"round,{headings},score\n1,{ann},-25\n1,{ben},7\n2,{ann},4\n2,{ben},-25"
    assert games(sheet) == [(None, TWO_HANDS)]


def test_a_list_may_hold_just_one_hand():
    assert games("Name,Score\nAnn,-25\nBen,7") == [(None, {"Ann": -25, "Ben": 7})]


def test_a_games_label_is_the_same_in_capitals():
    assert len(games("Game,Ann,Ben\nUno,-25,7\nUno,4,-25\nUNO!,-25,9")) == 1


def test_a_player_is_not_taken_for_the_sum_of_the_other_and_their_difference():
    assert read("Ann,Ben,Ero\n-25,7,32\n4,-25,-29", running_totals=False).players[:2] == (
        "Ann",
        "Ben",
    )
    assert question("Ann,Ben,Ero\n0,7,7\n4,0,-4\n0,30,30", preset="classic").about == "Ben"


def test_each_players_own_total_is_not_held_against_everyones():
    sheet = "Ann,Total,Ben,Total\n-25,-25,7,7\n4,-21,-25,-18"
    assert (games(sheet), read(sheet).warnings) == ([(None, TWO_HANDS)], [])


def test_a_league_table_is_not_taken_for_a_hand():
    assert question("Player,Played,Won,Points\nAnn,12,5,340\nBen,11,4,512").about == "column B"


def test_a_column_is_skipped_by_its_heading_where_players_have_rows():
    sheet = "Name,Alter,R1,R2\nAnn,9,-25,4\nBen,41,7,-25"
    assert games(sheet, skip=["Alter"]) == [(None, TWO_HANDS)]


def test_names_may_follow_their_numbered_hands():
    sheet = "Manche 1,Manche 2,Total,Nom\n-25,4,-21,Ann\n7,-25,-18,Ben"
    assert games(sheet) == [(None, TWO_HANDS)]


def test_a_date_beside_each_name_hides_no_player():
    sheet = "Date,Name,R1,R2\n2026-03-02,Ann,-25,4\n2026-03-02,Ben,7,-25"
    assert [totals for _, totals in games(sheet)] == [TWO_HANDS]
