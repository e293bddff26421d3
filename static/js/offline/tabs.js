// The Hands and Rules tabs, opened in place of the board: on plain HTTP it must not be left.

import { connection } from "../sync/connection.js";
import { shownSection } from "../sync/following.js";
import { base, fill, find, findAll, live, make, on } from "../ui/page.js";
import { playedIn } from "./games.js";
import { scoreSheets } from "./own-sheet.js";

const page = make("main");
const styles = Object.assign(document.createElement("link"), { rel: "stylesheet" });
/** @type {{of: string, page: HTMLElement} | undefined} */
let rules;
/** @type {{paintReference: () => void} | undefined} */
let reference;
let [fetching, hasStyles, tries] = [false, false, 0];

export function keepTabsReady() {
  page.hidden = true;
  live.after(page);
  addEventListener("popstate", paint);
  on("changed", () => (fetchWhatIsMissing(), paint()));
}

/** @type {OwnScorer["open"]} */
export function open({ pathname, href }) {
  const tab = findAll(".tabs a").findIndex((each) => each.getAttribute("href") === pathname);
  const hash = ["", "#hands", rules && "#rules"][tab];
  if (hash === undefined || new URL(href).search) return false;
  if (hash !== location.hash) {
    history.pushState(null, "", base + hash);
    dispatchEvent(new Event("popstate")); // as a link within the page would
  }
  scrollTo(0, 0);
  return true;
}

function paint() {
  const isARule =
    location.hash === "#rules" ||
    rules?.page.querySelector(`[id="${CSS.escape(location.hash.slice(1))}"]`);
  const tab = location.hash === "#hands" ? 1 : rules && isARule ? 2 : 0;
  [live.hidden, page.hidden] = [!!tab, !tab];
  findAll(".tabs a").forEach((each, at) => {
    if (at === tab) each.setAttribute("aria-current", "page");
    else each.removeAttribute("aria-current");
  });
  if (tab === 2 && rules) {
    if (page.dataset.rules === rules.of) return;
    fill(page);
    page.append(...rules.page.cloneNode(true).childNodes);
    page.dataset.rules = rules.of;
    reference?.paintReference();
  } else {
    if (page.dataset.rules) page.replaceChildren();
    delete page.dataset.rules;
    fill(page, ...(tab ? scoreSheets(playedIn(shownSection())) : []));
  }
}

/** The rules are fetched last. */
const noteIfReady = () =>
  document.body.toggleAttribute("data-ready-offline", rules?.of === connection.rules);

/** After a restart with no server, the service worker has them all. */
async function fetchWhatIsMissing() {
  if (fetching || noteIfReady() || (tries && connection.state !== "online")) return;
  fetching = true;
  const [of, retry] = [connection.rules, tries++ ? `?${tries}` : ""];
  /** @param {string} path */
  const beside = (path) => new URL(path + retry, import.meta.url).href;
  try {
    if (!hasStyles) {
      styles.href = beside("../../css/offline.css");
      document.head.append(styles);
      await new Promise((resolve, reject) => ([styles.onload, styles.onerror] = [resolve, reject]));
      hasStyles = true;
    }
    reference ??= await import(beside("reference.js"));
    const copy = () => window.caches?.match(`${base}rules`, { ignoreVary: true });
    const response = await (connection.state === "online" ? fetch(`${base}rules?bare`) : copy());
    if (!response?.ok || !response.headers.has("Scorekeeper")) return;
    const fetched = new DOMParser().parseFromString(await response.text(), "text/html");
    rules = { of, page: find("#live", fetched) };
    noteIfReady();
    paint();
  } catch {
    // The next word from the server tries again.
  } finally {
    fetching = false;
  }
}
