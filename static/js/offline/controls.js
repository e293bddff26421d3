import { make } from "../ui/page.js";

/**
 * A button for board/buttons.js to act on.
 * @param {string} tag with its classes
 * @param {string} label
 * @param {string} does
 * @param {number} [hand]
 */
export function control(tag, label, does, hand) {
  const element = make(tag, label);
  element.dataset.do = does;
  if (hand) element.dataset.hand = `${hand}`;
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Record<string, string | number>} attributes
 */
export function having(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return element;
}
