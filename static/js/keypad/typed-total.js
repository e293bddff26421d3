const MOST_POINTS = 9999;

/**
 * The sum of a typed total such as "7+20+50", or nothing if that is not one.
 * @param {string} typed
 */
export function typedTotal(typed) {
  const terms = typed.normalize("NFKC").trim().replace(/\+$/, "").split("+");
  if (!terms.every((term) => /^\s*\d+\s*$/.test(term))) return undefined;
  const sum = terms.reduce((total, term) => total + Number(term), 0);
  return sum <= MOST_POINTS ? sum : undefined;
}
