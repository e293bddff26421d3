"""A table's file may have been edited, or made up. Nothing in it is stored unchecked."""

import re
from collections.abc import Iterable
from datetime import date

from scorekeeper.i18n import N_, _, grouped
from scorekeeper.ledger.actions.table_settings import time_zones
from scorekeeper.ledger.transfer.archive import Archive, Game
from scorekeeper.rules import limits
from scorekeeper.rules.house import incompatible_toggles
from scorekeeper.rules.house.cards import DECKS, Look
from scorekeeper.rules.house.house_rules import HouseRules
from scorekeeper.rules.house.preset import PRESETS
from scorekeeper.rules.house.toggles import TOGGLES
from scorekeeper.rules.limits import EMOJI
from scorekeeper.rules.names import name_key, tidy_name
from scorekeeper.rules.refusal import Refused
from scorekeeper.rules.scoring.records import Kind
from scorekeeper.sheets.parsing.dates import YEARS

_LONGEST_LOG_LINE = 100_000
# Also those that would reorder the text around a name.
_CONTROLS = "[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]"


def check_archive(archive: Archive) -> None:
    where = _("This table's file has a fault in its names.")
    try:
        _check_names(archive)
        where = _("This table's file has a fault in its rules.")
        for rules in archive.rules:
            _check_rules(rules)
        for number, game in enumerate(archive.games + archive.deleted_games, 1):
            where = _("This table's file has a fault in game %(number)s.", number=number)
            _check_game(archive, game)
        where = _("This table's file has a fault in its games.")
        playing = [s.player for g in archive.games if not g.ended_at for s in g.seats if not s.away]
        _require(len(set(playing)) == len(playing), N_("A player sits in two open games."))
        _require(any(game.on_board for game in archive.games), N_("No game is on the board."))
        _check_dates(origin.day for origin in archive.deleted_imports.values())
        for fingerprint in archive.deleted_imports:
            _check_text(fingerprint, 64)
        where = _("This table's file has a fault in its open questions.")
        _check_kept_saves(archive)
        where = _("This table's file has a fault in its log.")
        _check_dates(line.at for line in archive.log)
        for line in archive.log:
            _check_text(line.text, _LONGEST_LOG_LINE)
            _check_text(line.by or "", limits.NAME_LENGTH)
    except Refused as refusal:
        raise Refused(f"{where} {refusal}", field="file") from None


def _check_names(archive: Archive) -> None:
    names = [player.name for player in archive.players]
    if len(names) > limits.PLAYERS_A_TABLE:
        raise Refused(limits.too_many_players())
    _require(archive.time_zone in time_zones(), N_("The time zone is unknown."))
    for name in (archive.name, *names):
        _require(tidy_name(name) == name, N_("A name has stray spaces or marks."))
    _require(len(set(map(name_key, names))) == len(names), N_("Two players have one name."))
    _require({p.emoji for p in archive.players} <= {None, *EMOJI}, N_("An emoji is unknown."))


def _check_rules(rules: HouseRules) -> None:
    _require(rules.preset in PRESETS, N_("The preset is unknown."))
    for toggle in TOGGLES.values():
        toggle.check(rules)
    ids = [card.id for card in rules.cards]
    _require(0 < len(set(ids)) == len(ids) <= 40, N_("The cards are missing or repeated."))
    for card in rules.cards:
        _require(re.fullmatch("[a-z0-9-]{1,40}", card.id), N_("A card has a bad id."))
        _require(0 <= card.points <= limits.CARD_POINTS, N_("A card's value is out of range."))
        _require(
            card.name and 0 <= (card.copies or 0) < 1000, N_("A card has no name, or bad copies.")
        )
        for text in (card.name, card.face, card.key):
            _check_text(text, limits.NAME_LENGTH)
    printed = {(card.id, card.look) for card in rules.cards if card.look is not Look.OWN}
    deck = {(card.id, card.look) for card in DECKS[rules.deck].cards}
    _require(printed == deck, N_("The cards are not that deck's."))
    _require({*rules.off_keypad} <= {*ids}, N_("A card that is off the keypad is not in the deck."))
    _require(len(rules.own_rules) <= limits.OWN_RULES, N_("There are too many rules of its own."))
    for own_rule in rules.own_rules:
        _check_text(own_rule, limits.OWN_RULE_LENGTH)
    incompatible_toggles.check(rules)


def _check_game(archive: Archive, game: Game) -> None:
    seated = {seat.player for seat in game.seats}
    known = 1 <= min(seated) <= max(seated) <= len(archive.players)
    _require(known and len(seated) == len(game.seats), N_("A seat names no player, or one twice."))
    _require(len({seat.team is None for seat in game.seats}) == 1, N_("Someone has no team."))
    _require(0 <= game.rules < len(archive.rules), N_("It names rules that are not in the file."))
    _require(game.lot in seated, N_("Its lot names no player."))
    _require(game.ended_at or game.on_board, N_("It is open, but not on the board."))
    if sum(not seat.away for seat in game.seats) > limits.SEATS_A_GAME:
        raise Refused(limits.too_many_seats())
    if len(game.hands) > (most := limits.HANDS_A_GAME):
        raise Refused(_("It has more than %(most)s hands.", most=grouped(most)))
    if len(game.adjustments) > (most := limits.ADJUSTMENTS_A_GAME):
        raise Refused(_("A game holds at most %(most)s bonuses and fines.", most=most))
    _check_text(game.note, limits.NOTE_LENGTH)
    _check_text(game.fingerprint or "", 64)
    moments = (game.opened_at, game.ended_at or game.day, *(hand.played_at for hand in game.hands))
    _check_dates((game.day, game.reopened_at or game.day, *moments))

    for adjustment in game.adjustments:
        _require(adjustment.player in seated, N_("An adjustment names someone who has no seat."))
        in_range = 0 < adjustment.amount <= limits.TYPED_POINTS
        _require(
            in_range and 0 <= adjustment.after <= limits.HANDS_A_GAME, N_("An adjustment is bad.")
        )
        _check_text(adjustment.reason, limits.REASON_LENGTH)
    for each in game.hands:
        _require(each.pile is None or "out" in each.entries.values(), N_("A pile has no winner."))

    record = archive.record(game)
    for hand in record.hands:
        named = {*hand.dealt, hand.dealer, hand.named_first, hand.named_dealer} - {None}
        _require(named <= seated, N_("Hand %(hand)s names someone who has no seat."), hand.number)
        winners = sum(result.kind is Kind.OUT for result in hand.results.values())
        _require(winners <= 1, N_("Two players went out in hand %(hand)s."), hand.number)
        twice = N_("Hand %(hand)s has a pile, and players' own cards too.")
        _require(not hand.is_counted_twice(record.rules), twice, hand.number)
        for result in hand.results.values():
            if fault := result.fault(record.rules, hand.side):
                raise Refused(_("Hand %(hand)s: %(fault)s", hand=hand.number, fault=fault))


def _check_kept_saves(archive: Archive) -> None:
    kept, hands = archive.kept_saves, (hand for game in archive.games for hand in game.hands)
    ids = {each.save.id for each in kept if not each.save.id.startswith("imported-")}
    _require(len(ids) == len(kept), N_("Two saves have one id."))
    for by, at in [(each.by, each.at) for each in kept] + [
        m for h in hands for m in h.made.values()
    ]:
        _check_text(by or "", limits.NAME_LENGTH)
        _check_dates([at])
    for result in (claim.result for each in kept for claim in each.save.entries):
        if fault := result and result.fault_in_any_game():
            raise Refused(fault)


def _check_dates(days: Iterable[date]) -> None:
    _require(
        all(YEARS.start - 1 <= day.year <= YEARS.stop for day in days), N_("A date is too far off.")
    )


def _check_text(text: str, longest: int) -> None:
    is_plain = len(text) <= longest and not re.search(_CONTROLS, text)
    _require(is_plain, N_("A text is too long, or holds control characters."))


def _require(condition: object, otherwise: str, hand: int | None = None) -> None:
    if not condition:
        raise Refused(_(otherwise, hand=hand))
