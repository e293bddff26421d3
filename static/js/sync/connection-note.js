// What is keeping entries on this phone.

import { _, ngettext } from "../ui/i18n.js";
import { fill, find, isBoard, make } from "../ui/page.js";
import { connection } from "./connection.js";
import { UNSENT, outbox, unsent } from "./outbox.js";
import { onlyInMemory } from "./store.js";

export const paintConnection = () => fill(find("#connection"), connectionNote(unsent()));

/** @param {Change[]} all */
function connectionNote(all) {
  const count = ngettext(
    "%(num)s entry is waiting on this phone.",
    "%(num)s entries are waiting on this phone.",
    all.length,
  );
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
  if (outbox.stalled && outbox.error) return make("div", outbox.error + note);
  const isOffline = connection.state === "offline" || outbox.stalled;
  const promise = isBoard ? _("Entries will wait on this phone.") : "";
  return isOffline && make("div", make("b", _("Offline.")), note || ` ${promise}`);
}
