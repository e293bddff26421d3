// Entries are stored on the phone first, and forgotten only when the server has named their ids.

import { announce, on, randomId } from "../ui/page.js";
import { catchUp, connection, request, serverNowIfKnown } from "./connection.js";
import { keys, read, write } from "./store.js";

export const UNSENT = "waiting/";
const SLOW_MS = 1200;
const LONGEST_PAUSE_MS = 4000;
const REQUEST_BYTES = 60000;
const MOST_CHANGES = 100;
const CLOCK_RESET_MS = 3 * 3600000;

/**
 * The server's objections, by change. They are not stored: once the table has moved on, or after
 * a reload, the change is offered again, so a question never outlives its reason.
 * @type {Map<string, {answer: Answer, tag: string}>}
 */
const objections = new Map();

export const outbox = { stalled: false, error: "" };
let sending = false;
let failures = 0;
let retry = 0;

export function keepSending() {
  on("fresh", () => send(true));
  on("changed", () => send());
  addEventListener("storage", ({ key }) => key?.endsWith("/game") || announce("changed"));
  announce("changed");
}

/** Oldest first. @returns {Change[]} */
export function unsent() {
  const changes = keys(UNSENT).map(read);
  return changes.filter((change) => change?.entries).sort((a, b) => a.order - b.order);
}

/** @param {Change} change */
export const objection = (change) => objections.get(change.id)?.answer;

/** @param {Change} change */
export const isRefused = (change) => objection(change)?.status === "refused";

/**
 * @param {GameId} game
 * @param {number} hand
 * @param {Claim[]} entries
 * @param {Partial<Change>} more
 */
export function enter(game, hand, entries, more = {}) {
  const order = Math.max(Date.now(), ...unsent().map((change) => change.order + 1));
  /** @type {Change} */
  const change = {
    format: 1,
    id: randomId(),
    game,
    hand,
    order,
    madeAt: Date.now(),
    madeAtByServer: serverNowIfKnown(),
    entries,
    ...more,
  };
  write(UNSENT + change.id, change);
  announce("saved", change);
  announce("changed");
}

/**
 * @param {GameId} game
 * @param {number} hand the one that this phone is on
 * @param {Action} action
 */
export const act = (game, hand, action) => enter(game, hand, [], { format: 2, action });

/** @param {Change} start what its game is called until the server has started it */
export const standInFor = (start) => `new-${start.id}`;

/** @param {Change[]} changes */
export const discard = (changes) => amend(changes, () => ({ entries: [], action: undefined }));

/**
 * Rewrites waiting changes, to be offered afresh. One left with nothing to do is dropped.
 * @param {Change[]} changes
 * @param {(change: Change) => Partial<Change>} rewrite
 */
export function amend(changes, rewrite) {
  for (const change of changes) {
    const amended = { ...change, ...rewrite(change) };
    objections.delete(change.id);
    const isKept = amended.entries.length || amended.action;
    if (isKept) write(UNSENT + amended.id, amended);
    if (!isKept || amended.id !== change.id) write(UNSENT + change.id, undefined);
  }
}

/** @param {boolean} evenIfPaused */
async function send(evenIfPaused = false) {
  if (sending || (retry && !evenIfPaused)) return;
  clearTimeout(retry);
  retry = 0;
  const batch = nextBatch();
  if (!batch.length) return stall(false);

  sending = true;
  const slow = setTimeout(stall, SLOW_MS, true);
  const answered = await deliver(batch).finally(() => (sending = false));
  clearTimeout(slow);
  failures = answered ? 0 : failures + 1;
  if (!answered) {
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

/** The oldest hand that can be sent. An open question holds back its game's later hands. */
function nextBatch() {
  const all = unsent();
  /** @param {Change} change */
  const isBlocked = (change) => objections.get(change.id)?.tag === connection.tag;
  for (const queue of queues(all)) {
    const batch = oldestBatch(queue.filter((change) => !(isBlocked(change) && isRefused(change))));
    if (!batch.every(isBlocked)) return batch;
  }
  return [];
}

/**
 * Each game's changes. Those of a game whose start still waits are held back.
 * @param {Change[]} all
 */
export function queues(all) {
  const games = [...new Set(all.map((change) => change.game))];
  return games
    .filter((game) => !all.some((change) => standInFor(change) === game))
    .map((game) => all.filter((change) => change.game === game));
}

/**
 * An action, or as much of the earliest hand before the next action as one request holds.
 * @param {Change[]} queue
 */
export function oldestBatch(queue) {
  const nextAction = queue.findIndex((change) => change.action);
  if (!nextAction) return queue.slice(0, 1);
  const changes = nextAction < 0 ? queue : queue.slice(0, nextAction);
  const hand = Math.min(...changes.map((change) => change.hand));
  // Entries made with different boards in sight may give one number to different hands.
  const seen = changes.find((change) => change.hand === hand)?.seen;
  let bytes = 0;
  return changes
    .filter((change) => change.hand === hand && change.seen === seen)
    .filter((change, index) => (bytes += JSON.stringify(change).length) < REQUEST_BYTES || !index)
    .slice(0, MOST_CHANGES);
}

/**
 * @param {Change[]} batch
 * @returns {[path: string, options: RequestInit]}
 */
export function deliveryOf(batch) {
  const [{ game, hand, action }] = batch;
  const changes = batch.map((change) => ({ ...change, waited_ms: ageOf(change) }));
  const body = JSON.stringify(action ? changes[0] : { game, hand, changes });
  const headers = { "Content-Type": "application/json" };
  return [action ? "actions" : "entries", { method: "POST", headers, body }];
}

/**
 * @param {Change[]} batch
 * @returns {Promise<boolean>} whether the server answered for these changes
 */
async function deliver(batch) {
  const [first] = batch;
  const game = first.action?.kind === "start" ? standInFor(first) : first.game;
  const { tag } = connection;
  const reply = await request(...deliveryOf(batch));
  outbox.error = reply?.body?.error ?? "";

  const unreadable = reply?.status === 400 || reply?.status === 413;
  /** @type {Answer | undefined} */
  const answer = unreadable
    ? { ...reply.body, status: "refused", ids: [batch[0].id] }
    : reply?.body;
  const named = batch.filter((change) => answer?.ids?.includes(change.id));
  if (!answer || !named.length) return false;
  outbox.error = "";

  if (answer.status === "saved") {
    // The board first, so that the entry is never on neither.
    if (!(await catchUp(answer.revision))) return false;
    discard(named);
    announce("delivered", [first, answer]);
    if (answer.game && answer.game !== game) learnGame(game, answer.game);
  } else {
    // Another tab may have answered the question meanwhile.
    const same = named.filter((c) => JSON.stringify(c) === JSON.stringify(read(UNSENT + c.id)));
    for (const change of same) objections.set(change.id, { answer, tag });
  }
  return true;
}

/**
 * By this phone's clock, unless that has lost hours since, as when its battery ran out.
 * @param {Change} change
 */
function ageOf({ madeAt, madeAtByServer = NaN }) {
  const [own, servers] = [Date.now() - madeAt, (serverNowIfKnown() ?? NaN) - madeAtByServer];
  return servers - own > CLOCK_RESET_MS ? servers : own;
}

/**
 * A game begun offline now has an id.
 * @param {GameId} standIn
 * @param {number} game
 */
function learnGame(standIn, game) {
  const all = unsent();
  // Hands entered under its id meanwhile may share their numbers, and must not be sent with them.
  const apart = all.some((change) => change.game === game) && { seen: undefined };
  amend(
    all.filter((change) => change.game === standIn),
    () => ({ game, ...apart }),
  );
  for (const key of ["hand", "draft", "worked-out"]) {
    if (read(key)?.game === standIn) write(key, { ...read(key), game });
  }
}
