// Says what became of this phone's last change, and offers to take it back.

import { isCount } from "../keypad/cards.js";
import { gameById, isCutOff, shownGame } from "../sync/game.js";
import { WAITING, act, discard, enter, objection } from "../sync/outbox.js";
import { read } from "../sync/store.js";
import { undoButton } from "../ui/forms.js";
import { base, button, me } from "../ui/page.js";
import { toast } from "../ui/toast.js";
import { briefly, inWords, nameOf } from "../ui/words.js";

/** @type {Partial<Record<Kind, string>>} */
const NOUNS = { out: "win", "sat-out": "missed hand", "knocked-out": "knockout" };

/** @param {Change} change */
export function giveReceipt(change) {
  const { action, entries } = change;
  const game = gameById(change.game) ?? shownGame();
  const [{ player = 0, result = null } = {}] = entries;
  if (!game || action?.kind === "undo" || !(action || result)) return toast();

  let wasQuestioned = false;
  toast(() => {
    const isWaiting = !!read(WAITING + change.id);
    wasQuestioned ||= !!objection(change);
    const now = gameById(change.game)?.hands[change.hand]?.results[player];
    const overtaken = !isWaiting && now?.kind !== result?.kind;
    if (wasQuestioned || overtaken) return undefined;
    const state = !isWaiting ? "is saved" : isCutOff() ? "is waiting" : "is on its way";
    const text = action ? inWords(action, game) : `${subject(game, entries[0])} ${state}`;
    const undo = isWaiting
      ? button(".link", "Undo", () => takeBack(change))
      : undoButton(`${base}changes/${change.id}/undo`);
    return { text, buttons: [undo] };
  });
}

/**
 * @param {Game} game
 * @param {Claim} claim
 */
function subject(game, { player, result }) {
  if (!result) return "";
  if (result.kind === "out" && isCount(result)) return `The pile of ${briefly(game, result)}`;
  const whose = player === me ? "Your" : `${nameOf(game, player)}'s`;
  return `${whose} ${NOUNS[result.kind] ?? briefly(game, result)}`;
}

/**
 * The server may have it already, with its answer lost, so it is reversed and not just dropped.
 * @param {Change} change
 */
function takeBack(change) {
  const { game, hand, entries, seen, sure, action } = change;
  if (action) {
    discard([change]);
    act(game, hand, { kind: "undo", token: change.id });
  } else {
    const claims = entries.map((c) => ({ ...c, result: c.replaces, replaces: c.result }));
    enter(game, hand, claims, { seen, sure });
  }
}
