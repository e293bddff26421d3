"""Who is ahead, and who wins. Players alone and teams are ranked alike."""

from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction

from scorekeeper.i18n import _
from scorekeeper.rules.house.house_rules import Ending, Method, MissedHand
from scorekeeper.rules.scoring.records import PlayerId, Team
from scorekeeper.rules.scoring.scoring import ScoreSheet
from scorekeeper.rules.wording import average, figure


@dataclass(frozen=True)
class Standing:
    """One player's place, or one team's."""

    members: tuple[PlayerId, ...]
    team: Team | None
    total: int
    played: int
    present: bool
    eliminated_in: int | None
    rank: int | None = None  # None: too few hands to win
    # The hands that a team's members have scored between them, where it ranks by points a hand.
    averaged_over: int | None = None

    @property
    def average(self) -> str | None:
        if not self.averaged_over:
            return None
        # Translators: points per hand, as "27.0 a hand"
        return _("%(average)s a hand", average=average(self.total, self.averaged_over))

    @property
    def deciding_figure(self) -> str:
        """Such as "370", or "27.0 a hand, 162 in all"."""
        if not self.averaged_over:
            return figure(self.total)
        each, total = average(self.total, self.averaged_over), figure(self.total)
        # Translators: a team's points, as "27.0 a hand, 162 in all"
        return _("%(average)s a hand, %(total)s in all", average=each, total=total)


def standings(sheet: ScoreSheet) -> list[Standing]:
    """Best first. Ties share a rank, and keep the order of their seats."""
    rivals = _on_equal_terms(_rivals(sheet), sheet)
    last_one_in = sheet.game.rules.ending is Ending.ELIMINATION and _one_is_left(rivals)
    fewest_hands = 0 if last_one_in else _fewest_hands_to_win(rivals, sheet)
    direction = 1 if sheet.game.rules.lowest_wins else -1

    def badness(rival: Standing) -> tuple[bool, int, bool, bool, Fraction]:
        return (
            rival.eliminated_in is not None,
            -(rival.eliminated_in or 0),
            last_one_in and not rival.present,
            rival.played < fewest_hands,
            direction * Fraction(rival.total, rival.averaged_over or 1),
        )

    rivals.sort(key=badness)
    order = [badness(rival) for rival in rivals]
    return [
        replace(rival, rank=order.index(key) + 1) if rival.played >= fewest_hands else rival
        for rival, key in zip(rivals, order, strict=True)
    ]


def winners(sheet: ScoreSheet) -> list[Standing]:
    return winners_among(standings(sheet))


def winners_among(best_first: list[Standing]) -> list[Standing]:
    """Who wins if the game ends now. Nobody wins a game of no hands."""
    ranked = [rival for rival in best_first if rival.rank is not None]
    begun = any(rival.played for rival in best_first)
    return [rival for rival in ranked if begun and rival.rank == ranked[0].rank]


def goal_reached(sheet: ScoreSheet) -> bool:
    """Whether the scores have ended the game. The clock and the players can end it too."""
    rules = sheet.game.rules
    if sheet.game.play_on or not sheet.hands:
        return False
    match rules.ending:
        case Ending.TARGET:
            return any(rival.total >= rules.target for rival in _rivals(sheet))
        case Ending.HANDS:
            return len(sheet.hands) >= rules.hands_to_play
        case Ending.ELIMINATION:
            return _one_is_left(_rivals(sheet))
        case Ending.DAY | Ending.WHEN_TOLD:
            return False


def hands_past_the_goal(sheet: ScoreSheet) -> int:
    """Hands from after the game was won. An offline phone or a correction can bring them."""
    game = sheet.game
    if not goal_reached(sheet):
        return 0
    if game.rules.ending is Ending.HANDS:
        return len(sheet.hands) - game.rules.hands_to_play
    if game.rules.ending is Ending.ELIMINATION:
        return 0  # whoever is out stays out
    sides = [rival.members for rival in _rivals(sheet)]
    highest = (max(sum(each.totals[p] for p in side) for side in sides) for each in sheet.hands)
    reached = (n for n, top in enumerate(highest, 1) if top >= game.rules.target)
    return len(sheet.hands) - next(reached, len(sheet.hands))  # an adjustment may have done it


def _rivals(sheet: ScoreSheet) -> list[Standing]:
    game = sheet.game
    groups = dict.fromkeys(
        tuple(partner for partner in game.partners(player) if partner in sheet.totals)
        for player in sheet.players
    )
    played = [set(scored.hand.played) for scored in sheet.hands]
    return [
        Standing(
            members=members,
            team=game.seat_of[members[0]].team,
            total=sum(sheet.totals[member] for member in members),
            played=sum(not players.isdisjoint(members) for players in played),
            present=any(not game.seat_of[member].away for member in members),
            eliminated_in=sheet.eliminated.get(members[0]),
        )
        for members in groups
    ]


def _on_equal_terms(rivals: list[Standing], sheet: ScoreSheet) -> list[Standing]:
    """Ranks unequal teams by points a hand, or under own cards the smaller would always win."""
    rules = sheet.game.rules
    if rules.method is not Method.OWN_CARDS or not any(rival.team for rival in rivals):
        return rivals
    fills_in = rules.missed_hand is not MissedHand.NOTHING
    scored = Counter(p for each in sheet.hands for p in each.scores) if fills_in else sheet.played
    counts = [sum(scored[member] for member in rival.members) for rival in rivals]
    if len(set(counts)) == 1:
        return rivals
    return [replace(rival, averaged_over=n) for rival, n in zip(rivals, counts, strict=True)]


def _one_is_left(rivals: list[Standing]) -> bool:
    still_in = [rival for rival in rivals if rival.present and rival.eliminated_in is None]
    return len(still_in) <= 1 and any(rival.eliminated_in for rival in rivals)


def _fewest_hands_to_win(rivals: list[Standing], sheet: ScoreSheet) -> int:
    """Where staying away keeps a total low, a winner needs more than half of the hands."""
    rules = sheet.game.rules
    over_half = len(sheet.hands) // 2 + 1
    staying_away_pays = rules.lowest_wins and rules.missed_hand is MissedHand.NOTHING
    if staying_away_pays and any(rival.played >= over_half for rival in rivals):
        return over_half
    return min(len(sheet.hands), 1)
