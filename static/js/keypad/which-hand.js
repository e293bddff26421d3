// "Same hand" and "New hand": as the keypad's two Save keys, or as two buttons where it has none.

import { serverNow } from "../sync/connection.js";
import { handOf } from "../sync/hands.js";
import { _ } from "../ui/i18n.js";
import { ask } from "../ui/question.js";
import { ago, briefly, inThePile, nameOf } from "../ui/words.js";
import { enteredBy } from "./draft.js";

/**
 * @param {Game} game
 * @param {number[]} hands
 * @returns {[label: string, hand: number, meaning: string][]}
 */
export function sameOrNew(game, [same, next]) {
  const { winner, begunAt } = handOf(game, same);
  const values = { name: winner && nameOf(game, winner), ago: ago(serverNow() - begunAt) };
  // Translators: small print under "Same hand". %(ago)s is "just now" or "5 minutes ago".
  const meaning = winner ? _("%(name)s went out, %(ago)s", values) : _("begun %(ago)s", values);
  return [
    [_("Same hand"), same, meaning],
    // Translators: small print under "New hand": another hand has been played
    [_("New hand"), next, _("played since")],
  ];
}

/**
 * Nothing, if the player thought again.
 * @param {Game} game
 * @param {number[]} hands
 */
export const chooseHand = async (game, hands) =>
  hands[1] ? ask(_("Same hand, or a new one?"), sameOrNew(game, hands)) : hands[0];

/**
 * What "Same hand" would take the place of.
 * @param {Game} game
 * @param {Hand} hand
 * @param {number} player
 */
export function alreadyEntered(game, hand, player) {
  const [result, by] = [hand.results[player], enteredBy(hand, player)];
  if (!result) return "";
  if (result.kind === "in-pile") return inThePile(game, player);
  const values = {
    by,
    entry: briefly(game, result),
    name: nameOf(game, player),
    number: hand.number,
  };
  // Translators: %(by)s is a name. %(entry)s is a number of points, or a label such as "sat out".
  if (by) return _("%(by)s entered %(entry)s for %(name)s in hand %(number)s.", values);
  return _("You entered %(entry)s for %(name)s in hand %(number)s.", values);
}
