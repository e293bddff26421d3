"""What to do when two phones have entered the same hand."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from scorekeeper.rules.house.house_rules import HouseRules
from scorekeeper.rules.scoring.records import HandRecord, Kind, PlayerId, Result


@dataclass(frozen=True)
class Claim:
    """Sets a player's result, or clears it. `replaces` is what the phone showed at the time."""

    player: PlayerId
    result: Result | None
    replaces: Result | None = None


@dataclass(frozen=True)
class Disagreement:
    player: PlayerId
    theirs: Result | None
    mine: Result | None


@dataclass(frozen=True)
class Merge:
    accepted: list[Claim]
    disagreements: list[Disagreement]


def merge(
    stored: Mapping[PlayerId, Result], claims: Mapping[PlayerId, Sequence[Claim]], rules: HouseRules
) -> Merge:
    """Sets one phone's claims, each player's in the order made, against what is stored."""

    def same(one: Result | None, other: Result | None) -> bool:
        return one.agrees_with(other, rules) if one and other else one is other

    accepted: list[Claim] = []
    disagreements: dict[PlayerId, Disagreement] = {}
    for player, own in claims.items():
        theirs, mine = stored.get(player), own[-1].result
        if len(own) > 1 and mine == own[0].replaces:
            continue  # taken back before it was sent
        if theirs is None or any(same(theirs, claim.replaces) for claim in own):
            accepted += own
        elif _went_out(theirs) and _went_out(mine) and mine and theirs.has_pile != mine.has_pile:
            accepted += own[-1:] if mine.has_pile else ()  # the pile says more than "went out"
        elif not same(theirs, mine):
            disagreements[player] = Disagreement(player, theirs, mine)
        elif theirs.kind is Kind.POINTS:
            accepted.append(own[-1])  # the cards say more than their total

    after = {**stored, **{claim.player: claim.result for claim in accepted}}
    my_winners = [player for player, own in claims.items() if _went_out(own[-1].result)]
    still_out = (p for p in stored if _went_out(stored[p]) and _went_out(after[p]))
    their_winners = [player for player in still_out if player not in my_winners]
    if my_winners and their_winners:
        for player in (*their_winners, *my_winners):
            mine = claims[player][-1].result if player in claims else None
            disagreements[player] = Disagreement(player, stored.get(player), mine)
    return Merge(accepted, list(disagreements.values()))


def fits(hand: HandRecord, results: Mapping[PlayerId, Result | None], rules: HouseRules) -> bool:
    """Whether these could be that hand's entries, sent by a phone that had not seen it."""
    unseen = {player: [Claim(player, result)] for player, result in results.items()}
    return not merge(hand.results, unseen, rules).disagreements


def twins(hands: Iterable[HandRecord], rules: HouseRules) -> Iterator[tuple[int, int]]:
    """The numbers of an earlier and a later hand that are the same throughout."""
    alike = defaultdict[object, list[HandRecord]](list)
    for hand in hands:
        points = frozenset((player, hand.results[player].held(rules)) for player in hand.played)
        earlier = alike[hand.winner, points]
        played = {player: hand.results[player] for player in hand.played} if earlier else {}
        if twin := next((each for each in reversed(earlier) if fits(each, played, rules)), None):
            yield twin.number, hand.number
        earlier.append(hand)


def _went_out(result: Result | None) -> bool:
    return result is not None and result.kind is Kind.OUT
