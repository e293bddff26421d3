// Results and names, as a sentence holds them.

import { held, isCount } from "../keypad/cards.js";
import { _, locale, pgettext } from "./i18n.js";

const KINDS = {
  // Translators: an entry in brief, shown in place of its points. The player went out, and won.
  out: pgettext("entry", "out"),
  // Translators: an entry in brief, shown in place of its points. About 9 letters fit.
  "sat-out": pgettext("entry", "sat out"),
  "knocked-out": pgettext("entry", "knocked out"),
  // Translators: the player's cards were counted with the other losers'. About 9 letters fit.
  "in-pile": pgettext("entry", "in pile"),
};

/**
 * A result's points, or else its kind.
 * @param {Game} game
 * @param {Result} result
 */
export const gist = (game, result) => (isCount(result) ? held(game, result) : result.kind);

/** @param {Kind | number} points or a kind that has none */
export const inBrief = (points) => KINDS[/** @type {keyof KINDS} */ (points)] ?? `${points}`;

/**
 * A result in a word or a number.
 * @param {Game} game
 * @param {Result} result
 */
export const briefly = (game, result) => inBrief(gist(game, result));

// Translators: stands in for a player's name, mostly as the subject of a sentence.
export const SOMEONE = _("Someone");

/** @param {number} number */
export const handTitle = (number) => _("Hand %(number)s", { number });

/**
 * @param {Game} game
 * @param {number} winner
 */
export function notTheWinner(game, winner, most = 12) {
  // Translators: a short link, for when it was someone else who went out.
  const ask = (/** @type {string} */ name) => _("Not %(name)s?", { name });
  return { label: ask(nameOf(game, winner, most)), name: ask(nameOf(game, winner)) };
}

/** @param {string[]} words */
export const listed = (words) => new Intl.ListFormat(locale).format(words);

/**
 * A name that cannot reorder the sentence around it.
 * @param {Game | undefined} game
 * @param {number} player
 * @param {number} [most] letters, in a tight place: the name gives way, and not the words around it
 */
export function nameOf(game, player, most = Infinity) {
  const letters = [...(game?.names[player] ?? SOMEONE)];
  const name = (letters.length > most ? [...letters.slice(0, most - 1), "…"] : letters).join("");
  return /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;
}

/** @param {number} ms */
export function ago(ms) {
  const minutes = Math.round(ms / 60000);
  if (minutes < 2) return _("just now");
  const [count, unit] = minutes < 120 ? [minutes, "minute"] : [Math.round(minutes / 60), "hour"];
  return new Intl.RelativeTimeFormat(locale).format(
    -count,
    /** @type {"minute" | "hour"} */ (unit),
  );
}

/**
 * @param {Game} game
 * @param {number} player
 */
export const inThePile = (game, player) =>
  _("%(name)s's cards are in the pile already.", { name: nameOf(game, player) });

/**
 * @param {Game} game
 * @param {number} player
 * @param {{by: string, result: Result}} entry made on another phone
 */
export function entryNews(game, player, { by, result }) {
  if (result.kind === "in-pile") return inThePile(game, player);
  const values = { by, entry: briefly(game, result), name: nameOf(game, player) };
  if (by === game.names[player]) {
    // Translators: %(by)s is a name. %(entry)s is a number of points, or a label such as "sat out".
    return _("%(by)s has entered %(entry)s on another phone", values);
  }
  // Translators: %(by)s is a name. %(entry)s is a number of points, or a label such as "sat out".
  return _("%(by)s has entered %(entry)s for %(name)s on another phone", values);
}

/**
 * @param {Action} action
 * @param {Game | undefined} game
 */
export function inWords(action, game) {
  const name = "player" in action ? nameOf(game, action.player) : "";
  return {
    leave: _("%(name)s left for today", { name }),
    return: _("%(name)s is in the game", { name }),
    end: _("The game ended"),
    reopen: _("The game was reopened"),
    void: _("The hand is void"),
    undo: _("That was taken back"),
    start: _("A new game started"),
  }[action.kind];
}
