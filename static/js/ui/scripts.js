// Scripts that the first load does without.

const RETRY_MS = 3000;

/** @type {Set<string>} */
const wanted = new Set();

/** @param {string} name of one in pages/, which is fetched once, however bad the connection */
export function fetchScript(name) {
  if (!wanted.has(name)) keepTrying(name, 0);
  wanted.add(name);
}

/**
 * A browser remembers that an address failed, so each new try has another.
 * @param {string} name
 * @param {number} tries
 */
function keepTrying(name, tries) {
  // Relative to the built chunk, which lies beside pages/.
  const address = new URL(`pages/${name}.js${tries ? `?${tries}` : ""}`, import.meta.url);
  import(address.href).catch(() => setTimeout(keepTrying, RETRY_MS, name, tries + 1));
}
