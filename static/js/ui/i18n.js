// gettext for scripts. The page loads its language's catalogue first (scorekeeper/web/assets.py).

/** @typedef {Record<string, string | number | undefined>} Values */

/** @type {any} */
const scope = globalThis;
/** English has none, and the rest of it may come later. @type {Record<string, any>} */
const catalogue = (scope.catalogue ??= {});
const language = globalThis.document?.documentElement.lang ?? "en";

/** For Intl. */
export const locale = language === "en" ? "en-GB" : language;

const plurals = new Intl.PluralRules(locale);
/** In the order that a catalogue lists its forms. */
const categories = /** @type {const} */ (["zero", "one", "two", "few", "many", "other"]).filter(
  (category) => plurals.resolvedOptions().pluralCategories.includes(category),
);

/** @type {(text: string, values?: Values) => string} */
const filled = (text, values) => text.replace(/%\((\w+)\)s/g, (all, name) => `${values?.[name]}`);

/** @type {(message: string, values?: Values) => string} */
export const _ = (message, values) => filled(catalogue[message] || message, values);

/** @type {(context: string, message: string, values?: Values) => string} */
export const pgettext = (context, message, values) =>
  filled(catalogue[`${context}|${message}`] || message, values);

/**
 * The message can show the count as %(num)s.
 * @type {(singular: string, plural: string, count: number, values?: Values) => string}
 */
export function ngettext(singular, plural, count, values) {
  const forms = catalogue[singular] ?? [];
  const form = forms[Math.min(categories.indexOf(plurals.select(count)), forms.length - 1)];
  return filled(form || (count === 1 ? singular : plural), { num: count, ...values });
}
