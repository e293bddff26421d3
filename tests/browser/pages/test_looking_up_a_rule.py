"""Settling an argument. What each question finds is in tests/web/pages/test_questions.py."""

import pytest
from playwright.sync_api import expect

from scorekeeper.rules.house.preset import PRESETS
from tests.support.axe import violations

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


def shown(phone):
    return phone.page.get_by_role("article").evaluate_all("all => all.map(rule => rule.id)")


def ask(phone, question):
    phone.page.get_by_role("searchbox", name=phone.named("Search the rules")).fill(question)
    return shown(phone)


@pytest.mark.long
def test_one_tap_shows_every_answer_and_a_second_the_whole_rule(host, join):
    phone = join()
    page = phone.page
    phone.follow("Rules")
    rules_page = page.url
    expect(page.get_by_role("link", name="+2 on +4")).to_contain_text("reading")
    expect(page.locator("#speed").get_by_text("reading", exact=True)).to_be_visible()
    phone.does_not_see("H7")
    phone.does_not_see("You may speed on your own card")
    phone.press(page.locator("#speed").get_by_text("Details"))
    phone.sees("H7")
    phone.sees("You may speed on your own card")
    for _ in range(2):  # the same answer opens again after the way back up
        phone.press(page.get_by_role("link", name="Answers"))
        expect(page.get_by_role("heading", level=1)).to_be_in_viewport()
        phone.press(page.get_by_role("link", name="Skip or Reverse on a +2?"))
        expect(page.get_by_text("Hanford rule H11")).to_be_in_viewport()

    for rules in [*({"preset": preset} for preset in PRESETS), FULLEST]:
        host.do("rules", **rules)
        page.goto("about:blank")
        page.goto(rules_page)
        assert arguments(phone).count() >= 4
        assert out_of_sight(page.locator("#answers a")) == [], rules
        if rules["preset"] not in ("classic", "hanford"):
            continue
        for answer in arguments(phone).all():
            answer.dispatch_event("click")
            rule = page.locator(f"article{answer.get_attribute('href')}")
            expect(rule.locator("details:not([open])")).to_have_count(0)
            assert out_of_sight(rule) == []
            page.go_back()
            expect(arguments(phone).first).to_be_in_viewport()

    def is_fit_to_use_unfolded():
        page.locator("details").evaluate_all("all => all.forEach(fold => fold.open = true)")
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        assert violations(page) == []
        page.emulate_media(color_scheme="dark")
        assert violations(page, only="color-contrast") == []
        page.emulate_media(color_scheme="light")

    phone.resize(320, 640)
    is_fit_to_use_unfolded()
    ask(phone, "+2 on +4")
    is_fit_to_use_unfolded()
    phone.follow("Change")
    is_fit_to_use_unfolded()


def test_an_argument_is_searched_for_and_then_refereed(server, host, scorer):
    page, first = scorer.page, scorer.page.get_by_role("article").first
    board = page.url
    scorer.follow("Rules")
    listed = shown(scorer)
    assert "seven-zero" not in listed
    assert ask(scorer, "h12")[0] == "defending-a-defence"
    assert ask(scorer, "resh")[0] == "reshuffle"
    assert ask(scorer, "poker") == []
    scorer.sees("No rule here mentions that")
    ask(scorer, "can I")
    scorer.sees("Forgot to say UNO?")
    assert ask(scorer, "jump in")[0] == "speed"
    change = host.do("rules", speed="any-colour")
    expect(first).to_contain_text("in any colour")  # the search outlasts the redraw
    assert shown(scorer)[0] == "speed"
    assert ask(scorer, "") == listed
    scorer.tap("What differs from Classic")
    assert {"speed", "challenge"} <= set(shown(scorer))
    assert not {"wild", "seven-zero"} & set(shown(scorer))
    host.undo(change)

    scorer.context.add_init_script("delete HTMLFormElement.prototype.requestSubmit")  # as iOS 15
    scorer.follow("Settle it")
    page.get_by_role("radio", name="green").check()
    scorer.tap("Draw Two")
    scorer.sees_status("Ben faces 2 cards")
    scorer.tap("Skip")
    scorer.sees_status("Dee faces 2 cards")
    scorer.tap("Draw Two")
    scorer.sees("Not allowed: green Draw Two")
    page.get_by_label("How the next card was played").select_option(label="Sped in by Ann")
    scorer.tap("Skip")
    scorer.sees_status("Cy faces 2 cards")
    scorer.tap("Back")
    scorer.sees_status("Dee faces 2 cards")
    page.reload()
    scorer.follow("H13, After a defence")
    expect(page.get_by_text("no Draw Two may be added")).to_be_in_viewport()

    page.goto(f"{server.url}/referee")
    page.get_by_label("First card by").select_option("3")
    expect(scorer.status).to_contain_text("3")
    page.goto(f"{server.url}/rules?preset=classic#defence")
    expect(page.locator("article#defence")).to_be_in_viewport(ratio=1)
    expect(page.locator("article#defence")).to_contain_text("Not at this table")
    ask(scorer, "speed")
    expect(first).to_contain_text("Not at this table")
    page.goto(f"{server.url}/rules?preset=classic")
    scorer.tap("What differs from Classic")
    scorer.sees("These are the Classic rules")

    page.goto(board)
    scorer.is_ready_to_go_offline()
    scorer.context.set_offline(True)
    scorer.sees("Offline")
    scorer.follow("Rules")
    page.get_by_role("link", name="Skip or Reverse on a +2?").click()
    scorer.sees("Hanford rule H11")
    ask(scorer, "who deals")
    expect(first).to_contain_text("Anyone may deal")


def test_the_referee_answers_first_and_follows_a_change_of_the_rules(host, scorer):
    scorer.follow("Rules")
    scorer.page.get_by_role("searchbox").fill("wild on a +2?")
    expect(scorer.page.locator("#verdict")).to_contain_text("Wild on Draw Two?No")
    expect(scorer.page.get_by_role("article").first).to_contain_text("Stacking Draw Twos")
    scorer.page.get_by_role("searchbox").fill("")
    scorer.follow("Settle it")
    scorer.tap("Draw Two", "Skip")
    scorer.sees("sent the penalty past")
    host.do("rules", defence="off")
    scorer.sees("Not allowed: red Skip")
    change = host.do("rules", preset="flip")
    scorer.sees_status("The referee knows the Classic and H2O decks. For Flip, see its box.")
    expect(scorer.page.get_by_role("list", name="Cards played")).to_have_count(0)
    expect(scorer.page.locator(".bad")).to_have_count(0)
    host.undo(change)
    scorer.sees("Not allowed: red Skip")
