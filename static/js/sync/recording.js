// Makes an entry, with a note of what this phone knew, so that the server can tell when to ask.

import { serverNow } from "./connection.js";
import { handOf, unsentIn } from "./game.js";
import { enter } from "./outbox.js";
import { read, write } from "./store.js";

const MOST_SETTLED = 60;

/** Games that their player has said are still today's. @type {Set<GameId>} */
export const stillToday = new Set();

/**
 * @param {Game} game
 * @param {number} hand
 * @param {Claim[]} entries
 * @param {Partial<Change>} more
 */
export function record(game, hand, entries, more = {}) {
  for (const { player, result } of entries) if (result) settle(game.id, hand, player);
  // A change to a whole hand is a correction, however long after it comes.
  const sure = handOf(game, hand).whole || undefined;
  enter(game.id, hand, entries, { seen: lastSeen(game, hand), sure, ...more });
}

/**
 * The last hand that the server has shown this phone as begun. There is none where the player has
 * chosen the hand or the game themselves. Entries that wait for one hand go together.
 * @param {Game} game
 * @param {number} hand
 */
export function lastSeen(game, hand) {
  const companion = unsentIn(game).find((change) => change.hand === hand);
  if (companion) return companion.seen;
  if (game.correcting || stillToday.has(game.id)) return undefined;
  return handOf(game, game.hand, []).begun ? game.hand : game.hand - 1;
}

/** @returns {[game: GameId, hand: number, player: number, at: number][]} */
const allSettled = () => read("settled") ?? [];

/**
 * Remembers that this phone has seen a player's entry in a hand, or passed the hand over.
 * @param {GameId} game
 * @param {number} hand
 * @param {number} player
 */
export function settle(game, hand, player) {
  write("settled", [...allSettled(), [game, hand, player, serverNow()]].slice(-MOST_SETTLED));
}

/**
 * @param {GameId} game
 * @param {number} player
 */
export function settledFor(game, player) {
  const own = allSettled().filter((each) => each[0] === game && each[2] === player);
  return Object.fromEntries(own.map(([, hand, , at]) => [hand, at]));
}
