"""From a game's record to its score sheet."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from scorekeeper.rules.house.house_rules import Ending, HouseRules, Method, MissedHand
from scorekeeper.rules.scoring.records import Adjustment, GameRecord, HandRecord, PlayerId


@dataclass(frozen=True)
class ScoredHand:
    hand: HandRecord
    scores: Mapping[PlayerId, int]  # with what missing the hand cost, for those who did
    totals: Mapping[PlayerId, int]  # running


@dataclass(frozen=True)
class ScoredAdjustment:
    adjustment: Adjustment
    scores: Mapping[PlayerId, int]
    totals: Mapping[PlayerId, int]


@dataclass(frozen=True)
class ScoreSheet:
    game: GameRecord
    players: tuple[PlayerId, ...]  # clockwise, less anyone who left without playing
    hands: tuple[ScoredHand, ...]  # only those that count
    totals: Mapping[PlayerId, int]
    played: Mapping[PlayerId, int]
    eliminated: Mapping[PlayerId, int]  # by the number of the hand that put them out
    lines: tuple[ScoredHand | ScoredAdjustment, ...]  # all that counts, in order

    @property
    def still_in(self) -> tuple[PlayerId, ...]:
        """Who is dealt into the next hand."""
        return tuple(
            player
            for player in self.players
            if not self.game.seat_of[player].away and player not in self.eliminated
        )

    @property
    def dealt_now(self) -> tuple[PlayerId, ...]:
        """Who is in the hand being played. Its first entry fixes that."""
        hand = self.game.open_hand
        return hand.dealt if hand and hand.played else self.still_in

    @property
    def playing_now(self) -> tuple[PlayerId, ...]:
        """Who holds cards in the hand being played."""
        hand = self.game.open_hand
        return tuple(player for player in self.dealt_now if not (hand and hand.sits_out(player)))


def score(game: GameRecord) -> ScoreSheet:
    took_part = {player for hand in game.hands if not hand.void for player in hand.played}
    players = tuple(s.player for s in game.seats if not s.away or s.player in took_part)
    totals = dict.fromkeys(players, 0)
    eliminated: dict[PlayerId, int] = {}
    hands: list[ScoredHand] = []
    lines: list[ScoredHand | ScoredAdjustment] = []
    for line in game.in_order():
        if isinstance(line, Adjustment) and line.player in totals:
            scores = {line.player: line.points(game.rules)}
            totals = _added(totals, scores)
            lines.append(ScoredAdjustment(line, scores, totals))
        elif isinstance(line, HandRecord) and line.counts:
            scores = _scores_of_those_who_played(line, game)
            if len(scores) < len(players):
                missed = _score_for_missing(scores.values(), game.rules)
                scores = {player: missed for player in players if player not in eliminated} | scores
            totals = _added(totals, scores)
            hands.append(ScoredHand(line, scores, totals))
            lines.append(hands[-1])
        if hands:
            last = hands[-1].hand.number
            eliminated = {p: eliminated.get(p, last) for p in _over_the_limit(totals, game)}
    played = Counter([player for each in hands for player in each.hand.played])
    return ScoreSheet(game, players, tuple(hands), totals, played, eliminated, tuple(lines))


def _added(totals: Mapping[PlayerId, int], scores: Mapping[PlayerId, int]) -> dict[PlayerId, int]:
    return {player: total + scores.get(player, 0) for player, total in totals.items()}


def _scores_of_those_who_played(hand: HandRecord, game: GameRecord) -> dict[PlayerId, int]:
    rules, results = game.rules, hand.results
    held = {player: results[player].held(rules) for player in hand.played}
    scores = dict(held) if rules.method is Method.OWN_CARDS else dict.fromkeys(held, 0)
    if hand.winner is not None:
        scores[hand.winner] = _score_for_going_out(hand.winner, held, game)
        if rules.method is Method.WINNER_COLLECTS:
            scores[hand.winner] += results[hand.winner].pile(rules)
    for player, result in results.items():
        if result.as_written:
            scores[player] = result.points
    return scores


def _score_for_going_out(winner: PlayerId, held: Mapping[PlayerId, int], game: GameRecord) -> int:
    match game.rules.method:
        case Method.OWN_CARDS:
            return game.rules.going_out
        case Method.WINNER_COLLECTS:
            partners = game.partners(winner)
            collected = sum(points for player, points in held.items() if player not in partners)
            return collected + game.rules.going_out
        case Method.HANDS_WON:
            return 1


def _score_for_missing(scores: Collection[int], rules: HouseRules) -> int:
    match rules.missed_hand:
        case MissedHand.NOTHING:
            return 0
        case MissedHand.MEAN:
            return (2 * sum(scores) + len(scores)) // (2 * len(scores))  # halves round up
        case MissedHand.WORST:
            return max(scores) if rules.lowest_wins else min(scores)


def _over_the_limit(totals: Mapping[PlayerId, int], game: GameRecord) -> list[PlayerId]:
    if game.rules.ending is not Ending.ELIMINATION or game.play_on:
        return []
    return [
        player
        for player in totals
        if sum(totals.get(partner, 0) for partner in game.partners(player)) >= game.rules.target
    ]
