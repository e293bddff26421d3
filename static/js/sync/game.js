// The game as this phone knows it: the server's, with the entries that wait here on top.

import { announce, device, findAll } from "../ui/page.js";
import { connection, serverNow } from "./connection.js";
import { shownSection, stateOf } from "./following.js";
import { isRefused, outbox, unsent } from "./outbox.js";
import { read, write } from "./store.js";

/** @type {OwnScorer | undefined} */
export let ownScorer;

/** @param {OwnScorer} scorer */
export function useOwnScorer(scorer) {
  ownScorer = scorer;
  announce("changed");
}

export const isCutOff = () => connection.state !== "online" || outbox.stalled;

/** @param {HTMLElement} section its game, and any that this phone has started after it */
const gamesOf = (section) => ownScorer?.games(section) ?? [stateOf(section)];

export function shownGame() {
  const section = shownSection();
  return section && gamesOf(section).pop();
}

/** @param {GameId} id */
export function gameById(id) {
  return findAll("[data-game]")
    .flatMap(gamesOf)
    .find((game) => game.id === id);
}

/** @param {Game} game */
export const mayBeYesterdays = (game) =>
  !!ownScorer && isCutOff() && !game.over && (game.runsOutAt ?? Infinity) < serverNow();

/** @param {Game} game */
export const unsentIn = (game) =>
  unsent().filter((change) => change.game === game.id && !change.action && !isRefused(change));

/**
 * @param {Game} game
 * @param {number} number
 * @returns {Hand}
 */
export function handOf(game, number, changes = unsentIn(game)) {
  const known = game.hands[number];
  const results = { ...known?.results };
  const stamps = { ...known?.stamps };
  let side = known?.side ?? null;
  for (const change of changes.filter((each) => each.hand === number)) {
    side = change.side ?? side;
    for (const { player, result } of change.entries) {
      stamps[player] = [null, device, change.madeAt + serverNow() - Date.now()];
      if (result) results[player] = result;
      else delete results[player];
    }
  }
  const entered = Object.keys(results).map(Number);
  const dealt = [...new Set([...(known?.dealt ?? game.seated), ...entered])];
  const winner = entered.find((player) => results[player].kind === "out");
  const missing = dealt.filter((player) => !results[player]);
  const begun = entered.some((player) => results[player].kind !== "sat-out");
  const isSettled = winner !== undefined || entered.some((player) => results[player].as_written);
  const whole = isSettled && !missing.length;
  return {
    number,
    dealt,
    side,
    results,
    stamps,
    winner,
    missing,
    begun,
    whole,
    isVoid: !!known?.void,
  };
}

/**
 * The hand that a tap is for. A phone moves past the server's only when it holds a whole hand,
 * or when its player says so.
 * @param {Game} game
 */
export function currentHand(game) {
  const changes = unsentIn(game);
  if (game.correcting) return handOf(game, game.hand, changes);
  const said = read("hand");
  // Once the table has caught up, an undo must be able to take this phone back with it.
  if (said?.game === game.id && said.hand <= game.hand) write("hand", undefined);
  const own = changes.map((change) => change.hand);
  const number = Math.max(game.hand, said?.game === game.id ? said.hand : 0, ...own);
  const deal = handOf(game, number, changes);
  return deal.whole ? handOf(game, number + 1, changes) : deal;
}

/**
 * @param {GameId} game
 * @param {number} hand
 */
export function moveToHand(game, hand) {
  write("hand", { game, hand });
  announce("changed");
}
