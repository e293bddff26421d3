from dataclasses import fields

import pytest

from scorekeeper.rules.house import incompatible_toggles
from scorekeeper.rules.house.differences import title
from scorekeeper.rules.house.house_rules import HouseRules
from scorekeeper.rules.house.toggles import TOGGLES
from scorekeeper.rules.refusal import Refused
from scorekeeper.web.pages.rules.rules_form import edit
from scorekeeper.web.presenters.editor_layout import editor_layout
from tests.support.notation import result, rules


def edited(preset="hanford", **typed):
    return edit(rules(preset), typed).checked()


def test_every_setting_has_a_toggle():
    settings = {field.name for field in fields(HouseRules)} - {
        "preset",
        "cards",
        "own_rules",
        "off_keypad",
    }
    assert settings == set(TOGGLES)


def test_the_title_counts_the_changes():
    assert title(edited()) == "Hanford"
    assert title(edited(speed="off")) == "Hanford, with 1 change"
    assert title(edited(speed="off", **{"points-wild": "40"})) == "Hanford, with 2 changes"


def test_a_change_that_another_forced_is_not_counted():
    flip = edited(deck="flip")
    assert (flip.speed, flip.defence) == ("off", False)
    assert title(flip) == "Hanford, with 1 change"


@pytest.mark.parametrize(
    ("preset", "typed", "why"),
    [
        ("classic", {"mixed_stacking": "on"}, "Needs both kinds of stacking"),
        ("hanford", {"downpour": "on"}, "Only the H2O deck"),
        ("classic", {"ending": "elimination"}, "needs own-cards scoring"),
        ("hanford", {"method": "hands-won", "going_out": "-25"}, "one point for going out"),
        ("flip", {"defence": "on"}, "played as its box says"),
        ("classic", {"cards_dealt": "11"}, "108 cards are too few"),
        ("hanford", {"decks": "0"}, "from 1 to 6"),
        ("hanford", {"decks": "1.5"}, "whole number"),
        ("hanford", {"speed": "warp"}, "off, exact or any-colour"),
        ("hanford", {"points-wild": "-1"}, "Wild must be a whole number from 0"),
        ("hanford", {"own_card-1": "wild", "own_points-1": "5"}, "already a card"),
        ("hanford", {"own_rules": "\n".join(map(str, range(13)))}, "at most 12"),
    ],
)
def test_what_makes_no_sense_is_refused_with_the_reason(preset, typed, why):
    with pytest.raises(Refused, match=why):
        edited(preset, **typed)


def test_turning_a_toggle_off_takes_what_needs_it_along():
    mixed = edited(mixed_stacking="on")
    after = edit(mixed, {"stack_draw_two": "off"}).checked()
    assert not after.mixed_stacking
    incompatible_toggles.check(after)


def offered(house_rules):
    layout = editor_layout(house_rules)
    folded = [toggle.key for group in layout.folded for toggle in group.toggles]
    return [toggle.key for toggle in layout.in_view], folded


def test_the_editor_opens_on_what_tables_argue_about():
    in_view, folded = offered(rules("classic"))
    stacking = ["stack_draw_two", "stack_draw_four"]
    assert in_view == [*stacking, "speed", "drawing", "seven_zero", "ending", "target"]
    cannot_apply = {"mixed_stacking", "downpour", "knockout_points", "hands_to_play"}
    assert sorted(in_view + folded) == sorted(TOGGLES.keys() - cannot_apply)


def test_a_deck_that_is_played_by_its_box_is_offered_no_rules_of_play():
    in_view, folded = offered(rules("no-mercy"))
    assert in_view == ["ending", "target"]
    assert "knockout_points" in folded
    assert not {"defence", "starting_card", "challenge"} & set(folded)


@pytest.mark.parametrize(
    ("switch", "any_colour", "speed"),
    [("exact", "on", "any-colour"), ("exact", "off", "exact"), ("off", "on", "off")],
)
def test_any_colour_counts_only_while_jumping_in_is_on(switch, any_colour, speed):
    assert edited(speed=switch, **{"speed-variant": any_colour}).speed == speed


def test_any_minus_sign_is_understood():
    assert edited(going_out="−10").going_out == -10


def test_edited_values_and_own_cards_score():
    ours = edited(**{"points-skip": "35", "own_card-1": "Boss", "own_points-1": "100"})
    boss = ours.cards[-1].id
    assert result(f"skip {boss} 2").held(ours) == 137


def test_values_typed_for_one_deck_are_not_carried_to_another():
    assert (
        edited(deck="flip", values_of="classic", **{"points-wild": "50"}).in_play["wild"].points
        == 40
    )
