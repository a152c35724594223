// Answers every page with one empty shell, which mounts the client. So any address,
// with any query, opens offline, and a new route needs nothing here.

/* global BUILD */

const worker = /** @type {ServiceWorkerGlobalScope} */ (
  /** @type {unknown} */ (self)
);
const PREFIX = "noughts-";
const CACHE = PREFIX + BUILD.id;
/** Addresses that are not pages of the app. */
const NOT_PAGES = /^\/(api\/|assets\/|healthz$|sw\.js$|manifest\.webmanifest$)/;

/**
 * All or nothing. If the server has moved on to another build, these names are gone
 * and the installation fails, so two builds are never mixed.
 * @returns {Promise<void>}
 */
async function fillCache() {
  const cache = await caches.open(CACHE);
  try {
    await cache.addAll([BUILD.shell, ...BUILD.files]);
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

/**
 * A browser that is short of space may drop the cache and keep the worker.
 * @returns {Promise<void>}
 */
async function refillIfEmptied() {
  if (!(await caches.has(CACHE))) {
    await fillCache().catch(() => {});
  }
}

/**
 * Keeps the build before this one, which a tab in mid-game may still be running.
 * @returns {Promise<void>}
 */
async function takeOver() {
  const names = await caches.keys();
  const older = names.filter(
    (name) => name.startsWith(PREFIX) && name !== CACHE,
  );
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Any build's cache will do, because each name stands for one content.
 * @param {string} path
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function cacheFirst(path, request) {
  const cached = await caches
    .match(path, { ignoreVary: true })
    .catch(() => undefined);
  return cached ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(fillCache()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", () => void worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) {
    return;
  }
  if (pathname.startsWith("/assets/")) {
    event.respondWith(cacheFirst(pathname, request));
  } else if (request.mode === "navigate" && !NOT_PAGES.test(pathname)) {
    event.respondWith(cacheFirst(BUILD.shell, request));
    event.waitUntil(refillIfEmptied());
  }
});
