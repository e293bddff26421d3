"""A page that reads the history lets others write part-way. What they do must not break it."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from scorekeeper.db.session import commit_and_release
from scorekeeper.ledger import history

CHANGES = {
    "corrected": lambda ben, game: ben.enter(hand=1, game=game, replaces={"Ben": 9}, Ben=90),
    "reopened": lambda ben, game: ben.do(f"games/{game}/reopen"),
    "redated": lambda ben, game: ben.do(f"games/{game}/day", day="2026-01-05"),
    "deleted": lambda ben, game: ben.do(f"games/{game}/delete", sure="yes"),
}
PAGES = ["games/{game}/news", "days/2026-03-02/news", "history", "standings"]


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("path", PAGES)
@pytest.mark.slow
def test_a_game_that_changes_while_it_is_summarised(three, monkeypatch, path, change):
    three.enter(Ann="out", Ben=9, Cy=5)
    game, ben, waiting = three.board.id, three.invite("Ben", "host"), [CHANGES[change]]
    three.end()
    history._summaries.clear()

    def let_ben_in():
        commit_and_release()
        with ThreadPoolExecutor() as another_thread:
            while waiting:
                another_thread.submit(waiting.pop(), ben, game).result()

    monkeypatch.setattr(history, "commit_and_release", let_ben_in)
    assert three.get(path.format(game=game)).status_code == 200
    assert not waiting
