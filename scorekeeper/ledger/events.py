"""What a change did: stored as a kind and its values. log_words.py puts it into words.

Tags and field names are in users' databases, so add to them and never rename one. A player's name
is kept as it was at the time.
"""

from datetime import date
from functools import reduce
from operator import or_
from typing import Any

from msgspec import Struct

from scorekeeper.i18n import _
from scorekeeper.ledger.codes import Role
from scorekeeper.rules.house.cards import Side
from scorekeeper.rules.house.differences import differences, title
from scorekeeper.rules.house.house_rules import HouseRules, MissedHand
from scorekeeper.rules.scoring.records import Adjustment, ResultSummary, Team


class Event(Struct, tag_field="kind"): ...


# The log itself


class Text(Event, tag="text"):
    """A line from a file, or from before the log held events."""

    text: str


class Undid(Event, tag="undid"):
    """Comes before the events that were taken back."""


class Redid(Event, tag="redid"): ...


class SeveralChanges(Event, tag="several-changes"):
    """Follows Undid, where they were taken back together."""

    changes: int


# Questions


class Kept(Event, tag="kept"):
    hand: int


class Answered(Event, tag="answered"):
    hand: int


# Hands


class Entered(Event, tag="entered"):
    name: str
    hand: int
    result: ResultSummary | None
    was: ResultSummary | None


class HandEntered(Event, tag="hand-entered"):
    hand: int


class SideChosen(Event, tag="side-chosen"):
    hand: int
    side: Side


class SatOut(Event, tag="sat-out"):
    name: str
    hand: int


class Voided(Event, tag="voided"):
    hand: int


class Unvoided(Event, tag="unvoided"):
    hand: int


class NamedFirst(Event, tag="named-first"):
    name: str
    hand: int


class NamedDealer(Event, tag="named-dealer"):
    name: str
    hand: int


class HandMoved(Event, tag="hand-moved"):
    hand: int
    to: int


class HandChangedGame(Event, tag="hand-changed-game"):
    hand: int
    day: date
    to: int


class HandInserted(Event, tag="hand-inserted"):
    hand: int


class HandConfirmed(Event, tag="hand-confirmed"):
    hand: int


# Games


class GameStarted(Event, tag="game-started"):
    names: tuple[str, ...]


class GameEnded(Event, tag="game-ended"): ...


class AllGamesEnded(Event, tag="all-games-ended"): ...


class RoundStarted(Event, tag="round-started"):
    games: int


class Reopened(Event, tag="reopened"): ...


class PlayedOn(Event, tag="played-on"): ...


class GameDeleted(Event, tag="game-deleted"):
    day: date


class Redated(Event, tag="redated"):
    was: date
    day: date


class NoteWritten(Event, tag="note-written"):
    day: date


class NoteRemoved(Event, tag="note-removed"):
    day: date


class Adjusted(Event, tag="adjusted"):
    name: str
    adjustment: Adjustment
    points: int


class AdjustmentRemoved(Event, tag="adjustment-removed"):
    name: str
    adjustment: Adjustment
    points: int


class TeamsFormed(Event, tag="teams-formed"): ...


class TeamsDisbanded(Event, tag="teams-disbanded"): ...


# Players


class Joined(Event, tag="joined"):
    name: str


class Renamed(Event, tag="renamed"):
    old_name: str
    name: str


class EmojiChosen(Event, tag="emoji-chosen"):
    name: str
    emoji: str | None


class Retired(Event, tag="retired"):
    name: str


class Unretired(Event, tag="unretired"):
    name: str


class DealtIn(Event, tag="dealt-in"):
    name: str


class Left(Event, tag="left"):
    name: str


class BackIn(Event, tag="back-in"):
    name: str


class ChangedGame(Event, tag="changed-game"):
    name: str


class ChangedTeam(Event, tag="changed-team"):
    name: str
    team: Team


class DealtIntoHand(Event, tag="dealt-into-hand"):
    name: str
    hand: int


class WaitsForHand(Event, tag="waits-for-hand"):
    name: str
    hand: int


class SatBefore(Event, tag="sat-before"):
    name: str
    neighbour: str


class SatAfter(Event, tag="sat-after"):
    name: str
    neighbour: str


class SeatsSet(Event, tag="seats-set"):
    names: tuple[str, ...]


class PlayerDeleted(Event, tag="player-deleted"):
    name: str


class Merged(Event, tag="merged"):
    old_name: str
    name: str


# The table


class RulesChanged(Event, tag="rules-changed"):
    before: HouseRules
    after: HouseRules

    def words(self, today: date) -> str:
        if self.after.preset != self.before.preset:
            return _("The rules are now %(rules)s.", rules=title(self.after))
        news = [
            # Translators: a setting that was changed: "Target: 300 (was 500)"
            _("%(label)s: %(now)s (was %(was)s)", label=each.label, now=each.now, was=each.was)
            for each in differences(self.before, self.after)
        ]
        return f"{'; '.join(news)}." if news else _("The rules changed.")


class MissedHandChosen(Event, tag="missed-hand-chosen"):
    choice: MissedHand


class SheetImported(Event, tag="sheet-imported"):
    games: int
    hands: int


class GamesReplaced(Event, tag="games-replaced"):
    games: int


class TableImported(Event, tag="table-imported"): ...


class TableRenamed(Event, tag="table-renamed"):
    name: str


class TimeZoneChanged(Event, tag="time-zone-changed"):
    zone: str


class CodeReplaced(Event, tag="code-replaced"):
    role: Role


ANY_EVENT: Any = reduce(or_, Event.__subclasses__())  # what a stored one is decoded as
