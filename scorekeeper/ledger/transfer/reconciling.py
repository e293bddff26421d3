"""Which of a sheet's games a table has already, which replace one, and which are asked about."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum
from functools import cached_property
from itertools import islice, zip_longest

from scorekeeper.i18n import _, ngettext
from scorekeeper.ledger.models import Table
from scorekeeper.ledger.transfer.earlier_imports import Scores, Stored, origins_of, stored_games
from scorekeeper.rules.scoring.records import GameRecord, PlayerId
from scorekeeper.rules.scoring.scoring import score
from scorekeeper.rules.wording import dated, figure
from scorekeeper.sheets.errors import Ambiguous

SHOWN = 5  # games in one question or remark, and cells of one game
_COMPARED = 50  # of a day's newest imports, to choose the one to ask about

# What becomes of an imported game that the sheet tells differently. ADD never replaces any.
IfChanged = StrEnum("IfChanged", "REPLACE BOTH ADD")
# The same, if someone has also changed or deleted it in the app.
IfCorrected = StrEnum("IfCorrected", "KEEP REPLACE BOTH")


@dataclass(frozen=True)
class Updating:
    """The answers about games that were imported before. Where one is None, it is asked."""

    if_changed: IfChanged | None = None
    if_corrected: IfCorrected | None = None
    kept: Collection[str] = ()  # fingerprints of the games that were answered with KEEP before


@dataclass(frozen=True, eq=False)
class SheetVersion:
    day: date
    is_dated: bool  # by the sheet itself
    has_a_day: bool  # by the sheet, or by whoever imports it
    fingerprint: str
    record: GameRecord
    names: Mapping[PlayerId, str]  # at the table

    @cached_property
    def scores(self) -> Scores:
        """Only when needed: for every game of a big sheet, they double its memory."""
        return Scores.of(score(self.record), self.names)


@dataclass
class Outcome:
    games: list[SheetVersion]  # to store
    known: int = 0  # games that the table already has
    replaced: list[Stored] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)  # fingerprints: the table's version stands
    crowded_days: list[date] = field(default_factory=list)  # that would have another game too


def reconcile(table: Table, games: list[SheetVersion], updating: Updating) -> Outcome:
    """Raises Ambiguous while any game may be another version of one at the table."""
    earlier = origins_of(table)
    present = {mark for mark, origin in earlier.values() if not origin.is_deleted}
    new = [game for game in games if game.fingerprint not in present]
    known = present & {game.fingerprint for game in games}
    others = {id: origin for id, (mark, origin) in earlier.items() if mark not in known}
    days = {game.day for game in new} | {None for game in new if not game.is_dated}
    lengths = {len(game.record.hands) for game in new}
    pool = _Pool(list(stored_games(table, others, days, lengths)) if new else [])
    if not pool.free:
        return Outcome(new, known=len(games) - len(new))
    new = [game for game in new if not pool.take(pool.copies(game))]

    outcome = Outcome([], known=len(games) - len(new))
    unanswered: dict[bool, list[tuple[Stored, SheetVersion]]] = {False: [], True: []}
    for game, olds in pool.pair(new).items():
        corrected = [old for old in olds if old.origin and old.origin.is_corrected]
        answer = _answer(game, olds, bool(corrected), updating)
        if answer is None:
            unanswered[bool(corrected)] += [(old, game) for old in olds]
        elif answer == "keep":
            outcome.kept.append(game.fingerprint)
        elif answer == "replace":
            outcome.replaced += [old for old in olds if old.scores.totals]
            outcome.games.append(game if game.has_a_day else replace(game, day=olds[0].day))
        else:
            outcome.games.append(game)
    for is_corrected, pairs in unanswered.items():
        if pairs:
            raise _question(pairs, is_corrected)
    busy_days = {old.day for old in pool.free if old.scores.lines}
    outcome.crowded_days = sorted(busy_days & {game.day for game in outcome.games})
    return outcome


def _answer(
    game: SheetVersion, olds: list[Stored], is_corrected: bool, updating: Updating
) -> str | None:
    if not olds or (updating.if_changed is IfChanged.ADD and olds[0].scores.totals):
        return "both"
    if game.fingerprint in updating.kept or is_corrected:
        return updating.if_corrected or ("keep" if game.fingerprint in updating.kept else None)
    return "replace" if len(olds) == 1 and _has_grown(olds[0], game) else updating.if_changed


def _has_its_date(old: Stored, game: SheetVersion) -> bool:
    """Whether `old` was imported for the game's date, or neither has a date."""
    if not old.origin:
        return False
    if game.is_dated:
        return old.origin.is_dated is not False and old.origin.day == game.day
    return old.origin.is_dated is False


def _has_grown(old: Stored, game: SheetVersion) -> bool:
    before, now = old.scores, game.scores
    begins_alike = now.lines[: len(before.lines)] == before.lines
    same_players = begins_alike and dict(before.totals).keys() == dict(now.totals).keys()
    return same_players and _has_its_date(old, game)


class _Pool:
    """The table's games that none of the sheet's has yet accounted for."""

    def __init__(self, stored: list[Stored]) -> None:
        self.free = set(stored)
        self._index: dict[object, list[Stored]] = defaultdict(list)
        for old in stored:
            keys: set[object] = {old.scores.lines, old.fingerprint}
            if old.origin:
                keys |= {old.day, old.origin.day, old.origin.is_dated or "undated"}
            for key in keys:
                self._index[key].append(old)

    def _having(self, key: object) -> list[Stored]:
        return [old for old in self._index.get(key, ()) if old in self.free]

    def take(self, olds: list[Stored]) -> list[Stored]:
        """Takes the first of them, if any, out of the pool."""
        self.free.difference_update(olds[:1])
        return olds[:1]

    def copies(self, game: SheetVersion) -> list[Stored]:
        """A table's own CSV has other fingerprints, so it is known by its days and scores."""
        alike = self._having(game.scores.lines)
        return [old for old in alike if old.day == game.day or _has_its_date(old, game)]

    def pair(self, games: list[SheetVersion]) -> dict[SheetVersion, list[Stored]]:
        """Each game, with the imports that it may be a version of. The surest choose first."""
        pairs = {game: self.take(self._having(game.fingerprint)) for game in games}
        for candidates in (self._grown, self._redated, self._rivals):
            waiting = [game for game in games if not pairs[game] and candidates(game)]
            waiting.sort(key=lambda game: -_cells_alike(candidates(game)[0], game))
            pairs |= {game: self.take(candidates(game)) for game in waiting}
        for game, olds in pairs.items():  # several games may have been joined into one
            while joined := [old for old in self._rivals(game) if _is_within(old, game)]:
                olds += self.take(joined)
        return pairs

    def _grown(self, game: SheetVersion) -> list[Stored]:
        that_day = self._having(game.day if game.is_dated else "undated")
        grown = [old for old in that_day if _has_grown(old, game)]
        return sorted(grown, key=lambda old: -len(old.scores.lines))

    def _redated(self, game: SheetVersion) -> list[Stored]:
        return [old for old in self._having(game.scores.lines) if old.origin]

    def _rivals(self, game: SheetVersion) -> list[Stored]:
        """The earlier imports of its day, with the most alike first."""
        undated = [] if game.has_a_day else self._having("undated")
        olds = self._having(game.day) + [old for old in undated if _may_be_undated(old, game)]
        newest = olds[::-1][:_COMPARED]
        return sorted(newest, key=lambda old: (not old.scores.totals, -_cells_alike(old, game)))


def _cells_alike(old: Stored, game: SheetVersion) -> int:
    return sum(len(a & b) for a, b in zip(old.scores.lines, game.scores.lines, strict=False))


def _may_be_undated(old: Stored, game: SheetVersion) -> bool:
    """Early releases did not store whether a sheet had dates, so their imports go by likeness."""
    is_known = bool(old.origin and old.origin.is_dated is False)
    return is_known or 2 * _cells_alike(old, game) >= sum(map(len, old.scores.lines)) > 0


def _is_within(old: Stored, game: SheetVersion) -> bool:
    part, whole = old.scores.lines, game.scores.lines
    return bool(part) and any(whole[at : at + len(part)] == part for at in range(len(whole)))


def _question(pairs: list[tuple[Stored, SheetVersion]], is_corrected: bool) -> Ambiguous:
    details = [line for old, game in pairs[:SHOWN] for line in _comparison(old, game)]
    if (more := len(pairs) - SHOWN) > 0:
        details.append(
            ngettext("And %(num)s more like these.", "And %(num)s more like these.", more)
        )
    if not is_corrected:
        words = _("Is the sheet's game a new version of one that was imported before?")
        answers = {"both": _("No: keep both"), "replace": _("Yes: replace it")}
        return Ambiguous(words, "if_changed", answers, details=details)
    words = _("The sheet differs from a game that was changed in the app. Which is right?")
    answers = {"keep": _("Keep the app's version"), "replace": _("Take the sheet's version")}
    if any(old.scores.totals for old, _game in pairs):
        answers["both"] = _("They are different games")
    return Ambiguous(words, "if_corrected", answers, details=details)


def _comparison(old: Stored, game: SheetVersion) -> Iterator[str]:
    if not old.scores.totals:
        yield _("The game of %(date)s was deleted in the app.", date=dated(old.day))
        return
    yield _(
        "In the app, %(old_date)s: %(old)s. In the sheet, %(date)s: %(new)s.",
        old_date=dated(old.day),
        old=in_words(old.scores),
        date=dated(game.day),
        new=in_words(game.scores),
    )
    cells = list(islice(_differences(old.scores, game.scores), SHOWN + 1))
    yield "; ".join(cells[:SHOWN]) + "; …" * len(cells[SHOWN:]) or _("Their hands are the same.")


def _differences(old: Scores, new: Scores) -> Iterator[str]:
    names = dict(old.totals) | dict(new.totals)
    for number, lines in enumerate(zip_longest(old.lines, new.lines, fillvalue=()), 1):
        before, now = ({name: figure(points) for name, points in line} for line in lines)
        for name in (name for name in names if before.get(name) != now.get(name)):
            change = f"{before.get(name, '–')} → {now.get(name, '–')}"
            yield _("Hand %(hand)s, %(name)s: %(change)s", hand=number, name=name, change=change)


def in_words(scores: Scores) -> str:
    return ", ".join(f"{name} {figure(total)}" for name, total in scores.totals)
