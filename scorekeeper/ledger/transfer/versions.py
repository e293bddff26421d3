"""Tells by its scores which earlier import a sheet's game is a version of."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from scorekeeper.ledger.transfer.earlier_imports import Scores, Stored
from scorekeeper.rules.names import name_key

_COMPARED = 200  # of the table's games, with each of the sheet's
_FIRST_HANDS = 2  # by which a game is found on another day, as one may hold a typo


@dataclass(frozen=True)
class Arrival:
    """A sheet's game that the table does not know by its fingerprint."""

    fingerprint: str
    day: date
    is_dated: bool
    players: frozenset[str]
    scores: Scores


@dataclass(frozen=True)
class Version:
    old: Stored
    share: float  # of the old game's scores, that the new one has too
    is_sure: bool


class Versions:
    """Pairs the games off, the most alike first."""

    def __init__(self, arrivals: Iterable[Arrival], stored: Sequence[Stored]) -> None:
        self.present: set[str] = set()  # fingerprints: the table has the very same scores that day
        self.earlier: dict[str, Version] = {}  # by fingerprint
        self.spare = {old.id: old for old in stored}  # that the sheet has no version of
        self._imported = [old for old in stored if old.import_id]
        self._by_day: dict[date, list[Stored]] = defaultdict(list)
        self._by_hand: dict[object, list[Stored]] = defaultdict(list)
        twins: dict[tuple[date, Scores], list[Stored]] = defaultdict(list)
        for old in stored:
            for day in () if old.is_deleted else {old.day, old.sheet_day}:
                twins[day, old.scores].append(old)
        for old in self._imported:
            self._by_day[old.sheet_day].append(old)
            for hand in enumerate(old.scores[:_FIRST_HANDS]):
                self._by_hand[hand].append(old)

        found: list[tuple[str, Version]] = []
        for new in arrivals:
            # A table's own export has no fingerprints, so it is known by its scores.
            same = twins.get((new.day, new.scores), [])
            while same and new.fingerprint not in self.present:
                if (twin := same.pop()).id in self.spare:
                    del self.spare[twin.id]
                    self.present.add(new.fingerprint)
            if new.fingerprint not in self.present:
                found += ((new.fingerprint, each) for each in self._candidates(new))
        found.sort(key=lambda f: (not f[1].is_sure, f[1].old.is_deleted, -f[1].share))
        for fingerprint, version in found:
            if fingerprint not in self.earlier and version.old.id in self.spare:
                del self.spare[version.old.id]
                self.earlier[fingerprint] = version

    def _candidates(self, new: Arrival) -> Iterator[Version]:
        elsewhere = self._imported[-_COMPARED:]
        if new.is_dated:
            that_day = self._by_day.get(new.day, [])[-_COMPARED:]
            yield from filter(None, (_on_the_same_day(old, new) for old in that_day))
            hands = enumerate(new.scores[:_FIRST_HANDS])
            elsewhere = [old for hand in hands for old in self._by_hand.get(hand, [])[-_COMPARED:]]
        yield from filter(None, (_on_any_day(old, new) for old in elsewhere))


def _on_the_same_day(old: Stored, new: Arrival) -> Version | None:
    before, after = (Counter(cell for _, cell in _telling(e.scores)) for e in (old, new))
    share = (before & after).total() / max(before.total(), 1)
    same_players = 2 * len(new.players.intersection(map(name_key, old.totals))) > len(old.totals)
    is_sure = share >= 0.5
    return (
        Version(old, share, is_sure) if is_sure or (same_players and not old.is_deleted) else None
    )


def _on_any_day(old: Stored, new: Arrival) -> Version | None:
    """Among so many games some scores meet by chance, so these must be in the same hands."""
    before, after = _telling(old.scores), set(_telling(new.scores))
    added = len(new.scores) - len(old.scores)  # perhaps a forgotten hand, which moves those below
    agreed = sum((at, cell) in after or (at + added, cell) in after for at, cell in before)
    share = agreed / max(len(before), 1)
    if (share >= 0.5 and agreed > 2) or (share == 1 and agreed > 1) or old.scores == new.scores:
        return Version(old, share, is_sure=agreed > (3 if new.is_dated else 2))
    return None


def _telling(scores: Scores) -> list[tuple[int, tuple[str, int]]]:
    """Each with its line. A score for going out is left out, since every game has those."""
    return [(at, cell) for at, line in enumerate(scores) for cell in line if cell[1] > 0]
