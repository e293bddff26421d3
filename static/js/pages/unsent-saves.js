// The home page says which tables have entries waiting on this phone, and sends them.
// Any that the server has a question about stay, for the table's own pages to ask it.

import "../main.js";
import { deliveryOf, oldestBatch, queues } from "../sync/outbox.js";
import { orNothing } from "../sync/store.js";
import { _, ngettext } from "../ui/i18n.js";
import { fill, find, make } from "../ui/page.js";

const UNSENT = /^scorekeeper\/(\w+)\/waiting\//;
const RETRY_MS = 5000;
const ANSWER_MS = 10000;
/** Holds the place of a table's name, which is an element. */
const SLOT = "\0";

/** @type {Set<string>} */
const sentTo = new Set();

/** By table, oldest first. */
function waitingByTable() {
  /** @type {Map<string, Change[]>} */
  const tables = new Map();
  for (const key of orNothing(() => Object.keys(localStorage)) ?? []) {
    const slug = key.match(UNSENT)?.[1];
    const change = slug && orNothing(() => JSON.parse(localStorage[key]));
    if (!slug || !change?.entries) continue;
    tables.set(
      slug,
      [...(tables.get(slug) ?? []), change].sort((a, b) => a.order - b.order),
    );
  }
  return tables;
}

/**
 * @param {string} slug
 * @param {Change[]} changes of one game
 * @returns {Promise<boolean>} whether any were saved
 */
async function sendOldest(slug, changes) {
  const abort = new AbortController();
  setTimeout(() => abort.abort(), ANSWER_MS);
  const [path, options] = deliveryOf(oldestBatch(changes));
  const response = await fetch(`/t/${slug}/${path}`, { ...options, signal: abort.signal });
  /** @type {Answer} */
  const answer = await response.json();
  if (!response.headers.has("Scorekeeper") || answer.status !== "saved") return false;
  for (const id of answer.ids) localStorage.removeItem(`scorekeeper/${slug}/waiting/${id}`);
  sentTo.add(slug);
  return true;
}

function paint() {
  const waiting = waitingByTable();
  const lines = [...new Set([...waiting.keys(), ...sentTo])].map((slug) => {
    const count = waiting.get(slug)?.length;
    const name = find(`.menu a[href="/t/${slug}/"] bdi`)?.cloneNode(true);
    const [before, after] = news(count, !!name).split(SLOT);
    return make("p.notice", before, name, after);
  });
  fill(find("#waiting"), ...lines);
}

/**
 * @param {number | undefined} count
 * @param {boolean} isJoined
 */
function news(count, isJoined) {
  const values = { table: SLOT };
  if (!count) return _("The entries that were waiting for %(table)s are saved.", values);
  return isJoined
    ? ngettext(
        "%(num)s entry is waiting on this phone for %(table)s. If they stay, open that table.",
        "%(num)s entries are waiting on this phone for %(table)s. If they stay, open that table.",
        count,
        values,
      )
    : ngettext(
        "%(num)s entry is waiting on this phone for a table that it must join again.",
        "%(num)s entries are waiting on this phone for a table that it must join again.",
        count,
      );
}

async function keepSending() {
  paint();
  const own = [...waitingByTable()].filter(([slug]) => find(`.menu a[href="/t/${slug}/"]`));
  let pause = RETRY_MS;
  for (const [slug, changes] of own) {
    for (const queue of queues(changes)) {
      if (await sendOldest(slug, queue).catch(() => false)) pause = 0;
    }
  }
  if (own.length) setTimeout(keepSending, pause);
}

keepSending();
