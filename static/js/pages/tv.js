// Keeps the TV board fresh for days. It is built for Chromium 79, which cannot run htmx.

import { _ } from "../ui/i18n.js";

const SILENCE_MS = 25000;
const RETRY_MS = 3000;

const screenful = /** @type {HTMLElement} */ (document.getElementById("screen"));
const troubleLine = /** @type {HTMLElement} */ (document.getElementById("trouble"));
const tableAddress = location.pathname.replace(/tv$/, "");

/** @type {EventSource | undefined} */
let source;
let watchdog = 0;
let latestAsk = 0;

function shownTag() {
  const shown = screenful.querySelector("[data-tag]");
  return (shown && shown.getAttribute("data-tag")) || "";
}

/** The stream only says that something changed. The TV then fetches a page of its own. */
function listen() {
  if (source) source.close();
  const stream = (source = new EventSource(`${tableAddress}stream?shown=${shownTag()}`));
  stream.addEventListener("frame", refresh);
  stream.addEventListener("beat", () => {
    if (troubleLine.textContent) refresh();
    startAgainAfter(SILENCE_MS);
  });
  stream.onerror = () => {
    stream.close();
    startAgainAfter(RETRY_MS);
  };
  // A working stream beats at once.
  startAgainAfter(RETRY_MS);
}

/** Where no stream gets through, this repeats, and so polls. @param {number} ms */
function startAgainAfter(ms) {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => {
    refresh();
    listen();
  }, ms);
}

async function refresh() {
  const ask = ++latestAsk;
  try {
    const response = await fetch(`${tableAddress}tv/frame${location.search}`);
    const html = await response.text();
    if (ask === latestAsk) show(response, html);
  } catch {
    troubleLine.textContent = _("Offline. These totals may be old.");
  }
}

/**
 * @param {Response} response
 * @param {string} html
 */
function show(response, html) {
  if (!response.headers.has("Scorekeeper") || response.status >= 500) throw new Error("not ours");
  const release = shownTag().split("-")[2];
  const why = response.headers.has("Table-Deleted")
    ? _("This table has been deleted.")
    : _("This link has been replaced. Open the new one.");
  troubleLine.textContent = response.ok ? "" : why;
  screenful.innerHTML = response.ok ? html : "";
  if (response.ok && shownTag().split("-")[2] !== release) location.reload();
}

listen();
