import { find, findAll } from "./page.js";

/** @typedef {string | number | Node | false | null | undefined} Part */

/**
 * Fills in one of the server's templates. Strings become text, never markup.
 * An attribute that is left with no value is dropped.
 * @param {string} id
 * @param {Record<string, Part | Part[] | true>} values
 */
export function fromTemplate(id, values = {}) {
  const template = /** @type {HTMLTemplateElement} */ (find(`#${id}-template`));
  const copy = document.importNode(template.content, true);
  /** @param {string} text */
  const filled = (text) =>
    text.replace(
      /\{(\w+)\}/g,
      (all, name) => `${values[name] === false ? "" : (values[name] ?? "")}`,
    );
  const slots = [];
  const walker = document.createTreeWalker(copy, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_COMMENT);
  for (let node; (node = walker.nextNode());) {
    if (node instanceof Comment) slots.push(node);
    else node.nodeValue = filled(node.nodeValue ?? "");
  }
  for (const element of findAll("*", copy)) {
    for (const { name, value } of [...element.attributes]) {
      if (value && !filled(value)) element.removeAttribute(name);
      else element.setAttribute(name, filled(value));
    }
  }
  // Last, so that braces in a player's name are left alone.
  for (const slot of slots) {
    slot.replaceWith(.../** @type {Node[]} */ ([values[slot.data]].flat().filter(Boolean)));
  }
  return /** @type {HTMLElement} */ (copy.firstElementChild);
}

/**
 * A link for board/buttons.js to act on.
 * @param {string} label
 * @param {string} does
 * @param {{hand?: number, name?: string}} [more] `name` is what a screen reader calls it
 */
export const link = (label, does, more) => fromTemplate("link", { label, does, ...more });
