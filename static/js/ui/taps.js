// One tap, one act. A second tap in the same place, a moment later, is the same tap: the first may
// have put something else under the finger. iOS does not count clicks, so this goes by time and
// distance.

import { orNothing } from "../sync/store.js";
import { live } from "./page.js";

const SAME_TAP_MS = 500;
const SAME_PLACE_PX = 24;
const REACTION_MS = 300; // to notice that the screen has changed
/** These stay where they are, so they may be tapped as fast as anyone likes. */
const REPEATS = "[data-repeats], input, select, textarea, label, summary";
const STORED = "scorekeeper/tap";

/** @type {{x: number, y: number, until: number, repeats?: Element | null} | undefined} */
let last;
let awaitsTheServer = false;

export function guardTaps() {
  addEventListener(
    "click",
    (event) => {
      // A click from a keyboard or a script has no detail.
      if (!event.detail || !isSecondTap(event, event.target, event.timeStamp)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    },
    true,
  );
  // On a slow link, the screen changes long after the tap that changed it.
  document.addEventListener("htmx:config:request", (event) => {
    awaitsTheServer ||= event.target !== live;
  });
  document.addEventListener("htmx:after:swap", () => awaitsTheServer && screenChanged());
  addEventListener("pagehide", () =>
    orNothing(() => (sessionStorage[STORED] = JSON.stringify(last))),
  );
  last = orNothing(() => ({ ...JSON.parse(sessionStorage[STORED]), until: SAME_TAP_MS }));
  screenChanged();
}

/**
 * Notes a tap, unless it is the second half of the one before.
 * @param {{clientX: number, clientY: number}} point
 * @param {EventTarget | null} target
 * @param {number} now when the finger lifted: a busy phone gets to it much later
 */
export function isSecondTap({ clientX: x, clientY: y }, target, now) {
  const control = /** @type {Element} */ (target).closest(REPEATS);
  const repeats = control instanceof HTMLLabelElement ? control.control : control;
  const isNear = last && Math.hypot(x - last.x, y - last.y) < SAME_PLACE_PX;
  const isSoon = last && now < last.until;
  if (isNear && isSoon && !(repeats && repeats === last?.repeats)) return true;
  last = { x, y, until: now + SAME_TAP_MS, repeats };
  awaitsTheServer = false;
  return false;
}

function screenChanged() {
  if (last) last.until = Math.max(last.until, performance.now() + REACTION_MS);
  awaitsTheServer = false;
}
