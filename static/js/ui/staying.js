// On plain HTTP a page cannot be opened with no server, so the one that is open must not be left.

import { checkConnection, connection, fetchFrame } from "../sync/connection.js";
import { isCutOff, ownScorer } from "../sync/game.js";
import { complainOfNoServer } from "./forms.js";
import { base } from "./page.js";
import { fetchScript } from "./scripts.js";

const JUST_HEARD_MS = 1000;
const PATIENCE_MS = 3000;

let mayLeave = false;
const isLost = () => isCutOff() && connection.state !== "locked";

export function stayWhileCutOff() {
  document.addEventListener("click", followIfItWillOpen);
  document.addEventListener("submit", (event) => {
    const { method } = /** @type {HTMLFormElement} */ (event.target);
    if (method !== "post" || event.defaultPrevented || !isLost()) return;
    event.preventDefault();
    complainOfNoServer();
  });
  if (navigator.serviceWorker) return;
  // Reload and Back. An iPhone ignores this, and has only pull-to-refresh held off.
  addEventListener("beforeunload", (event) => {
    if (!isLost() || mayLeave) return;
    event.preventDefault();
    event.returnValue = true; // before Chrome 119
  });
  if (!CSS.supports("overscroll-behavior", "none")) fetchScript("pull-to-refresh");
}

/** @param {MouseEvent} event */
async function followIfItWillOpen(event) {
  const link = /** @type {Element} */ (event.target).closest("a");
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!link || event.defaultPrevented || opensElsewhere || link.hasAttribute("download")) return;
  const isThisPage = link.pathname === location.pathname && link.search === location.search;
  const justHeard = !isLost() && performance.now() - connection.heardAt < JUST_HEARD_MS;
  if ((isThisPage && link.hash) || justHeard) return;

  // A connection that hangs looks like a quiet one, so the server is asked first.
  event.preventDefault();
  if (isLost() && ownScorer?.open(link)) return;
  mayLeave = connection.state !== "offline" && !!(await fetchFrame(PATIENCE_MS));
  const copy = navigator.serviceWorker && keptCopyOf(link);
  if (mayLeave) location.assign(link.href);
  else if (ownScorer?.open(link)) checkConnection();
  else if (copy) location.assign(copy);
  else if (!isThisPage) complainOfNoServer();
}

/** @param {HTMLAnchorElement} link where the service worker can open its page */
function keptCopyOf({ pathname }) {
  if (pathname === `${base}hands`) return `${base}#hands`;
  return ["/", base, `${base}rules`].includes(pathname) && pathname;
}
