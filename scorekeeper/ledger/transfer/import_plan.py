"""What importing a sheet would add to a table, and replace. Making a plan stores nothing."""

import hashlib
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum

from scorekeeper.db.session import commit_and_release
from scorekeeper.i18n import _, grouped, ngettext
from scorekeeper.ledger.actions import roster
from scorekeeper.ledger.models import Table
from scorekeeper.ledger.transfer.earlier_imports import EarlierImports, Stored, scores_of
from scorekeeper.ledger.transfer.versions import Arrival, Versions
from scorekeeper.rules import limits
from scorekeeper.rules.names import name_key, tidy_name
from scorekeeper.rules.refusal import Refused
from scorekeeper.rules.scoring.records import GameRecord, PlayerId
from scorekeeper.rules.scoring.scoring import score
from scorekeeper.rules.wording import dated, figure, listed
from scorekeeper.sheets.errors import Ambiguous
from scorekeeper.sheets.sheet import Sheet

_NAMED = 5  # days or games, in one remark


class IfChanged(StrEnum):
    """What becomes of an imported game that the sheet now tells differently."""

    REPLACE = "replace"
    BOTH = "both"  # where it is unclear that the two are one game
    ADD = "add"  # the sheet's beside it, always


class IfCorrected(StrEnum):
    """The same, if someone has also changed or deleted it in the app."""

    KEEP = "keep"
    REPLACE = "replace"


@dataclass(frozen=True)
class Updating:
    """None asks, where there is any doubt."""

    if_changed: IfChanged | None = None
    if_corrected: IfCorrected | None = None
    kept: Collection[str] = ()  # fingerprints of the games that were answered with KEEP before

    def replaces(self, *, is_sure: bool) -> bool:
        if self.if_changed is IfChanged.BOTH:
            return is_sure
        return self.if_changed is not IfChanged.ADD


@dataclass(frozen=True)
class PlannedGame:
    day: date
    record: GameRecord
    fingerprint: str
    is_dated: bool


@dataclass
class Plan:
    names: dict[PlayerId, str]  # what each of the sheet's players is called at the table
    newcomers: list[str]
    games: list[PlannedGame]
    known: int = 0  # games that the table already has
    replaced: list[Stored] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)  # fingerprints: the table's version stands
    crowded_days: list[date] = field(default_factory=list)  # that would have another game too
    namesakes: list[str] = field(default_factory=list)  # on the roster, yet matched to others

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
        for old in self.replaced[:_NAMED]:
            words = _("This replaces the game that was imported for %(date)s (%(totals)s).")
            yield words % {"date": dated(old.day), "totals": _totals(old.totals)}
        if (count := len(self.replaced)) > _NAMED:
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
            days = _days(self.crowded_days)
            yield _("The table has a different game on %(dates)s. Both would be kept.", dates=days)


def plan(
    table: Table | None,
    sheet: Sheet,
    matches: Mapping[str, str],
    undated: date,
    updating: Updating | None = None,
) -> Plan:
    """`matches` takes a name in the sheet to one on the roster. No table means a new one."""
    names = _names(table, sheet, matches)
    roster_keys = {player.name_key for player in table.players} if table else set()
    newcomers = [name for name in names.values() if name_key(name) not in roster_keys]
    if len(roster_keys) + len(newcomers) > limits.PLAYERS_A_TABLE:
        raise Refused(limits.too_many_players(), field="file")

    today = table.today if table else undated
    commit_and_release()
    made = Plan(names, newcomers, _planned(sheet, undated))
    matched = (
        name for name in sheet.players if name_key(name) not in map(name_key, names.values())
    )
    made.namesakes = [name for name in matched if name_key(name) in roster_keys]
    if table:
        _reconcile(made, EarlierImports(table), updating or Updating(), today)
    seated = {names[seat.player] for game in made.games for seat in game.record.seats}
    made.newcomers = [name for name in newcomers if name in seated]
    made.names = {player: name for player, name in names.items() if name in seated}
    return made


def _reconcile(made: Plan, earlier: EarlierImports, updating: Updating, today: date) -> None:
    """Leaves in the plan only the games that are new or changed, with those that they replace."""
    unknown = [game for game in made.games if game.fingerprint not in earlier.fingerprints]
    marks = {game.fingerprint for game in made.games}
    stored = list(earlier.others(marks, [game.day for game in unknown])) if unknown else []
    versions = Versions((_arrival(game, made.names) for game in unknown if stored), stored)
    new = [game for game in unknown if game.fingerprint not in versions.present]
    made.games, made.known = [], len(made.games) - len(new)

    corrected: list[tuple[Stored | None, PlannedGame]] = []
    unclear: list[tuple[Stored | None, PlannedGame]] = []
    for game in new:
        found, was_kept = versions.earlier[game.fingerprint], game.fingerprint in updating.kept
        if not (updating.if_changed or was_kept):
            unclear += [(each.old, game) for each in found if not each.is_sure]
        olds = [each.old for each in found if updating.replaces(is_sure=each.is_sure or was_kept)]
        touched = next((old for old in olds if old.is_corrected), None)
        if touched or game.fingerprint in earlier.deleted:
            if not (updating.if_corrected or was_kept):
                corrected.append((touched, game))
            if updating.if_corrected is not IfCorrected.REPLACE:
                made.kept.append(game.fingerprint)
                continue
        has_no_day = not game.is_dated and game.day == today
        made.games.append(replace(game, day=olds[0].day) if olds and has_no_day else game)
        made.replaced += [old for old in olds if not old.is_deleted]
    if unclear:
        words = _("Is this a new version of the game that was imported for %(dates)s?")
        answers = {"both": _("No: keep both"), "replace": _("Yes: replace it")}
        raise Ambiguous(_question(words, unclear, made.names), "if_changed", answers)
    if corrected:
        words = _(
            "The sheet differs from what was changed in the app, on %(dates)s. Which is right?"
        )
        answers = {"keep": _("Keep the app's version"), "replace": _("Take the sheet's version")}
        raise Ambiguous(_question(words, corrected, made.names), "if_corrected", answers)

    gone = versions.twinned | {old.id for old in made.replaced}
    busy_days = {old.day for old in stored if old.scores and not (old.id in gone or old.is_deleted)}
    made.crowded_days = sorted(busy_days & {game.day for game in made.games})


def _arrival(game: PlannedGame, names: Mapping[PlayerId, str]) -> Arrival:
    players = frozenset(name_key(names[seat.player]) for seat in game.record.seats)
    scores = scores_of(score(game.record), names)
    return Arrival(game.fingerprint, game.day, game.is_dated, players, scores)


def _question(
    words: str, pairs: list[tuple[Stored | None, PlannedGame]], names: Mapping[PlayerId, str]
) -> str:
    """With the first pair's totals, to choose by."""
    question = words % {"dates": _days([(old or game).day for old, game in pairs])}
    old, game = pairs[0]
    in_sheet = _totals({names[p]: total for p, total in score(game.record).totals.items()})
    sheet = _("In the sheet, for %(date)s: %(totals)s.", date=dated(game.day), totals=in_sheet)
    app = _("In the app it was deleted.")
    if old and not old.is_deleted:
        app = _("In the app: %(totals)s.", totals=_totals(old.totals))
    return f"{question} {app} {sheet}"


def _totals(totals: Mapping[str, int]) -> str:
    return ", ".join(f"{name} {figure(total)}" for name, total in totals.items())


def _days(days: list[date]) -> str:
    each = list(map(dated, dict.fromkeys(days)))
    return listed(each) if len(each) <= _NAMED else ", ".join([*each[:_NAMED], "…"])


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


def _planned(sheet: Sheet, undated: date) -> list[PlannedGame]:
    planned = []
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
        fingerprint = f"{digest}-{seen[digest]}"
        planned.append(PlannedGame(game.day or undated, record, fingerprint, bool(game.day)))
    return planned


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
