"""Sheets that hold something which cannot count. Each is refused, in words that find it."""

import pytest

from scorekeeper.sheets.errors import Unreadable
from tests.sheets.parsing.test_reader import games, read, workbook

ONE_HAND = "Hand,Ann,Ben\n1,-25,7\n"


def refusal(data, **options):
    with pytest.raises(Unreadable) as refused:
        read(data, **options)
    return refused.value.message


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        ("Ann,Ben\nout,out", "second player to go out"),
        ("Ann,Ben\n7 skip,wild", "row 2, nobody went out"),
        (",Ann,,Ben\nNr,Karten,Punkte,Karten,Punkte\n1,0,-25,3,7", "Row 2 is a second heading"),
        ("Name,Spiel,H1,H2\nAnn,1,0,4\nBen,1,3,0\nAnn,2,5,0\nBen,2,0,9", "several scores in a row"),
        ("Hand,Player,Score\n1,Ann,-25\n1,Ben,7\n,Ann,4\n2,Ben,-25", "row 4 .* Check its “Hand”"),
        ("Round,Winner,Points\n1,Ann,44\n2,Ben,30\n3,Ann,12", "row 2 and row 4. Give each player"),
        ("Player 1,Score 1,Player 2,Score 2\nAnn,-25,Ben,4\nBen,7,Cy,-25", "several scores in"),
        ("Wer,Punkte,Gegen,Punkte\nAnn,0,Ben,4\nBen,7,Cy,0\nAnn,3,Cy,0", "several scores in"),
        ("1,Ann,-25\n1,Ben,7\n2,Ann,4\n2,Ben,-25", "under (the headings )?Player and Score"),
        ("Date,Ann,Notes\n2026-03-02,-25,fun", "No two players .* “Date Ann Notes”"),
        ("Ann,Ben,Cy\n-25,7,#REF!\n4,-25,#REF!", "row 2, column C .* “#REF!”"),
        ("Ann,Ben\nout,7 skpi\nout,3 wlid", "“skpi” is not a card"),
        ('[{"Ann": -25, "Ben": 7}]', "JSON"),
        ("<html><table><tr><td>Ann", "web page"),
        ("Milk,Eggs\nyes,no", "starts with “Milk Eggs”"),
        ("Ann,Ben,ann\n-25,3,4", "column A and column C"),
        ("Date,Ann,Ben\n2026-02-30,-25,3", "row 2, column A, “2026-02-30” is not a full date"),
        ("Date,Ann,Ben\n2 Marhc 2026,-25,3", "not a full date"),
        ("Ann,Ben\n2 March 2026\n-25,3\n3 Marhc\n4,-25", "row 4, column A, “3 Marhc” is not"),
        ("Date,Ann,Ben\n2 listopad 2026,-25,3", "not a full date"),  # October in Croatia only
        ("Date,Ann,Ben\n13/3/2026,-25,3\n3/14/2026,-25,3", "not in the same order"),
        ("Date,Ann,Ben\n,-25,3\n2026-03-02,-25,3", "has no date"),
        ('Ann,Ben\n-25,3\n4,"-25\n5,-25', "quotation mark in row 3"),
        ("Ann,Ben\n-25,3\nCy,Dee\n-25,4", r"row 3, column A \(Ann\), “Cy” can't be read"),
        ("Player,H1,H2\nAnn,-25,x\nBen,3,-25", r"row 2, column C \(Ann\)"),
        (
            "Date,Player,Score\n2026-03-02,Ann,-25\n2026-03-02,Ben,3x\n,Ann,9",
            "row 3, column C, “3x”",
        ),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\1\0\0\0\1\0" * 3, "can't be read as"),
        ("健,太郎\n-25,17".encode("utf_16_le"), "name its encoding"),
        (b"PK\x03\x04 and then nothing", "damaged"),
        (b"\xd0\xcf\x11\xe0", "locked or damaged"),
        ("Ann,Ben" + ",x" * 1000 + "\n-25,3" + ",y" * 1000, "at most 1,000 columns"),
        ("", "empty"),
        ("Hand,Ann,Ben\nTotal,4,7", "players' names, but no hands"),
        (
            "Date,Ann,Ben\n2026-03-02,-25,7\n2026 2027,4,-25",
            "row 3, column A, “2026 2027” is not a full date",
        ),
        (
            "Date,Hand,Ann,Ben\n2026-03-02,1,-25,7\n2026-03-09,Fine: late,10,",
            "which game “Fine: late” is in",
        ),
        (ONE_HAND + "Fine,skip,", "“Fine” can hold only figures"),
        (ONE_HAND + "Fine,10000,", "only figures, up to 9,999"),
        (ONE_HAND + "Fine,1,\n" * 201, "at most 200 bonuses and fines"),
        (f"Ann,Ben\nout,{'1 ' * 501}", r"column B \(Ben\)"),
        (
            "Hand,Player,Score\n1,Ann,-25\n1,Ben,lots\n2,Ann,4\n2,Ben,-25",
            "row 3, column C, “lots” is not a player's score",
        ),
        (
            "Hand,Player,Score\n1,Ann,-25\n1,Ben,7\n1,,9\n2,Ann,4\n2,Ben,-25",
            "row 4, column C, “9” is not a player's score",
        ),
    ],
)
def test_trouble_is_named(sheet, words):
    with pytest.raises(Unreadable, match=words):
        read(sheet)


def test_the_biggest_fine_and_the_most_fines_still_count():
    assert games(ONE_HAND + "Fine,9999,") == [(None, {"Ann": 9974, "Ben": 7})]
    assert games(ONE_HAND + "Fine,1,\n" * 200) == [(None, {"Ann": 175, "Ben": 7})]


def test_cards_cannot_be_running_totals():
    assert "this sheet has cards" in refusal("Ann,Ben\nout,skip\n4,out", running_totals=True)


def test_cards_of_both_sides_cannot_be_in_one_hand_of_flip():
    sheet = "Ann,Ben,Cy\nout,draw five skip everyone,draw one"
    assert "column C (Cy)" in refusal(sheet, preset="flip")


def test_asking_for_a_sheet_that_is_not_there_lists_those_that_are():
    data = workbook([["Ann", "Ben"], [-25, 7]], [["Notes"]])
    assert "has “Page 1” and “Page 2”" in refusal(data, sheet="Scores")


def test_a_sheet_has_no_more_players_than_a_table():
    names = (f"Ann {chr(97 + n // 26)}{chr(97 + n % 26)}x" for n in range(501))
    assert "at most 500 players" in refusal(f"{','.join(names)}\n-25{',7' * 500}")
