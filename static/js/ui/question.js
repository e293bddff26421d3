// One question at a time, over whatever is open.

import { openOverPage } from "./dialogs.js";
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
