// The phone's one choice: is this the hand that was last begun, or a new one?
// It is pure, and tests/js/choice.test.js is its table of cases.

import { handOf, lastBegun } from "../sync/hands.js";

/** Nobody plays a hand in less. scorekeeper/rules/scoring/doubts.py has the same. */
export const QUICKEST_HAND_MS = 60000;

/**
 * @typedef {object} Tap
 * @property {number} player whose entry it is
 * @property {boolean} forCards or else for going out
 * @property {string} device
 * @property {number} at by the server's clock
 */

/**
 * The numbers of the hands that a tap could be for. With two, its player must say which.
 * @param {Game} game
 * @param {Tap} tap
 */
export function readings(game, tap) {
  const last = lastBegun(game, tap.at + QUICKEST_HAND_MS);
  if (game.correcting || !last) return [game.hand];
  const [same, next] = [last.number, last.number + 1];
  if (last.void || last.number === game.leftForLater) return [next];
  if (last.whole && game.countsWins && wasJustWonElsewhere(last, tap)) return [same, next];
  if (last.whole) return mayBeMeantAgain(last, tap) ? [same, next] : [next];
  return mayBeLeftBehind(last, tap) ? [same, next] : [same];
}

/** @type {(hand: Hand, tap: Tap) => boolean} one tap makes a hand, so two phones may differ on it */
const wasJustWonElsewhere = ({ begunAt, stamps, winner = 0 }, { device, at }) =>
  at - begunAt < QUICKEST_HAND_MS && stamps[winner]?.[1] !== device;

/**
 * A whole hand has their entry, but they may not know it, or may be adding to it.
 * @param {Hand} hand
 * @param {Tap} tap
 */
function mayBeMeantAgain({ stamps, winner }, { player, forCards, device, at }) {
  if (!stamps[player] || forCards === (player === winner)) return false;
  const [, by, when] = stamps[player];
  // Cards can be added to this phone's last entry. Going out is repeated only if it came last.
  const others = Object.values(stamps).filter((other) => other !== stamps[player]);
  const isLatest = !others.some(
    ([, phone, then]) => then >= when && (!forCards || phone === device),
  );
  return by !== device || (isLatest && at - when < QUICKEST_HAND_MS);
}

/**
 * An unfinished hand is old enough for another to have been played, or has no room for this.
 * @param {Hand} hand
 * @param {Tap} tap
 */
function mayBeLeftBehind({ begunAt, dealt, results, stamps, winner }, tap) {
  const { player, forCards, device, at } = tap;
  if (at - begunAt >= QUICKEST_HAND_MS || !dealt.includes(player)) return true;
  if (!forCards) return !!winner && winner !== player;
  return !!results[player] && stamps[player]?.[1] !== device;
}

/**
 * The hand to show until one is chosen: the earlier, if it has room.
 * @param {Game} game
 * @param {number[]} hands
 * @param {number} [winner] who has just been said to have gone out
 */
export function likeliest(game, [first, second], winner) {
  const hand = handOf(game, first);
  const isFull = hand.whole || (!!winner && (hand.winner ?? winner) !== winner);
  return second && isFull ? handOf(game, second) : hand;
}
