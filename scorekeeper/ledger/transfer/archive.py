"""A whole table, less its secrets, as versioned JSON. Every released version stays readable."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields, replace
from datetime import date, datetime
from typing import Annotated, Any, Literal, cast

import msgspec
from msgspec import Meta, Struct

from scorekeeper.i18n import _
from scorekeeper.ledger.models import Origin
from scorekeeper.ledger.transfer.import_choices import Remembered
from scorekeeper.rules import limits
from scorekeeper.rules.house.cards import Card, Side
from scorekeeper.rules.house.house_rules import HouseRules
from scorekeeper.rules.refusal import Refused
from scorekeeper.rules.scoring.records import (
    WENT_OUT,
    Adjustment,
    GameRecord,
    HandRecord,
    Kind,
    Result,
    SeatRecord,
    Team,
)
from scorekeeper.rules.scoring.saves import Place, Save
from scorekeeper.sheets.errors import quoted

VERSION = 3
Moment = Annotated[datetime, Meta(tz=True)]


class Part(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A field that is unknown is refused, since dropping it would change the table."""


class Written(Part):
    score: int
    out: bool = False


Word = Literal["out", "knocked-out", "sat-out", "in-pile"]
# Typed points, cards, a score as written, or a word.
Entry = int | list[str] | Written | Word


class Player(Part):
    """Known elsewhere in the file by its place in the list, from 1."""

    name: str
    retired: bool = False
    emoji: str | None = None


class Seat(Part):
    player: int
    team: Team | None = None
    away: bool = False


class Hand(Part, gc=False):
    played_at: Moment
    entries: dict[int, Entry | None]  # everyone dealt in, clockwise
    dealer: int | None = None
    named_first: int | None = None
    side: Side | None = None
    void: bool = False
    named_dealer: int | None = None
    pile: int | list[str] | None = None  # the winner's, typed or as cards
    confirmed: bool = False  # right, though another is alike
    # Who made each entry, and when. Only in a game with an open question, which rests on that.
    made: dict[int, tuple[str | None, Moment]] = {}

    def results(self) -> dict[int, Result]:
        results = {p: result_of(entry) for p, entry in self.entries.items() if entry is not None}
        if self.pile is None:
            return results
        piled = replace(result_of(self.pile), kind=Kind.OUT)
        return {p: piled if result == WENT_OUT else result for p, result in results.items()}


class Game(Part):
    day: date
    opened_at: Moment
    rules: int  # its place in the archive's list, from 0
    lot: int
    seats: Annotated[list[Seat], Meta(min_length=1)]
    hands: list[Hand]
    ended_at: Moment | None = None
    play_on: bool = False
    on_board: bool = False
    note: str = ""
    fingerprint: str | None = None  # of the sheet that it was imported from
    label: Annotated[int, Meta(ge=0, le=10_000)] = 1  # among games side by side; 0 is a final
    round: Annotated[int, Meta(ge=1, le=10_000)] = 1
    repeats: int | None = None  # the place, from 1, of a game with a hand like one of these
    adjustments: tuple[Adjustment, ...] = ()
    origin: Origin | None = None
    reopened_at: Moment | None = None  # an open game's day runs from then


class KeptSave(Part):
    """One that waits on a question. It names games by their place in the list, from 1."""

    at: Moment
    by: str | None
    save: Save
    place: Place | None = None

    def in_games(self, numbers: Mapping[int, int]) -> "KeptSave":
        """With other numbers for its games. One that has none becomes 0."""
        number, at, day = str(self.save.game).partition("@")
        game = numbers.get(int(number), 0) if number.isdigit() else self.save.game
        save = replace(self.save, game=f"{game}@{day}" if at and game else game)
        place = self.place and replace(self.place, game=numbers.get(self.place.game, 0))
        return KeptSave(self.at, self.by, save, place)


class LogLine(Struct, array_like=True, gc=False):
    at: Moment
    by: str | None
    text: str


class Archive(Part):
    scorekeeper: int  # the version of this format
    name: str
    time_zone: str
    rules: Annotated[list[HouseRules], Meta(min_length=1)]  # the table's own come first
    missed_hand_chosen: bool
    players: list[Player]
    games: list[Game]
    log: list[LogLine]
    counts_one_pile: bool = False
    kept_saves: Annotated[list[KeptSave], Meta(max_length=limits.KEPT_SAVES)] = []
    # For the next sheet: the last answers, and the games deleted since, by fingerprint.
    import_choices: Remembered | None = None
    deleted_imports: dict[str, Origin] = {}
    # With no hands. Who sat in them, and when, shows which of the others belong together.
    deleted_games: list[Game] = []

    def record(self, game: Game) -> GameRecord:
        seats = tuple(
            SeatRecord(seat.player, self.players[seat.player - 1].name, seat.team, seat.away)
            for seat in game.seats
        )
        hands = tuple(
            HandRecord(
                number,
                tuple(hand.entries),
                hand.results(),
                hand.void,
                hand.side,
                hand.dealer,
                hand.named_first,
                hand.named_dealer,
                hand.confirmed,
            )
            for number, hand in enumerate(game.hands, 1)
        )
        return GameRecord(
            self.rules[game.rules], seats, hands, game.lot, game.play_on, game.adjustments
        )


@dataclass
class _Outline:
    scorekeeper: int | None = None
    rules: Any = None


def is_archive(data: bytes) -> bool:
    return (
        data[:100].removeprefix(b"\xef\xbb\xbf").lstrip().startswith(b"{")
        and b'"scorekeeper"' in data
    )


def read_archive(data: bytes) -> Archive:
    """Only its shape is checked here; archive_checks.py checks its sense."""
    data = data.removeprefix(b"\xef\xbb\xbf")
    try:
        outline = msgspec.json.decode(data, type=_Outline)
        if outline.scorekeeper is None:
            message = _(
                "This JSON file is not Scorekeeper's. Save the scores as CSV, and import that."
            )
            raise Refused(message, field="file")
        if outline.scorekeeper > VERSION:
            message = _("This file is from a newer Scorekeeper. Upgrade Scorekeeper to open it.")
            raise Refused(message, field="file")
        archive = msgspec.json.decode(data, type=Archive)
    except (msgspec.MsgspecError, UnicodeDecodeError, RecursionError) as error:
        found = re.search(r"(?:unknown field|at) `(?:\$\.)?([\w.\[\]]{1,80})`", str(error))
        raise _damaged(found[1] if found else None) from None
    for rules in outline.rules:  # msgspec passes over a dataclass's unknown fields
        for shape, given in [(HouseRules, rules), *((Card, card) for card in rules["cards"])]:
            if unknown := given.keys() - {each.name for each in fields(shape)}:
                raise _damaged(quoted(min(unknown)))
    return archive


def _damaged(path: str | None) -> Refused:
    where = " " + _("The fault is in %(path)s.", path=path) if path else ""
    return Refused(_("This is not a table's JSON file, or it is damaged.") + where, field="file")


def entry_of(result: Result) -> Entry:
    if result.as_written:
        return Written(result.points, out=result.kind is Kind.OUT)
    match result.kind:
        case Kind.CARDS:
            return list(result.cards)
        case Kind.POINTS:
            return result.points
        case word:
            return cast(Word, word.value)


def pile_of(results: Iterable[Result]) -> int | list[str] | None:
    return next((list(each.cards) or each.points for each in results if each.has_pile), None)


def result_of(entry: Entry) -> Result:
    match entry:
        case Written():
            return Result(
                Kind.OUT if entry.out else Kind.POINTS, points=entry.score, as_written=True
            )
        case list():
            return Result(Kind.CARDS, tuple(entry))
        case int():
            return Result(Kind.POINTS, points=entry)
        case word:
            return Result(Kind(word))
