// What is keeping entries on this phone.

import { i18n } from "../ui/i18n.js";
import { fill, find, isBoard, make } from "../ui/page.js";
import { connection } from "./connection.js";
import { WAITING, outbox, waiting } from "./outbox.js";
import { onlyInMemory } from "./store.js";

export const paintConnection = () => fill(find("#connection"), connectionNote(waiting()));

/** @param {Change[]} all */
function connectionNote(all) {
  const count = i18n.ngettext(
    "%(num)s entry is waiting on this phone.",
    "%(num)s entries are waiting on this phone.",
    all.length,
  );
  // Translators: "them" are the entries that wait.
  const keep = i18n.gettext("Keep this page open: the browser won't store them.");
  const note = !all.length ? "" : onlyInMemory(WAITING) ? ` ${count} ${keep}` : ` ${count}`;
  if (connection.isDeleted) return make("div", i18n.gettext("This table has been deleted."));
  if (connection.state === "locked") {
    // Translators: a link after "This table's code has changed." A full stop is added.
    const rejoin = make("a", i18n.gettext("Scan or type its new code"));
    rejoin.setAttribute("href", "/#join");
    return make("div", i18n.gettext("This table's code has changed."), " ", rejoin, `.${note}`);
  }
  if (outbox.stalled && outbox.error) return make("div", outbox.error + note);
  const isOffline = connection.state === "offline" || outbox.stalled;
  const promise = isBoard ? i18n.gettext("Entries will wait on this phone.") : "";
  return isOffline && make("div", make("b", i18n.gettext("Offline.")), note || ` ${promise}`);
}
