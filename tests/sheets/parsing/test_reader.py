import codecs
import unicodedata
from datetime import date, datetime
from io import BytesIO
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.sheets.errors import Ambiguous, Unreadable
from scorekeeper.sheets.reader import read_sheet
from scorekeeper.sheets.sheet import Options
from scorekeeper.sheets.tally import tally
from tests.support.notation import rules
from tests.support.variants import examples

CASES = Path(__file__).parents[2] / "cases" / "sheets"
PLAIN = "Date,Ann,Zoë,Cy\n2026-03-02,-25,77,3\n2026-03-02,21,-25,100\n2026-03-13,18,20,-25\n"
FIRST_DAY, SECOND_DAY = {"Ann": -4, "Zoë": 52, "Cy": 103}, {"Ann": 18, "Zoë": 20, "Cy": -25}
TWO_DAYS = [("2026-03-02", FIRST_DAY), ("2026-03-13", SECOND_DAY)]


def read(data, preset="hanford", **options):
    return read_sheet(
        data.encode() if isinstance(data, str) else data, rules(preset), Options(**options)
    )


def games(data, **options):
    return [(game.date and str(game.date), game.totals) for game in tally(read(data, **options))]


def bens(cell, other="3"):
    return games(f'Ann,Ben,Cy\nout,"{cell}",{other}')[0][1].get("Ben")


def workbook(*sheets, **properties):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, value in properties.items():
        setattr(book, name, value)
    for number, rows in enumerate(sheets, 1):
        page = book.create_sheet(f"Page {number}")
        for row in rows:
            page.append(row)
    book.save(file := BytesIO())
    return file.getvalue()


SAME_SHEET = {
    "semicolons": PLAIN.replace(",", ";"),
    "tabs": PLAIN.replace(",", "\t"),
    "a declared separator": "sep=;\r\n" + PLAIN.replace(",", ";"),
    "spaces after commas": PLAIN.replace(",", ", "),
    "CRLF": PLAIN.replace("\n", "\r\n"),
    "CR": PLAIN.replace("\n", "\r"),
    "UTF-8 with a mark": PLAIN.encode("utf-8-sig"),
    "UTF-16": PLAIN.encode("utf-16"),
    "UTF-16, big end first": codecs.BOM_UTF16_BE + PLAIN.encode("utf-16-be"),
    "UTF-16 with no mark": PLAIN.encode("utf-16-le"),
    "Windows-1252": PLAIN.replace("-25", "–25").encode("cp1252"),
    "capitals": PLAIN.replace("Date", "DATE"),
    "a real minus": PLAIN.replace("-25", "−25"),
    "accountants' minus": PLAIN.replace("-25", "(25)"),
    "decimal zeros": PLAIN.replace(",77", ",77.0"),
    "a title with commas": "Lunch league, spring 2026\nExported,2026-04-01\nPlayers,3\n\n" + PLAIN,
    "blank rows": PLAIN.replace("\n", "\n,,,\n  \n"),
    "the header again": PLAIN.replace("2026-03-13", "Date,Ann,Zoë,Cy\n2026-03-13"),
    "a row of units": PLAIN.replace("Cy\n", "Cy\n,pts,pts,pts\n"),
    "a date on a day's first row": PLAIN.replace("2026-03-02,21", ",21"),
    "dates as headings": "Ann,Zoë,Cy\n2 March 2026\n-25,77,3\n21,-25,100\n13 March 2026\n18,20,-25",
    "newest day first": "Date,Ann,Zoë,Cy\n2026-03-13,18,20,-25\n2026-03-02,-25,77,3\n,21,-25,100",
    "day first": PLAIN.replace("2026-03-02", "2/3/26").replace("2026-03-13", "13/3/26"),
    "month first": PLAIN.replace("2026-03-02", "3/2/2026").replace("2026-03-13", "3/13/2026"),
    "month names": PLAIN.replace("2026-03-02", '"Mon, March 2nd, 2026"').replace(
        "2026-03-13", "13-MAR-26"
    ),
    "times": PLAIN.replace("-02,", "-02 12:30:00,"),
    "serial dates": PLAIN.replace("2026-03-02", "46083").replace("2026-03-13", "46094"),
    "other columns among the players": (
        "Date,Game,Ann,Notes,Zoë,Weather,Ann total,Cy,Winner,Total\n"
        "2026-03-02,1,-25,total chaos,77,rain,-25,3,Ann,55\n"
        "2026-03-02,2,21,7,-25,sun,-4,100,Zoë,96\n2026-03-13,3,18,,20,,18,-25,Cy,13"
    ),
    "a total for each day": (
        "Date,Ann,Zoë,Cy\n2026-03-02,-25,77,3\n,21,-25,100\nTotal,-4,52,103\n"
        "2026-03-13,18,20,-25\nTotal,18,20,-25\nGrand total,14,72,78\nAverage,4.7,24,26"
    ),
    "a total with no label": PLAIN + ",14,72,78",
    "a day's total with no label": PLAIN.replace("2026-03-13", ",-4,52,103\n2026-03-13"),
    "a total by another name": PLAIN.replace("2026-03-13", "Score,-4,52,103\n2026-03-13"),
    "a date above each day's names": (
        "2 March 2026\nAnn,Zoë,Cy\n-25,77,3\n21,-25,100\n\n13 March 2026\nAnn,Zoë,Cy\n18,20,-25"
    ),
    "notes first": (
        "Notes,Date,Ann,Zoë,Cy\nrunning late,2026-03-02,-25,77,3\n"
        "total chaos,2026-03-02,21,-25,100\n,2026-03-13,18,20,-25"
    ),
    "players in rows, dated": (
        "League\nPlayer,2026-03-02,,2026-03-13,Total\n"
        "Ann,-25,21,18,14\nZoë,77,-25,20,72\nCy,3,100,-25,78"
    ),
    "players in rows, two headers": (
        "Date,2026-03-02,,2026-03-13\nHand,1,2,1\nAnn,-25,21,18\nZoë,77,-25,20\nCy,3,100,-25"
    ),
    "xlsx": workbook(
        [
            ["Lunch league"],
            [],
            [None, "Date", "Ann", "Zoë", "Cy"],
            [None, date(2026, 3, 2), -25, 77.0, "3"],
            [None, None, 21, -25, 100],
            [None, datetime.fromisoformat("2026-03-13 12:30"), 18, 20, -25],
            [None, "Total", "=SUM(C4:C6)", "=SUM(D4:D6)", "=SUM(E4:E6)"],
        ]
    ),
    "xlsx from an old Mac": workbook(
        [],
        [
            ["Date", "Ann", "Zoë", "Cy"],
            [date(2026, 3, 2), -25, 77, 3],
            [None, 21, -25, 100],
            [date(2026, 3, 13), 18, 20, -25],
        ],
        epoch=openpyxl.utils.datetime.CALENDAR_MAC_1904,
    ),
}


@pytest.mark.parametrize("way", SAME_SHEET)
def test_one_sheet_kept_in_many_ways(way):
    assert games(SAME_SHEET[way]) == TWO_DAYS
    assert not [
        each for each in read(SAME_SHEET[way]).warnings if "1252" not in each and "Page" not in each
    ]


@pytest.mark.parametrize(
    "sheet",
    [
        ",1,2\nAnn,-25,21\nZoë,77,-25\nCy,3,100",
        "Ann,-25,21\nZoë,77,-25\nCy,3,100",
        ",First go,Second go\nAnn,-25,21\nZoë,77,-25\nCy,3,100",
        "Total,R2,R1,Name\n-4,21,-25,Ann\n52,-25,77,Zoë\n103,100,3,Cy",
        ",Ann,Zoë,Cy\n1,-25,77,3\n2,21,-25,100",
        "Ann,Zoë,Cy\nout,7 skip wild,0 3\nreverse 1,OUT,wild x2",
    ],
)
def test_undated_sheets(sheet):
    assert games(sheet) == [(None, FIRST_DAY)]


@pytest.mark.parametrize(
    ("cell", "points"),
    [
        ("Draw Two, draw 2, +2, d2", 80),
        ("wild draw four", 50),
        ("wild +4", 100),
        ("red 7 blue skip", 27),
        ("2x wild 9", 109),
        ("7+20+50", 77),
        ("9 +4", 59),
        ("+2+2", 40),
        ("-5", -5),
        ("-", None),
    ],
)
def test_what_a_cell_can_say(cell, points):
    assert bens(cell) == points


def test_a_lone_plus_four_is_a_card_only_beside_other_cards():
    assert (bens("+4", other="3"), bens("+4", other="skip")) == (4, 50)


@pytest.mark.parametrize(
    "cell", ["7,5", "12.5", "1.000", "9+4", "20 50", "2 skips", "10000", "#REF!", "=A1"]
)
def test_what_could_be_misread_is_named_instead(cell):
    with pytest.raises(Unreadable, match=r"row 2, column B \(Ben\)") as trouble:
        bens(cell)
    assert cell in str(trouble.value)


def test_what_was_ignored_is_listed():
    assert read((CASES / "spreadsheet-export.csv").read_bytes()).ignored == [
        "Row 1: “Lunch league”.",
        "Column E, “Notes”: not a player.",
    ]


def test_a_total_that_disagrees_is_pointed_out_and_not_believed():
    for sheet in (PLAIN + "Total,14,27,78", "Player,1,2,Total\nAnn,-25,39,14\nZoë,97,-25,27"):
        [warning] = read(sheet).warnings
        assert "gives Zoë 27, but the hands add up to 72" in warning


def test_a_total_that_adds_up_the_hand_numbers_too_is_no_hand():
    sheet = "Date,Hand,Ann,Ben\n2026-03-02,1,-25,77\n2026-03-02,2,12,-25\nTotal,3,-13,52"
    assert games(sheet) == [("2026-03-02", {"Ann": -13, "Ben": 52})]


def test_a_column_can_be_left_out():
    assert (
        games(PLAIN, skip=["cy"])[0][1]
        == games(PLAIN, skip=["column D"])[0][1]
        == {"Ann": -4, "Zoë": 52}
    )


def test_day_and_month_are_asked_about_only_when_it_matters():
    assert games("Date,Ann,Ben\n3/3/2026,-25,1")[0][0] == "2026-03-03"
    with pytest.raises(Ambiguous, match="3/4/2026"):
        read("Date,Ann,Ben\n3/4/2026,-25,1")
    assert games("Date,Ann,Ben\n3/4/2026,-25,1", date_order="mdy")[0][0] == "2026-03-04"


@pytest.mark.parametrize(
    "last_day", ["18,20,-25", "14,72,78"], ids=["each day from zero", "never from zero"]
)
def test_running_totals_are_asked_about(last_day):
    sheet = f"Date,Ann,Zoë,Cy\n2026-03-02,-25,77,3\n,-4,52,103\n2026-03-13,{last_day}"
    with pytest.raises(Ambiguous, match="running totals"):
        read(sheet)
    assert games(sheet, running_totals=True) == TWO_DAYS
    assert games(sheet, running_totals=False)[0][1] == {"Ann": -29, "Zoë": 129, "Cy": 106}


def test_names_both_ways_are_asked_about():
    sheet = ",Ann,Ben\nCy,-25,3\nDee,4,-25"
    with pytest.raises(Ambiguous, match="Which names"):
        read(sheet)
    assert games(sheet, players_in="rows") == [(None, {"Cy": -22, "Dee": -21})]


def test_written_scores_are_never_rescored_and_need_no_winner():
    [game] = tally(read("Ann,Ben,Cy\n0,30,30\n12,7,7", running_totals=False))
    assert (game.totals, game.first_next) == ({"Ann": 12, "Ben": 37, "Cy": 37}, "Ann")
    assert tally(read("Ann,Ben,Cy\n0,30,30"))[0].first_next == "Ben"  # a tie: from seat 1


def test_under_classic_the_winner_collects_cards_but_figures_stand():
    assert games("Ann,Ben,Cy\nout,7 skip,5\n,40,", preset="classic") == [
        (None, {"Ann": 32, "Ben": 40, "Cy": 0})
    ]


def test_a_player_may_be_called_skip():
    assert games("Skip,Ann\n-25,skip") == [(None, {"Skip": -25, "Ann": 20})]
    assert games("R,S,Win\n-25,s,4") == [(None, {"R": -25, "S": 20, "Win": 4})]


def test_winners_running_totals_are_asked_about_too():
    sheet = "Ann,Ben\n30,\n,35\n80,\n,100\n150,"
    with pytest.raises(Ambiguous, match="running totals"):
        read(sheet, "classic")
    assert games(sheet, preset="classic", running_totals=True) == [(None, {"Ann": 150, "Ben": 100})]


@pytest.mark.parametrize(
    ("sheet", "preset", "where"),
    [
        ("Ann,Ben,Cy\n0,10,20\n30,0,5\n7,8,0", "classic", "3 of the hands, starting with row 2"),
        (PLAIN + ",4,5,6", "hanford", "1 of the hands, starting with row 5"),
    ],
)
def test_hands_that_show_no_winner_are_pointed_out(sheet, preset, where):
    assert where in read(sheet, preset).warnings[0]


def test_days_and_games_that_are_only_labels():
    assert len(games("Day,A,B\nMon,-25,1\nMon,-25,9\nTue,4,-25\nTue,2,-25\nMon,-25,3")) == 3
    assert len(games("Date,Game,A,B\n2026-03-02,1,-25,1\n2026-03-03,1,-25,2\n,2,3,-25")) == 2


def test_a_game_column_divides_a_day_and_a_new_hand_1_divides_an_undated_sheet():
    assert len(games("Date,Game,Hand,A,B\n2026-03-02,1,1,-25,1\n,2,1,-25,2")) == 2
    assert len(games("Round,A,B\n1,-25,1\n2,-25,2\n1,3,-25")) == 2


def test_a_cover_page_is_passed_over():
    book = workbook([["Lunch league"]], [["Ann", "Ben"], [-25, 1]])
    assert games(book) == [(None, {"Ann": -25, "Ben": 1})]
    assert read(book).warnings == ["Only the sheet “Page 2” was read, not “Page 1”."]


def test_another_sheet_of_a_workbook_is_mentioned_and_can_be_chosen():
    book = workbook([["Ann", "Ben"], [-25, 1]], [["Cy", "Dee"], [2, -25]])
    assert read(book).warnings == ["Only the sheet “Page 1” was read, not “Page 2”."]
    assert games(book, sheet="Page 2") == [(None, {"Cy": 2, "Dee": -25})]


WORDS = ["Date", "Player", "Total", "Hand 1", "Game", "Day", "Notes", "Ann", "Ben", "'", ""]
CELLS = [
    "-25",
    "0",
    "7",
    "99999",
    "out",
    "7 skip",
    "+4",
    "ko",
    "-",
    "2026-03-02",
    "3/4/26",
    "1e99",
    "²",
]
grids = st.lists(
    st.lists(st.sampled_from(WORDS + CELLS * 2) | st.text(max_size=4), max_size=5), max_size=6
)
headers = st.sampled_from(
    ["", "Date,Ann,Ben,Cy\n", "Ann,Ben,Total\n", "Player,1,2\nAnn,1,-25\nBen,-25,2\n"]
)
near_sheets = st.builds(
    lambda top, rows: (top + "\n".join(map(",".join, rows))).encode(), headers, grids
)


@st.composite
def damaged(draw):
    data = bytearray(
        draw(st.sampled_from([SAME_SHEET["xlsx"], SAME_SHEET["UTF-16"], PLAIN.encode()]))
    )
    for _ in range(draw(st.integers(1, 3))):
        data[draw(st.integers(0, len(data) - 1))] = draw(st.integers(0, 255))
    return bytes(data)


@examples(600)
@given(
    st.binary() | near_sheets | near_sheets | damaged(),
    st.sampled_from(["hanford", "classic", "flip", "no-mercy"]),
    st.sampled_from([None, True, False]),
)
def test_any_bytes_get_a_result_or_a_clear_error(data, preset, running_totals):
    try:
        outcome = tally(read(data, preset, running_totals=running_totals))
    except (Unreadable, Ambiguous) as trouble:
        outcome = trouble.message
        assert "Cc" not in map(unicodedata.category, outcome)
        assert outcome.endswith((".", "?"))
    assert outcome
