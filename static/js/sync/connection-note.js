// What is keeping entries on this phone.

import { fill, find, make } from "../ui/page.js";
import { connection } from "./connection.js";
import { WAITING, outbox, waiting } from "./outbox.js";
import { onlyInMemory } from "./store.js";

export const paintConnection = () => fill(find("#connection"), connectionNote(waiting()));

/** @param {Change[]} all */
function connectionNote(all) {
  const count = all.length === 1 ? "1 entry is" : `${all.length} entries are`;
  const keep = onlyInMemory(WAITING) ? " Keep this page open: the browser won't store them." : "";
  const note = all.length ? ` ${count} waiting on this phone.${keep}` : "";
  if (connection.isDeleted) return make("div", "This table has been deleted.");
  if (connection.state === "locked") {
    const rejoin = make("a", "Scan or type its new code");
    rejoin.setAttribute("href", "/#join");
    return make("div", "This table's code has changed. ", rejoin, `.${note}`);
  }
  if (outbox.stalled && outbox.error) return make("div", outbox.error + note);
  const isOffline = connection.state === "offline" || outbox.stalled;
  return (
    isOffline && make("div", make("b", "Offline."), note || " Entries will wait on this phone.")
  );
}
