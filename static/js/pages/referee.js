// Each tap asks the server for a ruling, and the address follows without filling the history.

import { find, live } from "../main.js";

/** @param {Event} event */
function moveOf(event) {
  const { ctx } = /** @type {CustomEvent} */ (event).detail;
  return "moves" in ctx.sourceElement.dataset || ctx.isMove ? ctx : undefined;
}

function showTopOfPile() {
  const pile = find(".pile");
  if (pile) pile.scrollLeft = pile.scrollWidth;
}

document.addEventListener("htmx:config:request", (event) => {
  const ctx = moveOf(event);
  if (ctx)
    Object.assign(ctx, {
      isMove: true,
      target: live,
      select: "#live > *",
      swap: "innerHTML settle:0",
    });
});
document.addEventListener("htmx:after:swap", (event) => {
  const ctx = moveOf(event);
  if (ctx?.response.status === 200) history.replaceState(null, "", ctx.response.raw.url);
  showTopOfPile();
});
document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLSelectElement && "submits" in target.dataset)
    target.form?.requestSubmit();
});
showTopOfPile();
