// What needs HTTPS: the service worker and its copies of this table, keep-awake, and installing.

import "../main.js";
import { connection, release } from "../sync/connection.js";
import { shownGame } from "../sync/game.js";
import { unsent } from "../sync/outbox.js";
import { read, write } from "../sync/store.js";
import { _ } from "../ui/i18n.js";
import { base, button, data, fill, find, isBoard, make, me, on, slug } from "../ui/page.js";
import { toast } from "../ui/toast.js";

const AWAKE_MS = 30 * 60000;

let copying = false;
let hasAskedToPersist = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;
let lastPlay = { tag: "", at: 0 };

// A new address makes the browser renew the worker at once, and not when it sees fit.
navigator.serviceWorker
  ?.register(`/service-worker.js?${document.documentElement.lang}`)
  .catch(() => {});
if (slug) {
  for (const keepUp of [keepCopies, keepAwake, keepStorage, offerWayThrough]) {
    on("changed", keepUp);
    keepUp();
  }
  addEventListener("click", keepAwake); // Safari may refuse a lock that no tap asked for
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    hint(_("Scorekeeper works offline as an app."), () => /** @type {any} */ (event).prompt());
  });
  // Only Safari on an iPhone or iPad has this, and it has no prompt.
  if (/** @type {any} */ (navigator).standalone === false) {
    // Translators: use the names that Safari on an iPhone gives Share and Add to Home Screen.
    const steps = _(
      "To install: Share (it may be under •••), then Add to Home Screen. It will ask for the table's code.",
    );
    hint(steps);
  }
}

/** The board, the rules and the home page, fetched again only when the copies would be wrong. */
async function keepCopies() {
  if (copying || !("caches" in window)) return;
  copying = true;
  try {
    const cache = await caches.open(`scorekeeper-${release.split(".")[0]}`);
    const wanted = [release, me, data.role, connection.rules].join();
    if (isBoard) await cache.put("/app", new Response(base));
    const paths = [base, `${base}rules`, "/"];
    const copies = await Promise.all(paths.map((path) => cache.match(path, { ignoreVary: true })));
    const isKept = read("copies") === wanted && copies.every(Boolean);
    for (const path of isKept || connection.state !== "online" ? [] : paths) {
      const response = await fetch(path);
      if (!response.ok || !response.headers.has("Scorekeeper")) return;
      await cache.put(path, response);
      if (path === "/") write("copies", wanted);
    }
  } catch {
    // No connection or no room: the next change tries again.
  } finally {
    copying = false;
  }
}

/** A browser may clear storage that is not persistent. Firefox asks first, so not for every save. */
function keepStorage() {
  if (hasAskedToPersist || connection.state === "online" || !unsent().length) return;
  hasAskedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}

/** An installed app has no address bar, and its copy would hide a tunnel's own page for ever. */
function offerWayThrough() {
  if (!connection.isIntercepted) return find("#way-through")?.remove();
  // Translators: a button under "Offline.", where a warning or login page stands before the server.
  const label = _("Open the page that is in the way");
  const way = button(".link", label, () => location.assign(`${base}?no-copy`));
  if (!find("#way-through")) find("#connection").after(Object.assign(way, { id: "way-through" }));
}

/** While a game is being played. A board left open all afternoon may sleep. */
async function keepAwake() {
  if (connection.tag !== lastPlay.tag) lastPlay = { tag: connection.tag, at: Date.now() };
  const playing = isBoard && !shownGame()?.over && Date.now() - lastPlay.at < AWAKE_MS;
  const asked = wakeLock;
  const held = await asked;
  if (asked !== wakeLock) return;
  if (!playing) await held?.release();
  else if (!document.hidden && (!held || held.released)) {
    wakeLock = navigator.wakeLock?.request("screen").catch(() => undefined);
  }
}

/**
 * Always on the Table page, and once on the board.
 * @param {string} text
 * @param {() => unknown} [install]
 */
function hint(text, install) {
  const row = find("#install");
  if (row) {
    fill(row, make("span", text), install && button("", _("Install"), install));
    row.hidden = false;
  } else if (isBoard && !read("hinted")) {
    write("hinted", true);
    toast(() => ({
      text,
      buttons: [install && button(".link", _("Install"), install)],
    }));
  }
}
