"""Which cards may be played on a pile, and whose turn it is afterwards."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from scorekeeper.i18n import _, ngettext
from scorekeeper.rules.house.cards import DOWNPOURS
from scorekeeper.rules.house.house_rules import Drawing, HouseRules, Speed
from scorekeeper.rules.referee.pile import Move, Played, every_card
from scorekeeper.rules.reference.reference import reference
from scorekeeper.rules.refusal import Refused
from scorekeeper.rules.wording import listed

DRAWS = {"draw2": 2, "draw4": 4}
RULE_OF = {"draw2": "draw-two", "draw4": "draw-four"}  # its passage in the reference
DEFENCES = ("skip", "reverse")


@dataclass(frozen=True)
class Objection:
    rule: str  # the id of a passage in the reference
    why: str


class Illegal(Refused):
    def __init__(self, move: Move, objection: Objection, rules: HouseRules) -> None:
        self.move, self.objection = move, objection
        citation = reference(rules).passage(objection.rule).citation
        if move.cards:
            cards = listed(card.spoken for card in move.cards)
            # Translators: a move as it was typed, then in words: "red-7 (red 7)"
            verdict = _("%(move)s (%(cards)s) is not allowed.", move=move, cards=cards)
        else:
            # Translators: a move as it was typed, then in words: drawing from the deck
            verdict = _("%(move)s (drawing) is not allowed.", move=move)
        rule = _("Rule: %(citation)s.", citation=citation)
        super().__init__(f"{verdict} {objection.why} {rule}", field="pile")


@dataclass(frozen=True)
class Position:
    rules: HouseRules
    players: int
    turn: int = 1  # a seat, counted clockwise from 1
    clockwise: bool = True
    top: Played | None = None
    owes: int = 0
    defended: bool = False

    def after(self, move: Move) -> "Position":
        if objection := self.objection_to_move(move):
            raise Illegal(move, objection, self.rules)
        if not move.cards:
            return replace(self, owes=0, defended=False)._moved_on(1)

        kind, count = move.cards[0].kind.id, len(move.cards)
        defends = bool(self.owes) and kind in DEFENCES
        played = replace(
            self,
            turn=move.seat or self.turn,
            clockwise=self.clockwise != (kind == "reverse" and count % 2 == 1),
            top=move.cards[-1],
            owes=self.owes + count * DRAWS.get(kind, 0),
            defended=defends,
        )
        return played._moved_on(self._seats_to_move(kind, count, defends))

    @property
    def may_play(self) -> list[Played]:
        return [card for card in every_card(self.rules) if not self.objection_to(card)]

    @property
    def may_take(self) -> bool:
        return not self._objection_to_taking(in_turn=True)

    @property
    def may_speed(self) -> list[Played]:
        """What anyone may play out of turn."""
        return [card for card in self.may_play if not self._objection_to_speed(card)]

    def objection_to(self, card: Played) -> Objection | None:
        """Why the player to move may not play this card."""
        top = self.top
        if top is None:
            return None
        if self.owes:
            return self._objection_under_penalty(card, top)
        if card.is_wild or card.colour is top.colour or card.kind == top.kind:
            return None
        return Objection("matching", _what_matches(top))

    def objection_to_move(self, move: Move) -> Objection | None:
        in_turn = move.seat in (None, self.turn)
        if not move.cards:
            return self._objection_to_taking(in_turn)
        first, *others = move.cards
        if others and not self.rules.several_at_once:
            return Objection("several", _("Only one card may be played at a time."))
        if any(card.kind != first.kind for card in others):
            return Objection("several", _("Cards played together must share a number or symbol."))
        return (None if in_turn else self._objection_to_speed(first)) or self.objection_to(first)

    def _objection_to_taking(self, in_turn: bool) -> Objection | None:
        rules = self.rules
        if self.top is None:
            return Objection("matching", _("The pile must begin with a card."))
        if not in_turn:
            return Objection("drawing", _("Only the player whose turn it is draws."))
        if not self.owes and rules.drawing is Drawing.UNTIL_PLAYABLE:
            return Objection("drawing", _("Nobody passes: draw until you can play, then play it."))
        return None

    def _objection_to_speed(self, card: Played) -> Objection | None:
        speed, top = self.rules.speed, self.top
        if speed is Speed.OFF or top is None:
            return Objection("speed", _("It is someone else's turn."))
        if card.kind != top.kind:
            wanted = top.kind.shown_name
        elif speed is Speed.EXACT and not card.is_wild and card.colour is not top.colour:
            wanted = top.spoken
        else:
            return None
        # Translators: the card may have any gender: "7", "Skip", "red 7"
        return Objection("speed", _("Out of turn, it must be another %(card)s.", card=wanted))

    def _objection_under_penalty(self, card: Played, top: Played) -> Objection | None:
        rules, kind = self.rules, card.kind.id
        if kind in DRAWS:
            return self._objection_to_stacking(card, top)
        if kind in DEFENCES and rules.defence:
            if card.colour is top.colour or card.kind == top.kind:
                return None
            if self.defended:
                # Translators: a colour's name, as a noun. The card is Skip or Reverse
                why = _(
                    "To defend a defence, it must be %(colour)s or another %(card)s.",
                    colour=_colour_of(top),
                    card=top.kind.shown_name,
                )
                return Objection("defending-a-defence", why)
            rule = "draw-four" if top.is_wild and rules.stack_draw_four else "defence"
            # Translators: a colour's name, as a noun
            return Objection(rule, _("A defence card must be %(colour)s.", colour=_colour_of(top)))
        rule = "penalty" if self.defended else RULE_OF[top.kind.id]
        # Translators: "it" is the card that someone wants to play
        why = ngettext(
            "It does not answer the penalty of %(num)s card.",
            "It does not answer the penalty of %(num)s cards.",
            self.owes,
        )
        return Objection(rule, why)

    def _objection_to_stacking(self, card: Played, top: Played) -> Objection | None:
        rules = self.rules
        if self.defended:
            why = _("Once a defence card is down, nothing may be added to the penalty.")
            return Objection("after-a-defence", why)
        stacks_on_its_own = rules.stack_draw_four if top.is_wild else rules.stack_draw_two
        if card.kind == top.kind and stacks_on_its_own:
            return None
        if card.kind != top.kind and card.is_wild and rules.mixed_stacking:
            return None
        rule = "mixed-stacking" if stacks_on_its_own else RULE_OF[top.kind.id]
        # Translators: each is Draw Two or Wild Draw Four
        why = _(
            "A %(card)s does not stack on a %(top)s.",
            card=card.kind.shown_name,
            top=top.kind.shown_name,
        )
        return Objection(rule, why)

    def _seats_to_move(self, kind: str, count: int, defends: bool) -> int:
        if kind in DOWNPOURS:
            return 0
        if self.players == 2:
            skips = kind == "skip" or (kind == "reverse" and self.rules.reverse_skips_with_two)
            return 0 if skips and not defends else 1
        return 1 + count if kind == "skip" else 1

    def _moved_on(self, seats: int) -> "Position":
        step = seats if self.clockwise else -seats
        return replace(self, turn=(self.turn - 1 + step) % self.players + 1)


def legal_part(moves: Sequence[Move], position: Position) -> tuple[list[Move], Illegal | None]:
    """The moves before the first that is not allowed, and why it is not."""
    for count, move in enumerate(moves):
        try:
            position = position.after(move)
        except Illegal as illegal:
            return list(moves[:count]), illegal
    return list(moves), None


def _what_matches(top: Played) -> str:
    colour = _colour_of(top)
    if top.is_wild:
        # Translators: "it" is the next card. The colour's name is a noun
        return _("It must be %(colour)s or a wild.", colour=colour)
    if top.kind.id == "8":
        # Translators: apart from the other cards only because English says "an"
        return _("It must be %(colour)s, an 8 or a wild.", colour=colour)
    # Translators: "it" is the next card. The colour's name is a noun. The card may have any
    # gender: "7", "Skip"
    return _(
        "It must be %(colour)s, a %(card)s or a wild.", colour=colour, card=top.kind.shown_name
    )


def _colour_of(top: Played) -> str:
    assert top.colour  # on the pile, even a wild has one
    return top.colour.shown_name
