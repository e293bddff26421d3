// Keeps a hand from being counted twice, or in the wrong game, by asking where there is doubt.

import { serverNow } from "../sync/connection.js";
import {
  beginNewDay,
  currentDeal,
  dealOf,
  isCutOff,
  mayBeYesterdays,
  moveToHand,
  shownGame,
} from "../sync/game.js";
import { device, me } from "../ui/page.js";
import { ask } from "../ui/question.js";
import { briefly, nameOf } from "../ui/words.js";

const SLOW_TAP_MS = 120000;

/** Games that their player has said are still today's. @type {Set<GameId>} */
const stillToday = new Set();

/**
 * The game and hand that a tap is for. Where it could be either of two, the player says which.
 * @param {Game} game
 * @param {number} player
 * @param {boolean} own
 * @param {boolean} forCards
 * @returns {Promise<[Game, number] | undefined>}
 */
export async function whichHand(game, player, own, forCards) {
  if (mayBeYesterdays(game) && !stillToday.has(game.id)) {
    const isNew = await ask("New day?", [
      ["New day", true],
      ["Same game", false],
    ]);
    if (isNew === undefined) return undefined;
    if (isNew) beginNewDay(game);
    else stillToday.add(game.id);
    game = shownGame() ?? game;
  }
  const deal = currentDeal(game);
  if (game.correcting) return [game, deal.number];

  const last = dealOf(game, deal.number - 1);
  const stamp = last.stamps[player];
  const justEntered = stamp && stamp[1] !== device && isRecent(stamp);
  const slowTap =
    !deal.begun && justEntered && (forCards || player === me || last.winner === player);
  // Cut off, a phone never sees the hand complete: this may be the next one already.
  const isLeftOver = (player === me && isCutOff()) || !isRecent(deal.stamps[player]);
  const leftBehind =
    (own || (!forCards && deal.winner !== player)) && deal.results[player] && isLeftOver;
  if (!slowTap && !leftBehind) return [game, deal.number];

  const earlier = slowTap ? last : deal;
  const hand = await ask(
    `${alreadyEntered(game, earlier, player)} Same hand, or a new one?`,
    [
      ["Same hand", earlier.number],
      ["New hand", earlier.number + 1],
    ],
    "Leave it as it is",
  );
  if (hand && hand > deal.number) moveToHand(game.id, hand);
  return hand ? [game, hand] : undefined;
}

/** @param {Stamp} [stamp] */
const isRecent = (stamp) => !stamp || serverNow() - stamp[2] < SLOW_TAP_MS;

/**
 * @param {Game} game
 * @param {Deal} deal
 * @param {number} player
 */
function alreadyEntered(game, deal, player) {
  const [name, by = device] = deal.stamps[player] ?? [];
  const who = by === device ? "You" : (name ?? "Someone");
  const whom = player === me ? "you" : nameOf(game, player);
  const result = deal.results[player];
  if (result.kind === "out") return `${who} entered that ${whom} went out in hand ${deal.number}.`;
  const forWhom = by === device && player === me ? "" : ` for ${whom}`;
  return `${who} entered ${briefly(game, result)}${forWhom} in hand ${deal.number}.`;
}
