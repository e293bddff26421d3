// Searching the quick reference. It is done here so that it works with no connection.

import { find, findAll, on } from "../main.js";

const search = /** @type {HTMLInputElement} */ (find("#finder input"));
const differs = find("#finder button");

/** @param {string} text */
const wordsOf = (text) => text.toLowerCase().match(/\+?[\p{L}\p{N}]+/gu) ?? [];

function filter() {
  const wanted = wordsOf(search.value);
  const onlyDifferences = differs.getAttribute("aria-pressed") === "true";
  for (const rule of findAll("[data-rule]")) {
    const text = findAll("h3, p, li > *", rule).map((part) => part.textContent);
    const words = wordsOf([rule.dataset.rule, ...text].join(" "));
    const matches = wanted.every((start) => words.some((word) => word.startsWith(start)));
    rule.hidden = !matches || (onlyDifferences && "classic" in rule.dataset);
  }
  const sections = findAll(".rule-section");
  for (const section of sections) section.hidden = !find("[data-rule]:not([hidden])", section);

  const nothing = find("#nothing-found");
  nothing.hidden = sections.some((section) => !section.hidden);
  const why = wanted.length ? "No rule here mentions that." : "These are the Classic rules.";
  nothing.textContent = nothing.hidden ? "" : why;
}

search.addEventListener("input", filter);
differs.addEventListener("click", () => {
  differs.setAttribute("aria-pressed", `${differs.getAttribute("aria-pressed") !== "true"}`);
  filter();
});
on("changed", filter);
