// On plain HTTP a page cannot be opened with no server, so the one that is open must not be left.

import { connection, fetchFrame } from "../sync/connection.js";
import { isCutOff } from "../sync/game.js";
import { complainOfNoServer } from "./forms.js";
import { base } from "./page.js";

const JUST_HEARD_MS = 1000;
const PATIENCE_MS = 3000;

let mayLeave = false;
const isLost = () => isCutOff() && connection.state !== "locked";

export function stayWhileCutOff() {
  document.addEventListener("click", followIfItWillOpen);
  if (navigator.serviceWorker) return;
  // Reload and Back. An iPhone ignores this, and has only pull-to-refresh held off.
  addEventListener("beforeunload", (event) => {
    if (!isLost() || mayLeave) return;
    event.preventDefault();
    event.returnValue = true; // before Chrome 119
  });
  if (!CSS.supports("overscroll-behavior", "none")) holdOffPullToRefresh();
}

/** @param {MouseEvent} event */
async function followIfItWillOpen(event) {
  const link = /** @type {Element} */ (event.target).closest("a");
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!link || event.defaultPrevented || opensElsewhere || link.hasAttribute("download")) return;
  const isKept = navigator.serviceWorker && [base, `${base}rules`].includes(link.pathname);
  const isThisPage = link.pathname === location.pathname && link.search === location.search;
  const justHeard = !isLost() && performance.now() - connection.heardAt < JUST_HEARD_MS;
  if (isKept || (isThisPage && link.hash) || justHeard) return;

  // A connection that hangs looks like a quiet one, so the server is asked first.
  event.preventDefault();
  mayLeave = connection.state !== "offline" && !!(await fetchFrame(PATIENCE_MS));
  if (mayLeave) location.assign(link.href);
  else if (!isThisPage) complainOfNoServer();
}

/** For iOS 15, where no style can. */
function holdOffPullToRefresh() {
  let startY = 0;
  addEventListener("touchstart", ({ touches }) => (startY = touches[0].clientY));
  addEventListener(
    "touchmove",
    (event) => {
      const inPage = !(/** @type {Element} */ (event.target).closest("dialog, .dock"));
      if (inPage && scrollY <= 0 && event.touches[0].clientY > startY) event.preventDefault();
    },
    { passive: false },
  );
}
