// One question at a time, over whatever is open.

import { openOverPage } from "./dialogs.js";
import { _ } from "./i18n.js";
import { button, find, make } from "./page.js";

/**
 * @template T
 * @param {string} title
 * @param {[label: string | Node, value: T, ...detail: (string | Node)[]][]} choices
 * @returns {Promise<T | undefined>} nothing if it was dismissed
 */
export function ask(title, choices, dismissal = _("Cancel")) {
  const dialog = /** @type {HTMLDialogElement} */ (find("#question"));
  return new Promise((resolve) => {
    /** @param {T} [value] */
    const answer = (value) => {
      dialog.close();
      resolve(value);
    };
    const heading = make("h2", title);
    heading.id = "question-title";
    const buttons = choices.map(([label, value, ...detail]) =>
      option(label, () => answer(value), ...detail),
    );
    const list = make(choices[0]?.[2] ? "div.stack.options" : "div.choices", ...buttons);
    const cancel = button(".link", dismissal, () => answer());
    dialog.replaceChildren(make("div.stack", heading, list, cancel));
    // "close" comes late: by then the dialog may be asking the next question.
    dialog.onclose = () => dialog.open || resolve(undefined);
    openOverPage(dialog);
  });
}

/**
 * An answer, with what is known of it in smaller print.
 * @param {string | Node} label
 * @param {() => unknown} action
 * @param {...(string | Node)} detail
 */
export function option(label, action, ...detail) {
  const element = button("", label, action);
  if (!detail.length) return element;
  element.append(make("small", ...detail));
  element.setAttribute("aria-label", `${label}`);
  element.title = `${detail[0]}`;
  return element;
}
