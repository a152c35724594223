// Answers every page with one empty shell, which mounts the client. So any address,
// with any query, opens offline.

/* global BUILD, Client */

const worker = /** @type {ServiceWorkerGlobalScope} */ (
  /** @type {unknown} */ (self)
);
const PREFIX = "noughts-";
const CACHE = cacheOf(BUILD.id);
/** Addresses that are not pages of the app, after the base. */
const NOT_PAGES = /^\/(api\/|assets\/|healthz$|sw\.js$|manifest\.)/;
/** The next worker cannot start while this one waits for the server. */
const PATIENCE_MILLISECONDS = 10_000;

/**
 * The cache that each open page needs, by client id, as far as they have answered.
 * @type {Map<string, string>}
 */
const needs = new Map();

/**
 * Another site, or another copy of the app, may have caches on this origin too.
 * @param {string} build
 * @returns {string}
 */
function cacheOf(build) {
  return PREFIX + build + BUILD.base;
}

/**
 * Any other address within the worker's scope may belong to such a neighbour.
 * @param {string} url
 * @returns {boolean}
 */
function isPage(url) {
  const path = `${new URL(url).pathname}/`;
  return BUILD.pages.some((page) => path.startsWith(`${BUILD.base}${page}/`));
}

/**
 * Fetches what the cache lacks, all or nothing. If the server has moved on to another
 * build, these names are gone and it fails, so two builds are never mixed.
 * @returns {Promise<void>}
 */
async function fillCache() {
  const cache = await caches.open(CACHE);
  const held = (await cache.keys()).map(({ url }) => new URL(url).pathname);
  const files = [BUILD.shell, ...BUILD.files];
  await cache.addAll(files.filter((file) => !held.includes(file)));
}

/** @returns {Promise<string[]>} */
async function ourCaches() {
  return (await caches.keys()).filter(
    (name) => name === cacheOf(/^noughts-([0-9a-f]{12})/.exec(name)?.[1] ?? ""),
  );
}

/** @returns {Promise<Client[]>} */
async function openPages() {
  const windows = await worker.clients.matchAll({ includeUncontrolled: true });
  return windows.filter(({ url }) => isPage(url));
}

/**
 * Open pages lose nothing by it: they run on, from their own build's cache.
 * @returns {Promise<void>}
 */
async function takeOver() {
  await worker.clients.claim();
  for (const page of await openPages()) {
    page.postMessage({ installed: BUILD.id });
  }
}

/**
 * A page that has not named its build may need any cache. It is asked, and its answer
 * leads back here.
 * @returns {Promise<void>}
 */
async function dropUnusedCaches() {
  const others = (await ourCaches()).filter((name) => name !== CACHE);
  const pages = await openPages();
  const { installing, waiting } = worker.registration;
  // One of the others may belong to the next worker.
  if (others.length === 0 || installing || waiting) {
    return;
  }
  const silent = pages.filter(({ id }) => !needs.has(id));
  silent.forEach((page) => page.postMessage({}));
  if (silent.length === 0) {
    const needed = pages.map(({ id }) => needs.get(id));
    const unused = others.filter((name) => !needed.includes(name));
    await Promise.all(unused.map((name) => caches.delete(name)));
  }
}

/**
 * Browsers keep a worker for good, even when its script is gone.
 * @returns {Promise<"this build" | "another build" | "another site" | "nothing">}
 */
async function whatIsServed() {
  try {
    const response = await fetch(location.href, {
      cache: "no-store",
      redirect: "manual",
      signal: AbortSignal.timeout(PATIENCE_MILLISECONDS),
    });
    if (response.status >= 500 || [408, 429].includes(response.status)) {
      return "nothing";
    }
    const script = await response.text();
    if (!script.startsWith("const BUILD =") || !script.includes(PREFIX)) {
      return "another site";
    }
    return script.includes(BUILD.id) ? "this build" : "another build";
  } catch {
    return "nothing";
  }
}

/**
 * Only the page that has just opened is loaded again. Another may be in mid-game.
 * @param {FetchEvent} navigation
 * @returns {Promise<void>}
 */
async function retire({ request, resultingClientId }) {
  await worker.registration.unregister();
  await Promise.all((await ourCaches()).map((name) => caches.delete(name)));
  const page = await worker.clients.get(resultingClientId);
  page?.postMessage({ reopen: request.url });
}

/**
 * Runs behind each page that opens, so a slow server holds nothing up.
 * @param {FetchEvent} navigation
 * @returns {Promise<void>}
 */
async function checkUp(navigation) {
  const served = await whatIsServed();
  if (served === "another site") {
    return retire(navigation);
  }
  if (served === "this build") {
    // A browser that is short of space may drop files and keep the worker.
    await fillCache().catch(() => {});
  }
  // By the time this page exists, the one that it replaces is gone.
  await worker.clients.get(navigation.resultingClientId);
  await dropUnusedCaches();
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

/**
 * The shell says that there is no such page, offline or where a file server cannot. At the
 * root, a 404 may be a neighbour's.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function unknownPage(request) {
  const answer = await fetch(request).catch(() => undefined);
  const isOurs = !answer || (answer.status === 404 && BUILD.base);
  return isOurs ? cacheFirst(BUILD.shell, request) : answer;
}

/**
 * @param {string} path
 * @returns {Promise<unknown>}
 */
async function showGame(path) {
  const windows = await worker.clients.matchAll({ type: "window" });
  const own = windows.find(({ url }) => new URL(url).pathname === path);
  return own?.focus() ?? worker.clients.openWindow(path);
}

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showGame(event.notification.data));
});
worker.addEventListener("install", (event) => {
  void worker.skipWaiting();
  event.waitUntil(fillCache());
});
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) => {
  if (event.source instanceof Client && event.data?.running) {
    needs.set(event.source.id, cacheOf(event.data.running));
    event.waitUntil(dropUnusedCaches());
  }
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) {
    return;
  }
  const address = pathname.slice(BUILD.base.length);
  const isNavigation = request.mode === "navigate";
  if (pathname.startsWith(`${BUILD.base}/assets/`)) {
    event.respondWith(cacheFirst(pathname, request));
  } else if (isNavigation && isPage(request.url)) {
    event.respondWith(cacheFirst(BUILD.shell, request));
    event.waitUntil(checkUp(event));
  } else if (isNavigation && !NOT_PAGES.test(address)) {
    event.respondWith(unknownPage(request));
  }
});
