"""What importing a sheet would add to a table, and replace. Making a plan stores nothing."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date

from scorekeeper import clock
from scorekeeper.db.session import commit_and_release
from scorekeeper.i18n import _, grouped, ngettext
from scorekeeper.ledger.actions import roster
from scorekeeper.ledger.models import Table
from scorekeeper.ledger.transfer.reconciling import (
    SHOWN,
    Outcome,
    SheetVersion,
    Updating,
    in_words,
    reconcile,
)
from scorekeeper.rules import limits
from scorekeeper.rules.names import name_key, tidy_name
from scorekeeper.rules.refusal import Refused
from scorekeeper.rules.scoring.records import GameRecord, PlayerId
from scorekeeper.rules.wording import dated, listed
from scorekeeper.sheets.sheet import Sheet


@dataclass(kw_only=True)
class Plan(Outcome):
    names: dict[PlayerId, str]  # what each of the sheet's players is called at the table
    newcomers: list[str]
    namesakes: list[str]  # on the roster, yet matched to others

    @property
    def hands(self) -> int:
        return sum(len(game.record.hands) for game in self.games)

    @property
    def digest(self) -> str:
        """Differs whenever the plan would add or replace something else."""
        games = [(game.day, game.fingerprint) for game in self.games]
        replaced = [(old.id, old.revision) for old in self.replaced]
        return hashlib.sha256(repr((self.names, games, replaced)).encode()).hexdigest()[:16]

    @property
    def remarks(self) -> Iterator[str]:
        if self.known and self.games:
            yield ngettext(
                "The table already has %(num)s game of this sheet, so only the rest is added.",
                "The table already has %(num)s games of this sheet, so only the rest is added.",
                self.known,
            )
        elif not self.games:
            yield _("The table already has this sheet's games, so there is nothing to add.")
        for name in self.namesakes if self.known else ():
            yield _(
                "%(name)s's earlier games stay as they are. To join two players, use “Same person "
                "as…” on the Table page.",
                name=name,
            )
        for old in self.replaced[:SHOWN]:
            words = _("This replaces the game that was imported for %(date)s (%(totals)s).")
            yield words % {"date": dated(old.day), "totals": in_words(old.scores)}
        if (count := len(self.replaced)) > SHOWN:
            yield ngettext(
                "It replaces %(num)s game in all.", "It replaces %(num)s games in all.", count
            )
        if self.kept:
            yield ngettext(
                "What was changed in the app stays as it is, in %(num)s game.",
                "What was changed in the app stays as it is, in %(num)s games.",
                len(self.kept),
            )
        if self.crowded_days:
            days = listed(map(dated, self.crowded_days[:SHOWN]))
            yield _("The table has a different game on %(dates)s. Both would be kept.", dates=days)


def plan(
    table: Table | None,
    sheet: Sheet,
    matches: Mapping[str, str],
    day: date | None = None,
    updating: Updating | None = None,
) -> Plan:
    """`matches` takes a name in the sheet to one on the roster, and `day` is for undated games.

    No table means a new one.
    """
    names = _names(table, sheet, matches)
    on_roster = {player.name_key for player in table.players} if table else set()
    keys, today = set(map(name_key, names.values())), table.today if table else clock.now().date()
    if len(on_roster | keys) > limits.PLAYERS_A_TABLE:
        raise Refused(limits.too_many_players(), field="file")
    commit_and_release()
    games = list(_versions(sheet, names, day, today))
    outcome = reconcile(table, games, updating or Updating()) if table else Outcome(games)
    seated = {seat.player for game in outcome.games for seat in game.record.seats}
    names = {player: name for player, name in names.items() if player in seated}
    return Plan(
        **vars(outcome),
        names=names,
        newcomers=[name for name in names.values() if name_key(name) not in on_roster],
        namesakes=[name for name in sheet.players if name_key(name) in on_roster - keys],
    )


def _names(table: Table | None, sheet: Sheet, matches: Mapping[str, str]) -> dict[PlayerId, str]:
    matched = {name_key(name): other for name, other in matches.items()}
    names: dict[PlayerId, str] = {}
    for player, in_sheet in enumerate(sheet.players, 1):
        name = tidy_name(matched.get(name_key(in_sheet), in_sheet), field="file")
        known = table and roster.find(table, name)
        name = known.name if known else name
        if name_key(name) in map(name_key, names.values()):
            words = _("Two of the sheet's players are matched to %(name)s.", name=name)
            raise Refused(words, field="file")
        names[player] = name
    return names


def _versions(
    sheet: Sheet, names: Mapping[PlayerId, str], day: date | None, today: date
) -> Iterator[SheetVersion]:
    """A fingerprint is of the sheet's own names and dates. Stored ones are compared with it."""
    seen: Counter[str] = Counter()
    keys = dict(enumerate(map(name_key, sheet.players), 1))
    for game in sheet.games:
        record = sheet.record(game)
        _check_size(record, game.day)
        hands = [
            sorted((keys[p], r.points, sorted(r.cards)) for p, r in hand.results.items())
            for hand in game.hands
        ]
        adjusted = [(keys[each.player], each.points(sheet.rules)) for each in game.adjustments]
        digest = hashlib.sha256(repr((str(game.day), hands, *adjusted)).encode()).hexdigest()[:24]
        seen[digest] += 1
        given, fingerprint = game.day or day, f"{digest}-{seen[digest]}"
        yield SheetVersion(given or today, bool(game.day), bool(given), fingerprint, record, names)


def _check_size(record: GameRecord, day: date | None) -> None:
    if len(record.hands) > (most := limits.HANDS_A_GAME):
        of_a_day = _("The game of %(date)s has more than %(most)s hands. Give the sheet dates.")
        undated = _("The game has more than %(most)s hands. Give the sheet dates.")
    elif len(record.seats) > (most := limits.SEATS_A_GAME):
        of_a_day = _("The game of %(date)s has more than %(most)s seats.")
        undated = _("The game has more than %(most)s seats.")
    else:
        return
    values = {"date": day and dated(day), "most": grouped(most)}
    raise Refused((of_a_day if day else undated) % values, field="file")
