import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.rules.limits import COLOURS
from scorekeeper.web.presenters.marks import marks


def texts(*names):
    return [mark.text for mark in marks(tuple((name, 0, None) for name in names))]


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ("Ann, ben, Cy", "A B C"),
        ("Ann, Al, Ben", "An Al B"),
        ("Ben Adams, Ben Cole", "BA BC"),
        ("Alexandra Richardson, Alexandra Robertson", "Ri Ro"),
        ("Dan, Dave, Dee", "Dn Dv De"),
        ("李雷, 🐉, 'Zoë'", "李 🐉 Z"),
    ],
)
def test_a_mark_is_the_shortest_that_tells_a_player_from_the_others(names, expected):
    assert texts(*names.split(", ")) == expected.split()


def test_of_two_who_want_the_same_the_earlier_keeps_it():
    ann, ben = marks((("Ann", 3, "🦊"), ("Ben", 3, "🦊")))
    assert (ann.text, ann.colour, ben.text) == ("🦊", 3, "B")
    assert ben.colour != 3


@given(
    st.lists(
        st.tuples(
            st.text("abA 1.", min_size=1, max_size=4).filter(str.strip),
            st.integers(0, COLOURS - 1),
            st.sampled_from([None, None, "🦊", "🐼"]),
        ),
        max_size=20,
    )
)
def test_no_two_players_look_alike_even_without_colour(wishes):
    given_out = marks(tuple(wishes))
    assert len({mark.text for mark in given_out}) == len(wishes)
    assert len({mark.colour for mark in given_out}) == min(len(wishes), COLOURS)
