"""What a player is known by at a glance: a colour, with an emoji or letters that nobody shares."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import count

from scorekeeper.ledger.models import Game, Player
from scorekeeper.rules.limits import COLOURS


@dataclass(frozen=True)
class Mark:
    text: str
    colour: int


Wish = tuple[str, int, str | None]  # a name, its usual colour, and the emoji that was chosen


def marks_of(players: Iterable[Player]) -> dict[int, Mark]:
    oldest_first = sorted(players, key=lambda player: player.id)
    wishes = tuple((each.name, each.colour, each.emoji) for each in oldest_first)
    return {each.id: mark for each, mark in zip(oldest_first, marks(wishes), strict=True)}


def marks_in(game: Game) -> dict[int, Mark]:
    return marks_of(game.table.player(seat.player_id) for seat in game.seats)


def marks_of_newcomers(names: Sequence[str]) -> Sequence[Mark]:
    return marks(tuple((name, place % COLOURS, None) for place, name in enumerate(names)))


@lru_cache(maxsize=1024)
def marks(wishes: tuple[Wish, ...]) -> tuple[Mark, ...]:
    """For players who are seen together. Of two who want the same, the earlier gets it."""
    names, colours, emoji = zip(*wishes, strict=True) if wishes else ((), (), ())
    own_emoji = [each if each not in emoji[:at] else None for at, each in enumerate(emoji)]
    letters = iter(_letters([n for n, each in zip(names, own_emoji, strict=True) if not each]))
    texts = [each or next(letters) for each in own_emoji]
    return tuple(map(Mark, texts, _colours(colours)))


def _colours(usual: Sequence[int]) -> Iterator[int]:
    spare = [colour for colour in range(COLOURS) if colour not in usual]
    seen: set[int] = set()
    for colour in usual:
        yield spare.pop() if colour in seen and spare else colour
        seen.add(colour)


def _letters(names: Sequence[str]) -> Iterator[str]:
    """The first way of shortening each name that shortens no other to the same."""
    ways = [_shortenings(name) for name in names]
    users = Counter((way, text) for own in ways for way, text in enumerate(own))
    taken: set[str] = set()
    for own in ways:
        telling = (text for way, text in enumerate(own) if users[way, text] == 1)
        numbered = (f"{own[0]}{number}" for number in count(1))
        text = next(each for some in (telling, numbered) for each in some if each not in taken)
        taken.add(text)
        yield text


def _shortenings(name: str) -> list[str]:
    """Such as A, AR, Ri, Ae and An for Alexandra Richardson."""
    words = ["".join(filter(str.isalnum, word)).lower() for word in name.split()]
    first, *rest = [word for word in words if word] or [name]
    initial, last = first[0].upper(), rest[-1] if rest else first
    second = last[0].upper() if rest else first[1:2]
    return [initial, initial + second, last[:2].title(), initial + first[2:3], initial + last[-1]]
