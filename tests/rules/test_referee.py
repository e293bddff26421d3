import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.rules.house import incompatible_toggles, toggles
from scorekeeper.rules.referee.pile import Colour, Move, Played, every_card, read_pile, write_pile
from scorekeeper.rules.referee.play import Illegal, Position
from scorekeeper.rules.referee.ruling import rule_on
from scorekeeper.rules.reference.reference import reference
from tests.support.notation import rules
from tests.support.variants import examples

NAMES = ["Ann", "Ben", "Cy", "Dee", "Eli", "Fay"]


def ruling(pile, players=5, preset="hanford", **changes):
    house_rules = rules(preset, **changes)
    return rule_on(house_rules, NAMES[:players], read_pile(pile, house_rules, players))


def outcome(pile, **options):
    try:
        position = ruling(pile, **options).position
    except Illegal:
        return "illegal"
    return position.turn, position.owes


def test_a_defence_skip_sends_the_draw_to_player_four():
    found = ruling("green-draw2,green-skip")
    assert (found.headline, found.story) == (
        "Dee faces 2 cards",
        "Ben's Skip sent the penalty past Cy",
    )
    assert found.played_by == ("Ann", "Ben")


@pytest.mark.parametrize(
    ("pile", "options", "expected"),
    [
        ("green-draw2,red-draw2,red-skip", {}, (5, 4)),  # a stack is defended, and the sum stays
        ("green-draw2,green-skip,red-skip", {}, (1, 2)),
        ("green-draw2,green-reverse,green-skip", {}, (4, 2)),
        ("green-draw2,green-reverse", {"players": 2}, (1, 2)),
        ("green-draw2,green-skip,take,green-draw2", {}, (1, 2)),
        ("green-draw2,4:green-draw2", {}, (5, 4)),  # a sped Draw Two adds
        ("green-draw2,green-skip,1:green-skip", {}, (3, 2)),
        ("green-draw2,green-skip,1:green-draw2", {}, "illegal"),
        ("red-7,1:red-7", {}, (2, 0)),  # on one's own card
        ("red-wild,4:blue-wild", {}, (5, 0)),
        ("red-wild,4:blue-draw4", {}, "illegal"),
        ("red-7,3:take", {}, "illegal"),
        ("red-reverse", {"players": 2}, (1, 0)),
        ("red-reverse", {"players": 2, "preset": "h2o"}, (2, 0)),
        ("red-reverse.blue-reverse", {"preset": "h2o"}, (2, 0)),
        ("red-draw2.blue-draw2", {"preset": "h2o"}, (2, 4)),
        ("red-3,blue-5.red-5", {"preset": "h2o"}, "illegal"),  # the first must match
        ("red-3.red-5", {"preset": "h2o"}, "illegal"),
        ("red-draw2,red-downpour1", {"preset": "h2o"}, "illegal"),
    ],
)
def test_the_readings(pile, options, expected):
    assert outcome(pile, **options) == expected


@pytest.mark.parametrize(
    ("toggle", "pile", "before", "after"),
    [
        ({"speed": "off"}, "red-7,4:red-7", (5, 0), "illegal"),
        ({"speed": "any-colour"}, "red-7,4:blue-7", "illegal", (5, 0)),
        ({"stack_draw_two": "off"}, "red-draw2,blue-draw2", (3, 4), "illegal"),
        ({"stack_draw_four": "off"}, "red-draw4,blue-draw4", (3, 8), "illegal"),
        ({"mixed_stacking": "on"}, "red-draw2,blue-draw4", "illegal", (3, 6)),
        ({"mixed_stacking": "on"}, "red-draw4,red-draw2", "illegal", "illegal"),
        ({"defence": "off"}, "red-draw2,red-skip", (4, 2), "illegal"),
        ({"several_at_once": "on"}, "red-5.blue-5", "illegal", (2, 0)),
        ({"drawing": "one"}, "red-5,take", "illegal", (3, 0)),
    ],
)
def test_a_toggle_changes_the_ruling(toggle, pile, before, after):
    assert (outcome(pile), outcome(pile, **toggle)) == (before, after)


@pytest.mark.parametrize(
    ("toggle", "pile", "words"),
    [
        ({"challenge": "on"}, "red-draw4", "Ben may challenge"),
        ({"seven_zero": "on"}, "red-7", "swaps hands"),
        ({"drawing": "one"}, "red-7", "Ben draws one"),
    ],
)
def test_a_toggle_changes_the_remarks(toggle, pile, words):
    assert words not in str(ruling(pile).remarks)
    assert words in str(ruling(pile, **toggle).remarks)


def test_a_downpour_tells_of_the_others_draw():
    assert ruling("blue-downpour2", preset="h2o").story == (
        "Everyone else draws 2 cards, and Ann plays again"
    )


SWITCHES = [
    key for key, toggle in toggles.TOGGLES.items() if not toggle.range and not toggle.choices
]
any_rules = st.builds(
    lambda preset, changes: incompatible_toggles.reconciled(rules(preset, **changes)),
    st.sampled_from(["hanford", "h2o", "classic"]),
    st.fixed_dictionaries(
        {key: st.sampled_from(["on", "off"]) for key in SWITCHES}
        | {"speed": st.sampled_from(["off", "exact", "any-colour"])}
    ),
)


def as_played(card, colour):
    return Played(card.kind, card.colour or colour)


def any_legal_move(position, chance):
    colour = chance.choice(list(Colour))
    if position.may_speed and chance.random() < 0.2:
        seat = chance.randint(1, position.players)
        return Move((as_played(chance.choice(position.may_speed), colour),), seat)
    must_play = not position.top or (
        position.rules.drawing == "until-playable" and not position.owes
    )
    if not position.may_play or (not must_play and chance.random() < 0.15):
        return Move(())
    # Mostly action cards: that is where the arguments are.
    actions = [card for card in position.may_play if not card.kind.id.isdigit()]
    card = as_played(chance.choice(actions if chance.random() < 0.8 else position.may_play), colour)
    more = chance.randint(0, 2) if position.rules.several_at_once else 0
    return Move((card, *(Played(card.kind, chance.choice(list(Colour))) for _ in range(more))))


@examples(120)
@given(any_rules, st.integers(2, 6), st.randoms(use_true_random=True))
def test_any_legal_pile(house_rules, players, chance):
    position, moves, owed = Position(house_rules, players), [], 0
    passages = {passage.id for passage in reference(house_rules).passages}
    for _ in range(12):
        move = any_legal_move(position, chance)
        position = position.after(move)
        moves.append(move)

        assert position.turn in range(1, players + 1)
        added = sum({"draw2": 2, "draw4": 4}.get(card.kind.id, 0) for card in move.cards)
        owed = owed + added if move.cards else 0
        assert position.owes == owed

    pile = write_pile(moves)
    found = rule_on(house_rules, NAMES[:players], read_pile(pile, house_rules, players))
    assert found.position == position
    assert {each.rule for each in (*found.objections, *found.remarks)} <= passages
    for card in every_card(house_rules):
        try:
            position.after(Move((as_played(card, Colour.RED),)))
        except Illegal:
            assert card not in position.may_play
        else:
            assert card in position.may_play


@pytest.mark.parametrize(
    ("pile", "players", "story"),
    [
        ("red-draw2,red-reverse", 5, "Ben sent the penalty back with red Reverse"),
        ("red-skip", 2, "With two players, Ann goes again after red Skip"),
    ],
)
def test_the_story_says_what_the_last_card_did(pile, players, story):
    assert ruling(pile, players).story == story
