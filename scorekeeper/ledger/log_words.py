"""The log's events in words, in the language of whoever is reading."""

from collections.abc import Iterable
from datetime import date

from msgspec import structs

from scorekeeper.i18n import N_, _, ngettext, pgettext
from scorekeeper.ledger import events
from scorekeeper.ledger.codes import Role
from scorekeeper.ledger.events import Event
from scorekeeper.rules.house.cards import Side
from scorekeeper.rules.house.toggles import TOGGLES
from scorekeeper.rules.scoring.records import Adjustment, entry_in_words
from scorekeeper.rules.wording import dated, listed, signed

# Events that are always said in one way. A sentence's values are its event's fields.
_SENTENCES: dict[type[Event], str] = {
    # Translators: In the log, before the sentences that say what was taken back.
    events.Undid: N_("Undid:"),
    # Translators: In the log, before the sentences that say what was done again.
    events.Redid: N_("Redid:"),
    events.Kept: N_("A save for hand %(hand)s waits on a question."),
    events.Answered: N_("A question about hand %(hand)s was answered."),
    events.HandEntered: N_("Hand %(hand)s was entered."),
    events.SatOut: N_("%(name)s sat out hand %(hand)s."),
    events.Voided: N_("Hand %(hand)s is void."),
    events.Unvoided: N_("Hand %(hand)s counts again."),
    events.NamedFirst: N_("%(name)s was named to start hand %(hand)s."),
    events.NamedDealer: N_("%(name)s deals hand %(hand)s."),
    events.HandMoved: N_("Hand %(hand)s is now hand %(to)s."),
    # Translators: The day is the other game's date, such as "2 March".
    events.HandChangedGame: N_("Hand %(hand)s moved to another game, of %(day)s, as hand %(to)s."),
    # Translators: A hand that was played, but not entered at the time.
    events.HandInserted: N_(
        "A missed hand was put in as hand %(hand)s, and later ones moved along."
    ),
    events.HandConfirmed: N_("Hand %(hand)s is right as it stands."),
    events.GameStarted: N_("A game started with %(names)s."),
    events.GameEnded: N_("The game ended."),
    events.AllGamesEnded: N_("All the games ended."),
    events.Reopened: N_("The game was reopened."),
    # Translators: It continues, although someone has reached the target.
    events.PlayedOn: N_("The game plays on."),
    # Translators: The day is a date, such as "2 March".
    events.GameDeleted: N_("The game of %(day)s was deleted."),
    # Translators: Both values are dates, such as "2 March".
    events.Redated: N_("The game of %(was)s is now dated %(day)s."),
    events.NoteWritten: N_("The game of %(day)s has a new note."),
    events.NoteRemoved: N_("The game of %(day)s has no note."),
    events.TeamsFormed: N_("The game is played in two teams."),
    events.TeamsDisbanded: N_("Everyone plays for themselves."),
    events.Joined: N_("%(name)s joined the table."),
    events.Renamed: N_("%(old_name)s is now called %(name)s."),
    # Translators: They no longer play at this table. Their scores are kept.
    events.Retired: N_("%(name)s retired."),
    events.Unretired: N_("%(name)s is back from retirement."),
    # Translators: They joined a game that had already started.
    events.DealtIn: N_("%(name)s was dealt in."),
    events.Left: N_("%(name)s left for today."),
    # Translators: They had left the game, and are playing again.
    events.BackIn: N_("%(name)s is back in."),
    events.ChangedGame: N_("%(name)s moved to another game."),
    # Translators: The team is A or B.
    events.ChangedTeam: N_("%(name)s moved to Team %(team)s."),
    events.DealtIntoHand: N_("%(name)s is in hand %(hand)s."),
    # Translators: The first hand that a newcomer plays.
    events.WaitsForHand: N_("%(name)s starts with hand %(hand)s."),
    # Translators: "Before" and "after" are in the order of play.
    events.SatBefore: N_("%(name)s now sits before %(neighbour)s."),
    events.SatAfter: N_("%(name)s now sits after %(neighbour)s."),
    events.SeatsSet: N_("Clockwise, the seats are now %(names)s."),
    events.PlayerDeleted: N_("%(name)s was taken off the roster."),
    events.Merged: N_("%(old_name)s and %(name)s are one person, called %(name)s."),
    events.TableImported: N_("The table was brought here from a file."),
    events.TableRenamed: N_("The table is now called %(name)s."),
    events.TimeZoneChanged: N_("The time zone is now %(zone)s."),
}
_SIDE_CHOSEN = {
    # Translators: The cards of UNO Flip have a light side and a dark side.
    Side.LIGHT: N_("Hand %(hand)s ended on the light side."),
    Side.DARK: N_("Hand %(hand)s ended on the dark side."),
}
_CODE_REPLACED = {
    # Translators: The secret in the "Watch link". The others are in the join and host links.
    Role.WATCH: N_("The watch code was replaced."),
    Role.JOIN: N_("The join code was replaced."),
    Role.HOST: N_("The host code was replaced."),
}


def in_words(happened: Iterable[Event], today: date) -> str:
    return " ".join(_words(event, today) for event in happened)


def _words(event: Event, today: date) -> str:
    match event:
        case events.Text(text):
            return text
        case events.Entered():
            return _entered(event)
        case events.SeveralChanges(changes):
            # Translators: In the log, after "Undid:".
            return ngettext("%(num)s change.", "%(num)s changes.", changes)
        case events.SideChosen(hand, side):
            return _(_SIDE_CHOSEN[side], hand=hand)
        case events.RoundStarted(games):
            return ngettext(
                "A new round started, of %(num)s game.",
                "A new round started, of %(num)s games.",
                games,
            )
        case events.Adjusted(name, adjustment, points):
            # Translators: "Cy: +20 (Fine: peeking)."
            return _("%(name)s: %(points)s (%(label)s).", **_adjusted(name, adjustment, points))
        case events.AdjustmentRemoved(name, adjustment, points):
            values = _adjusted(name, adjustment, points)
            # Translators: "Cy no longer has +20 (Fine: peeking)."
            return _("%(name)s no longer has %(points)s (%(label)s).", **values)
        case events.EmojiChosen(name, None):
            return _("%(name)s is now shown as an initial.", name=name)
        case events.EmojiChosen(name, emoji):
            return _("%(name)s is now shown as %(emoji)s.", name=name, emoji=emoji)
        case events.RulesChanged():
            return event.words(today)
        case events.MissedHandChosen(choice):
            toggle = TOGGLES["missed_hand"]
            scores = pgettext(toggle.key, toggle.choices[choice])
            # Translators: What a player scores for a hand that they miss, as the rules now have it.
            return _("A missed hand: %(choice)s.", choice=scores)
        case events.SheetImported():
            return _imported(event)
        case events.GamesReplaced(games):
            return ngettext(
                "That replaced %(num)s game from an earlier import.",
                "That replaced %(num)s games from an earlier import.",
                games,
            )
        case events.CodeReplaced(role):
            return _(_CODE_REPLACED[role])
    values = {field: _value(value, today) for field, value in structs.asdict(event).items()}
    return _(_SENTENCES[type(event)], **values)


def _value(value: object, today: date) -> str:
    match value:
        case date():
            return dated(value, today)
        case tuple():
            return listed(value)
    return str(value)


def _entered(event: events.Entered) -> str:
    values = {"name": event.name, "hand": event.hand, "result": entry_in_words(event.result)}
    if event.was:
        # Translators: A correction: "Ben in hand 3: went out, was 27 (7, Skip)."
        return _(
            "%(name)s in hand %(hand)s: %(result)s, was %(was)s.", **values, was=event.was.words
        )
    # Translators: The result is like "went out", or "27 (7, Skip)".
    return _("%(name)s in hand %(hand)s: %(result)s.", **values)


def _adjusted(name: str, adjustment: Adjustment, points: int) -> dict[str, str]:
    return {"name": name, "points": signed(points), "label": adjustment.label}


def _imported(event: events.SheetImported) -> str:
    games = ngettext("%(num)s game", "%(num)s games", event.games)
    hands = ngettext("%(num)s hand", "%(num)s hands", event.hands)
    # Translators: "Imported 2 games, 14 hands." You can put a colon before the counts.
    return _("Imported %(games)s, %(hands)s.", games=games, hands=hands)
