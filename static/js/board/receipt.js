// Says what became of this phone's last entry, and offers to take it back.

import { meantTotal } from "../keypad/cards.js";
import { retype } from "../keypad/keypad.js";
import { gameById, isCutOff } from "../sync/game.js";
import { WAITING, enter, objection } from "../sync/outbox.js";
import { read } from "../sync/store.js";
import { undoButton } from "../ui/forms.js";
import { base, button, me } from "../ui/page.js";
import { toast } from "../ui/toast.js";
import { briefly, nameOf } from "../ui/words.js";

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
      !!meant && button(".link", `Meant ${meant}?`, () => retype(game, change.hand, claim));
    return { text: `${subject} ${state}`, buttons: [fix, undo] };
  });
}

/**
 * The server may have it already, with its answer lost, so it is reversed and not just dropped.
 * @param {Change} change
 */
function takeBack({ game, hand, entries, seen }) {
  enter(
    game,
    hand,
    entries.map(({ player, result, replaces }) => ({ player, result: replaces, replaces: result })),
    { seen },
  );
}
