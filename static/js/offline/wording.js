// The twins of scorekeeper/rules/wording.py. Days are written as 2026-03-02.

const DAY_MS = 86400000;

/** @param {number} number */
export const figure = (number) => `${number}`.replace("-", "−");

/** @param {number} number */
export const signed = (number) => (number < 0 ? figure(number) : `+${number}`);

/**
 * @param {number} total
 * @param {number} count
 */
export const average = (total, count) =>
  (Math.floor((10 * total) / count + 0.5) / 10).toFixed(1).replace("-", "−");

/** @param {number} count */
export const hands = (count) => (count === 1 ? "1 hand" : `${count} hands`);

/**
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} parts
 */
const named = (day, parts) =>
  new Date(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });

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
  if (daysAgo <= 0) return "earlier today";
  return `on ${daysAgo <= 6 ? named(day, { weekday: "long" }) : dated(day, today)}`;
}
