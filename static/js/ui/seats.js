// Players are seated by ticking their names clockwise. Those who came ticked are first.

import { find, findAll, say } from "./page.js";

/** @type {WeakMap<EventTarget, number>} */
const tickedAt = new WeakMap();
let ticks = 0;

/** @param {ParentNode} form */
const ticked = (form) =>
  findAll(".seating :checked", form).sort(
    (a, b) => (tickedAt.get(a) ?? 0) - (tickedAt.get(b) ?? 0),
  );

/** @param {ParentNode} form */
export const playersClockwise = (form) =>
  ticked(form).map((tick) => Number(tick.getAttribute("value")));

export function numberSeats() {
  for (const form of findAll("form").filter((each) => find(".seating", each))) {
    const order = ticked(form);
    for (const seat of findAll(".seating label", form)) {
      say(find("sup", seat), `${order.indexOf(find("input", seat)) + 1 || ""}`);
    }
  }
}

addEventListener("change", ({ target }) => {
  if (target) tickedAt.set(target, ++ticks);
  numberSeats();
});
