"""Changing a table's house rules. Open games follow; finished ones keep theirs."""

from dataclasses import dataclass, replace

from sqlalchemy import select

from scorekeeper.db.session import db
from scorekeeper.i18n import _
from scorekeeper.ledger import events
from scorekeeper.ledger.changes import Change, Edit
from scorekeeper.ledger.models import Game, Table
from scorekeeper.rules.house import incompatible_toggles, toggles
from scorekeeper.rules.house.cards import Look
from scorekeeper.rules.house.house_rules import HouseRules
from scorekeeper.rules.house.preset import PRESETS, preset_rules
from scorekeeper.rules.refusal import Refused
from scorekeeper.rules.scoring.records import IN_PILE, GameRecord, Kind, Result
from scorekeeper.rules.scoring.scoring import ScoreSheet, score
from scorekeeper.rules.scoring.standings import goal_reached, standings
from scorekeeper.rules.wording import listed


@dataclass(frozen=True)
class Rescored:
    game: Game
    before: ScoreSheet
    after: ScoreSheet

    @property
    def ends_it(self) -> bool:
        return goal_reached(self.after)

    @property
    def upsets_the_standings(self) -> bool:
        same = self.before.totals == self.after.totals
        same = same and standings(self.before) == standings(self.after)
        return bool(self.before.hands) and (self.ends_it or not same)


def preview(table: Table, rules: HouseRules) -> list[Rescored]:
    """Each open game's score sheet as it is, and as these rules would make it."""
    incompatible_toggles.check(rules)
    games = table.open_games()
    return [Rescored(game, game.sheet(), score(_under(rules, game))) for game in games]


def adopt(change: Change, rules: HouseRules) -> None:
    table, old, earlier_edits = change.table, change.table.rules, len(change.edits)
    incompatible_toggles.check(rules)
    for game in table.open_games():
        had_no_day = game.runs_out_at() is None
        change.set(game, play_on=_under(rules, game).play_on, rules=rules)
        if had_no_day and game.runs_out_at():
            change.set(game, opened_at=change.stamp.at)  # its day is today, however old it is
    change.set(table, rules=rules)
    if rules.missed_hand != old.missed_hand:
        change.set(table, missed_hand_chosen=True)
    if len(change.edits) > earlier_edits:
        change.report(events.RulesChanged(old, rules))


def own_versions(table: Table) -> dict[str, HouseRules]:
    """Each preset as this table last had it. One that it never had takes its own additions."""
    of_the_table = (Edit.subject == "tables") & (Edit.row_id == table.id) & (Edit.field == "rules")
    edits = db.session.scalars(select(Edit).where(of_the_table).order_by(Edit.id.desc()).limit(50))
    # A table that was brought from a file has no edits, but has its games.
    games = select(Game.rules).where(table.owns_game()).order_by(Game.id.desc()).limit(20)
    newest_first = [table.rules, *(e.typed(e.before) for e in edits), *db.session.scalars(games)]
    own_cards = tuple(card for card in table.rules.cards if card.look is Look.OWN)
    return {
        id: replace(new.rules, cards=new.rules.cards + own_cards, own_rules=table.rules.own_rules)
        for id, new in PRESETS.items()
    } | {rules.preset: rules for rules in reversed(newest_first)}


def switch_for_the_next_game(change: Change, preset: str) -> None:
    if change.table.open_games():
        raise Refused(_("Games side by side share their rules. Change them under Rules."))
    adopt(change, own_versions(change.table)[preset_rules(preset).preset])


def choose_missed_hand(change: Change, choice: str) -> None:
    """Answers the board's one-time question. A reopened game keeps the rest of its own rules."""
    table, toggle = change.table, toggles.TOGGLES["missed_hand"]
    owners: list[Table | Game] = [table, *table.open_games()]
    for owner in owners:
        chosen = toggle.set(owner.rules, choice)
        if "missed_hand" not in incompatible_toggles.bars(owner.rules):
            change.set(owner, rules=chosen)
    change.set(table, missed_hand_chosen=True)
    if change.edits:
        change.report(events.MissedHandChosen(chosen.missed_hand))


def _under(rules: HouseRules, game: Game) -> GameRecord:
    record = game.record()
    for hand in record.hands:
        for player, result in hand.results.items():
            lacks_cards = record.rules.counts_wins and not rules.counts_wins and result == IN_PILE
            if lacks_cards or not result.fits(rules, hand.side):
                misfit = _misfit(result, record.rules, rules, hand.number, record.name(player))
                advice = _("Correct that entry, or end the game first.")
                raise Refused(f"{misfit} {advice}")
    same_goal = all(
        getattr(rules, key) == getattr(game.rules, key)
        for key in ("ending", "target", "hands_to_play")
    )
    return replace(record, rules=rules, play_on=record.play_on and same_goal)


def _misfit(result: Result, old: HouseRules, new: HouseRules, hand: int, name: str) -> str:
    values = {"hand": hand, "name": name}
    if result.kind is Kind.KNOCKED_OUT:
        return _(
            "In hand %(hand)s, %(name)s was knocked out, which these rules don't have.", **values
        )
    if result.is_of_a_pile and old.counts_wins:
        return _("Hand %(hand)s has no cards entered, which these rules need.", **values)
    if result.is_of_a_pile and new.lowest_wins:
        # Translators: a pile is the losers' cards, counted together
        return _(
            "In hand %(hand)s, %(name)s is part of one pile, which these rules don't have.",
            **values,
        )
    if lost := [old.in_play[card].shown_name for card in result.cards if card not in new.in_play]:
        # Translators: the name of one card, or a list of them
        return _(
            "In hand %(hand)s, %(name)s holds %(cards)s, which these rules don't have.",
            cards=listed(dict.fromkeys(lost)),
            **values,
        )
    # Translators: the light or the dark side of UNO Flip
    return _(
        "In hand %(hand)s, %(name)s holds cards of no known side, which these rules don't have.",
        **values,
    )
