// What is asked before an entry is saved.

import { handOf } from "../sync/hands.js";
import { _, ngettext } from "../ui/i18n.js";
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
      _("%(by)s had entered %(entry)s already.", values)
    : // Translators: %(entry)s is a number of points.
      _("You had entered %(entry)s already.", values);
  const question = draft.pile
    ? _("Which cards does the pile hold?")
    : _("Which cards does %(name)s hold?", values);
  /** @param {Result} result */
  const points = (result) => ngettext("%(num)s point", "%(num)s points", held(game, result));
  return ask(`${known} ${question}`, [
    // Translators: "the ones" are cards.
    [_("Only the ones just tapped"), instead, points(instead)],
    // Translators: all of the cards.
    [_("All of them"), all, points(all)],
  ]);
}

/**
 * Real decks get mixed, so too many of a card is a question and never a refusal.
 * @param {Game} game
 * @param {Draft} draft
 * @param {Result} result
 */
async function fitsTheDecks(game, draft, result) {
  const results = { ...handOf(game, draft.hand).results, [draft.player]: result };
  const inHand = Object.values(results).flatMap(({ cards = [] }) => cards);
  for (const [id, card, , , , copies] of game.cards) {
    const count = inHand.filter((each) => each === id).length;
    if (!copies || count <= copies * game.decks || !result.cards?.includes(id)) continue;
    // Translators: "9 × “Wild”, but 2 decks hold 8. Save anyway?"
    const question = ngettext(
      "%(count)s × “%(card)s”, but %(num)s deck holds %(most)s. Save anyway?",
      "%(count)s × “%(card)s”, but %(num)s decks hold %(most)s. Save anyway?",
      game.decks,
      { count, card, most: copies * game.decks },
    );
    return ask(question, [[_("Save anyway"), true]]);
  }
  return true;
}
