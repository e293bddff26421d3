// Each tap asks the server for a ruling, and the address follows without filling the history.
// Taps are sent one at a time, since each adds to the pile that the one before it left.

import "../main.js";
import { connection } from "../sync/connection.js";
import { find, live, on } from "../ui/page.js";

/** What has been tapped and not yet ruled on. Each gives its address. @type {(() => string)[]} */
const moves = [];
let [wasAllowed, rules] = [false, connection.rules];

/** @param {() => string} address */
async function play(address) {
  if (moves.push(address) > 1) return;
  while (moves.length) {
    wasAllowed = false;
    const options = {
      source: document.body,
      target: live,
      select: "#live > *",
      swap: "innerMorph",
    };
    await htmx.ajax("GET", moves[0](), options);
    // After a card that is not allowed, later taps are dropped so that its reason stays in sight.
    moves.splice(0, wasAllowed ? 1 : Infinity);
  }
}

/** Reads the form now, but the pile only once earlier taps are in. @param {string} [add] */
function choose(add) {
  const form = /** @type {HTMLFormElement} */ (find("#pile"));
  const query = new URLSearchParams(/** @type {any} */ (new FormData(form)));
  if (add) query.set("add", add);
  const how = /** @type {HTMLSelectElement | null} */ (find("#how"));
  if (how) how.selectedIndex = 0;
  play(() => {
    query.set("pile", find("[name=pile]")?.getAttribute("value") ?? "");
    return `${location.pathname}?${query}`;
  });
}

function showTopOfPile() {
  const pile = find(".pile");
  if (pile) pile.scrollLeft = pile.scrollWidth;
}

document.addEventListener("click", (event) => {
  const key = /** @type {Element} */ (event.target).closest("button");
  if (key?.name === "add") {
    event.preventDefault();
    choose(key.value);
  } else if (key?.dataset.address) {
    play(() => find(`#${key.id}`)?.dataset.address ?? location.href);
  }
});
document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLSelectElement && "submits" in target.dataset) choose();
});
document.addEventListener("htmx:after:swap", (event) => {
  const { response } = /** @type {CustomEvent} */ (event).detail.ctx;
  wasAllowed = response.status === 200;
  if (wasAllowed) history.replaceState(null, "", response.raw.url);
  showTopOfPile();
});
// The page keeps still while others score, but not when the rules change.
on("changed", () => {
  if (rules !== connection.rules) play(() => location.href);
  rules = connection.rules;
});
showTopOfPile();
