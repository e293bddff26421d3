// Keeps the page fresh: by the stream where there is one, and by polling where there is not.

import { announce, base, data, isBoard, live, slug } from "../ui/page.js";
import { read, write } from "./store.js";

const POLL_MS = 2000;
const HELD_BACK_MS = 60000; // until a stream that a proxy held back is tried again
const STREAM_MS = 250;
const SILENCE_MS = 25000;
const ANSWER_MS = 10000;
const WAKING_MS = 1500;

/** @typedef {"online" | "offline" | "locked"} State "locked" when the code has been replaced */

export const connection = {
  /** @type {State} */
  state: "online",
  /** The revision, the clock's phase and the release that the page shows. */
  tag: data.tag ?? "",
  rules: data.rules ?? "",
  /** When the server last spoke, by `performance.now()`. */
  heardAt: 0,
  isDeleted: false,
  /** Something else answers in the server's place, such as a tunnel's warning or login page. */
  isIntercepted: false,
};

/** @type {EventSource | undefined} */
let stream;
let timer = 0;
let attempt = 0;
let heldBackAt = -Infinity;
/** Unknown until the server has been heard. @type {number | undefined} */
let clockError;
/** Settles when a phone that has just woken has its board, or has waited long enough for it. */
export let awake = /** @type {Promise<unknown>} */ (Promise.resolve());
export let isWaking = false;
export const release = connection.tag.split("-")[2];

export const serverNow = () => Date.now() + (clockError ?? 0);
export const serverNowIfKnown = () => (clockError === undefined ? undefined : serverNow());
export const isOutdated = () => connection.tag.split("-")[2] !== release;

export function stayFresh() {
  if ("cached" in data) {
    connection.state = "offline";
    if (isBoard && read("frame")?.tag.endsWith(release)) show(read("frame"));
  } else {
    clockError = Number(data.now) - Date.now();
    if (isBoard) keep({ ...connection, html: live.innerHTML });
  }
  // Phones drop a background stream without a word, and six open ones hang a browser.
  document.addEventListener("visibilitychange", () => {
    connect();
    if (document.hidden) return;
    isWaking = true;
    const patience = new Promise((resolve) => setTimeout(resolve, WAKING_MS));
    awake = Promise.race([catchUp(), patience]).then(() => (isWaking = false));
  });
  addEventListener("pageshow", (event) => event.persisted && connect());
  addEventListener("pagehide", disconnect);
  addEventListener("online", connect);
  addEventListener("offline", poll);
  connect();
}

/**
 * Asks the server. No answer means that it was not reached, whoever else replied.
 * @param {string} path
 * @param {RequestInit} options
 */
export async function request(path, options = {}, patience = ANSWER_MS) {
  const abort = new AbortController();
  const deadline = setTimeout(() => abort.abort(), patience);
  try {
    const headers = {
      Accept: "application/json",
      "Phone-Time": `${Date.now()}`,
      ...options.headers,
    };
    const response = await fetch(path, { ...options, headers, signal: abort.signal });
    const isOurs = response.headers.has("Scorekeeper");
    connection.isIntercepted = !isOurs && response.status < 500 && response.status !== 404;
    if (!isOurs) return undefined;
    clockError = Number(response.headers.get("Scorekeeper")) - Date.now();
    connection.isDeleted = response.headers.has("Table-Deleted");
    const body = response.status === 304 ? {} : await response.json();
    return { status: response.status, body };
  } catch {
    connection.isIntercepted = false;
    return undefined;
  } finally {
    clearTimeout(deadline);
  }
}

/**
 * Shows a frame, unless the page is already past it.
 * @param {Frame} frame
 * @param {boolean} trusted an older one is right after a restore, which only a new connection can tell
 */
async function show(frame, trusted = false) {
  const older = parseInt(frame.tag) < parseInt(connection.tag);
  if (older && !trusted) return;
  keep(frame);
  if (frame.tag === connection.tag) return;
  Object.assign(connection, { tag: frame.tag, rules: frame.rules });
  if (isBoard) {
    await htmx.swap({ text: frame.html, target: live, swap: "innerMorph", sourceElement: live });
  } else {
    await reload();
  }
  announce("changed");
}

/**
 * The service worker's copy of the board is an old one, which this brings up to date.
 * @param {Frame} frame
 */
function keep({ tag, html, rules }) {
  if (isSecureContext) write("frame", { tag, html, rules });
}

/**
 * Brings the page up to date after a write of its own. The stream is usually there first.
 * @param {number} [revision] what that write made it, where known
 * @returns {Promise<boolean>} whether it is up to date
 */
export async function catchUp(revision = Infinity) {
  const isThere = () => parseInt(connection.tag) >= revision;
  if (!isThere() && stream?.readyState === EventSource.OPEN && revision < Infinity) {
    await new Promise((resolve) => {
      stream?.addEventListener("frame", resolve, { once: true });
      setTimeout(resolve, STREAM_MS);
    });
  }
  if (!isThere()) {
    const answer = await fetchFrame();
    if (answer?.status === 200) await show(answer.body).then(() => become("online"));
  }
  await reloading; // a page other than the board has its new tag before its new contents
  return isThere();
}

let reloading = Promise.resolve();

/** One at a time, so that an older page never lands on a newer one. */
function reload() {
  if ("still" in live.dataset) return reloading;
  const options = { source: live, target: live, select: "#live > *", swap: "innerMorph" };
  const url = location.pathname + location.search;
  return (reloading = reloading.then(() => htmx.ajax("GET", url, options)));
}

/** @param {number} [patience] */
export function fetchFrame(patience) {
  const headers = { "If-None-Match": `W/"${connection.tag}"` };
  return request(`${base}frame`, { headers, cache: "no-store", redirect: "manual" }, patience);
}

function connect() {
  disconnect();
  if (document.hidden) return;
  const isHeldBack = performance.now() - heldBackAt < HELD_BACK_MS;
  if (!("streams" in data) || isHeldBack) return void poll();

  /** @type {string | undefined} */
  let tagAtStart = connection.tag;
  const lacksBoard = isSecureContext && !isBoard && read("frame")?.tag !== connection.tag;
  stream = new EventSource(`${base}stream?shown=${lacksBoard ? "" : connection.tag}`);
  stream.onerror = poll;
  stream.addEventListener("beat", (event) => {
    clockError = Number(event.data) - Date.now();
    heard();
  });
  stream.addEventListener("frame", (event) => {
    show(JSON.parse(event.data), tagAtStart === connection.tag);
    tagAtStart = undefined;
    heard();
  });
  // A stream beats at once. If it is silent though the server answers, a proxy is holding it back.
  if (heldBackAt > 0) catchUp();
  timer = setTimeout(() => {
    catchUp();
    timer = setTimeout(async () => {
      if (await poll()) heldBackAt = performance.now();
    }, POLL_MS);
  }, POLL_MS);
}

/** After a request has failed, though the stream has not said so yet. */
export const checkConnection = () => void (slug && poll());

function heard() {
  clearTimeout(timer);
  timer = setTimeout(poll, SILENCE_MS);
  connection.heardAt = performance.now();
  heldBackAt = -Infinity;
  become("online");
}

/** @returns {Promise<boolean>} whether the server answered */
async function poll() {
  disconnect();
  const [thisAttempt, tagAtStart] = [attempt, connection.tag];
  const answer = await fetchFrame();
  if (thisAttempt !== attempt) return false;
  timer = setTimeout(connect, POLL_MS * (0.5 + Math.random() / 2));
  if (answer?.status === 200) await show(answer.body, tagAtStart === connection.tag);
  become(answer?.status === 403 ? "locked" : answer && answer.status < 400 ? "online" : "offline");
  return !!answer;
}

function disconnect() {
  attempt += 1;
  clearTimeout(timer);
  stream?.close();
}

/** @param {State} state */
function become(state) {
  const wasAway = connection.state !== "online";
  connection.state = state;
  announce("changed");
  if (state === "online" && wasAway) announce("fresh");
}
