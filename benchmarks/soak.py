"""The simulated table, for far longer than CI plays it."""

from collections import Counter
from collections.abc import Iterator
from multiprocessing import get_context

from sqlalchemy import event

from benchmarks.figures import Figure
from benchmarks.server import fresh_app
from scorekeeper.db.session import db
from tests.support.simulated.table import HANDS_AN_EVENING, simulate

HANDS, CALM_HANDS = 20_000, 1_000
EVENINGS_A_JOB = 25


def measure() -> Iterator[Figure]:
    counts = _play(HANDS, good_network=False)
    hands, taps = counts["hands"], counts["taps"]
    for fault in ("wrong with no sign", "left wrong"):
        yield Figure(f"{hands:,} hands: {fault}", str(counts[fault]), "0", not counts[fault])
    asked, mended = counts["questions"] / hands, 100 * counts["mended"] / hands
    kinds = {key.split()[1]: n for key, n in counts.most_common() if key.startswith("question:")}
    yield Figure("… questions a hand", f"{asked:.2f}: {kinds}", "0.3", asked <= 0.3)
    yield Figure("… hands in 100 that needed mending", f"{mended:.1f}", "2", mended <= 2)
    yield Figure("… hands in 100 that someone forgot", f"{100 * counts['forgotten'] / hands:.1f}")
    for choice in ("with two keys", "with two buttons for going out"):
        yield Figure(f"… taps {choice}", f"{counts[choice] / taps:.0%}")

    calm = _play(CALM_HANDS, good_network=True)
    troubles = calm["questions"] + calm["wrong with no sign"] + calm["left wrong"]
    what = f"{calm['hands']:,} hands on a good network: questions and wrong totals"
    yield Figure(what, str(troubles), "0", not troubles)


def _play(hands: int, *, good_network: bool) -> Counter[str]:
    starts = range(0, hands // HANDS_AN_EVENING, EVENINGS_A_JOB)
    with get_context("spawn").Pool() as pool:
        return sum(pool.starmap(_job, [(first, good_network) for first in starts], 1), Counter())


def _job(first_seed: int, good_network: bool) -> Counter[str]:
    with fresh_app() as app:
        with app.app_context():  # nothing here is about surviving a crash
            event.listen(db.engine, "checkout", lambda c, *_: c.execute("PRAGMA synchronous = OFF"))
        seeds = range(first_seed, first_seed + EVENINGS_A_JOB)
        counts: Counter[str] = simulate(app, seeds, good_network=good_network)
        return counts
