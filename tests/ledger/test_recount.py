"""However entries arrive, the totals are those of a plain recount."""

from hypothesis import given
from hypothesis import strategies as st

from tests.support.device import Device
from tests.support.variants import examples

NAMES = ["Ann", "Ben", "Cy"]
POINTS = {"0": 0, "3": 3, "9": 9, "skip": 20, "reverse": 20, "draw2": 20, "wild": 50, "draw4": 50}

holding = st.lists(st.sampled_from(list(POINTS)), min_size=1, max_size=4).map(" ".join)
left_with = st.one_of(holding, st.integers(0, 300), st.just("sat-out"))
whole_hand = st.builds(
    lambda results, winner: dict(zip(NAMES, results, strict=True)) | {winner: "out"},
    st.lists(left_with, min_size=len(NAMES), max_size=len(NAMES)),
    st.sampled_from(NAMES),
)


def points(written):
    if isinstance(written, int):
        return written
    return sum({**POINTS, "out": -25, "sat-out": 0}[word] for word in written.split())


@examples(25)
@given(
    st.lists(st.lists(whole_hand, min_size=1, max_size=2), min_size=1, max_size=3),
    st.randoms(use_true_random=True),
)
def test_any_order_of_entries_repeats_and_corrections(app, versions_by_hand, chance):
    """Each hand is entered a player at a time, and may then be corrected to a second version."""
    host = Device(app).start(", ".join(NAMES))
    phones, game = [host, host.invite()], host.board.id
    sent = []

    def send(number, change):
        answer = chance.choice(phones).send(change, hand=number, game=game)
        assert answer["status"] in ("saved", "kept"), answer
        sent.append((number, change))

    waiting = [
        (number, name, versions[0][name])
        for number, versions in enumerate(versions_by_hand, 1)
        for name in NAMES
        for _copy in range(chance.randint(1, 2))  # two phones may enter the same
    ]
    uncorrected = {n for n, versions in enumerate(versions_by_hand, 1) if versions[1:]}
    while waiting or uncorrected:
        ready = sorted(uncorrected - {number for number, *_ in waiting})
        if sent and chance.random() < 0.3:
            send(*chance.choice(sent))  # an answer was lost
        elif ready and all(number > ready[0] for number, *_ in waiting):
            first, second = versions_by_hand[ready[0] - 1]
            send(ready[0], host.change(second, replaces=first))
            uncorrected.remove(ready[0])
        else:
            number, name, written = entry = chance.choice(waiting)
            send(number, host.change({name: written}))
            waiting.remove(entry)

    recount = {name: sum(points(hand[-1][name]) for hand in versions_by_hand) for name in NAMES}
    assert host.board.totals == recount
    assert host.board.hand == len(versions_by_hand) + 1
