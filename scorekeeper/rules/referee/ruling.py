"""The referee's answer, in words that use the table's names."""

from collections.abc import Sequence
from dataclasses import dataclass

from scorekeeper.rules.cards import DECKS, DOWNPOURS
from scorekeeper.rules.house_rules import Drawing, HouseRules, Speed
from scorekeeper.rules.referee.pile import Move, Played, every_card
from scorekeeper.rules.referee.play import Objection, Position
from scorekeeper.rules.refusal import Refused
from scorekeeper.rules.wording import counted, listed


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
    check_deck(rules)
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
        _story(before, moves[-1], position, names) if moves else "Pick the colour, then the card"
    )
    return Ruling(
        position,
        headline=f"{to_move} faces {position.owes} cards" if position.owes else f"{to_move}'s turn",
        story=story,
        played_by=tuple(played_by),
        objections=dict(sorted(objections.items(), key=lambda item: len(item[1]))),
        remarks=tuple(_remarks(position, moves[-1], to_move)) if moves else (),
    )


def check_deck(rules: HouseRules) -> None:
    if not rules.classic_play:
        deck = DECKS[rules.deck].name
        raise Refused(f"The referee knows the Classic and H2O decks. For {deck}, see its box.")


def _story(before: Position, move: Move, after: Position, names: Sequence[str]) -> str:
    seat = move.seat or before.turn
    name = names[seat - 1]
    if not move.cards:
        return f"{name} drew {before.owes or 'instead'} and lost the turn"
    kind, count = move.cards[0].kind, len(move.cards)
    card = kind.name if count == 1 else f"{count} {kind.name}s"
    if kind.id in DOWNPOURS:
        draw = counted(count * DOWNPOURS[kind.id], "card")
        return f"Everyone else draws {draw}, and {name} plays again"
    if kind.id == "skip" and len(names) > 2:
        step = 1 if after.clockwise else -1
        skipped = listed(names[(seat - 1 + step * n) % len(names)] for n in range(1, count + 1))
        return f"{name}'s {card} {'sent the penalty' if after.owes else 'sent play'} past {skipped}"
    if after.defended:
        return f"{name}'s {card} sent the penalty {'on' if count % 2 == 0 else 'back'}"
    if after.turn == seat:
        return f"With two players, the {card} gave {name} the turn back"
    verb = "played" if seat == before.turn else "sped in with"
    return f"{name} {verb} {listed(each.spoken for each in move.cards)}"


def _remarks(position: Position, last: Move, name: str) -> list[Remark]:
    rules, top = position.rules, position.top
    kind = last.cards[0].kind.id if last.cards else None
    remarks = [Remark("drawing", f"With nothing to play, {name} {_draws(rules)}.")]
    if position.owes:
        rule = "penalty" if position.defended else "draw-four" if kind == "draw4" else "draw-two"
        otherwise = "Otherwise " if position.may_play else ""
        remarks = [Remark(rule, f"{otherwise}{name} draws {position.owes} and loses the turn.")]
    if kind == "draw4" and rules.challenge:
        remarks.append(Remark("challenge", f"{name} may challenge the Draw Four."))
    if kind in ("7", "0") and rules.seven_zero:
        swap = "Its player swaps hands with someone." if kind == "7" else "Every hand passes on."
        remarks.append(Remark("seven-zero", f"A {kind} was played. {swap}"))
    if top and position.may_speed:
        card = top.spoken if rules.speed is Speed.EXACT and not top.is_wild else top.kind.name
        text = f"Anyone with another {card} may play it now, if they beat {name} to the pile."
        remarks.append(Remark("speed", text))
    return remarks


def _draws(rules: HouseRules) -> str:
    if rules.drawing is Drawing.UNTIL_PLAYABLE:
        return "draws until a card fits, and plays it"
    return "draws one, and must play it if it can go" if rules.forced_play else "draws one"
