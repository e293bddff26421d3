// Scripts that the first load does without.

const RETRY_MS = 3000;

/** @type {Set<string>} */
const wanted = new Set();
/** Their messages and templates, which must be there first. @type {Promise<unknown> | undefined} */
let words;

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
  /** @param {string} path */
  const load = (path) => import(new URL(path + (tries ? `?${tries}` : ""), import.meta.url).href);
  words ??= load(`../rest/${document.documentElement.lang.replace("-", "_")}.js`).catch((error) => {
    words = undefined;
    throw error;
  });
  words
    .then(() => load(`pages/${name}.js`))
    .catch(() => setTimeout(keepTrying, RETRY_MS, name, tries + 1));
}
