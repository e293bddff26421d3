// Each table's keys in local storage, with memory to fall back on when that is blocked or full.

import { slug } from "../ui/page.js";

/** @type {Map<string, string>} */
const memory = new Map();
let forgotten = false;

/** @param {string} table */
const prefixOf = (table) => `scorekeeper/${table}/`;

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

/** @param {string} name */
export function read(name, table = slug) {
  const key = prefixOf(table) + name;
  return orNothing(() => JSON.parse(memory.get(key) ?? localStorage[key]));
}

/**
 * @param {string} name
 * @param {unknown} value undefined removes it
 */
export function write(name, value, table = slug) {
  if (forgotten) return;
  const key = prefixOf(table) + name;
  memory.delete(key);
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
  } catch {
    if (value !== undefined) memory.set(key, JSON.stringify(value));
  }
}

const allKeys = () => [
  ...new Set([...(orNothing(() => Object.keys(localStorage)) ?? []), ...memory.keys()]),
];

/** @param {string} start the names that begin so */
export const keys = (start, table = slug) =>
  allKeys()
    .filter((key) => key.startsWith(prefixOf(table) + start))
    .map((key) => key.slice(prefixOf(table).length));

/** The tables of which anything is stored. */
export const storedTables = () => [
  ...new Set(allKeys().flatMap((key) => key.match(/^scorekeeper\/(\w+)\//)?.[1] ?? [])),
];

/** Removes the table from this device, and keeps this page from storing any more of it. */
export function forgetTable() {
  for (const key of keys("")) write(key, undefined);
  forgotten = true;
}

/** @param {string} part */
export const onlyInMemory = (part) => [...memory.keys()].some((key) => key.includes(part));
