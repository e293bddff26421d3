import pypdfium2
from playwright.sync_api import expect

from scorekeeper.ledger.codes import dashed
from scorekeeper.rules.preset import PRESETS
from tests.support.notation import REFERENCE_HAND, REFERENCE_SCORES
from tests.support.phone import decode_qr


def rule_titles(phone):
    return phone.page.get_by_role("heading", level=3).all_inner_texts()


def test_a_toggle_changes_the_reference_on_every_phone_and_can_be_reset(join):
    reader, editor = join("Ann"), join("Ben")
    reader.follow("Rules")
    reader.sees("Defence cards")
    editor.follow("Rules")
    editor.follow("Change")
    editor.page.get_by_label("Defence cards").uncheck()
    editor.page.get_by_label("Speed").select_option("off")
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
    mixed = scorer.page.get_by_label("Mixed stacking")
    mixed.check()
    scorer.page.get_by_label("Stack Draw Twos").uncheck()
    expect(mixed).to_be_disabled()
    expect(mixed).not_to_be_checked()
    scorer.sees("Needs both kinds of stacking")


def test_a_scoring_change_is_previewed_and_undone(host, scorer):
    host.enter(**REFERENCE_HAND)
    scorer.page.goto(scorer.page.url + "rules/edit")
    scorer.page.get_by_label("Going out").fill("-50")
    scorer.tap("Save")
    expect(scorer.page.get_by_role("row", name="Ann −25 −50")).to_be_visible()
    scorer.tap("Change the rules")
    scorer.sees("The rules are now Hanford, with 1 change")
    assert host.board.totals["Ann"] == -50
    scorer.tap("Undo")
    scorer.sees("Undid")
    assert host.board.totals == REFERENCE_SCORES


def test_search_and_what_differs_from_classic(server, new_phone):
    phone = new_phone()
    phone.page.goto(f"{server.url}/rules?preset=hanford")
    search = phone.page.get_by_role("searchbox")
    for words, title in {
        "stack": "Stacking Draw Twos H10",
        "Jump in": "Speed H7",
        "defense": "Defence cards H11",
        "defence": "Defence cards H11",
        "h12": "Defending a defence H12",
    }.items():
        search.fill(words)
        assert title in rule_titles(phone)
        assert "The deal H2" not in rule_titles(phone)
    search.fill("poker")
    phone.sees("No rule here mentions that")

    search.clear()
    phone.tap("What differs from Classic")
    assert "Speed H7" in rule_titles(phone)
    assert "Wild" not in rule_titles(phone)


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
