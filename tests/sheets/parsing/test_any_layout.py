"""Games written down in random layouts, mostly under headings that are no words in any language."""

import pytest

from scorekeeper.sheets.errors import Ambiguous
from scorekeeper.sheets.reader import read_sheet
from scorekeeper.sheets.sheet import Options
from scorekeeper.sheets.tally import tally
from tests.support.notation import rules
from tests.support.notebook import Notebook
from tests.support.variants import variants

SHEETS = 200


def read_with_answers(notebook):
    """The games, and how many questions it took."""
    answers, parts = {}, {}
    for asked in range(12):
        try:
            options = Options(**answers, parts=parts)
            sheet = read_sheet(notebook.text.encode(), rules(notebook.preset), options)
            return [(game.date, game.hands, game.totals) for game in tally(sheet)], asked
        except Ambiguous as question:
            if question.details:  # about several rows, which may need different answers
                rows = [
                    line.partition(":")[0].replace("Row", "row").replace("Col", "col")
                    for line in question.details
                ]
                parts |= {row: notebook.part_of(row) for row in rows}
            elif question.about:
                parts[question.about] = notebook.part_of(question.about)
            else:
                answers[question.option] = notebook.answer(question)
    raise AssertionError("the questions never end")


@pytest.mark.parametrize("seed", variants(0, 1, 2))
@pytest.mark.slow
def test_any_layout_is_read_rightly_or_asked_about_and_then_read_rightly(seed):
    unasked = 0
    for number in range(SHEETS):
        notebook = Notebook(seed * SHEETS + number)
        games, asked = read_with_answers(notebook)
        assert games == notebook.expected(), notebook.text
        unasked += not asked
    assert unasked > SHEETS / 3  # asking about everything would be no reader
