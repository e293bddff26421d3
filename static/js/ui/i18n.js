// gettext for scripts. It holds no catalogue: the server writes the phone's language into each
// script in place of the English (scorekeeper/web/translated_scripts.py). It finds the messages by
// these method names, which minifying keeps, so each must be a plain string in the call.

/** @typedef {Record<string, string | number | undefined>} Values */

const language = globalThis.document?.documentElement.lang ?? "en";

/** For Intl. */
export const locale = language === "en" ? "en-GB" : language;

export const i18n = {
  /**
   * @param {string} message
   * @param {Values} [values]
   */
  gettext: (message, values) => message.replace(/%\((\w+)\)s/g, (_, name) => `${values?.[name]}`),

  /**
   * @param {string} _context
   * @param {string} message
   * @param {Values} [values]
   * @returns {string}
   */
  pgettext: (_context, message, values) => i18n.gettext(message, values),

  /**
   * The message can show the count as %(num)s.
   * @param {string} singular
   * @param {string} plural
   * @param {number} count
   * @param {Values} [values]
   * @returns {string}
   */
  ngettext: (singular, plural, count, values) =>
    i18n.plural((n) => (n === 1 ? singular : plural), count, values),

  /**
   * What the server turns ngettext into, since a language may have any number of forms.
   * @param {(count: number) => string} formFor
   * @param {number} count
   * @param {Values} [values]
   * @returns {string}
   */
  plural: (formFor, count, values) => i18n.gettext(formFor(count), { num: count, ...values }),
};
