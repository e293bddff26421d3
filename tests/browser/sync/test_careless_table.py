"""The simulated table's habits, on real phones: slow, double-tapping and in and out of signal."""

import random
from contextlib import ExitStack

import pytest

from scorekeeper.ledger.demo import deal
from tests.support.notation import rules, written
from tests.support.phone import go_offline
from tests.support.proxy import proxying

NAMES = ["Ann", "Ben", "Cy"]


def tap_in(phone, cards, *, is_new):
    """Taps the obvious key twice, and says truthfully which hand it is."""
    if cards == "out":
        phone.double_tap(phone.button("I went out"))
    else:
        phone.tap("My cards")
        phone.tap_cards(cards)
    for label in ("New hand" if is_new else "Same hand", "Save"):
        if phone.button(label).is_visible():
            return phone.double_tap(phone.button(label))
    return None


@pytest.mark.long
def test_every_hand_ends_up_as_it_was_dealt(three, server, join, wait):
    chance, dealt = random.Random(1), []
    with ExitStack() as stack:
        wifi = {name: stack.enter_context(proxying(server)) for name in NAMES}
        phones = {name: join(name, through=wifi[name]) for name in NAMES}
        for number in range(1, 7):
            lost = chance.choice(NAMES)
            go_offline(wifi[lost], phones[lost])
            dealt.append({n: written(each) for n, each in deal(NAMES, rules(), chance).items()})
            wait(*phones.values(), minutes=4)
            waiting = set(NAMES)
            for name in chance.sample(NAMES, 3):
                wait(*phones.values(), seconds=chance.choice([3, 30, 150]))
                is_new = name == lost or waiting >= {*NAMES} - {lost}
                if not is_new:
                    phones[name].sees(f"hand {number}")
                    phones[name].does_not_see("goes first")
                tap_in(phones[name], dealt[-1][name], is_new=is_new)
                waiting.remove(name)
                if name != lost:
                    phones[name].has_sent_everything()
            wifi[lost].mend()
            phones[lost].has_sent_everything()
            if three.question:
                phones[chance.choice(NAMES)].tap(f"Hand {number}")
            for phone in phones.values():
                phone.does_not_see("Which hand is this from?")
                phone.sees(f"hand {number + 1}")
    assert (three.hands(), three.question) == (dealt, None)
