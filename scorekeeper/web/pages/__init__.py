"""A small blueprint for each thing that has an address, in a folder for each tab."""

from scorekeeper.web.pages.board import board, entries, invite, joining, rounds, tv
from scorekeeper.web.pages.hands import adjustments, games, hands, log
from scorekeeper.web.pages.history import exports, history, imports, standings
from scorekeeper.web.pages.home import health, home, installing, language, table_import
from scorekeeper.web.pages.rules import referee, rulebook, rules
from scorekeeper.web.pages.table import players, table

BLUEPRINTS = [
    page.blueprint
    for tab in (
        (board, entries, invite, joining, rounds, tv),
        (adjustments, games, hands, log),
        (referee, rulebook, rules),
        (exports, history, imports, standings),
        (players, table),
        (health, home, installing, language, table_import),
    )
    for page in tab
]
