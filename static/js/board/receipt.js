// Says what became of this phone's last save, and offers to take it back.

import { isCount } from "../keypad/cards.js";
import { gameById, isCutOff, shownGame } from "../sync/game.js";
import { UNSENT, enqueue, forget, outbox, realId } from "../sync/outbox.js";
import { read } from "../sync/store.js";
import { undoButton } from "../ui/forms.js";
import { _, pgettext } from "../ui/i18n.js";
import { base, button, me } from "../ui/page.js";
import { toast } from "../ui/toast.js";
import { briefly, inWords, nameOf } from "../ui/words.js";

/** @param {Save} save */
export function giveReceipt(save) {
  const { id, action, entries } = save;
  const game = gameById(save.game) ?? shownGame();
  const [{ player = 0, result = null } = {}] = entries;
  if (!game || action?.kind === "undo" || !(action || result)) return toast();

  toast(() => {
    const isUnsent = !!read(UNSENT + id);
    const now = gameById(save.game)?.hands[save.hand]?.results[player];
    const isOvertaken = !isUnsent && !action && now?.kind !== result?.kind;
    if (outbox.kept.some((each) => each.id === id) || isOvertaken) return undefined;
    const text = action ? inWords(action, game) : progress(labelOf(game, entries[0]), isUnsent);
    const undo = isUnsent
      ? button(".link", _("Undo"), () => takeBack(save))
      : undoButton(`${base}changes/${id}/undo`);
    return { text, buttons: [undo] };
  });
}

/**
 * @param {string} entry
 * @param {boolean} isUnsent
 */
function progress(entry, isUnsent) {
  // Translators: %(entry)s is a label such as "Your win" or "Ben's 50", of any gender, so
  // write this like "Saved: %(entry)s".
  if (!isUnsent) return _("%(entry)s is saved", { entry });
  // Translators: %(entry)s is a label such as "Your win" or "Ben's 50", of any gender, so
  // write this like "Waiting: %(entry)s".
  if (isCutOff()) return _("%(entry)s is waiting", { entry });
  // Translators: %(entry)s is a label such as "Your win" or "Ben's 50", of any gender, so
  // write this like "Sending: %(entry)s".
  return _("%(entry)s is on its way", { entry });
}

/**
 * @param {Game} game
 * @param {Claim} claim
 */
function labelOf(game, { player, result }) {
  if (!result) return "";
  const values = { name: nameOf(game, player), entry: briefly(game, result) };
  const isMine = player === me;
  switch (result.kind) {
    case "out":
      // Translators: every "receipt" is a label for "%(entry)s is saved". Here %(entry)s is points.
      if (isCount(result)) return pgettext("receipt", "The pile of %(entry)s", values);
      return isMine
        ? pgettext("receipt", "Your win")
        : pgettext("receipt", "%(name)s's win", values);
    case "sat-out":
      return isMine
        ? pgettext("receipt", "Your missed hand")
        : pgettext("receipt", "%(name)s's missed hand", values);
    case "knocked-out":
      return isMine
        ? pgettext("receipt", "Your knockout")
        : pgettext("receipt", "%(name)s's knockout", values);
  }
  // Translators: %(entry)s is a number of points.
  if (isMine) return pgettext("receipt", "Your %(entry)s", values);
  // Translators: %(entry)s is a number of points.
  return pgettext("receipt", "%(name)s's %(entry)s", values);
}

/**
 * The server may have it already, with its answer lost, so it is undone and not just dropped.
 * @param {Save} save
 */
function takeBack({ id, game, hand }) {
  forget([id]);
  enqueue({
    game: realId(game),
    hand,
    seen: hand,
    entries: [],
    action: { kind: "undo", token: id },
  });
}
