// One question at a time, over whatever is open.

import { button, find, make } from "./page.js";

/**
 * @template T
 * @param {string} title
 * @param {[label: string, value: T][]} choices
 * @returns {Promise<T | undefined>} nothing if it was dismissed
 */
export function ask(title, choices, dismissal = "Cancel") {
  const dialog = /** @type {HTMLDialogElement} */ (find("#question"));
  return new Promise((resolve) => {
    /** @param {T} [value] */
    const answer = (value) => {
      dialog.close();
      resolve(value);
    };
    const heading = make("h2", title);
    heading.id = "question-title";
    const buttons = choices.map(([label, value]) => button("", label, () => answer(value)));
    const cancel = button(".link", dismissal, () => answer());
    dialog.replaceChildren(make("div.stack", heading, make("div.choices", ...buttons), cancel));
    // "close" comes late: by then the dialog may be asking the next question.
    dialog.onclose = () => dialog.open || resolve(undefined);
    openOverPage(dialog);
  });
}

/**
 * Opens a dialog so that Back closes it, and stays on the page.
 * @param {HTMLDialogElement} dialog
 */
export function openOverPage(dialog) {
  // The entry is reused, never popped: history.back() lands late, on whatever opens next.
  if (!history.state?.dialog) history.pushState({ dialog: true }, "");
  if (!dialog.open) dialog.showModal();
}

// The second half of a double tap would press whatever the first half had opened or uncovered.
/** @type {string | null | undefined} */
let tappedUnder;
addEventListener(
  "click",
  (event) => {
    const title = [...document.querySelectorAll("dialog[open] h2")].pop()?.textContent;
    if (event.detail < 2) tappedUnder = title;
    if (tappedUnder === title) return;
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);

addEventListener("popstate", () => {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
});
