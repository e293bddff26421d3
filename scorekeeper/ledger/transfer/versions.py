"""Tells by its scores which earlier imports a sheet's game is a version of."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import chain

from scorekeeper.ledger.transfer.earlier_imports import Scores, Stored
from scorekeeper.rules.names import name_key

_LOOKED_AT = 200  # of the games that have a certain day, or score
_COMPARED = 10  # of the games on other days: those with the most scores in common

Cell = tuple[str, int]  # a player's score in a hand
Key = date | Scores | Cell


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
    """Gives each of the table's games to the new game that is most like it."""

    def __init__(self, arrivals: Iterable[Arrival], stored: Sequence[Stored]) -> None:
        self.present: set[str] = set()  # fingerprints: the table has the very same scores that day
        self.earlier: dict[str, list[Version]] = defaultdict(list)  # by fingerprint
        self.twinned: set[int] = set()  # those games, by id
        self._unclaimed = {old.id for old in stored}
        self._twins: dict[tuple[date, Scores], list[Stored]] = defaultdict(list)
        self._imported = [old for old in stored if old.import_id]
        self._having: dict[Key, list[int]] = defaultdict(list)  # of _imported
        for old in stored:
            for day in () if old.is_deleted else {old.day, old.sheet_day}:
                self._twins[day, old.scores].append(old)
        for index, old in enumerate(self._imported):
            keys: list[Key] = [old.sheet_day, old.scores, *_hands_by_cell(old.scores)]
            for key in keys:
                self._having[key].append(index)

        changed = [new for new in arrivals if not self._claim_twin(new)]
        found = [(new, version) for new in changed for version in self._candidates(new)]
        found.sort(key=lambda each: (not each[1].is_sure, each[1].old.is_deleted, -each[1].share))
        for new, version in found:
            if version.old.id in self._unclaimed and self._has_room(new, version):
                self._unclaimed.remove(version.old.id)
                self.earlier[new.fingerprint].append(version)

    def _claim_twin(self, new: Arrival) -> bool:
        """A table's own export has no fingerprints, so it is known by its scores."""
        twins = self._twins.get((new.day, new.scores), [])
        while twins:
            if (twin := twins.pop()).id in self._unclaimed:
                self._unclaimed.remove(twin.id)
                self.present.add(new.fingerprint)
                self.twinned.add(twin.id)
                return True
        return False

    def _has_room(self, new: Arrival, version: Version) -> bool:
        """Several games may have been joined into one."""
        if not (others := self.earlier[new.fingerprint]):
            return True
        hands = sum(len(each.old.scores) for each in (*others, version))
        is_within = version.is_sure or version.share == 1
        return is_within and hands <= len(new.scores) and not version.old.is_deleted

    def _candidates(self, new: Arrival) -> Iterator[Version]:
        def having(key: Key) -> list[int]:
            return self._having.get(key, [])[-_LOOKED_AT:]

        cells = _hands_by_cell(new.scores)
        likeliest = dict(Counter(chain(*map(having, cells))).most_common(_COMPARED))
        that_day = having(new.day) if new.is_dated else []
        for index in sorted({*that_day, *likeliest, *having(new.scores)[-_COMPARED:]}):
            if version := _compare(self._imported[index], new, cells):
                yield version


def _compare(old: Stored, new: Arrival, cells: dict[Cell, list[int]]) -> Version | None:
    """Scores meet by chance, so they count only if their hands have all moved by as much."""
    before = [(cell, at) for cell, hands in _hands_by_cell(old.scores).items() for at in hands]
    moves = Counter(now - at for cell, at in before for now in cells.get(cell, ())[:_LOOKED_AT])
    most, next_most, *_ = [*sorted(moves.values(), reverse=True), 0, 0]
    agreed = most + next_most * (next_most > 1)  # a forgotten hand moves only those below it
    share = min(agreed / max(len(before), 1), 1)
    is_as_long = len(old.scores) == len(new.scores)
    is_in_place = moves[0] > 1 or (moves[0] > 0 and is_as_long)

    if new.is_dated and new.day == old.sheet_day:
        is_sure = share >= 0.5 and (agreed > 1 or is_in_place or moves[0] == len(before))
        shared = len(new.players.intersection(map(name_key, old.totals)))
        is_likely = is_sure or (2 * shared > len(old.totals) and not old.is_deleted)
    else:
        is_sure = share >= 0.7 and most > (3 if new.is_dated else 2)
        is_likely = share >= 0.5 and (most > 2 or is_in_place)
    return Version(old, share, is_sure) if is_likely else None


def _hands_by_cell(scores: Scores) -> dict[Cell, list[int]]:
    """A score for going out is left out, since every game has those."""
    hands = defaultdict(list)
    for at, line in enumerate(scores):
        for cell in (cell for cell in line if cell[1] > 0):
            hands[cell].append(at)
    return hands
