"""What importing a sheet would add to a table, and replace. Making a plan stores nothing."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum

from scorekeeper.db.session import commit_and_release
from scorekeeper.i18n import _, grouped, ngettext
from scorekeeper.ledger.actions import roster
from scorekeeper.ledger.models import Table
from scorekeeper.ledger.transfer.earlier_imports import (
    EarlierImports,
    Scores,
    Stored,
    likeness,
    scores_of,
)
from scorekeeper.rules import limits
from scorekeeper.rules.names import name_key, tidy_name
from scorekeeper.rules.records import GameRecord, PlayerId
from scorekeeper.rules.refusal import Refused
from scorekeeper.rules.scoring import score
from scorekeeper.rules.wording import figure, listed
from scorekeeper.sheets.errors import Ambiguous
from scorekeeper.sheets.sheet import Sheet

_NAMED = 5  # days or games, in one remark
_COMPARED = 200  # of the table's games, with each of the sheet's


class IfChanged(StrEnum):
    """What becomes of an imported game that the sheet now tells differently."""

    REPLACE = "replace"
    BOTH = "both"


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

    @property
    def hands(self) -> int:
        return sum(len(game.record.hands) for game in self.games)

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
        for old in self.replaced[:_NAMED]:
            totals = ", ".join(f"{name} {figure(total)}" for name, total in old.totals.items())
            words = _("This replaces the game that was imported for %(date)s (%(totals)s).")
            yield words % {"date": old.day, "totals": totals}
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

    commit_and_release()
    made = Plan(names, newcomers, _planned(sheet, undated))
    if table:
        _reconcile(made, EarlierImports(table), updating or Updating())
    seated = {names[seat.player] for game in made.games for seat in game.record.seats}
    made.newcomers = [name for name in newcomers if name in seated]
    made.names = {player: name for player, name in names.items() if name in seated}
    return made


def _reconcile(made: Plan, earlier: EarlierImports, updating: Updating) -> None:
    """Leaves in the plan only the games that are new or changed, with those that they replace."""
    unknown = [game for game in made.games if game.fingerprint not in earlier.fingerprints]
    marks = {game.fingerprint for game in made.games}
    stored = list(earlier.others(marks, {game.day for game in unknown})) if unknown else []
    new, pairs, spare = _pair_off(unknown, stored, made.names)
    made.known = len(made.games) - len(new)

    made.games, corrected, unlike = [], [], []
    for game in new:
        old, alike = pairs.get(game.fingerprint, (None, 0))
        if (old and old.is_corrected) or game.fingerprint in earlier.deleted:
            if not updating.if_corrected and game.fingerprint not in updating.kept:
                corrected.append(old.day if old else game.day)
            if updating.if_corrected is not IfCorrected.REPLACE:
                made.kept.append(game.fingerprint)
                continue
        elif old and updating.if_changed is IfChanged.BOTH:
            spare.append(old)
            old = None
        elif old and alike < 0.5 and len(old.scores) > 1 and not updating.if_changed:
            unlike.append(old.day)
        made.games.append(replace(game, day=old.day) if old and not game.is_dated else game)
        made.replaced += [old] if old else []
    if corrected:
        question = _(
            "The sheet differs from what was changed in the app, on %(dates)s. Which is right?",
            dates=_days(corrected),
        )
        answers = {"keep": _("Keep the app's version"), "replace": _("Take the sheet's version")}
        raise Ambiguous(question, "if_corrected", answers)
    if unlike:
        question = _(
            "A quite different game was imported for %(dates)s. What becomes of it?",
            dates=_days(unlike),
        )
        raise Ambiguous(
            question, "if_changed", {"both": _("Keep both"), "replace": _("Replace it")}
        )

    # A day that the sheet once divided into more games than it does now.
    changed = {(old.import_id, old.day) for old in made.replaced}
    made.replaced += [o for o in spare if (o.import_id, o.day) in changed and not o.is_corrected]
    gone = {old.id for old in made.replaced}
    busy_days = {old.day for old in spare if old.scores and old.id not in gone}
    made.crowded_days = sorted(busy_days & {game.day for game in made.games})


def _pair_off(
    games: list[PlannedGame], stored: list[Stored], names: Mapping[PlayerId, str]
) -> tuple[list[PlannedGame], dict[str, tuple[Stored, float]], list[Stored]]:
    """The games that the table lacks, the earlier version of any, and the table's other games."""
    by_scores: dict[Scores, list[Stored]] = defaultdict(list)
    by_day: dict[date, list[Stored]] = defaultdict(list)
    for old in stored:
        by_scores[old.scores].append(old)
        by_day[old.sheet_day].append(old)
    spare = {old.id: old for old in stored}
    new, fits = [], []
    for game in games:
        scores = scores_of(score(game.record), names) if spare else ()
        same = [old for old in by_scores.get(scores, ())[:_COMPARED] if old.id in spare]
        # A table's own export has no fingerprints, so it is known by its scores.
        if twin := next((old for old in same if game.day in (old.day, old.sheet_day)), None):
            del spare[twin.id]
            by_scores[scores].remove(twin)
            continue
        new.append(game)
        players = {name_key(names[seat.player]) for seat in game.record.seats} if spare else set()
        near = (by_day.get(game.day, []) if game.is_dated else stored)[-_COMPARED:]
        moved = same if sum(map(len, scores)) > 3 else []  # a mended date; few scores may be chance
        for old in (each for each in (*near, *moved) if each.import_id):
            shared = len(players.intersection(map(name_key, old.totals)))
            common_hands = len(set(old.scores) & set(scores))
            alike = likeness(old.scores, scores)
            is_like = game.is_dated or (common_hands > 0 and alike >= 0.5) or alike > 0.6
            if is_like and (2 * shared > len(old.totals) or alike >= 0.5):
                fits.append((alike, game.fingerprint, old))

    pairs: dict[str, tuple[Stored, float]] = {}
    for alike, fingerprint, old in sorted(fits, key=lambda fit: -fit[0]):
        if fingerprint not in pairs and old.id in spare:
            pairs[fingerprint] = spare.pop(old.id), alike
    return new, pairs, list(spare.values())


def _days(days: list[date]) -> str:
    each = list(map(str, dict.fromkeys(days)))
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
        dated = _("The game of %(date)s has more than %(most)s hands. Give the sheet dates.")
        undated = _("The game has more than %(most)s hands. Give the sheet dates.")
    elif len(record.seats) > (most := limits.SEATS_A_GAME):
        dated = _("The game of %(date)s has more than %(most)s seats.")
        undated = _("The game has more than %(most)s seats.")
    else:
        return
    raise Refused((dated if day else undated) % {"date": day, "most": grouped(most)}, field="file")
