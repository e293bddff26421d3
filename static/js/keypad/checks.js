// What is asked before an entry is saved.

import { dealOf } from "../sync/game.js";
import { ask } from "../ui/question.js";
import { briefly, nameOf } from "../ui/words.js";
import { tappedOnTop } from "./draft.js";

const NUMBER_WORDS = ["", "one", "two", "three", "four", "five", "six"];

/**
 * The result to save, or nothing if the player thought again.
 * @param {Game} game
 * @param {Draft} draft
 * @param {Result} tapped
 */
export async function checked(game, draft, tapped) {
  const result = await onTopOrInstead(game, draft, tapped);
  return result && (await fitsTheDecks(game, draft, result)) ? result : undefined;
}

/**
 * @param {Game} game
 * @param {Draft} draft
 * @param {Result} all
 */
function onTopOrInstead(game, draft, all) {
  const cards = all.cards && !game.correcting && tappedOnTop(draft);
  if (!cards || !draft.replaces) return all;
  const instead = { ...all, cards };
  const known = `${draft.by ?? "You"} had entered ${briefly(game, draft.replaces)} already.`;
  const holder = draft.pile ? "the pile" : nameOf(game, draft.player);
  return ask(`${known} Which cards does ${holder} hold?`, [
    ["Only the ones just tapped", instead, `${briefly(game, instead)} points`],
    ["All of them", all, `${briefly(game, all)} points`],
  ]);
}

/**
 * Real decks get mixed, so too many of a card is a question and never a refusal.
 * @param {Game} game
 * @param {Draft} draft
 * @param {Result} result
 */
async function fitsTheDecks(game, draft, result) {
  const results = { ...dealOf(game, draft.hand).results, [draft.player]: result };
  const inHand = Object.values(results).flatMap(({ cards = [] }) => cards);
  for (const [id, name, , , , copies] of game.cards) {
    const count = inHand.filter((card) => card === id).length;
    if (!copies || count <= copies * game.decks || !result.cards?.includes(id)) continue;
    const decks = `${NUMBER_WORDS[game.decks]} ${game.decks > 1 ? "decks hold" : "deck holds"}`;
    const cards = /\d$/.test(name) ? `${count} of the ${name}` : `${count} ${name}s`;
    return ask(`${cards}, but ${decks} ${copies * game.decks}. Save anyway?`, [
      ["Save anyway", true],
    ]);
  }
  return true;
}
