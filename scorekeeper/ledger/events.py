"""What a change did. It is stored as a kind and its values, and put into words when it is read.

Tags and field names are in users' databases, so add to them and never rename one. A player's name
is kept as it was at the time.
"""

from collections.abc import Callable
from datetime import date
from functools import reduce
from operator import or_
from typing import Any, ClassVar

from msgspec import Struct, defstruct, structs

from scorekeeper.i18n import N_, _
from scorekeeper.ledger import log_words
from scorekeeper.ledger.codes import Role
from scorekeeper.rules.house.cards import Side
from scorekeeper.rules.house.house_rules import HouseRules, MissedHand
from scorekeeper.rules.scoring.records import Adjustment, ResultSummary, Team
from scorekeeper.rules.wording import dated, listed

Wording = str | Callable[..., str]  # a sentence that names an event's fields, or a function of them


class Event(Struct, tag_field="kind"):
    wording: ClassVar[Wording]

    def words(self, today: date) -> str:
        wording, values = type(self).wording, structs.asdict(self)
        if callable(wording):
            return wording(**values)
        return _(wording, **{field: _shown(value, today) for field, value in values.items()})


def _shown(value: object, today: date) -> str:
    if isinstance(value, date):
        return dated(value, today)
    return listed(value) if isinstance(value, tuple) else str(value)


def _kind(tag: str, wording: Wording, **fields: Any) -> type[Any]:
    """A subclass of Event, which takes its fields in the order given."""
    return defstruct(tag, fields.items(), bases=(Event,), tag=tag, namespace={"wording": wording})


# The log itself. Text is a line from a file, or from before the log held events.
Text = _kind("text", lambda text: text, text=str)
# Translators: In the log, before the sentences that say what was taken back.
Undid = _kind("undid", N_("Undid:"))
# Translators: In the log, before the sentences that say what was done again.
Redid = _kind("redid", N_("Redid:"))
SeveralChanges = _kind("several-changes", log_words.several_changes, changes=int)

# Questions
Kept = _kind("kept", N_("A save for hand %(hand)s waits on a question."), hand=int)
Answered = _kind("answered", N_("A question about hand %(hand)s was answered."), hand=int)

# Hands
_Result = ResultSummary | None
Entered = _kind("entered", log_words.entered, name=str, hand=int, result=_Result, was=_Result)
HandEntered = _kind("hand-entered", N_("Hand %(hand)s was entered."), hand=int)
SideChosen = _kind("side-chosen", log_words.side_chosen, hand=int, side=Side)
SatOut = _kind("sat-out", N_("%(name)s sat out hand %(hand)s."), name=str, hand=int)
Voided = _kind("voided", N_("Hand %(hand)s is void."), hand=int)
Unvoided = _kind("unvoided", N_("Hand %(hand)s counts again."), hand=int)
NamedFirst = _kind(
    "named-first", N_("%(name)s was named to start hand %(hand)s."), name=str, hand=int
)
NamedDealer = _kind("named-dealer", N_("%(name)s deals hand %(hand)s."), name=str, hand=int)
HandMoved = _kind("hand-moved", N_("Hand %(hand)s is now hand %(to)s."), hand=int, to=int)
HandChangedGame = _kind(
    "hand-changed-game",
    # Translators: The day is the other game's date, such as "2 March".
    N_("Hand %(hand)s moved to another game, of %(day)s, as hand %(to)s."),
    hand=int,
    day=date,
    to=int,
)
HandInserted = _kind(
    "hand-inserted",
    # Translators: A hand that was played, but not entered at the time.
    N_("A missed hand was put in as hand %(hand)s, and later ones moved along."),
    hand=int,
)
HandConfirmed = _kind("hand-confirmed", N_("Hand %(hand)s is right as it stands."), hand=int)

# Games
GameStarted = _kind("game-started", N_("A game started with %(names)s."), names=tuple[str, ...])
GameEnded = _kind("game-ended", N_("The game ended."))
AllGamesEnded = _kind("all-games-ended", N_("All the games ended."))
RoundStarted = _kind("round-started", log_words.round_started, games=int)
Reopened = _kind("reopened", N_("The game was reopened."))
# Translators: It continues, although someone has reached the target.
PlayedOn = _kind("played-on", N_("The game plays on."))
# Translators: The day is a date, such as "2 March".
GameDeleted = _kind("game-deleted", N_("The game of %(day)s was deleted."), day=date)
# Translators: Both values are dates, such as "2 March".
Redated = _kind("redated", N_("The game of %(was)s is now dated %(day)s."), was=date, day=date)
NoteWritten = _kind("note-written", N_("The game of %(day)s has a new note."), day=date)
NoteRemoved = _kind("note-removed", N_("The game of %(day)s has no note."), day=date)
Adjusted = _kind("adjusted", log_words.adjusted, name=str, adjustment=Adjustment, points=int)
AdjustmentRemoved = _kind(
    "adjustment-removed", log_words.adjustment_removed, name=str, adjustment=Adjustment, points=int
)
TeamsFormed = _kind("teams-formed", N_("The game is played in two teams."))
TeamsDisbanded = _kind("teams-disbanded", N_("Everyone plays for themselves."))

# Players
Joined = _kind("joined", N_("%(name)s joined the table."), name=str)
Renamed = _kind("renamed", N_("%(old_name)s is now called %(name)s."), old_name=str, name=str)
EmojiChosen = _kind("emoji-chosen", log_words.emoji_chosen, name=str, emoji=str | None)
# Translators: They no longer play at this table. Their scores are kept.
Retired = _kind("retired", N_("%(name)s retired."), name=str)
Unretired = _kind("unretired", N_("%(name)s is back from retirement."), name=str)
# Translators: They joined a game that had already started.
DealtIn = _kind("dealt-in", N_("%(name)s was dealt in."), name=str)
Left = _kind("left", N_("%(name)s left for today."), name=str)
# Translators: They had left the game, and are playing again.
BackIn = _kind("back-in", N_("%(name)s is back in."), name=str)
ChangedGame = _kind("changed-game", N_("%(name)s moved to another game."), name=str)
# Translators: The team is A or B.
ChangedTeam = _kind("changed-team", N_("%(name)s moved to Team %(team)s."), name=str, team=Team)
DealtIntoHand = _kind("dealt-into-hand", N_("%(name)s is in hand %(hand)s."), name=str, hand=int)
# Translators: The first hand that a newcomer plays.
WaitsForHand = _kind(
    "waits-for-hand", N_("%(name)s starts with hand %(hand)s."), name=str, hand=int
)
SeatsSet = _kind("seats-set", N_("Clockwise, the seats are now %(names)s."), names=tuple[str, ...])
PlayerDeleted = _kind("player-deleted", N_("%(name)s was taken off the roster."), name=str)
Merged = _kind(
    "merged",
    N_("%(old_name)s and %(name)s are one person, called %(name)s."),
    old_name=str,
    name=str,
)

# The table
RulesChanged = _kind("rules-changed", log_words.rules_changed, before=HouseRules, after=HouseRules)
MissedHandChosen = _kind("missed-hand-chosen", log_words.missed_hand_chosen, choice=MissedHand)
SheetImported = _kind("sheet-imported", log_words.sheet_imported, games=int, hands=int)
GamesReplaced = _kind("games-replaced", log_words.games_replaced, games=int)
TableImported = _kind("table-imported", N_("The table was brought here from a file."))
TableRenamed = _kind("table-renamed", N_("The table is now called %(name)s."), name=str)
TimeZoneChanged = _kind("time-zone-changed", N_("The time zone is now %(zone)s."), zone=str)
CodeReplaced = _kind("code-replaced", log_words.code_replaced, role=Role)

# Only in logs from earlier releases
# Translators: "Before" and "after" are in the order of play.
SatBefore = _kind(
    "sat-before", N_("%(name)s now sits before %(neighbour)s."), name=str, neighbour=str
)
SatAfter = _kind("sat-after", N_("%(name)s now sits after %(neighbour)s."), name=str, neighbour=str)

ANY_EVENT: Any = reduce(or_, Event.__subclasses__())  # what a stored one is decoded as
