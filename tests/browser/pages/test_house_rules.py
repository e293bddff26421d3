import pypdfium2
import pytest
from playwright.sync_api import expect

from scorekeeper.ledger.codes import dashed
from scorekeeper.rules.house.preset import PRESETS
from tests.support.notation import REFERENCE_HAND, REFERENCE_SCORES
from tests.support.phone import decode_qr

EVERYTHING_ON = {
    "deck": "h2o",
    **dict.fromkeys(["downpour", "mixed_stacking", "several_at_once", "seven_zero"], "on"),
    **dict.fromkeys(["challenge", "number_finish", "forced_play"], "on"),
    "own_rules": "\n".join(
        f"{n:02} " + "Whoever wins must shuffle. " * 8 + "Last words." for n in range(12)
    ),
}


def unfold(phone, group):
    phone.press(phone.page.locator("summary", has_text=group))


def test_one_phone_changes_the_rules_while_another_reads_them(host, join):
    reader, editor = join("Ann"), join("Ben")
    control = editor.page.get_by_label
    reader.follow("Rules")
    reader.sees("Defence cards")
    editor.follow("Rules")
    editor.follow("Change")

    # It opens on five switches and the ending, with no scrolling, and they stay where they are.
    switches = editor.page.get_by_role("checkbox")
    expect(switches).to_have_count(5)
    ending, save = control("The game ends"), editor.button("Save")
    assert ending.bounding_box()["y"] + 44 < save.bounding_box()["y"]
    places = [switch.bounding_box() for switch in switches.all()]
    control("Keep drawing").uncheck()
    editor.sees("Hanford, with 1 change")
    assert [switch.bounding_box() for switch in switches.all()] == places

    unfold(editor, "Draw cards")
    control("Mixed stacking").check()
    control("Stack Draw Twos").uncheck()
    expect(control("Mixed stacking")).to_have_count(0)  # it makes no sense now
    control("Stack Draw Twos").check()
    expect(control("Mixed stacking")).not_to_be_checked()
    control("Defence cards").uncheck()
    unfold(editor, "Play")
    control("Jump in with any colour").check()
    control("Seven-zero").check()
    editor.tap("Save")
    reader.sees("Hanford, with 4 changes")
    reader.sees("In any colour")
    reader.does_not_see("Defence cards")
    expect(editor.page.get_by_role("link", name="Can't play? Draw 1")).to_be_visible()

    editor.follow("Change")
    expect(control("Jump in (Speed)")).to_be_checked()
    control("Jump in (Speed)").uncheck()
    editor.tap("Save")
    expect(editor.page.get_by_role("link", name="Jump in with the same card? No")).to_be_visible()
    editor.follow("Change")
    editor.tap("Reset to Hanford")
    expect(control("Defence cards")).to_be_checked()
    editor.tap("Save")
    reader.sees("Defence cards")

    editor.follow("Change")
    expect(editor.button("Flip")).to_have_count(0)
    unfold(editor, "More")
    editor.tap("Flip")
    editor.does_not_see("Stack Draw Twos")
    editor.tap("Save")
    editor.sees("The rules are now Flip")

    host.do("rules", preset="hanford")
    host.enter(**REFERENCE_HAND)
    editor.follow("Change")
    unfold(editor, "Setting up")
    control("Cards dealt").fill("lots")
    editor.page.locator("#fold-1").evaluate("fold => fold.open = false")
    editor.tap("Save")
    expect(editor.page.get_by_text("Cards dealt must be a whole number")).to_be_in_viewport()
    editor.page.goto(editor.page.url)
    unfold(editor, "Scoring")
    control("Going out").fill("-50")
    editor.tap("Save")
    expect(editor.page.get_by_role("row", name="Ann −25 −50")).to_be_visible()
    editor.tap("Change the rules")
    editor.sees("The rules are now Hanford, with 1 change")
    assert host.board.totals["Ann"] == -50
    editor.tap("Undo")
    editor.sees("Undid")
    assert host.board.totals == REFERENCE_SCORES


SOME = [{"preset": "hanford"}, EVERYTHING_ON], [("Winner deals. ", 240), ("W", 240)]
ALL = (
    [{"preset": preset} for preset in reversed(PRESETS)],
    [
        (words, length)
        for words in ("Winner deals. ", "NO PHONES WHEN WE COUNT! ", "W")
        for length in (60, 120, 180, 240)
    ],
)


@pytest.mark.parametrize(
    ("rulebooks", "own_rules"),
    [pytest.param(*SOME, id="some"), pytest.param(*ALL, id="all", marks=pytest.mark.long)],
)
def test_the_printed_page_is_one_sheet_whose_code_scans_or_says_that_it_needs_two(
    server, host, scorer, rulebooks, own_rules
):
    def printed(rules):
        host.do("rules", **rules)
        scorer.page.goto(f"{server.url}/t/{host.slug}/print")
        warns = scorer.page.get_by_text("need two pages").is_visible()
        for paper in ("A4", "Letter"):
            with pypdfium2.PdfDocument(scorer.page.pdf(format=paper)) as pdf:
                assert len(pdf) == (2 if warns else 1), (rules, paper)
                yield pdf

    for rules in rulebooks:
        for pdf in printed(rules):
            assert len(pdf) == 1, rules
            assert decode_qr(pdf[0].render(scale=2).to_pil()) == f"{server.url}/j/{host.code()}"
            text = pdf[0].get_textpage().get_text_bounded()
            assert dashed(host.code()) in text
            assert "Winning the game" in " ".join(text.split())
    for words, length in own_rules:
        twelve = "\n".join(f"{n:02} {words * 240}"[:length] for n in range(12))
        for pdf in printed(EVERYTHING_ON | {"own_rules": twelve}):
            assert len(pdf) == 1 or words == "W", (words, length)
