// What a save says of itself, and how saves travel. It is pure. The stored form is a promise: see
// docs/architecture.md.

import { lastBegun } from "./hands.js";

export const FORMAT = 3;
const REQUEST_BYTES = 60000;
const MOST_AT_ONCE = 100;

/** @param {Save} start what its game is called until the server has started it */
export const standInFor = (start) => `new-${start.id}`;

/**
 * What the phone knew, from which the server can tell whether to ask where a save belongs.
 * @param {Game} game with the unsent saves on top
 * @param {Save[]} earlier those saves
 * @param {number} hand
 * @param {Save[]} justKept any of the last minute that wait on a question, and so on the server
 */
export function factsFor(game, earlier, hand, justKept) {
  const tables = game.tablesHand ?? game.hand;
  const seen = game.correcting ? hand : (lastBegun(game)?.number ?? game.hand - 1);
  const sameHand = justKept.filter((save) => save.game === game.id && save.hand === hand);
  const before = countedFrom([...sameHand, ...earlier], hand, tables - 1);
  return { game: game.id, hand, seen, after: before?.id };
}

/**
 * The unsent save that a hand's number was counted from, unless the table's own count is later.
 * @param {Save[]} earlier
 * @param {number} hand
 * @param {number} lastAtTheTable
 */
function countedFrom(earlier, hand, lastAtTheTable) {
  return earlier
    .filter((save) => save.action?.kind !== "undo")
    .filter((save) => save.hand === hand || (lastAtTheTable <= save.hand && save.hand < hand))
    .sort((a, b) => a.hand - b.hand)
    .pop();
}

/**
 * @param {Save} save
 * @param {(player: number) => number} idOf
 * @returns {Save}
 */
export function renumbered({ entries, action, ...save }, idOf) {
  if (action && "player" in action) action = { ...action, player: idOf(action.player) };
  if (action?.kind === "start") {
    const seats = action.seats.map(([player, team]) => /** @type {const} */ ([idOf(player), team]));
    action = { ...action, seats, lot: idOf(action.lot) };
  }
  return {
    ...save,
    action,
    entries: entries.map((each) => ({ ...each, player: idOf(each.player) })),
  };
}

/**
 * A save in format 1 or 2, with the facts that it lacked.
 * @param {Save & {inserts?: boolean}} save
 * @param {Save[]} earlier
 * @returns {Save}
 */
export function upgraded({ inserts, ...save }, earlier) {
  const { game, hand, action, seen = action ? hand - 1 : hand } = save;
  const own = earlier.filter((each) => each.game === game);
  const before = action?.kind === "undo" ? undefined : countedFrom(own, hand, save.seen ?? 0);
  // One that was to go between two hands has that asked again.
  const sure = !inserts && (save.sure || (!action && save.seen === undefined));
  const ownLast = before?.entries.length ? before.hand : 0;
  return { ...save, format: FORMAT, seen: Math.max(seen, ownLast), after: before?.id, sure };
}

/**
 * The oldest save, and those that go on with its hand: the server judges them together.
 * @param {Save[]} saves
 */
export function oldestBatch(saves) {
  let bytes = 0;
  const end = saves.findIndex((save, at) => {
    bytes += JSON.stringify(save).length;
    const before = saves[at - 1];
    if (!before) return false;
    const goesOn = save.after === before.id && save.hand === before.hand;
    const fits = bytes < REQUEST_BYTES && at < MOST_AT_ONCE;
    return !(goesOn && fits && save.entries.length && !before.action);
  });
  return end < 0 ? saves : saves.slice(0, end);
}
