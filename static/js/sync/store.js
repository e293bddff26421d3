// This table's keys in local storage, with memory to fall back on when that is blocked or full.

import { slug } from "../ui/page.js";

const PREFIX = `scorekeeper/${slug}/`;

/** @type {Map<string, string>} */
const memory = new Map();
let forgotten = false;

/**
 * For any use of storage, which may be blocked or hold anything.
 * @template T
 * @param {() => T} use
 */
export function orNothing(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @param {string} key */
export function read(key) {
  return orNothing(() => JSON.parse(memory.get(key) ?? localStorage[PREFIX + key]));
}

/**
 * @param {string} key
 * @param {unknown} value undefined removes the key
 */
export function write(key, value) {
  if (forgotten) return;
  memory.delete(key);
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    if (value !== undefined) memory.set(key, JSON.stringify(value));
  }
}

/** @param {string} start */
export function keys(start) {
  const stored = (orNothing(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...memory.keys()])].filter((key) => key.startsWith(start));
}

/** Removes the table from this device, and keeps this page from storing any more of it. */
export function forgetTable() {
  for (const key of keys("")) write(key, undefined);
  forgotten = true;
}

/** @param {string} start */
export const onlyInMemory = (start) => [...memory.keys()].some((key) => key.startsWith(start));
