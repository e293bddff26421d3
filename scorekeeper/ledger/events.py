"""What a change did: stored as a kind and its values, and put into words when it is shown.

Tags and field names are in users' databases, so add to them and never rename one. A player's name
is kept as it was at the time.
"""

from collections.abc import Iterable
from datetime import date
from functools import reduce
from operator import or_
from typing import Any, ClassVar

from msgspec import Struct, structs

from scorekeeper.i18n import _
from scorekeeper.ledger.codes import Role
from scorekeeper.rules.cards import Side
from scorekeeper.rules.differences import differences, title
from scorekeeper.rules.house_rules import HouseRules, MissedHand
from scorekeeper.rules.records import Adjustment, ResultSummary, Team
from scorekeeper.rules.toggles import TOGGLES
from scorekeeper.rules.wording import counted, dated, listed, signed


class Event(Struct, tag_field="kind"):
    sentence: ClassVar[str]

    def words(self, today: date) -> str:
        values = {
            name: _value_in_words(value, today) for name, value in structs.asdict(self).items()
        }
        return self.sentence.format_map(values)


def in_words(events: Iterable[Event], today: date) -> str:
    return " ".join(event.words(today) for event in events)


def _value_in_words(value: object, today: date) -> str:
    match value:
        case date():
            return dated(value, today)
        case tuple():
            return listed(value)
        case ResultSummary():
            return value.words
    return str(value)


# The log itself


class Text(Event, tag="text"):
    """A line from a file, or from before the log held events."""

    sentence = "{text}"
    text: str


class Undid(Event, tag="undid"):
    """Comes before the events that were taken back."""

    sentence = "Undid:"


class Redid(Event, tag="redid"):
    sentence = "Redid:"


# Hands


class Entered(Event, tag="entered"):
    name: str
    hand: int
    result: ResultSummary | None
    was: ResultSummary | None

    def words(self, today: date) -> str:
        now = self.result.words if self.result else "no entry"
        was = f", was {self.was.words}" if self.was else ""
        return f"{self.name} in hand {self.hand}: {now}{was}."


class HandEntered(Event, tag="hand-entered"):
    sentence = "Hand {hand} was entered."
    hand: int


class SideChosen(Event, tag="side-chosen"):
    sentence = "Hand {hand} ended on the {side} side."
    hand: int
    side: Side


class SatOut(Event, tag="sat-out"):
    sentence = "{name} sat out hand {hand}."
    name: str
    hand: int


class Voided(Event, tag="voided"):
    sentence = "Hand {hand} is void."
    hand: int


class Unvoided(Event, tag="unvoided"):
    sentence = "Hand {hand} counts again."
    hand: int


class NamedFirst(Event, tag="named-first"):
    sentence = "{name} was named to start hand {hand}."
    name: str
    hand: int


class NamedDealer(Event, tag="named-dealer"):
    sentence = "{name} deals hand {hand}."
    name: str
    hand: int


class HandMoved(Event, tag="hand-moved"):
    sentence = "Hand {hand} is now hand {to}."
    hand: int
    to: int


class HandChangedGame(Event, tag="hand-changed-game"):
    sentence = "Hand {hand} moved to another game, of {day}, as hand {to}."
    hand: int
    day: date
    to: int


class HandInserted(Event, tag="hand-inserted"):
    sentence = "A missed hand was put in as hand {hand}, and later ones moved along."
    hand: int


class HandConfirmed(Event, tag="hand-confirmed"):
    sentence = "Hand {hand} is right as it stands."
    hand: int


# Games


class GameStarted(Event, tag="game-started"):
    sentence = "A game started with {names}."
    names: tuple[str, ...]


class GameEnded(Event, tag="game-ended"):
    sentence = "The game ended."


class AllGamesEnded(Event, tag="all-games-ended"):
    sentence = "All the games ended."


class RoundStarted(Event, tag="round-started"):
    games: int

    def words(self, today: date) -> str:
        return f"A new round started, of {counted(self.games, 'game')}."


class Reopened(Event, tag="reopened"):
    sentence = "The game was reopened."


class PlayedOn(Event, tag="played-on"):
    sentence = "The game plays on."


class GameDeleted(Event, tag="game-deleted"):
    sentence = "The game of {day} was deleted."
    day: date


class Redated(Event, tag="redated"):
    sentence = "The game of {was} is now dated {day}."
    was: date
    day: date


class NoteWritten(Event, tag="note-written"):
    sentence = "The game of {day} has a new note."
    day: date


class NoteRemoved(Event, tag="note-removed"):
    sentence = "The game of {day} has no note."
    day: date


class Adjusted(Event, tag="adjusted"):
    name: str
    adjustment: Adjustment
    points: int

    def words(self, today: date) -> str:
        return f"{self.name}: {signed(self.points)} ({self.adjustment.label})."


class AdjustmentRemoved(Event, tag="adjustment-removed"):
    name: str
    adjustment: Adjustment
    points: int

    def words(self, today: date) -> str:
        return f"{self.name} no longer has {signed(self.points)} ({self.adjustment.label})."


class TeamsFormed(Event, tag="teams-formed"):
    sentence = "The game is played in two teams."


class TeamsDisbanded(Event, tag="teams-disbanded"):
    sentence = "Everyone plays for themselves."


# Players


class Joined(Event, tag="joined"):
    sentence = "{name} joined the table."
    name: str


class Renamed(Event, tag="renamed"):
    sentence = "{old_name} is now called {name}."
    old_name: str
    name: str


class EmojiChosen(Event, tag="emoji-chosen"):
    name: str
    emoji: str | None

    def words(self, today: date) -> str:
        return f"{self.name} is now shown as {self.emoji or 'an initial'}."


class Retired(Event, tag="retired"):
    sentence = "{name} retired."
    name: str


class Unretired(Event, tag="unretired"):
    sentence = "{name} is back from retirement."
    name: str


class DealtIn(Event, tag="dealt-in"):
    sentence = "{name} was dealt in."
    name: str


class Left(Event, tag="left"):
    sentence = "{name} left for today."
    name: str


class BackIn(Event, tag="back-in"):
    sentence = "{name} is back in."
    name: str


class ChangedGame(Event, tag="changed-game"):
    sentence = "{name} moved to another game."
    name: str


class ChangedTeam(Event, tag="changed-team"):
    sentence = "{name} moved to Team {team}."
    name: str
    team: Team


class DealtIntoHand(Event, tag="dealt-into-hand"):
    sentence = "{name} is in hand {hand}."
    name: str
    hand: int


class WaitsForHand(Event, tag="waits-for-hand"):
    sentence = "{name} starts with hand {hand}."
    name: str
    hand: int


class SatBefore(Event, tag="sat-before"):
    sentence = "{name} now sits before {neighbour}."
    name: str
    neighbour: str


class SatAfter(Event, tag="sat-after"):
    sentence = "{name} now sits after {neighbour}."
    name: str
    neighbour: str


class SeatsSet(Event, tag="seats-set"):
    sentence = "Clockwise, the seats are now {names}."
    names: tuple[str, ...]


class Merged(Event, tag="merged"):
    sentence = "{old_name} and {name} are one person, called {name}."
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

    def words(self, today: date) -> str:
        return f"A missed hand: {TOGGLES['missed_hand'].choices[self.choice]}."


class SheetImported(Event, tag="sheet-imported"):
    games: int
    hands: int

    def words(self, today: date) -> str:
        return f"Imported {counted(self.games, 'game')}, {counted(self.hands, 'hand')}."


class GamesReplaced(Event, tag="games-replaced"):
    games: int

    def words(self, today: date) -> str:
        return f"That replaced {counted(self.games, 'game')} from an earlier import."


class TableImported(Event, tag="table-imported"):
    sentence = "The table was brought here from a file."


class TableRenamed(Event, tag="table-renamed"):
    sentence = "The table is now called {name}."
    name: str


class TimeZoneChanged(Event, tag="time-zone-changed"):
    sentence = "The time zone is now {zone}."
    zone: str


class CodeReplaced(Event, tag="code-replaced"):
    sentence = "The {role} code was replaced."
    role: Role


ANY_EVENT: Any = reduce(or_, Event.__subclasses__())  # what a stored one is decoded as
