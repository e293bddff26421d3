// Says what became of this phone's last entry, and offers to take it back.

import { meantTotal } from "./cards.js";
import { undoButton } from "./forms.js";
import { gameById, isCutOff } from "./game.js";
import { retype } from "./keypad.js";
import { WAITING, enter, objection } from "./outbox.js";
import { base, button, me } from "./page.js";
import { read } from "./store.js";
import { toast } from "./toast.js";
import { briefly, nameOf } from "./words.js";

/** @type {Partial<Record<Kind, string>>} */
const NOUNS = { out: "win", "sat-out": "missed hand", "knocked-out": "knockout" };

/** @param {Change} change */
export function giveReceipt(change) {
  const game = gameById(change.game);
  const [claim] = change.entries;
  if (!game || !claim.result) return toast();
  const { kind, cards } = claim.result;
  const whose = claim.player === me ? "Your" : `${nameOf(game, claim.player)}'s`;
  const subject = `${whose} ${NOUNS[kind] ?? briefly(game, claim.result)}`;
  const meant = meantTotal(cards);

  let wasQuestioned = false;
  toast(() => {
    const isWaiting = !!read(WAITING + change.id);
    wasQuestioned ||= !!objection(change);
    const now = gameById(change.game)?.hands[change.hand]?.results[claim.player];
    const overtaken = !isWaiting && now?.kind !== kind;
    if (wasQuestioned || overtaken) return undefined;
    const state = !isWaiting ? "is saved" : isCutOff() ? "is waiting" : "is on its way";
    const undo = isWaiting
      ? button(".link", "Undo", () => takeBack(change))
      : undoButton(`${base}changes/${change.id}/undo`);
    const fix =
      !!meant && button(".link", `Meant ${meant}?`, () => retype(change.game, change.hand, claim));
    return { text: `${subject} ${state}`, buttons: [fix, undo] };
  });
}

/**
 * The server may have it already, with its answer lost, so it is reversed and not just dropped.
 * @param {Change} change
 */
function takeBack({ game, hand, entries }) {
  enter(
    game,
    hand,
    entries.map(({ player, result, replaces }) => ({ player, result: replaces, replaces: result })),
  );
}
