import pytest

from scorekeeper.rules.names import name_key, split_names, tidy_name
from scorekeeper.rules.refusal import Refused


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("ann ", "Ann"),
        ("Zoe\u0308", "ZOË"),
        ("Mary  Jo", "mary\u00a0jo"),
        ("Ａｎｎ", "Ann"),
        ("Strauß", "STRAUSS"),
        ("An\u200bn", "Ann"),
        ("O’Neil", "O'Neil"),
    ],
)
def test_two_spellings_are_one_person(one, other):
    assert name_key(tidy_name(one)) == name_key(tidy_name(other))


@pytest.mark.parametrize("name", ["李雷", "مريم", "👩‍👩‍👧", "<b>Al</b>", "=1+1", "x" * 40])
def test_a_name_in_any_script_is_kept_as_typed(name):
    assert tidy_name(name) == name


@pytest.mark.parametrize(
    ("name", "complaint"),
    [(" ", "Type a name"), ("\u200b", "Type a name"), ("x" * 41, "40"), ("a\x1b[2J", "control")],
)
def test_what_is_no_name(name, complaint):
    with pytest.raises(Refused, match=complaint):
        tidy_name(name)


def test_a_name_cannot_turn_the_text_around_it():
    assert tidy_name("Ann\u202e") == "Ann"


def test_names_come_with_commas_or_lines():
    assert split_names("Ann,Ben\r\nMary Jo ,, 李雷，Cy\n") == [
        "Ann",
        "Ben",
        "Mary Jo",
        "李雷",
        "Cy",
    ]


def test_the_same_name_twice_is_pointed_out():
    with pytest.raises(Refused, match="Ann is here twice"):
        split_names("Ann, Ben, ann ")


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Ann, Ben, Cy, Dee and Eve", "Ann|Ben|Cy|Dee|Eve"),
        ("Ann; Ben, and Cy", "Ann|Ben|Cy"),
        ("Ann AND Ben & Cy\n", "Ann|Ben|Cy"),
        ("Mum and Dad, Andy, Sandy and", "Mum and Dad|Andy|Sandy"),
        ("R&B, Rand Al", "R&B|Rand Al"),
    ],
)
def test_a_list_may_end_as_a_sentence_does(typed, names):
    assert split_names(typed) == names.split("|")
