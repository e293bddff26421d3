// Opens the home page, boards and rules with no network. Entries are never its business: they wait
// in local storage, which no release touches.

/** @type {ServiceWorkerGlobalScope & {build: {release: string, assets: string[]}}} */
const worker = /** @type {any} */ (self);
const CACHE = `scorekeeper-${worker.build.release}`;
const PATIENCE_MS = 4000;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(page(request));
  else if (new URL(request.url).pathname.startsWith("/static/")) event.respondWith(asset(request));
});

/**
 * For a new release or language. The old pages need the old scripts, so each is fetched afresh.
 * If one cannot be, this fails, and the old worker goes on with all of its copies.
 */
async function install() {
  const launch = (await keptIn(CACHE, "/app")) ?? (await caches.match("/app"));
  const last = await launch?.clone().text();
  // Opening a board makes it the one that the app starts on, so that one goes last.
  const paths = (await keptPages()).sort((a, b) => Number(a === last) - Number(b === last));
  const pages = new Map(launch && [["/app", launch]]);
  for (const path of ["/offline", ...paths]) {
    const response = await fetch(path);
    const isAnswered = response.headers.has("Scorekeeper") && response.status < 500;
    if (!isAnswered) throw new Error(`The server did not answer for ${path}.`);
    // Otherwise the table is gone, or this device is no longer let in.
    if (response.ok) pages.set(path, new Response(await response.blob(), response));
  }
  const cache = await caches.open(CACHE);
  await cache.addAll(worker.build.assets);
  for (const [path, copy] of pages) await cache.put(path, copy);
  await worker.skipWaiting();
}

/** By path, since a request taken from a cache has lost its credentials. */
async function keptPages() {
  const paths = new Set();
  for (const name of [...(await oldCaches()), CACHE]) {
    for (const { url } of await (await caches.open(name)).keys()) paths.add(new URL(url).pathname);
  }
  return [...paths].filter((path) => path === "/" || path.startsWith("/t/"));
}

/** @type {(cacheName: string, path: string) => Promise<Response | undefined>} */
const keptIn = (cacheName, path) => caches.match(path, { cacheName, ignoreVary: true });

async function activate() {
  await Promise.all((await oldCaches()).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function oldCaches() {
  return (await caches.keys()).filter((name) => name.startsWith("scorekeeper-") && name !== CACHE);
}

/** @param {Request} request */
async function asset(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

/**
 * The server's page if it answers in good time, and otherwise the copy.
 * @param {Request} request
 */
async function page(request) {
  const { pathname, searchParams } = new URL(request.url);
  const copy = searchParams.has("no-copy") ? undefined : await copyOf(pathname);
  const asked = fetch(request).catch(() => undefined);
  /** @type {Promise<undefined>} */
  const patience = new Promise((resolve) => copy && setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([asked, patience]);
  const isOurs = response?.type === "opaqueredirect" || response?.headers.has("Scorekeeper");
  if (response && isOurs && response.status < 500) return response;
  if (copy) return copy;
  // A proxy's own sign-in page must get through; its 502 need not.
  if (response && (isOurs || response.status < 500)) return response;
  return (await copyOf("/offline")) ?? Response.error();
}

/** @param {string} path */
async function copyOf(path) {
  const kept = await keptIn(CACHE, path);
  if (!kept) return undefined;
  const text = await kept.text();
  if (path === "/app") return Response.redirect(text, 303);
  const headers = new Headers(kept.headers);
  for (const name of ["Content-Encoding", "Content-Length"]) headers.delete(name);
  return new Response(text.replace("<body", "<body data-cached"), { headers });
}
