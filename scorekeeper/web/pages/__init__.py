"""One small blueprint for each thing that has an address."""

from scorekeeper.web.pages import (
    board,
    entries,
    games,
    hands,
    health,
    home,
    installing,
    invite,
    joining,
    log,
    players,
    referee,
    rulebook,
    rules,
    table,
)

BLUEPRINTS = [
    board.blueprint,
    entries.blueprint,
    games.blueprint,
    hands.blueprint,
    health.blueprint,
    home.blueprint,
    installing.blueprint,
    invite.blueprint,
    joining.blueprint,
    log.blueprint,
    players.blueprint,
    referee.blueprint,
    rulebook.blueprint,
    rules.blueprint,
    table.blueprint,
]
