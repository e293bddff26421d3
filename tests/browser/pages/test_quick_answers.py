"""The first screen of Rules, and the way from it to each rule in full."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from scorekeeper.rules.house.preset import PRESETS

FULLEST = {
    "preset": "hanford",
    "deck": "h2o",
    "own_rules": "Winner shuffles",
    **dict.fromkeys(["downpour", "mixed_stacking", "several_at_once", "seven_zero"], "on"),
    **dict.fromkeys(["challenge", "number_finish"], "on"),
}
# Whole, and under neither the tabs nor the bar that sticks to the top.
OUT_OF_SIGHT = """all => all.filter(each => {
    const {left, right, top, bottom} = each.getBoundingClientRect();
    const at = y => document.elementFromPoint((left + right) / 2, y);
    return !each.contains(at(top + 2)) || !each.contains(at(bottom - 2));
}).map(each => each.innerText)"""


def out_of_sight(elements):
    assert elements.count()
    return elements.evaluate_all(OUT_OF_SIGHT)


def arguments(phone):
    return phone.page.get_by_role("list", name="Common arguments").get_by_role("link")


def test_one_tap_from_the_board_shows_every_answer_with_no_scrolling(host, scorer):
    for rules in [*({"preset": preset} for preset in PRESETS), FULLEST]:
        host.do("rules", **rules)
        scorer.follow("Rules")
        assert arguments(scorer).count() >= 4
        assert out_of_sight(scorer.page.locator("#answers a")) == [], rules


@pytest.mark.parametrize("rules", [{"preset": "classic"}, {"preset": "hanford"}, FULLEST])
def test_a_second_tap_shows_the_whole_rule_and_back_returns(host, scorer, rules):
    host.do("rules", **rules)
    scorer.follow("Rules")
    for answer in arguments(scorer).all():
        scorer.press(answer)
        rule = scorer.page.locator(f"article{answer.get_attribute('href')}")
        expect(rule.locator("details:not([open])")).to_have_count(0)
        expect(rule).to_be_in_viewport()
        assert out_of_sight(rule) == []
        scorer.page.go_back()
        expect(arguments(scorer).first).to_be_in_viewport()


def test_the_same_answer_opens_again_after_the_way_back_up(scorer):
    scorer.follow("Rules")
    answer = scorer.page.get_by_role("link", name="Skip or Reverse on a +2?")
    for _ in range(2):
        scorer.press(answer)
        expect(scorer.page.get_by_text("Hanford rule H11")).to_be_in_viewport()
        scorer.press(scorer.page.get_by_role("link", name="Answers"))
        expect(scorer.page.get_by_role("heading", level=1)).to_be_in_viewport()


def test_readings_and_rule_numbers_are_folded_but_a_reading_is_marked(scorer):
    scorer.follow("Rules")
    expect(scorer.page.get_by_role("link", name="+2 on +4")).to_contain_text("reading")
    speed = scorer.page.locator("#speed")
    expect(speed.get_by_text("reading", exact=True)).to_be_visible()
    scorer.does_not_see("H7")
    scorer.does_not_see("You may speed on your own card")
    scorer.press(speed.get_by_text("Details"))
    scorer.sees("H7")
    scorer.sees("You may speed on your own card")


def test_a_link_opens_a_rule_even_if_it_is_switched_off(server, new_phone):
    phone = new_phone()
    phone.page.goto(f"{server.url}/rules?preset=classic#defence")
    expect(phone.page.locator("article#defence")).to_be_in_viewport(ratio=1)
    expect(phone.page.locator("article#defence")).to_contain_text("Not at this table")


def test_the_rules_work_inside_the_board_with_no_further_request(scorer):
    scorer.page.wait_for_selector("[data-ready-offline]", state="attached")
    scorer.context.set_offline(True)
    scorer.sees("Offline")
    scorer.follow("Rules")
    scorer.page.get_by_role("link", name="Skip or Reverse on a +2?").click()
    scorer.sees("Hanford rule H11")
    scorer.page.get_by_role("searchbox").fill("who deals")
    expect(scorer.page.get_by_role("article").first).to_contain_text("Anyone may deal")


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_in_a_search_or_with_everything_unfolded(host, join, theme):
    host.do("rules", **FULLEST)
    phone, axe = join(color_scheme=theme, viewport={"width": 320, "height": 640}), Axe()

    def faults():
        phone.page.locator("details").evaluate_all("all => all.forEach(fold => fold.open = true)")
        assert phone.page.evaluate("document.documentElement.scrollWidth") == 320
        found = axe.run(phone.page, options={"preload": False}).response["violations"]
        return [(fault["id"], node["html"]) for fault in found for node in fault["nodes"]]

    phone.follow("Rules")
    assert faults() == []
    phone.page.get_by_role("searchbox").fill("+2 on +4")
    assert faults() == []
    phone.follow("Change")
    assert faults() == []
