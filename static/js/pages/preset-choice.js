// Says what the rules chosen on the home page mean.

import "../main.js";
import { find, on, say } from "../ui/page.js";

const choice = () => /** @type {HTMLSelectElement} */ (find("#preset"));

function explain() {
  say(find("#preset-means"), choice().selectedOptions[0].dataset.means ?? "");
  // It keeps its room, so that Start stays where it is.
  find("#by-the-box").classList.toggle("spent", choice().selectedIndex > 0);
}

document.addEventListener("click", ({ target }) => {
  const { preset } = /** @type {HTMLElement} */ (target).dataset;
  if (!preset) return;
  choice().value = preset;
  choice().focus();
  explain();
});
document.addEventListener("change", explain);
addEventListener("pageshow", explain); // Back may have restored the choice
on("changed", explain);
explain();
