// What is asked before an entry is saved.

import { dealOf } from "../sync/game.js";
import { i18n } from "../ui/i18n.js";
import { ask } from "../ui/question.js";
import { briefly, nameOf } from "../ui/words.js";
import { held } from "./cards.js";
import { tappedOnTop } from "./draft.js";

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
  const values = {
    by: draft.by,
    entry: briefly(game, draft.replaces),
    name: nameOf(game, draft.player),
  };
  const known = draft.by
    ? // Translators: %(by)s is a name, and %(entry)s a number of points.
      i18n.gettext("%(by)s had entered %(entry)s already.", values)
    : // Translators: %(entry)s is a number of points.
      i18n.gettext("You had entered %(entry)s already.", values);
  const question = draft.pile
    ? i18n.gettext("Which cards does the pile hold?")
    : i18n.gettext("Which cards does %(name)s hold?", values);
  /** @param {Result} result */
  const points = (result) => i18n.ngettext("%(num)s point", "%(num)s points", held(game, result));
  return ask(`${known} ${question}`, [
    // Translators: "the ones" are cards.
    [i18n.gettext("Only the ones just tapped"), instead, points(instead)],
    // Translators: all of the cards.
    [i18n.gettext("All of them"), all, points(all)],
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
  for (const [id, card, , , , copies] of game.cards) {
    const count = inHand.filter((each) => each === id).length;
    if (!copies || count <= copies * game.decks || !result.cards?.includes(id)) continue;
    // Translators: "9 × “Wild”, but 2 decks hold 8. Save anyway?"
    const question = i18n.ngettext(
      "%(count)s × “%(card)s”, but %(num)s deck holds %(most)s. Save anyway?",
      "%(count)s × “%(card)s”, but %(num)s decks hold %(most)s. Save anyway?",
      game.decks,
      { count, card, most: copies * game.decks },
    );
    return ask(question, [[i18n.gettext("Save anyway"), true]]);
  }
  return true;
}
