// The twin of scorekeeper/rules/scoring/scoring.py. It is pure, and generated games hold the two equal.

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @param {HandRecord} hand */
export const playersOf = ({ dealt, results }) =>
  dealt.filter((player) => results[player] && results[player].kind !== "sat-out");

/** @param {HandRecord} hand */
export const winnerOf = ({ dealt, results }) => dealt.find((p) => results[p]?.kind === "out");

/** @param {HandRecord} hand */
export const counts = (hand) =>
  !hand.void &&
  hand.dealt.every((player) => hand.results[player]) &&
  Object.values(hand.results).some((result) => result.kind === "out" || result.as_written);

/** @param {HandRecord} hand */
export const isUnfinished = (hand) => !!playersOf(hand).length && !hand.void && !counts(hand);

/**
 * The player's team, themselves included.
 * @param {GameRecord} game
 * @param {number} player
 */
export function partners({ seats }, player) {
  const team = seats.find((seat) => seat.player === player)?.team;
  return team ? seats.filter((seat) => seat.team === team).map((seat) => seat.player) : [player];
}

/**
 * What a player holds. For the winner, it is the pile.
 * @param {GameRecord} game
 * @param {Result} result
 */
export function worth(game, { kind, cards = [], points = 0 }) {
  if (kind === "knocked-out") return game.rules.knockout_points;
  return points + sum(cards.map((id) => game.cards.find((card) => card[0] === id)?.[4] ?? 0));
}

/** @param {GameRecord} game the lines of its score sheet */
export function inOrder({ hands, adjustments }) {
  /** @type {{hand?: HandRecord, adjustment?: Adjustment, place: number}[]} */
  const lines = hands.map((hand) => ({ hand, place: hand.number }));
  for (const adjustment of adjustments) lines.push({ adjustment, place: adjustment.after });
  return lines.sort((a, b) => a.place - b.place);
}

/**
 * @param {GameRecord} game
 * @returns {ScoreSheet}
 */
export function score(game) {
  const tookPart = game.hands.filter((hand) => !hand.void).flatMap(playersOf);
  const seats = game.seats.filter((seat) => !seat.away || tookPart.includes(seat.player));
  const players = seats.map((seat) => seat.player);
  /** @type {(value: (player: number) => number, some?: number[]) => Totals} */
  const forEach = (value, some = players) => Object.fromEntries(some.map((p) => [p, value(p)]));
  /** @type {ScoreSheet} */
  const sheet = {
    game,
    players,
    lines: [],
    hands: [],
    totals: forEach(() => 0),
    eliminated: {},
    stillIn: [],
  };

  for (const { hand, adjustment } of inOrder(game)) {
    if (hand ? !counts(hand) : !adjustment || !players.includes(adjustment.player)) continue;
    const { totals: before, eliminated } = sheet;
    let scores = adjustment ? { [adjustment.player]: adjustment.points } : {};
    if (hand) {
      scores = scoresOfThoseWhoPlayed(hand, game);
      const missed = scoreForMissing(Object.values(scores), game.rules);
      const stillScoring = players.filter((player) => !eliminated[player]);
      scores = { ...forEach(() => missed, stillScoring), ...scores };
    }
    const totals = (sheet.totals = forEach((player) => before[player] + (scores[player] ?? 0)));
    sheet.lines.push({ hand, adjustment, scores, totals });
    if (hand) sheet.hands.push({ hand, scores, totals });
    const last = sheet.hands[sheet.hands.length - 1]?.hand.number;
    if (last && game.rules.ending === "elimination" && !game.playOn) {
      const teamTotals = forEach((p) => sum(partners(game, p).map((each) => totals[each] ?? 0)));
      const out = players.filter((player) => teamTotals[player] >= game.rules.target);
      sheet.eliminated = forEach((player) => eliminated[player] ?? last, out);
    }
  }
  sheet.stillIn = players.filter((player, at) => !seats[at].away && !sheet.eliminated[player]);
  return sheet;
}

/**
 * @param {HandRecord} hand
 * @param {GameRecord} game
 * @returns {Totals}
 */
function scoresOfThoseWhoPlayed(hand, game) {
  const { method, going_out } = game.rules;
  const [played, winner] = [playersOf(hand), winnerOf(hand)];
  /** @param {number} player */
  const scoreOf = (player) => {
    const result = hand.results[player];
    if (result.as_written) return result.points ?? 0;
    if (player !== winner) return method === "own-cards" ? worth(game, result) : 0;
    if (method !== "winner-collects") return method === "own-cards" ? going_out : 1;
    const collected = played.filter((p) => p === winner || !partners(game, winner).includes(p));
    return going_out + sum(collected.map((p) => worth(game, hand.results[p])));
  };
  return Object.fromEntries(played.map((player) => [player, scoreOf(player)]));
}

/**
 * @param {number[]} scores
 * @param {ScoringRules} rules
 */
function scoreForMissing(scores, { missed_hand, method }) {
  if (missed_hand === "mean") return Math.floor(sum(scores) / scores.length + 0.5);
  if (missed_hand === "worst") return (method === "own-cards" ? Math.max : Math.min)(...scores);
  return 0;
}
