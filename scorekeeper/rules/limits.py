"""How big things may get. Going over a limit is refused with a message that states it."""

from scorekeeper.i18n import ngettext

LARGEST_ID = 2**31 - 1
NAME_LENGTH = 40
SEATS_A_GAME = 20
PLAYERS_A_TABLE = 500
HANDS_A_GAME = 2_000
OPEN_QUESTIONS = 50
KEPT_SAVES = 500  # those that wait behind a question included
CARDS_AN_ENTRY = 500
TYPED_POINTS = 9_999
REQUEST_BYTES = 64 * 1024
CARD_POINTS = 999
CARD_NAME_LENGTH = 24
OWN_CARDS = 5  # more would not fit the keypad
OWN_RULES = 12  # more would not fit the printed page
OWN_RULE_LENGTH = 240
NOTE_LENGTH = 500
ADJUSTMENTS_A_GAME = 200
REASON_LENGTH = 60
IMPORT_BYTES = 20 * 1024 * 1024
IMPORT_ROWS = 100_000

# What a player's mark can be.
COLOURS = 10  # static/css/common/marks.css has them
EMOJI = "🦊🐱🐶🐼🐸🐙🦄🦖🐝🦉🐢🐧🦁🐬🌻🌵🍕🍩🍉⚽🎸🚀👻🤖🎩🔥🌈💎🎲🌙"


def too_many_players() -> str:
    return ngettext(
        "A table holds at most %(num)s player.",
        "A table holds at most %(num)s players.",
        PLAYERS_A_TABLE,
    )


def too_many_seats() -> str:
    return ngettext(
        "A game has at most %(num)s seat.", "A game has at most %(num)s seats.", SEATS_A_GAME
    )
