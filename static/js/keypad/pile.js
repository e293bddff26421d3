// Counting the losers' cards as one pile. The winner's entry holds it, and they are marked as in it.

/** @type {Result} */
export const IN_PILE = { kind: "in-pile" };

/** @param {Hand} hand */
export const isPiled = ({ results }) => Object.values(results).some((r) => r.kind === "in-pile");

/** @param {Hand} hand those who have had their own cards entered */
export const countedApart = ({ dealt, results }) =>
  dealt.filter((player) => /cards|points/.test(results[player]?.kind));

/**
 * With two players, the loser's cards are the pile already.
 * @param {Game} game
 * @param {Hand} hand
 */
export const couldBePiled = (game, hand) => game.collects && !!hand.winner && hand.dealt.length > 2;

/**
 * Whether the keypad should open on the pile.
 * @param {Game} game
 * @param {Hand} hand
 */
export const suitsAPile = (game, hand) =>
  !!hand.winner &&
  (isPiled(hand) || (couldBePiled(game, hand) && game.onePile && !countedApart(hand).length));

/**
 * @param {Hand} hand
 * @returns {Claim[]}
 */
export const intoThePile = ({ dealt, results }) =>
  dealt
    .filter((player) => !/out|pile/.test(results[player]?.kind))
    .map((player) => ({ player, result: IN_PILE, replaces: results[player] ?? null }));

/**
 * One player's own cards put an end to the pile, or they would count twice.
 * @param {Hand} hand
 * @param {number} counted
 * @returns {Claim[]}
 */
export function outOfThePile(hand, counted) {
  const { dealt, results, winner } = hand;
  return dealt
    .filter(
      (p) => isPiled(hand) && p !== counted && (p === winner || results[p]?.kind === "in-pile"),
    )
    .map((player) => ({
      player,
      result: player === winner ? { kind: "out" } : null,
      replaces: results[player],
    }));
}
