// What is keeping entries on this phone.

import { _, ngettext } from "../ui/i18n.js";
import { announce, button, fill, find, isBoard, make } from "../ui/page.js";
import { connection } from "./connection.js";
import { UNSENT, forget, outbox, unsent } from "./outbox.js";
import { onlyInMemory } from "./store.js";

export const paintConnection = () => fill(find("#connection"), connectionNote(unsent()));

/** @param {Save[]} saves people count them in hands */
export function countInWords(saves) {
  const entries = saves.filter((save) => save.entries.length);
  const hands = new Set(entries.map(({ game, hand }) => `${game} ${hand}`)).size;
  return hands
    ? ngettext(
        "%(num)s hand is waiting on this phone.",
        "%(num)s hands are waiting on this phone.",
        hands,
      )
    : _("A change is waiting on this phone.");
}

/** @param {Save[]} all */
function connectionNote(all) {
  const count = countInWords(all);
  // Translators: "them" are the entries that wait.
  const keep = _("Keep this page open: the browser won't store them.");
  const note = !all.length ? "" : onlyInMemory(UNSENT) ? ` ${count} ${keep}` : ` ${count}`;
  if (connection.isDeleted) return make("div", _("This table has been deleted."));
  if (connection.state === "locked") {
    // Translators: a link after "This table's code has changed." A full stop is added.
    const rejoin = make("a", _("Scan or type its new code"));
    rejoin.setAttribute("href", "/#join");
    return make("div", _("This table's code has changed."), " ", rejoin, `.${note}`);
  }
  if (outbox.stalled && outbox.error) {
    const discard = () => (forget(outbox.refused.splice(0)), announce("fresh"));
    const way = !!outbox.refused.length && button(".link", _("Discard"), discard);
    return make("div", outbox.error + note, way);
  }
  const isOffline = connection.state === "offline" || outbox.stalled;
  const promise = isBoard ? _("Entries will wait on this phone.") : "";
  return isOffline && make("div.quiet", make("b", _("Offline.")), note || ` ${promise}`);
}
