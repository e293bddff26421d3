"""The referee's answer, in words that use the table's names."""

from collections.abc import Sequence
from dataclasses import dataclass

from scorekeeper.i18n import _, ngettext
from scorekeeper.rules.house.cards import DECKS, DOWNPOURS
from scorekeeper.rules.house.house_rules import Drawing, HouseRules, Speed
from scorekeeper.rules.referee.pile import Move, Played, every_card
from scorekeeper.rules.referee.play import RULE_OF, Objection, Position
from scorekeeper.rules.wording import listed


@dataclass(frozen=True)
class Remark:
    rule: str
    text: str


@dataclass(frozen=True)
class Ruling:
    position: Position
    headline: str
    story: str  # what the last move did
    played_by: tuple[str, ...]  # for each move
    objections: dict[Objection, list[Played]]
    remarks: tuple[Remark, ...]


def rule_on(
    rules: HouseRules,
    names: Sequence[str],
    moves: Sequence[Move],
    first: int = 1,
    clockwise: bool = True,
) -> Ruling:
    """`names` sit clockwise, and seat `first` plays the first move. Raises Illegal."""
    before = position = Position(rules, len(names), first, clockwise)
    played_by = []
    for move in moves:
        played_by.append(names[(move.seat or position.turn) - 1])
        before, position = position, position.after(move)

    objections: dict[Objection, list[Played]] = {}
    for card in every_card(rules):
        if objection := position.objection_to(card):
            objections.setdefault(objection, []).append(card)
    to_move = names[position.turn - 1]
    story = (
        _story(before, moves[-1], position, names) if moves else _("Pick the colour, then the card")
    )
    return Ruling(
        position,
        headline=_headline(to_move, position.owes),
        story=story,
        played_by=tuple(played_by),
        objections=dict(sorted(objections.items(), key=lambda item: len(item[1]))),
        remarks=tuple(_remarks(position, moves[-1], to_move)) if moves else (),
    )


def unknown_deck(rules: HouseRules) -> str:
    deck = _(DECKS[rules.deck].name)
    return _("The referee knows the Classic and H2O decks. For %(deck)s, see its box.", deck=deck)


def _headline(name: str, owes: int) -> str:
    if not owes:
        return _("%(name)s's turn", name=name)
    # Translators: they must draw these, unless they can pass the penalty on
    return ngettext("%(name)s faces %(num)s card", "%(name)s faces %(num)s cards", owes, name=name)


def _story(before: Position, move: Move, after: Position, names: Sequence[str]) -> str:
    seat = move.seat or before.turn
    name = names[seat - 1]
    if not move.cards:
        return _drew(name, before.owes)
    kind, count = move.cards[0].kind.id, len(move.cards)
    if kind in DOWNPOURS:
        return ngettext(
            "Everyone else draws %(num)s card, and %(name)s plays again",
            "Everyone else draws %(num)s cards, and %(name)s plays again",
            count * DOWNPOURS[kind],
            name=name,
        )
    if kind == "skip" and len(names) > 2:
        step = 1 if after.clockwise else -1
        skipped = [names[(seat - 1 + step * n) % len(names)] for n in range(1, count + 1)]
        return _skipped(name, skipped, after.owes)
    cards = listed(each.spoken for each in move.cards)
    if after.defended and (count % 2 or len(names) == 2):
        # Translators: back to the player whom it came from. Cards have no articles: "red Skip"
        return _("%(name)s sent the penalty back with %(cards)s", name=name, cards=cards)
    if after.defended:
        # Translators: on to the next player
        return _("%(name)s sent the penalty on with %(cards)s", name=name, cards=cards)
    if after.turn == seat:
        return _("With two players, %(name)s goes again after %(cards)s", name=name, cards=cards)
    if seat == before.turn:
        # Translators: one card or several, without articles: "red 7 and blue 7"
        return _("%(name)s played %(cards)s", name=name, cards=cards)
    # Translators: played out of turn, under the Speed (jump in) rule
    return _("%(name)s sped in with %(cards)s", name=name, cards=cards)


def _drew(name: str, owed: int) -> str:
    if owed:
        # Translators: a number of cards, 2 or more
        return _("%(name)s drew %(count)s and lost the turn", name=name, count=owed)
    # Translators: drew a card instead of playing one
    return _("%(name)s drew instead and lost the turn", name=name)


def _skipped(name: str, skipped: Sequence[str], owes: int) -> str:
    if owes:
        return ngettext(
            "%(name)s's Skip sent the penalty past %(skipped)s",
            "%(name)s's %(num)s Skips sent the penalty past %(skipped)s",
            len(skipped),
            name=name,
            skipped=listed(skipped),
        )
    # Translators: as many players lost their turn as there were Skips
    return ngettext(
        "%(name)s's Skip sent play past %(skipped)s",
        "%(name)s's %(num)s Skips sent play past %(skipped)s",
        len(skipped),
        name=name,
        skipped=listed(skipped),
    )


def _remarks(position: Position, last: Move, name: str) -> list[Remark]:
    rules, top = position.rules, position.top
    kind = last.cards[0].kind.id if last.cards else None
    if position.owes:
        rule = RULE_OF.get(kind or "", "penalty")
        remarks = [Remark(rule, _pays(position, name))]
    else:
        remarks = [Remark("drawing", _draws(rules, name))]
    if kind == "draw4" and rules.challenge:
        remarks.append(Remark("challenge", _("%(name)s may challenge the Draw Four.", name=name)))
    if kind == "7" and rules.seven_zero:
        # Translators: a hand is the cards that a player holds
        text = _("A 7 was played. Its player swaps hands with someone.")
        remarks.append(Remark("seven-zero", text))
    if kind == "0" and rules.seven_zero:
        # Translators: everyone gives their cards to the next player
        remarks.append(Remark("seven-zero", _("A 0 was played. Every hand passes on.")))
    if top and position.may_speed:
        card = top.spoken if rules.speed is Speed.EXACT and not top.is_wild else top.kind.shown_name
        # Translators: the card may have any gender: "7", "Skip", "red 7"
        text = _(
            "Anyone with another %(card)s may play it now, if they beat %(name)s to the pile.",
            card=card,
            name=name,
        )
        remarks.append(Remark("speed", text))
    return remarks


def _pays(position: Position, name: str) -> str:
    owes = position.owes
    if position.may_play:
        # Translators: follows the cards that they may play. The count is of cards, 2 or more
        return _("Otherwise %(name)s draws %(count)s and loses the turn.", name=name, count=owes)
    # Translators: a number of cards, 2 or more
    return _("%(name)s draws %(count)s and loses the turn.", name=name, count=owes)


def _draws(rules: HouseRules, name: str) -> str:
    if rules.drawing is Drawing.UNTIL_PLAYABLE:
        return _("With nothing to play, %(name)s draws until a card fits, and plays it.", name=name)
    if rules.forced_play:
        return _(
            "With nothing to play, %(name)s draws one, and must play it if it can go.", name=name
        )
    return _("With nothing to play, %(name)s draws one.", name=name)
