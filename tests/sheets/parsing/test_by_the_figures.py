"""Sheets whose headings tell the reader nothing, and the questions that they raise."""

import random
from datetime import date
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest

from scorekeeper.rules.refusal import Refused
from scorekeeper.sheets.errors import Ambiguous, Unreadable
from scorekeeper.sheets.sheet import Part, WentOut
from tests.sheets.parsing.test_reader import FIRST_DAY, PLAIN, TWO_DAYS, games, read, workbook

CASES = Path(__file__).parents[2] / "cases"
ONE_GAME = [(None, FIRST_DAY)]
ENTRIES = [
    f"{day},{hand},{name},{points}"
    for day, hand, scores in [
        ("2026-03-02", 1, (-25, 77, 3)),
        ("2026-03-02", 2, (21, -25, 100)),
        ("2026-03-13", 1, (18, 20, -25)),
    ]
    for name, points in zip(FIRST_DAY, scores, strict=True)
]


def question(sheet, **options):
    with pytest.raises(Ambiguous) as asked:
        read(sheet, **options)
    return asked.value


@pytest.mark.parametrize(
    "sheet",
    [
        "Ann,Zoë,Cy,Yht.\n-25,77,3,55\n21,-25,100,96",
        "Ann,Zoë,Cy,Yht.\n-25,77,3,55\n21,-25,100,151",
        "Ann,Zoë,Cy,Yht.\nout,7 skip wild,0 3,55\nreverse 1,out,wild x2,96",
        ",Ann,Zoë,Cy\n1,-25,77,3\n2,21,-25,100\nYht.,-4,52,103\nKa.,-2,26,51.5",
        "Ann,Zoë,Cy\n-4,52,103\n-25,77,3\n21,-25,100",
        "Erä,Ann,Zoë,Cy\n2. erä,21,-25,100\n1. erä,-25,77,3",
    ],
    ids=["column", "running", "of cards", "row", "row on top", "hand labels"],
)
def test_totals_and_hand_numbers_in_any_language(sheet):
    assert games(sheet) == ONE_GAME


@pytest.mark.parametrize(
    ("cells", "why"),
    [
        ("2026,2026,2026", "never varies"),
        ("S,R,S", "initials"),
        ("1,1,2", "counts up"),
        ("55,96,14", "adds up"),
        ("77,52,20", "adds up"),
        ("77,100,20", "repeats"),
        ("n/a,2,1", "counts up"),
        ("fun,7,dull", "words"),
    ],
)
def test_a_doubtful_column_is_asked_about(cells, why):
    lines = zip(PLAIN.splitlines(), ["Muu", *cells.split(",")], strict=True)
    sheet = "\n".join(map(",".join, lines))
    asked = question(sheet)
    assert (asked.about, why in asked.message) == ("Muu", True)
    assert games(sheet, parts={"Muu": Part.IGNORE}) == TWO_DAYS


def test_a_players_own_running_total_is_no_player():
    sheet = "Ann,A yht.,Ben\n-25,-25,7\n21,-4,-25\n30,26,-25"
    assert games(sheet) == [(None, {"Ann": 26, "Ben": -43})]


def test_a_player_whose_name_is_a_heading_is_asked_about():
    sheet = PLAIN.replace("Cy", "Dealer")
    assert question(sheet).about == "Dealer"
    assert games(sheet, parts={"dealer": Part.PLAYER})[0][1]["Dealer"] == 103


def test_one_who_never_goes_out_in_many_hands_is_pointed_out():
    hands = "".join(f"-25,{3 * n},{17 + n % 4 * 3}\n{5 * n},-25,{n * n + 11}\n" for n in range(8))
    [asked] = read(f"Ann,Ben,Lämpö\n{hands}").questions
    assert asked.about == "Lämpö"


def test_a_row_that_is_nearly_a_total_is_asked_about():
    sheet = PLAIN + ",14,72,79"
    assert question(sheet).about == "row 5"
    assert games(sheet, skip=["row 5"]) == TWO_DAYS
    assert games(sheet, parts={"row 5": Part.HAND})[1][1] == {"Ann": 32, "Zoë": 92, "Cy": 54}


def test_a_row_that_is_left_out_still_dates_those_below():
    sheet = "Date,Ann,Ben\n2026-03-02,-25,1\n2026-03-03,-25,2\n,3,-25"
    assert games(sheet, skip=["row 3"])[1] == ("2026-03-03", {"Ann": 3, "Ben": -25})


def test_hands_after_a_total_are_asked_about_unless_a_later_total_covers_them():
    sheet = "Ann,Ben\n-25,7\n-25,9\n-50,16\n4,-25\n6,-25"
    assert question(sheet).option == "total_ends_game"
    assert len(games(sheet, total_ends_game=True)) == 2
    whole = [(None, {"Ann": -40, "Ben": -34})]
    assert games(sheet, total_ends_game=False) == games(sheet + "\n-40,-34") == whole


def test_a_line_that_numbers_a_game_starts_one():
    assert len(games("Ann,Ben\nPeli 1\n-25,7\n-25,9\nPeli 2\n4,-25\n6,-25")) == 2


@pytest.mark.parametrize(
    "lines",
    [
        ["date,round,player,score", *ENTRIES],
        ["pvm,erä,nimi,pisteet", *ENTRIES],
        ["date,round,player,score", *sorted(ENTRIES, key=lambda row: row.split(",")[2] == "Cy")],
        ["pvm,nimi,pisteet", *(row[:10] + row[12:] for row in ENTRIES)],
        ["date,round,player,score,left", *(f"{row},{n * 7 % 5}" for n, row in enumerate(ENTRIES))],
        ["id,date,round,player,score", *(f"{n},{row}" for n, row in enumerate(ENTRIES, 1))],
        [",date,round,player,score", *(f"{n},{row}" for n, row in enumerate(ENTRIES))],
        ["when,who,points", *(f"{r[:10]} 12:0{n}{r[12:]}" for n, r in enumerate(ENTRIES))],
    ],
    ids=[
        "plain",
        "unknown headings",
        "by player",
        "no rounds",
        "more figures",
        "ids",
        "index",
        "timestamps",
    ],
)
def test_a_row_for_each_player_and_hand(lines):
    assert games("\n".join(lines)) == TWO_DAYS


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        (
            PLAIN + "Total,14,72,78\nDate,Cy,Ann,Zoë\n2026-03-14,-25,1,2",
            "row 6, column B, “Cy” is under Ann",
        ),
        ("Player,H1,H2\nAnn,-25,4\nBen,3,-25\nAnn,5,-25\nBen,-25,9", "several scores in a row"),
    ],
)
def test_blocks_that_cannot_be_joined_are_refused(sheet, words):
    with pytest.raises(Unreadable, match=words):
        read(sheet)


def test_an_entry_that_is_in_a_list_twice_is_named():
    with pytest.raises(Unreadable, match="row 5 has only one player"):
        read("\n".join(["date,round,player,score", *ENTRIES[:3], *ENTRIES[2:]]))


@pytest.mark.parametrize(
    "written",
    [
        "lunes 2 de marzo de 2026",
        "2. Mrz 26",
        "lun. 2 mars 2026",
        "2 marca 2026",
        "2. maaliskuuta 2026",
        "2026年3月2日(月)",
        "2026. március 2.",
        "March 2nd 2026 - cake day",
    ],
)
def test_dates_in_other_languages(written):
    assert games(PLAIN.replace("2026-03-02", written)) == TWO_DAYS


def test_the_year_is_asked_for_and_runs_over_new_year():
    sheet = "Date,Ann,Ben\n28/12,-25,1\n4/1,-25,2\n15/3,3,-25"
    assert question(sheet).option == "year"
    assert [day for day, _ in games(sheet, year=2025)] == ["2025-12-28", "2026-01-04", "2026-03-15"]


def test_a_date_in_the_future_is_pointed_out():
    assert read(PLAIN.replace("2026-03-13", "2126-03-13")).warnings == [
        "The date 13 March 2126 is in the future."
    ]


@pytest.mark.parametrize(("mark", "answer"), [("", WentOut.BLANK), ("0", WentOut.ZERO)])
def test_a_blank_or_a_zero_can_mean_going_out(mark, answer):
    sheet = PLAIN.replace("-25", mark)
    asked = read(sheet).questions[0] if mark else question(sheet)
    assert answer in asked.answers
    assert games(sheet, went_out=answer) == TWO_DAYS
    assert games(sheet, went_out=WentOut.NEITHER)[0][1]["Ann"] == 21


def test_a_bare_two_or_four_in_a_workbook_of_cards_is_pointed_out():
    [warning] = read(workbook([["Ann", "Ben", "Cy"], ["out", "7 skip", 4]])).warnings
    assert "row 2, column C (Cy)" in warning
    assert read(workbook([["Ann", "Ben", "Cy"], [-25, 27, 4]])).warnings == []


@pytest.mark.parametrize("cell", ["#REF!", "=A1+1"])
def test_a_formula_with_no_result_is_not_an_absent_player(cell):
    with pytest.raises(Unreadable, match=r"row 2, column C \(Cy\)"):
        read(workbook([["Ann", "Ben", "Cy"], [-25, 7, cell], [3, 4, -25]]))


def test_a_workbooks_cells_keep_their_places_past_empty_rows_and_columns():
    with pytest.raises(Unreadable, match=r"row 5, column D \(Ben\)"):
        read(workbook([[], [], [None, None, "Ann", "Ben"], [], [None, None, -25, "7 skpi"]]))


def test_a_failed_formula_in_an_ods_file_is_named():
    failed = (
        '<table:table-cell office:value-type="string" office:string-value="" '
        'calcext:value-type="error"><text:p>#DIV/0!</text:p></table:table-cell>'
    )
    with ZipFile(CASES / "sheets-to-mend" / "libreoffice.ods") as old:
        parts = {name: old.read(name).decode() for name in old.namelist()}
    before, _, after = parts["content.xml"].partition('office:value="40"')
    start, end = before.rindex("<table:table-cell"), after.index("</table:table-cell>")
    parts["content.xml"] = before[:start] + failed + after[end:].partition(">")[2]
    with ZipFile(file := BytesIO(), "w") as new:
        for name, text in parts.items():
            new.writestr(name, text)
    with pytest.raises(Unreadable, match="#DIV/0!"):
        read(file.getvalue())


def test_a_failed_formula_in_an_xls_file_is_named():
    with pytest.raises(Unreadable, match=r"row 2, column C \(Cy\), “#REF!”"):
        read((CASES / "workbooks" / "failed-formula.xls").read_bytes())


def test_an_xls_workbook():
    assert games((CASES / "workbooks" / "points.xls").read_bytes()) == TWO_DAYS


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Inès", "mac_roman"), ("Оля", "cp1251"), ("Łucja", "windows-1250")],
)
def test_names_are_never_garbled_without_a_word(name, encoding):
    data = f"{name};Ben\n-25;7".encode(encoding)
    assert read(data, encoding=encoding).players == (name, "Ben")
    try:
        [said] = read(data).questions
    except Refused as trouble:
        said = trouble
    assert "name its encoding" in said.message


SCRIPTS = [
    "Hélène Jérôme Zoë Müller Søren Inès François Ægir Íñigo João",
    "Łucja Čeněk Şebnem Gülşah Ştefan Đặng Nguyễn",
    "Оля Петя Юра Њего Ελένη Νίκος",
    "さくら 太郎 健 민준 서연 小明",
    "דוד שרה محمد فاطمة प्रिया สมชาย",
]


@pytest.mark.parametrize("encoding", ["utf_8", "utf_8_sig", "utf_16", "utf_16_be"])
def test_names_in_any_script_come_through_unicode_unasked(encoding):
    chance = random.Random(24)
    for _ in range(60):
        names = chance.sample(chance.choice(SCRIPTS).split(), chance.randint(2, 4))
        hands = [-25, *chance.sample(range(200, 300), len(names) - 1)]
        text = "\n".join(",".join(map(str, line)) for line in [names, hands])
        sheet = read(text.encode(encoding))
        assert (sheet.players, sheet.questions) == (tuple(names), [])


@pytest.mark.parametrize("encoding", ["utf_8", "utf_8_sig", "utf_16"])
@pytest.mark.parametrize(
    ("sheet", "names"),
    [
        ("Player,Hand 1,Hand 2\nAnn,−25,21\nZoë,77,−25\nCy,3,100\n", "Ann Zoë Cy"),
        ("Œ\tAnn\tInès\n7\t3\t−25\n", "Œ Ann Inès"),
        ("Björn\tInès\n100\t+4\n7\t100\n−25\t-25\n", "Björn Inès"),
        ("Ann,Ben\r-25,7", "Ann Ben"),
        ("Anča;Њего;太郎\r\n−25;+4;7", "Anča Њего 太郎"),
        ("coding: cp1252\nZoë,Ben\n-25,7", "Zoë Ben"),
    ],
)
def test_unicode_is_recognised_however_short(sheet, names, encoding):
    found = read(sheet.encode(encoding), running_totals=False)
    assert found.players == tuple(names.split())
    assert not found.questions


@pytest.mark.parametrize("names", [("Müller", "Ben"), ("Søren", "Inès"), ("Zoë B.", "Jean-René")])
@pytest.mark.parametrize("end", ["", "\n"])
def test_short_windows_1252_is_not_taken_for_utf_16(names, end):
    assert read(f"{','.join(names)}\n100,–25{end}".encode("cp1252")).players == names


def test_nothing_in_a_tables_own_export_is_in_doubt():
    rows = "".join(f"2026-03-02,1,{n},-25,{n},7,{n - 18}\n" for n in (1, 2, 3))
    sheet = read(f'"Date","Game","Hand","Ann","Ben","Cy","Dee"\n{rows}'.encode("utf-8-sig"))
    assert (len(sheet.players), sheet.games[0].day) == (4, date(2026, 3, 2))


def adjustments(sheet, **options):
    return [
        [(each.player, each.kind.label, each.amount, each.after) for each in game.adjustments]
        for game in read(sheet, **options).games
    ]


def test_a_bonus_among_running_totals_is_the_step_from_the_row_above():
    sheet = "Hand,Ann,Zoë,Cy\n1,-25,77,3\nBonus,-35,77,3\n2,-14,52,103"
    assert games(sheet, running_totals=True) == [(None, {"Ann": -14, "Zoë": 52, "Cy": 103})]
    assert adjustments(sheet, running_totals=True) == [[(1, "Bonus", 10, 1)]]


def test_between_two_games_a_fine_closes_the_first_and_a_head_start_opens_the_second():
    game = "1,-25,77,3\n2,21,-25,100\n"
    sheet = f"Hand,Ann,Zoë,Cy\n{game}Fine,,5,\nHead start,,,-30\n{game}"
    assert games(sheet) == [(None, FIRST_DAY | {"Zoë": 57}), (None, FIRST_DAY | {"Cy": 73})]
    assert adjustments(sheet) == [[(2, "Fine", 5, 2)], [(3, "Head start", 30, 0)]]
