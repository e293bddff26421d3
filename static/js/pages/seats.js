// Seats are set by tapping the names in order. Any that are not tapped follow, as they sat.

import "../main.js";
import { find, findAll } from "../ui/page.js";

/** @type {HTMLElement[]} */
let tapped = [];

document.addEventListener("click", ({ target }) => {
  const name = /** @type {Element} */ (target).closest("#seats [aria-pressed]");
  if (!(name instanceof HTMLElement)) return;
  const others = tapped.filter((each) => each !== name && each.isConnected);
  tapped = tapped.includes(name) ? others : [...others, name];

  // The buttons stay where they are, and the fields that are sent change places.
  const names = findAll("#seats [aria-pressed]");
  const order = [...tapped, ...names.filter((each) => !tapped.includes(each))];
  names.forEach((each, place) => {
    each.setAttribute("aria-pressed", `${tapped.includes(each)}`);
    find("i", each).textContent = `${tapped.indexOf(each) + 1 || ""}`;
    find("input", each).setAttribute("value", `${order[place].dataset.player}`);
  });
});
