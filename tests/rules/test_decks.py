import pytest

from scorekeeper.rules.house import incompatible_toggles
from scorekeeper.rules.house.cards import DECKS, Side
from scorekeeper.rules.house.preset import PRESETS


@pytest.mark.parametrize(
    ("deck", "side", "cards", "points"),
    [
        ("classic", None, 108, 1240),
        ("classic-112", None, 112, 1240 + 4 * 40),
        ("h2o", None, 108, 1240),  # and Downpours, in numbers unknown
        ("flip", Side.LIGHT, 112, 360 + 8 * 10 + 24 * 20 + 4 * 40 + 4 * 50),
        ("flip", Side.DARK, 112, 360 + 24 * 20 + 8 * 30 + 4 * 40 + 4 * 60),
        ("no-mercy", None, 168, 360 + 48 * 20 + 16 * 20 + 16 * 50 + 8 * 50),
        ("all-wild", None, 112, 54 * 20 + 58 * 50),
        ("attack", None, 112, 360 + 24 * 20 + 8 * 30 + 8 * 50),
        ("dos", None, 108, 12 * (1 + 3 + 4 + 5) + 8 * (6 + 7 + 8 + 9 + 10) + 12 * 20 + 8 * 40),
    ],
)
def test_a_deck_holds_what_its_box_says(deck, side, cards, points):
    kinds = [card for card in DECKS[deck].cards if card.is_on(side) and card.copies]
    assert sum(card.copies for card in kinds) == cards
    assert sum(card.copies * card.points for card in kinds) == points


def test_downpours_score_as_wilds_and_skip_the_deck_check():
    downpours = [card for card in DECKS["h2o"].cards if card.name.startswith("Downpour")]
    assert [(card.points, card.copies) for card in downpours] == [(50, None), (50, None)]


@pytest.mark.parametrize("deck", DECKS)
@pytest.mark.parametrize("side", Side)
def test_every_card_has_a_key_of_its_own(deck, side):
    keys = ["t", *(card.key for card in DECKS[deck].cards if card.is_on(side))]  # T types a total
    assert all(keys)
    assert len(set(keys)) == len(keys)


@pytest.mark.parametrize(("deck", "twenties", "fifties"), [("flex", 3, 3), ("party", 4, 4)])
def test_a_deck_whose_copies_are_unknown_has_every_number_and_no_counts(deck, twenties, fifties):
    assert [card.points for card in DECKS[deck].cards] == [
        *range(10),
        *[20] * twenties,
        *[50] * fifties,
    ]
    assert {card.copies for card in DECKS[deck].cards} == {None}


def test_each_preset_has_its_boxs_players_and_target_and_is_playable():
    assert {id: (each.rules.player_cap, each.rules.target) for id, each in PRESETS.items()} == {
        **dict.fromkeys(["h2o", "classic", "classic-112", "flip", "all-wild", "attack"], (10, 500)),
        "hanford": (6, 500),
        "wins": (10, 5),
        "no-mercy": (6, 1000),
        "flex": (8, 500),
        "party": (16, 500),
        "dos": (4, 200),
    }
    for preset in PRESETS.values():
        incompatible_toggles.check(preset.rules)


@pytest.mark.parametrize(
    ("deck", "own"),
    [
        ("attack-attack", {}),
        ("attack-hit4", {"hit4": 40, "customizable": 50}),
        ("attack-mega-hit", {"hit1": 20, "hit2": 40}),
    ],
)
def test_attacks_later_boxes_have_their_values_and_no_counts(deck, own):
    usual = {"skip": 20, "reverse": 20, "hit2": 20, "discard-all": 30, "wild": 50}
    cards = {card.id: card.points for card in DECKS[deck].cards if not card.id.isdigit()}
    assert cards == usual | {"attack-attack": 50} | own
    assert {card.copies for card in DECKS[deck].cards} == {None}
