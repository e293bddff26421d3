// Keeps a hand from being counted twice, or in the wrong game, by asking where there is doubt.

import { cardById } from "../keypad/cards.js";
import { serverNow } from "../sync/connection.js";
import {
  currentDeal,
  dealOf,
  isCutOff,
  mayBeYesterdays,
  moveToHand,
  ownScorer,
  shownGame,
} from "../sync/game.js";
import { settle, settledFor, stillToday } from "../sync/recording.js";
import { device, make, me } from "../ui/page.js";
import { ask } from "../ui/question.js";
import { ago, briefly, nameOf } from "../ui/words.js";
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
    const isNew = await ask("New day?", [
      ["New day", true],
      ["Same game", false],
    ]);
    if (isNew === undefined) return undefined;
    if (isNew) ownScorer?.buttons["new-day"](game, player);
    else stillToday.add(game.id);
    game = shownGame() ?? game;
  }
  const current = currentDeal(game);
  if (game.correcting) return [game, current.number];

  const known = new Set([...Object.keys(game.hands).map(Number), current.number - 1]);
  const hands = candidates({
    player,
    forCards,
    isMe: player === me,
    current,
    earlier: [...known].filter((number) => number < current.number).map((n) => dealOf(game, n)),
    settled: settledFor(game.id, player),
    device,
    cutOff: isCutOff(),
    now: serverNow(),
  });
  const deals = hands.map((number) => dealOf(game, number));
  const hand = deals[1] ? await askWhich(game, deals, player) : hands[0];
  for (const { number, results } of deals) {
    if (results[player] || (hand && number < hand)) settle(game.id, number, player);
  }
  if (hand && hand > current.number) moveToHand(game.id, hand);
  return hand ? [game, hand] : undefined;
}

/**
 * @param {Game} game
 * @param {Deal[]} deals
 * @param {number} player
 */
function askWhich(game, deals, player) {
  const same = deals.length - 2;
  return ask(
    `${whatIsKnown(game, deals[same], player)} Same hand, or a new one?`,
    deals.map((deal, index) => [
      ["Same hand", "New hand"][index - same] ?? `Hand ${deal.number}`,
      deal.number,
      ...details(game, deal, player),
    ]),
    "Leave it as it is",
  );
}

/**
 * @param {Game} game
 * @param {Deal} deal
 * @param {number} player
 */
function whatIsKnown(game, deal, player) {
  const [name, by = device] = deal.stamps[player] ?? [];
  const who = by === device ? "You" : (name ?? "Someone");
  const whom = player === me ? "you" : nameOf(game, player);
  const result = deal.results[player];
  if (!result) return `Nothing is entered for ${whom} in hand ${deal.number}.`;
  if (result.kind === "out") return `${who} entered that ${whom} went out in hand ${deal.number}.`;
  const forWhom = by === device && player === me ? "" : ` for ${whom}`;
  return `${who} entered ${briefly(game, result)}${forWhom} in hand ${deal.number}.`;
}

/**
 * @param {Game} game
 * @param {Deal} deal
 * @param {number} player
 */
function details(game, { number, winner, stamps, results }, player) {
  const at = winner && stamps[winner]?.[2];
  const news = winner
    ? `${nameOf(game, winner)} went out${at ? `, ${ago(serverNow() - at)}` : ""}`
    : "nobody is marked as going out yet";
  const cards = (results[player]?.cards ?? []).map((id) => cardById(game, id));
  const faces = cards.map((card) => card && make(`span.card.${card[3]}`, card[2]));
  return [`Hand ${number}: ${news}.`, make("span.strip", ...faces)];
}
