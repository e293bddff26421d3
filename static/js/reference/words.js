// From what was typed to the terms that rules are compared by. The language comes from search.toml,
// or from its translation.

/**
 * @typedef {object} Language
 * @property {string[]} endings
 * @property {string} filler one that ends in an apostrophe is also cut from the front of a word
 * @property {string[]} nicknames each a name and then its other names, with commas between
 * @property {string[]} implied each a word and then those that imply it, likewise
 * @property {string[]} pairs the words for "on", for a number card, and for other subjects
 */

/** Letters that have no accent to drop, as they are typed on a keyboard that lacks them. */
const PLAIN_LETTERS = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i" };

/** In small letters, with no accents and one kind of apostrophe. @param {string} text */
const plain = (text) =>
  Object.entries(PLAIN_LETTERS)
    .reduce((all, [letter, typed]) => all.replaceAll(letter, typed), text.toLowerCase())
    .replace(/[’‘ʼ´`]/g, "'")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "");

/** So that "skipped" stems to "skip", and "chalenge" matches. @param {string} text */
const undoubled = (text) => text.replace(/(\p{L})\1+/gu, "$1");

/** @param {Language} language */
export function reader({ endings, filler, nicknames }) {
  const elided = new Set(plain(filler).match(/\p{L}+'(?!\p{L})/gu));
  /** "l'autre" is two words, and "can't" is one. @param {string} text */
  const parted = (text) =>
    text.replace(/(\p{L}*)'/gu, (all, word) => (elided.has(all) ? `${word} ` : word));
  const spell = (/** @type {string} */ text) =>
    undoubled(parted(plain(text))).match(/\p{L}+|\p{N}+|\+/gu) ?? [];

  const plainEndings = endings.flatMap(spell);
  const stem = (/** @type {string} */ word) => {
    const ending = plainEndings.find(
      (each) => word.endsWith(each) && word.length - each.length > 2,
    );
    return ending ? word.slice(0, -ending.length) : word;
  };

  // Each word has a space of its own on both sides, so that only whole words are replaced.
  const spaced = (/** @type {string[]} */ words) => ` ${words.map(stem).join("  ")} `;
  const ignored = new Set(spell(filler).map(stem));
  const renamings = nicknames.flatMap((line) => {
    const [name, ...others] = line
      .split(",")
      .map(spell)
      .filter((words) => words.length)
      .map(spaced);
    return others.map((other) => [other, ` ${name.replaceAll(" ", "")} `]);
  });

  const terms = (/** @type {string[]} */ words) =>
    renamings
      .reduce((text, [other, name]) => text.replaceAll(other, name), spaced(words))
      .split(" ")
      .filter((term) => term && !ignored.has(term));

  return { spell, stem, terms };
}

/**
 * The known word that an unknown one most likely stands for, or the two that were run together.
 * @param {string} word
 * @param {string[]} known the likelier first
 * @param {boolean} mayBeUnfinished
 */
export function corrected(word, known, mayBeUnfinished) {
  if (/\d/.test(word)) return word;
  const within = (/** @type {number} */ slips) =>
    known.find((each) => each.length > 3 && each[0] === word[0] && isWithin(slips, word, each));
  const head = known.find(
    (each) => word.startsWith(each) && known.includes(word.slice(each.length)),
  );
  return (
    (mayBeUnfinished && known.find((each) => each.startsWith(word))) ||
    (word.length > 2 && within(1)) ||
    (head && word.length > 5 && [head, word.slice(head.length)]) ||
    (word.length > 6 && within(2)) ||
    word
  );
}

/**
 * A slip is a letter added, dropped or changed, or two letters swapped.
 * @param {number} slips
 * @param {string} a
 * @param {string} b
 * @returns {boolean}
 */
function isWithin(slips, a, b) {
  if (a === b) return true;
  if (a[0] === b[0]) return isWithin(slips, a.slice(1), b.slice(1));
  const skipping = (/** @type {number} */ ofA, /** @type {number} */ ofB) =>
    isWithin(slips - 1, a.slice(ofA), b.slice(ofB));
  const isSwap = a[0] === b[1] && a[1] === b[0];
  return (
    slips > 0 && (skipping(1, 0) || skipping(0, 1) || skipping(1, 1) || (isSwap && skipping(2, 2)))
  );
}
