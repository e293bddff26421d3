// Counting the losers' cards as one pile. The winner's entry holds it, and they are marked as in it.

/** @type {Result} */
export const IN_PILE = { kind: "in-pile" };

/** @param {Hand} deal */
export const isPiled = ({ results }) => Object.values(results).some((r) => r.kind === "in-pile");

/** @param {Hand} deal those who have had their own cards entered */
export const countedApart = ({ dealt, results }) =>
  dealt.filter((player) => /cards|points/.test(results[player]?.kind));

/**
 * With two players, the loser's cards are the pile already.
 * @param {Game} game
 * @param {Hand} deal
 */
export const couldBePiled = (game, deal) => game.collects && !!deal.winner && deal.dealt.length > 2;

/**
 * Whether the keypad should open on the pile.
 * @param {Game} game
 * @param {Hand} deal
 */
export const suitsAPile = (game, deal) =>
  !!deal.winner &&
  (isPiled(deal) || (couldBePiled(game, deal) && game.onePile && !countedApart(deal).length));

/**
 * @param {Hand} deal
 * @returns {Claim[]}
 */
export const intoThePile = ({ dealt, results }) =>
  dealt
    .filter((player) => !/out|pile/.test(results[player]?.kind))
    .map((player) => ({ player, result: IN_PILE, replaces: results[player] ?? null }));

/**
 * One player's own cards put an end to the pile, or they would count twice.
 * @param {Hand} deal
 * @param {number} counted
 * @returns {Claim[]}
 */
export function outOfThePile(deal, counted) {
  const { dealt, results, winner } = deal;
  return dealt
    .filter(
      (p) => isPiled(deal) && p !== counted && (p === winner || results[p]?.kind === "in-pile"),
    )
    .map((player) => ({
      player,
      result: player === winner ? { kind: "out" } : null,
      replaces: results[player],
    }));
}
