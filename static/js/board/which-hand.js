// Keeps a hand from being counted twice, or in the wrong game, by asking where there is doubt.

import { cardById } from "../keypad/cards.js";
import { enteredBy } from "../keypad/draft.js";
import { serverNow } from "../sync/connection.js";
import {
  currentHand,
  handOf,
  isCutOff,
  mayBeYesterdays,
  moveToHand,
  ownScorer,
  shownGame,
} from "../sync/game.js";
import { settle, settledFor, stillToday } from "../sync/recording.js";
import { _ } from "../ui/i18n.js";
import { device, make, me } from "../ui/page.js";
import { ask } from "../ui/question.js";
import { ago, briefly, handTitle, inThePile, nameOf } from "../ui/words.js";
import { candidates } from "./target.js";

/**
 * The game and hand that a tap is for. Where it could be either of two, the player says which.
 * @param {Game} game
 * @param {number} player
 * @param {boolean} forCards
 * @returns {Promise<[Game, number] | undefined>}
 */
export async function whichHand(game, player, forCards) {
  if (mayBeYesterdays(game) && !stillToday.has(game.id)) {
    const isNew = await ask(_("New day?"), [
      [_("New day"), true],
      [_("Same game"), false],
    ]);
    if (isNew === undefined) return undefined;
    if (isNew) ownScorer?.buttons["new-day"](game, player);
    else stillToday.add(game.id);
    game = shownGame() ?? game;
  }
  const current = currentHand(game);
  if (game.correcting) return [game, current.number];

  const known = new Set([...Object.keys(game.hands).map(Number), current.number - 1]);
  const hands = candidates({
    player,
    forCards,
    isMe: player === me,
    current,
    earlier: [...known].filter((number) => number < current.number).map((n) => handOf(game, n)),
    settled: settledFor(game.id, player),
    device,
    cutOff: isCutOff(),
    now: serverNow(),
  });
  const deals = hands.map((number) => handOf(game, number));
  const hand = deals[1] ? await askWhich(game, deals, player) : hands[0];
  for (const { number, results } of deals) {
    if (results[player] || (hand && number < hand)) settle(game.id, number, player);
  }
  if (hand && hand > current.number) moveToHand(game.id, hand);
  return hand ? [game, hand] : undefined;
}

/**
 * @param {Game} game
 * @param {Hand[]} deals
 * @param {number} player
 */
function askWhich(game, deals, player) {
  const same = deals.length - 2;
  const question = _("Same hand, or a new one?");
  return ask(
    `${whatIsKnown(game, deals[same], player)} ${question}`,
    deals.map((deal, index) => [
      [_("Same hand"), _("New hand")][index - same] ?? handTitle(deal.number),
      deal.number,
      ...details(game, deal, player),
    ]),
    _("Leave it as it is"),
  );
}

/**
 * @param {Game} game
 * @param {Hand} deal
 * @param {number} player
 */
function whatIsKnown(game, deal, player) {
  const [result, by, isMe] = [deal.results[player], enteredBy(deal, player), player === me];
  const entry = result && briefly(game, result);
  const values = { by, entry, name: nameOf(game, player), number: deal.number };
  if (!result) {
    return isMe
      ? _("Nothing is entered for you in hand %(number)s.", values)
      : _("Nothing is entered for %(name)s in hand %(number)s.", values);
  }
  if (result.kind === "in-pile") return inThePile(game, player);
  if (result.kind === "out") {
    if (by)
      return isMe
        ? _("%(by)s entered that you went out in hand %(number)s.", values)
        : _("%(by)s entered that %(name)s went out in hand %(number)s.", values);
    return isMe
      ? _("You entered that you went out in hand %(number)s.", values)
      : _("You entered that %(name)s went out in hand %(number)s.", values);
  }
  if (by && isMe) {
    // Translators: %(by)s is a name. %(entry)s is a number of points, or a label such as "sat out".
    return _("%(by)s entered %(entry)s for you in hand %(number)s.", values);
  }
  if (by) return _("%(by)s entered %(entry)s for %(name)s in hand %(number)s.", values);
  // Translators: %(entry)s is a number of points, or a label such as "sat out".
  if (isMe) return _("You entered %(entry)s in hand %(number)s.", values);
  return _("You entered %(entry)s for %(name)s in hand %(number)s.", values);
}

/**
 * @param {Game} game
 * @param {Hand} deal
 * @param {number} player
 */
function details(game, deal, player) {
  const cards = (deal.results[player]?.cards ?? []).map((id) => cardById(game, id));
  const faces = cards.map((card) => card && make(`span.card.${card[3]}`, card[2]));
  return [whoWentOut(game, deal), make("span.strip", ...faces)];
}

/**
 * @param {Game} game
 * @param {Hand} deal
 */
function whoWentOut(game, { number, winner, stamps }) {
  if (!winner) return _("Hand %(number)s: nobody is marked as going out yet.", { number });
  const at = stamps[winner]?.[2];
  const values = { number, name: nameOf(game, winner), ago: at && ago(serverNow() - at) };
  // Translators: %(ago)s is "just now" or "5 minutes ago".
  if (at) return _("Hand %(number)s: %(name)s went out, %(ago)s.", values);
  return _("Hand %(number)s: %(name)s went out.", values);
}
