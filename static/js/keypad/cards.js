// Finding cards, and adding them up.

/** @param {Result} result whether it is cards or their total: a player's own, or the pile */
export const isCount = ({ kind, cards, points, as_written }) =>
  kind === "out" ? !!(cards ?? points) && !as_written : kind === "cards" || kind === "points";

/**
 * @param {Game} game
 * @param {string} id
 */
export const cardById = (game, id) => game.cards.find((card) => card[0] === id);

/**
 * @param {Game} game
 * @param {string | null} side
 */
export const cardsOn = (game, side) => game.cards.filter((card) => !card[7] || card[7] === side);

/**
 * @param {Game} game
 * @param {string | null} side
 */
export const keysFor = (game, side) =>
  cardsOn(game, side).filter(([id]) => !game.offKeypad.includes(id));

/**
 * What a player holds, in points.
 * @param {Game} game
 * @param {Result} result
 */
export function held(game, { cards = [], points = 0 }) {
  return cards.reduce((sum, id) => sum + (cardById(game, id)?.[4] ?? 0), points);
}

/**
 * The total that someone meant, if they took the cards for a number pad: 7, 7 for 77.
 * @param {string[]} cards
 */
export function meantTotal(cards = []) {
  const digits = cards.join("");
  const isOneEach = digits.length === cards.length; // DOS has a 10
  return isOneEach && /^([1-9]\d|[1-3]\d\d)$/.test(digits) ? Number(digits) : undefined;
}
