// Opens the last board and its rules with no network. Entries are never its business: they wait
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

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll([...worker.build.assets, "/offline"]);
  if (!(await cache.match("/offline"))?.headers.has("Scorekeeper")) {
    await caches.delete(CACHE);
    throw new Error("Something other than the server answered.");
  }
  // The old release's pages need its scripts, so they are fetched afresh.
  for (const name of await oldCaches()) {
    for (const request of await (await caches.open(name)).keys()) {
      const { pathname } = new URL(request.url);
      const fresh = pathname.startsWith("/t/") ? await fetch(request) : undefined;
      const kept = pathname === "/app" ? await caches.match(request) : fresh;
      if (kept?.ok) await cache.put(request, kept);
    }
  }
  await worker.skipWaiting();
}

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
  const copy = await copyOf(new URL(request.url).pathname);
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
  const kept = await caches.match(path, { cacheName: CACHE, ignoreVary: true });
  if (!kept) return undefined;
  const text = await kept.text();
  if (path === "/app") return Response.redirect(text, 303);
  const headers = new Headers(kept.headers);
  for (const name of ["Content-Encoding", "Content-Length"]) headers.delete(name);
  return new Response(text.replace("<body", "<body data-cached"), { headers });
}
