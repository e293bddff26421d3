// Searching and filtering the rules, on the phone so that it works with no connection.
// The board shows this page too when it is offline, so the elements may come and go.

import "../main.js";
import { search } from "../reference/search.js";
import { find, findAll, on } from "../ui/page.js";

const searchBox = () => /** @type {HTMLInputElement} */ (find("#finder input"));
const showsDifferences = () => find("#differs").getAttribute("aria-pressed") === "true";
const linkedPart = () => findAll("#reference [id]").find(({ id }) => `#${id}` === location.hash);

/** Brings the rules into line with the search box, the filter and the address. */
export function paintReference() {
  const list = find("#passages");
  if (!list) return;
  const inOrder = inListedOrder(list);
  const matches = bestMatches(inOrder);
  const shown = matches ?? listed(inOrder);
  for (const each of inOrder) each.hidden = !shown.includes(each);
  // Moving an element loses its focus, so only those that are out of place are moved.
  (matches ?? inOrder).forEach((each, at) => {
    if (list.children[at] !== each) list.insertBefore(each, list.children[at]);
  });

  find("#answers").hidden = find("#rules-bar").hidden = !!matches;
  find("#best-first").hidden = !matches?.length;
  find("#nothing-found").hidden = matches?.length !== 0;
  find("#nothing-differs").hidden = !!matches || shown.length > 0;
}

/**
 * The headings and rules as the server sent them. A redraw restores that order and drops the marks.
 * @param {HTMLElement} list
 */
function inListedOrder(list) {
  const all = findAll(":scope > *", list);
  if (all.some((each) => !each.dataset.place))
    all.forEach((each, at) => (each.dataset.place = `${at}`));
  return all.sort((a, b) => Number(a.dataset.place) - Number(b.dataset.place));
}

/** @param {HTMLElement[]} all */
function bestMatches(all) {
  const { value: question, dataset } = searchBox();
  if (!question) return undefined;
  const articles = all.filter((each) => each.matches("article"));
  const rules = articles.map((article) => {
    const words = (/** @type {string} */ selector) =>
      findAll(selector, article)
        .map((part) => part.textContent)
        .join(" ");
    const asked = `${words("h3")},${article.dataset.asked}`;
    return {
      id: article.id,
      asked,
      text: words(":not(details) > p, li b"),
      smallPrint: words("details p"),
    };
  });
  const ids = search({ question, rules, language: JSON.parse(dataset.language ?? "") });
  return ids?.flatMap((id) => articles.filter((article) => article.id === id));
}

/** The rules to show with no search, and the headings that have any. @param {HTMLElement[]} all */
function listed(all) {
  const [linked, leftOut] = [linkedPart(), showsDifferences() ? ",[data-classic]" : ""];
  return all
    .filter((each) => each === linked || !each.matches(`[data-unlisted]${leftOut}`))
    .filter((each, at, kept) => each.matches("article") || kept[at + 1]?.matches("article"));
}

/** Opens one rule's small print, and folds the others'. @param {Element | undefined} rule */
function unfoldOnly(rule) {
  for (const fold of findAll("#passages details"))
    fold.toggleAttribute("open", fold.parentNode === rule);
}

function followLink() {
  const part = linkedPart();
  if (part) searchBox().value = "";
  paintReference();
  if (part?.matches("article")) unfoldOnly(part);
  part?.scrollIntoView();
}

document.addEventListener("input", ({ target }) => {
  if (target !== searchBox()) return;
  paintReference();
  unfoldOnly(find("#answers").hidden ? find("#passages > :not([hidden])") : undefined);
  searchBox().scrollIntoView({ block: "nearest" });
});
// The phone's keyboard covers the results.
document.addEventListener("keydown", ({ target, key }) => {
  if (key === "Enter" && target === searchBox()) searchBox().blur();
});
document.addEventListener("click", (event) => {
  const control = /** @type {Element} */ (event.target).closest("a, #differs");
  if (control?.id === "differs") {
    control.setAttribute("aria-pressed", `${!showsDifferences()}`);
    paintReference();
    find("#all-rules").scrollIntoView();
  } else if (control?.getAttribute("href") === location.hash) {
    followLink(); // the address stays the same, so there is no hashchange
  }
});
addEventListener("hashchange", followLink);
on("changed", paintReference);
followLink();
