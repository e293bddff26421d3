import pypdfium2
import pytest
from playwright.sync_api import expect

from scorekeeper.ledger.codes import dashed
from scorekeeper.rules.house.preset import PRESETS
from tests.support.notation import REFERENCE_HAND, REFERENCE_SCORES
from tests.support.phone import decode_qr


def unfold(phone, group):
    phone.press(phone.page.locator("summary", has_text=group))


def test_a_toggle_changes_the_reference_on_every_phone_and_can_be_reset(join):
    reader, editor = join("Ann"), join("Ben")
    reader.follow("Rules")
    reader.sees("Defence cards")
    editor.follow("Rules")
    editor.follow("Change")
    editor.page.get_by_label("Jump in (Speed)").uncheck()
    unfold(editor, "Draw cards")
    editor.page.get_by_label("Defence cards").uncheck()
    editor.sees("Hanford, with 2 changes")
    editor.tap("Save")
    reader.sees("Hanford, with 2 changes")
    reader.does_not_see("Defence cards")

    editor.follow("Change")
    editor.tap("Reset to Hanford")
    expect(editor.page.get_by_label("Defence cards")).to_be_checked()
    editor.tap("Save")
    reader.sees("Defence cards")


def test_toggles_that_make_no_sense_together_cannot_be_chosen(scorer):
    scorer.page.goto(scorer.page.url + "rules/edit")
    unfold(scorer, "Draw cards")
    mixed = scorer.page.get_by_label("Mixed stacking")
    mixed.check()
    scorer.page.get_by_label("Stack Draw Twos").uncheck()
    expect(mixed).to_have_count(0)
    scorer.page.get_by_label("Stack Draw Twos").check()
    expect(mixed).not_to_be_checked()


def test_the_editor_opens_on_five_switches_and_the_ending_with_no_scrolling(scorer):
    scorer.page.goto(scorer.page.url + "rules/edit")
    switches = scorer.page.get_by_role("checkbox")
    expect(switches).to_have_count(5)
    ending, save = scorer.page.get_by_label("The game ends"), scorer.button("Save")
    assert ending.bounding_box()["y"] + 44 < save.bounding_box()["y"]

    places = [switch.bounding_box() for switch in switches.all()]
    scorer.page.get_by_label("Jump in (Speed)").uncheck()
    scorer.page.get_by_label("Keep drawing").uncheck()
    scorer.sees("Hanford, with 2 changes")
    assert [switch.bounding_box() for switch in switches.all()] == places
    scorer.tap("Save")
    scorer.sees("The rules are now")
    expect(scorer.page.get_by_role("link", name="Can't play? Draw 1")).to_be_visible()


def test_jumping_in_with_any_colour_is_kept_through_other_changes(host, scorer):
    scorer.page.goto(scorer.page.url + "rules/edit")
    unfold(scorer, "Play")
    scorer.page.get_by_label("Jump in with any colour").check()
    scorer.page.get_by_label("Seven-zero").check()
    scorer.tap("Save")
    scorer.sees("In any colour")
    scorer.follow("Change")
    expect(scorer.page.get_by_label("Jump in (Speed)")).to_be_checked()
    scorer.page.get_by_label("Jump in (Speed)").uncheck()
    scorer.tap("Save")
    expect(scorer.page.get_by_role("link", name="Jump in with the same card? No")).to_be_visible()


def test_a_fault_in_a_folded_control_is_brought_into_view(scorer):
    scorer.page.goto(scorer.page.url + "rules/edit")
    unfold(scorer, "Setting up")
    scorer.page.get_by_label("Cards dealt").fill("lots")
    scorer.page.locator("#fold-1").evaluate("fold => fold.open = false")
    scorer.tap("Save")
    expect(scorer.page.get_by_text("Cards dealt must be a whole number")).to_be_in_viewport()


def test_the_other_boxes_are_one_tap_away(scorer):
    scorer.page.goto(scorer.page.url + "rules/edit")
    expect(scorer.button("Flip")).to_have_count(0)
    unfold(scorer, "More")
    scorer.tap("Flip")
    scorer.does_not_see("Stack Draw Twos")
    scorer.tap("Save")
    scorer.sees("The rules are now Flip")


def test_a_scoring_change_is_previewed_and_undone(host, scorer):
    host.enter(**REFERENCE_HAND)
    scorer.page.goto(scorer.page.url + "rules/edit")
    unfold(scorer, "Scoring")
    scorer.page.get_by_label("Going out").fill("-50")
    scorer.tap("Save")
    expect(scorer.page.get_by_role("row", name="Ann −25 −50")).to_be_visible()
    scorer.tap("Change the rules")
    scorer.sees("The rules are now Hanford, with 1 change")
    assert host.board.totals["Ann"] == -50
    scorer.tap("Undo")
    scorer.sees("Undid")
    assert host.board.totals == REFERENCE_SCORES


def test_the_referee_settles_h12(scorer):
    scorer.follow("Rules")
    scorer.follow("Settle it")
    scorer.page.get_by_role("radio", name="green").check()
    scorer.tap("Draw Two")
    scorer.sees_status("Ben faces 2 cards")
    scorer.tap("Skip")
    scorer.sees_status("Dee faces 2 cards")
    scorer.tap("Draw Two")
    scorer.sees("Not allowed: green Draw Two")

    scorer.page.get_by_label("How the next card was played").select_option(label="Sped in by Ann")
    scorer.tap("Skip")
    scorer.sees_status("Cy faces 2 cards")
    scorer.tap("Back")
    scorer.sees_status("Dee faces 2 cards")
    scorer.page.reload()
    scorer.follow("H13, After a defence")
    expect(scorer.page.get_by_text("no Draw Two may be added")).to_be_in_viewport()


EVERYTHING_ON = {
    "deck": "h2o",
    **dict.fromkeys(["downpour", "mixed_stacking", "several_at_once", "seven_zero"], "on"),
    **dict.fromkeys(["challenge", "number_finish", "forced_play"], "on"),
    "own_rules": "\n".join(
        f"{n:02} " + "Whoever wins must shuffle. " * 8 + "Last words." for n in range(12)
    ),
}


def test_the_printed_page_is_one_sheet_with_a_code_that_scans(server, host, scorer):
    link = f"{server.url}/j/{host.code()}"
    for rules in [*({"preset": preset} for preset in reversed(PRESETS)), EVERYTHING_ON]:
        host.do("rules", **rules)
        scorer.page.goto(f"{server.url}/t/{host.slug}/print")
        for paper in ("A4", "Letter"):
            with pypdfium2.PdfDocument(scorer.page.pdf(format=paper)) as pdf:
                assert len(pdf) == 1, (rules, paper)
                assert decode_qr(pdf[0].render(scale=2).to_pil()) == link
                words = pdf[0].get_textpage().get_text_bounded()
                assert dashed(host.code()) in words
                assert "Winning the game" in " ".join(words.split())
        scorer.does_not_see("need two pages")


@pytest.mark.parametrize("words", ["Winner deals. ", "NO PHONES WHEN WE COUNT! ", "W"])
def test_twelve_own_rules_fit_one_sheet_or_the_page_says_that_they_need_two(host, scorer, words):
    table = scorer.page.url
    for length in (60, 120, 180, 240):
        own = "\n".join(f"{n:02} {words * 240}"[:length] for n in range(12))
        host.do("rules", **EVERYTHING_ON | {"own_rules": own})
        scorer.page.goto(table + "print")
        warns = scorer.page.get_by_text("need two pages").is_visible()
        assert not warns or words == "W"
        for paper in ("A4", "Letter"):
            with pypdfium2.PdfDocument(scorer.page.pdf(format=paper)) as pdf:
                assert len(pdf) == (2 if warns else 1), (length, paper)
