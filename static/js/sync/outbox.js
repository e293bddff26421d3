// Saves are stored on the phone first, sent in the order in which they were made, and forgotten
// only when the server has named their ids.

import { announce, on, randomId, slug } from "../ui/page.js";
import { catchUp, request, serverNowIfKnown } from "./connection.js";
import { FORMAT, oldestBatch, standInFor, upgraded } from "./saves.js";
import { keys, read, write } from "./store.js";

export const UNSENT = "waiting/";
const SLOW_MS = 1200;
const LONGEST_PAUSE_MS = 4000;
const CLOCK_RESET_MS = 3 * 3600000;

export const outbox = {
  stalled: false,
  error: "",
  /** The ids that the server will not take. They hold up the rest. @type {string[]} */
  refused: [],
  /** What it has kept for a question since the page was opened. @type {Save[]} */
  kept: [],
};
let sending = false;
let failures = 0;
let retry = 0;

export function keepSending() {
  on("fresh", () => send(true));
  on("changed", () => send());
  addEventListener("storage", () => announce("changed"));
  announce("changed");
}

/** Oldest first. */
export function unsent(table = slug) {
  /** @type {Save[]} */
  const saves = keys(UNSENT, table)
    .map((key) => read(key, table))
    .filter((save) => save?.entries)
    .sort((a, b) => a.order - b.order);
  saves.forEach((save, at) => {
    if (save.format >= FORMAT) return;
    saves[at] = upgraded(save, saves.slice(0, at));
    write(UNSENT + save.id, saves[at], table);
  });
  return saves;
}

/** @param {Omit<Save, "format" | "id" | "order" | "madeAt">} facts */
export function enqueue(facts) {
  const order = Math.max(Date.now(), ...unsent().map((save) => save.order + 1));
  const times = { order, madeAt: Date.now(), madeAtByServer: serverNowIfKnown() };
  const save = { format: FORMAT, id: randomId(), ...times, ...facts };
  write(UNSENT + save.id, save);
  announce("saved", save);
  announce("changed");
}

/** @param {string[]} ids */
export function forget(ids, table = slug) {
  for (const id of ids) write(UNSENT + id, undefined, table);
}

/**
 * A game or a player that began offline goes by a stand-in, until the server has said its id.
 * @template {GameId} Id
 * @param {Id} id
 * @returns {Id | number}
 */
export const realId = (id) => (!(Number(id) > 0) && read("started")?.[id]) || id;

/**
 * Sends a table's oldest saves.
 * @param {string} table
 * @param {(revision: number) => Promise<boolean>} show must succeed before they are forgotten
 * @returns {Promise<boolean>} whether the server has them
 */
export async function sendOldest(table, show) {
  const batch = oldestBatch(unsent(table));
  const [first] = batch;
  const changes = batch.map((save) => ({ ...save, waited_ms: ageOf(save) }));
  const reply = await request(`/t/${table}/entries`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ game: first.game, hand: first.hand, changes }),
  });
  /** @type {Reply} */
  const { status, ids = [first.id], revision, game, players, error = "" } = reply?.body ?? {};
  const isRefused = [400, 413, 422].includes(reply?.status ?? 0);
  Object.assign(outbox, { error, refused: isRefused ? ids : [] });
  // The board first, so that an entry is never on neither.
  if (!revision || !(await show(revision))) return false;
  if (status !== "saved") outbox.kept.push(...batch);
  const started = game && first.action?.kind === "start" && { [standInFor(first)]: game };
  if (started || players) {
    const recent = Object.fromEntries(Object.entries(read("started", table) ?? {}).slice(-50));
    write("started", { ...recent, ...started, ...players }, table);
  }
  forget(ids, table);
  return true;
}

/** @param {boolean} evenIfPaused */
async function send(evenIfPaused = false) {
  if (sending || (retry && !evenIfPaused)) return;
  clearTimeout(retry);
  retry = 0;
  if (!unsent().length) return stall(false);

  sending = true;
  const slow = setTimeout(stall, SLOW_MS, true);
  const isSent = await sendOldest(slug, catchUp).finally(() => (sending = false));
  clearTimeout(slow);
  failures = isSent ? 0 : failures + 1;
  if (!isSent) {
    retry = setTimeout(send, Math.min(125 * 2 ** failures, LONGEST_PAUSE_MS), true);
    outbox.stalled = true;
  }
  announce("changed");
}

/** @param {boolean} stalled */
function stall(stalled) {
  if (outbox.stalled === stalled) return;
  outbox.stalled = stalled;
  announce("changed");
}

/**
 * By this phone's clock, unless that has lost hours since, as when its battery ran out.
 * @param {Save} save
 */
function ageOf({ madeAt, madeAtByServer = NaN }) {
  const [own, servers] = [Date.now() - madeAt, (serverNowIfKnown() ?? NaN) - madeAtByServer];
  return Math.round(servers - own > CLOCK_RESET_MS ? servers : own);
}
