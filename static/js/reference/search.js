// Ranks rules against a question. A rare word counts for more than a common one.

import { corrected, reader } from "./words.js";

/** @typedef {import("./words.js").Language} Language */
/**
 * @typedef {object} Rule
 * @property {string} id
 * @property {string} asked its title and the ways to ask about it, with commas between
 * @property {string} text
 * @property {string} smallPrint
 */

/** @typedef {{says: string, allows: boolean, rules: string[], unless: string}} Verdict */

/** What a word is worth in `asked`, in `text` and in `smallPrint`. */
const WEIGHTS = [1, 0.7, 0.4];
/** What a word is worth that the question only implies. */
const IMPLIED = 0.5;
const WHOLE_PHRASE = 1.5;
/** A rule that scores less than this is left out. */
const SHARE_OF_BEST = 0.45;
const MOST_RESULTS = 6;

/** Reading the rules is most of the work, so it is not redone for each letter typed. */
let last = { source: "", index: /** @type {ReturnType<typeof indexOf> | undefined} */ (undefined) };

const isNumber = (/** @type {string} */ name) => /^\d*$/.test(name);

/** @typedef {{question: string, rules: Rule[], language: Language}} Request */

/** @param {Request} request */
function indexFor({ rules, language }) {
  const source = JSON.stringify([rules, language]);
  const index = (last.source === source && last.index) || indexOf(rules, language);
  last = { source, index };
  return index;
}

/**
 * The referee's verdict, where the question is about one card on another.
 * @param {Request & {pairs: {names: string[], verdicts: Verdict[], grid: number[][]}}} request
 */
export function askReferee(request) {
  const { spell, terms, mended } = indexFor(request);
  const { names, verdicts, grid } = request.pairs;
  const [on, ...lists] = request.language.pairs.map((words) => [...spell(words)]);
  const [number, subjects] = lists.map(terms);
  const named = names.map((name, at) => ({ name, at, needs: terms(spell(name)) }));

  /** A digit gives way to a named card, as in "one wild". @param {string[]} words */
  function cardIn(words) {
    const said = terms(words);
    const found = named.filter(({ needs }) => said.includes(needs[0]));
    const special = found.filter(({ name }) => !isNumber(name));
    const some = special.length ? special : found;
    if (some.some(({ needs }) => needs[0] !== some[0].needs[0])) return undefined;
    const whole = some.filter(({ needs }) => needs.every((term) => said.includes(term)));
    // Any number stands for them all.
    return whole.pop() ?? some[0] ?? (number.some((n) => said.includes(n)) && { at: 0, name: "" });
  }

  const words = mended(request.question);
  if (!names.length || terms(words).some((term) => subjects.includes(term))) return null;
  for (const [at, word] of words.entries()) {
    const [card, top] = on.includes(word)
      ? [words.slice(0, at), words.slice(at + 1)].map(cardIn)
      : [];
    // Between two numbers, it matters which they are.
    if (!card || !top || (!(card.name && top.name) && isNumber(card.name + top.name))) continue;
    return { card: card.name, top: top.name, ...verdicts[grid[card.at][top.at]] };
  }
  return null;
}

/**
 * The ids of the rules that answer a question, best first. Null if it asks nothing yet.
 * @param {Request} request
 */
export function search(request) {
  const { question, rules } = request;
  const { terms, mended, implications, indexed } = indexFor(request);

  const typed = terms(mended(question));
  if (!typed.length) return null;
  const implied = implications
    .filter(([term, ...hints]) => !typed.includes(term) && hints.some((h) => typed.includes(h)))
    .map(([term]) => term);
  const wanted = [...typed, ...implied];

  const rarity = (/** @type {string} */ term) => {
    const holders = indexed.filter(({ fields }) => fields.some((field) => field.includes(term)));
    return Math.log(1 + rules.length / (holders.length || 1));
  };
  const worth = new Map(
    wanted.map((term) => [term, rarity(term) * (typed.includes(term) ? 1 : IMPLIED)]),
  );

  /** Each typed term matches once, so "+2 +2" needs two of them. @param {string[]} phrase */
  function phraseScore(phrase) {
    const unused = [...wanted];
    const found = phrase.filter(
      (term) => unused.includes(term) && unused.splice(unused.indexOf(term), 1),
    );
    const share = found.length / (phrase.length || 1);
    return share ** 3 * found.reduce((sum, term) => sum + (worth.get(term) ?? 0), 0);
  }

  const ranked = indexed
    .map(({ id, phrases, fields }) => {
      let shared = 0;
      for (const [term, value] of worth) {
        shared += value * (WEIGHTS[fields.findIndex((field) => field.includes(term))] ?? 0);
      }
      // Multiplied, so that a rule named by one word of a long question does not lead.
      const phrase = WHOLE_PHRASE * Math.max(...phrases.map(phraseScore));
      return { id, score: Math.sqrt(shared * (shared + phrase)) };
    })
    .sort((a, b) => b.score - a.score);
  return ranked
    .filter(({ score }) => score > SHARE_OF_BEST * ranked[0].score)
    .slice(0, MOST_RESULTS)
    .map(({ id }) => id);
}

/**
 * @param {Rule[]} rules
 * @param {Language} language
 */
function indexOf(rules, language) {
  const { spell, stem, terms } = reader(language);
  const termsOf = (/** @type {string} */ text) => terms(spell(text));
  const known = spell(
    [language.nicknames, rules.map((rule) => rule.asked), language.filler, language.pairs]
      .concat(rules.map((rule) => `${rule.text} ${rule.smallPrint}`))
      .join(" "),
  );
  const stems = new Set(known.map(stem));
  return {
    spell,
    terms,
    /** A question's words, with its typos mended. @param {string} question */
    mended: (question) =>
      spell(question).flatMap((word, at, words) =>
        stems.has(stem(word)) ? word : corrected(word, known, at === words.length - 1),
      ),
    implications: language.implied.map(termsOf),
    indexed: rules.map(({ id, asked, text, smallPrint }) => {
      const phrases = asked.split(",").map(termsOf);
      return { id, phrases, fields: [phrases.flat(), termsOf(text), termsOf(smallPrint)] };
    }),
  };
}
