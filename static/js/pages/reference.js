// Searching and filtering the rules, on the phone so that it works with no connection.
// The board shows this page too when it is offline, so the elements may come and go.

import "../main.js";
import { askReferee, search } from "../reference/search.js";
import { _ } from "../ui/i18n.js";
import { find, findAll, on, say } from "../ui/page.js";

const searchBox = () => /** @type {HTMLInputElement} */ (find("#finder input"));
const showsDifferences = () => find("#differs").getAttribute("aria-pressed") === "true";
const linkedPart = () => findAll("#reference [id]").find(({ id }) => `#${id}` === location.hash);

/** Brings the rules into line with the search box, the filter and the address. */
export function paintReference() {
  const list = find("#passages");
  if (!list) return;
  const inOrder = inListedOrder(list);
  const { matches, verdict } = answersAmong(inOrder);
  paintVerdict(verdict);
  const shown = matches ?? listed(inOrder);
  for (const each of inOrder) each.hidden = !shown.includes(each);
  // Moving an element loses its focus, so only those that are out of place are moved.
  (matches ?? inOrder).forEach((each, at) => {
    if (list.children[at] !== each) list.insertBefore(each, list.children[at]);
  });

  find("#answers").hidden = find("#rules-bar").hidden = !!matches;
  find("#best-first").hidden = !matches?.length || !!verdict;
  find("#nothing-found").hidden = matches?.length !== 0;
  find("#nothing-differs").hidden = !!matches || shown.length > 0;
}

/**
 * The headings and rules as the server sent them. A search reorders them, so each
 * notes its place. A redraw restores the order and drops the notes.
 * @param {HTMLElement} list
 */
function inListedOrder(list) {
  const all = findAll(":scope > *", list);
  if (all.some((each) => !each.dataset.place))
    all.forEach((each, at) => (each.dataset.place = `${at}`));
  return all.sort((a, b) => Number(a.dataset.place) - Number(b.dataset.place));
}

/** @param {ReturnType<typeof askReferee>} [verdict] */
function paintVerdict(verdict) {
  find("#verdict").hidden = !verdict;
  if (!verdict) return;
  // Translators: any number card, without an article.
  const [card, top] = [verdict.card, verdict.top].map((name) => name || _("Number"));
  // Translators: two cards, without articles. May the first be played on the second?
  say(find("#verdict h2"), _("%(card)s on %(top)s?", { card, top }));
  say(find("#verdict b"), verdict.says);
  say(find("#verdict p"), verdict.unless);
  find("#verdict b").className = verdict.allows ? "yes" : "no";
}

/** @param {HTMLElement[]} all */
function answersAmong(all) {
  const { value: question, dataset } = searchBox();
  if (!question) return {};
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
  const request = { question, rules, language: JSON.parse(dataset.language ?? "") };
  const verdict = askReferee({
    ...request,
    pairs: JSON.parse(find("#verdict").dataset.pairs ?? ""),
  });
  const found = search(request);
  // Two cards' names also find what they are worth, which was not the question.
  const ids = verdict
    ? new Set([...verdict.rules, ...(found ?? []).filter((id) => id !== "values")])
    : found;
  return {
    verdict,
    matches: ids && [...ids].flatMap((id) => articles.filter((article) => article.id === id)),
  };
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
