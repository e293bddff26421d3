"""What the form for the next game offers."""

from dataclasses import dataclass

from scorekeeper import clock
from scorekeeper.ledger.actions import rulebook, seating
from scorekeeper.ledger.models import Game, Player, Table
from scorekeeper.rules.house.differences import title
from scorekeeper.web.presenters.marks import Mark, marks_of


@dataclass(frozen=True)
class NextGame:
    follows: Game | None
    players: dict[Player, Mark]  # those who are free, clockwise
    expected: list[int]
    presets: dict[str, str]  # "" is the table's present rules; none beside other games


def next_game(table: Table, follows: Game | None, *, only_its_own: bool = False) -> NextGame:
    """One of several games on a board offers only its own players, and reads no other game."""
    if follows and only_its_own:
        busy = seating.seated_elsewhere(follows)
        roster = sorted(map(table.player, follows.sheet().players), key=lambda p: p.position)
    else:
        busy, roster = table.playing(), table.roster
    free = [player for player in roster if player.id not in busy and not player.retired]
    marks = marks_of(free)
    versions = {} if only_its_own or busy else rulebook.own_versions(table)
    return NextGame(
        follows,
        {player: marks[player.id] for player in free},
        follows.expected_next(clock.now()) if follows else [],
        {"" if id == table.rules.preset else id: title(rules) for id, rules in versions.items()},
    )
