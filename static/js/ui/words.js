// Results and names, as a sentence holds them.

import { held, isCount } from "../keypad/cards.js";

/**
 * A result in a word or a number.
 * @param {Game} game
 * @param {Result} result
 */
export function briefly(game, result) {
  return isCount(result) ? `${held(game, result)}` : result.kind.replace("-", " ");
}

/** @param {string[]} words */
export const listed = (words) => new Intl.ListFormat("en-GB").format(words);

/**
 * A name that cannot reorder the sentence around it.
 * @param {Game | undefined} game
 * @param {number} player
 */
export function nameOf(game, player) {
  const name = game?.names[player] ?? "Someone";
  return /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;
}

/** @param {number} ms */
export function ago(ms) {
  const minutes = Math.round(ms / 60000);
  if (minutes < 2) return "just now";
  return minutes < 120 ? `${minutes} minutes ago` : `${Math.round(minutes / 60)} hours ago`;
}

/**
 * @param {Game} game
 * @param {number} player
 * @param {{by: string, result: Result}} entry made on another phone
 */
export function entryNews(game, player, { by, result }) {
  const forWhom = by === game.names[player] ? "" : ` for ${nameOf(game, player)}`;
  return `${by} has entered ${briefly(game, result)}${forWhom} on another phone`;
}

/**
 * @param {Action} action
 * @param {Game | undefined} game
 */
export function inWords(action, game) {
  const name = "player" in action && nameOf(game, action.player);
  return {
    leave: `${name} left for today`,
    return: `${name} is back in`,
    end: "The game ended",
    reopen: "The game was reopened",
    undo: "That was taken back",
    start: "A new game started",
  }[action.kind];
}
