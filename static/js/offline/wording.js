// The twins of scorekeeper/rules/wording.py. Days are written as 2026-03-02.

import { _, locale } from "../ui/i18n.js";

const DAY_MS = 86400000;

/** @param {number} number */
export const figure = (number) => `${number}`.replace("-", "−");

/** @param {number} number */
export const signed = (number) => (number < 0 ? figure(number) : `+${number}`);

/**
 * @param {number} total
 * @param {number} count
 */
export function perHand(total, count) {
  const average = (Math.floor((10 * total) / count + 0.5) / 10)
    .toLocaleString(locale, { minimumFractionDigits: 1, useGrouping: false })
    .replace("-", "−");
  return _("%(average)s a hand", { average });
}

/**
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} parts
 */
const named = (day, parts) =>
  new Date(day).toLocaleDateString(locale, { ...parts, timeZone: "UTC" });

/**
 * @param {string} day
 * @param {string} today
 */
export function dated(day, today) {
  const year = parseInt(day) === parseInt(today) ? undefined : "numeric";
  return named(day, { day: "numeric", month: "long", year });
}

/**
 * @param {string} day
 * @param {string} today
 */
export function onDay(day, today) {
  const daysAgo = (Date.parse(today) - Date.parse(day)) / DAY_MS;
  if (daysAgo <= 0) return _("earlier today");
  if (daysAgo <= 6) return _("on %(weekday)s", { weekday: named(day, { weekday: "long" }) });
  return _("on %(date)s", { date: dated(day, today) });
}

/**
 * @param {number} moment by the server's clock
 * @param {string} [timeZone] the table's
 */
export function dayOf(moment, timeZone) {
  try {
    return new Date(moment).toLocaleDateString("sv", { timeZone });
  } catch {
    return new Date(moment).toLocaleDateString("sv"); // an old phone may not know that zone
  }
}
