// What the server said about this page, and the few tools that every module uses.

export const data = document.body.dataset;

export const slug = data.table ?? "";
export const base = `/t/${slug}/`;
export const device = data.device ?? "";
export const me = Number(data.me) || undefined;
export const live = find("#live");
export const isBoard = "board" in live.dataset;

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export function find(selector, within = document) {
  return /** @type {HTMLElement} */ (within.querySelector(selector));
}

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export function findAll(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * Builds an element. Strings become text, never markup.
 * @param {string} tag with any classes, as in "p.hint"
 * @param {...(Node | string | false | null | undefined)} children
 */
export function make(tag, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  element.classList.add(...classes);
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @param {string} classes as in ".link", or ""
 * @param {string | Node} label
 * @param {() => unknown} action
 */
export function button(classes, label, action) {
  const element = make("button" + classes, label);
  element.onclick = action;
  return element;
}

/** @type {WeakMap<HTMLElement, string>} */
const filledWith = new WeakMap();

/**
 * Replaces an element's children, unless they would look the same: a button that is rebuilt
 * loses its focus, and any tap that is on its way down.
 * @param {HTMLElement} element
 * @param {...(Node | string | false | null | undefined)} children
 */
export function fill(element, ...children) {
  const fresh = make("div", ...children);
  if (filledWith.get(element) === fresh.innerHTML) {
    const actions = findAll("a, button", fresh);
    findAll("a, button", element).forEach((old, index) => (old.onclick = actions[index].onclick));
  } else {
    filledWith.set(element, fresh.innerHTML);
    element.replaceChildren(...fresh.childNodes);
  }
}

/**
 * Sets an element's text in place, which is far less for the browser to redo than a new node.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function say(element, text) {
  if (element.textContent === text) return;
  if (text && element.firstChild) element.firstChild.nodeValue = text;
  else element.textContent = text;
}

/** `crypto.randomUUID` needs HTTPS. */
export function randomId() {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(36)).join("-");
}

const events = new EventTarget();

/** @typedef {"changed" | "fresh" | "saved"} Happening */

/**
 * "changed": anything that the page shows. "fresh": the server was heard from.
 * "saved": this phone has made a save.
 * @param {Happening} name
 * @param {unknown} [detail]
 */
export function announce(name, detail) {
  events.dispatchEvent(new CustomEvent(name, { detail }));
}

/**
 * @param {Happening} name
 * @param {(detail: any) => unknown} listener
 */
export function on(name, listener) {
  events.addEventListener(name, (event) => listener(/** @type {CustomEvent} */ (event).detail));
}
