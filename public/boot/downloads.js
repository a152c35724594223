// Fetches the client's files, for `start.js`, `src/browser/download.rs` and the loader of lazy
// parts. A request that fails is only a delay.

const root = document.documentElement;
/** How long a request may go without a byte. */
const PATIENCE_MILLISECONDS = 15_000;
const RETRY_MILLISECONDS = 2000;
/** Browsers insist on this type, which some hosts do not know. */
const WASM_TYPE = { "content-type": "application/wasm" };
/** A cache may hold the bad answer, or be waiting for the request that hung. */
const failed = new Set();

/**
 * A host keeps only its present build, so a page of an earlier one has to be loaded again.
 * @returns {Promise<void>}
 */
async function followNewBuild() {
  const page = await fetch(location.href, { cache: "no-store" });
  const build = /data-build="(\w+)"/.exec(await page.text())?.[1];
  if (!build || build === root.dataset.build) {
    return;
  }
  if (navigator.serviceWorker?.controller && !("update" in root.dataset)) {
    // The worker would answer with this build again.
    dispatchEvent(new Event("outdated"));
  } else if ("ready" in root.dataset) {
    // The router knows where the player was going.
    dispatchEvent(new Event("superseded"));
  } else {
    location.reload();
  }
}

/**
 * One try, which fails unless the whole file comes.
 * @param {string | URL} url
 * @returns {Promise<Response>}
 */
async function fetchFile(url) {
  const request = new AbortController();
  const watch = () => setTimeout(() => request.abort(), PATIENCE_MILLISECONDS);
  let timer = watch();
  try {
    const response = await fetch(url, {
      signal: request.signal,
      cache: failed.has(`${url}`) ? "reload" : "default",
    });
    // No file is a page, so that is a host's answer to everything, or a login.
    const isPage = response.headers.get("content-type")?.includes("text/html");
    if (!response.ok || isPage) {
      void followNewBuild().catch(() => {});
      throw new Error(`${url} was not sent`);
    }
    // A copy is read to its end, so that a break halfway counts as a failure too.
    const reader = response.clone().body?.getReader();
    let part = await reader?.read();
    // Wasm begins with a zero, so anything else is a host's notice.
    if (`${url}`.endsWith(".wasm") && part?.value?.[0] !== 0) {
      throw new Error(`${url} is no wasm`);
    }
    while (part && !part.done) {
      clearTimeout(timer);
      timer = watch();
      part = await reader?.read();
    }
    return response;
  } catch (error) {
    failed.add(`${url}`);
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

/** @returns {void} */
function complain() {
  if ("ready" in root.dataset) {
    dispatchEvent(new Event("download-failed"));
  } else {
    root.dataset.failed = "";
  }
}

/**
 * For a file that has just failed: tells the player, and tries until it comes.
 * @param {string | URL} url
 * @returns {Promise<Response>}
 */
async function fetchAgain(url) {
  complain();
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    const response = await fetchFile(url).catch(() => undefined);
    if (response) {
      return response;
    }
  }
}

/**
 * Never fails.
 * @param {string | URL} url
 * @returns {Promise<Response>}
 */
async function fetchWasm(url) {
  const response = await fetchFile(url).catch(() => fetchAgain(url));
  const isTyped =
    response.headers.get("content-type") === WASM_TYPE["content-type"];
  return isTyped
    ? response
    : new Response(response.body, { headers: WASM_TYPE });
}

/**
 * The `fetch` with which one lazy part loads its modules. It never fails, or the part would panic.
 * @param {URL} bundle The file that holds them, as `build/bundles.rs` writes it.
 * @param {string[]} apart The names of those that have files of their own.
 * @returns {(url: URL) => Promise<Response>}
 */
function partFetcher(bundle, apart) {
  /** @type {Promise<WebAssembly.Module> | undefined} */
  let modules;
  return async (url) => {
    const name = url.pathname.replace(/.*\//, "");
    if (apart.includes(name)) {
      return fetchWasm(url);
    }
    modules ??= WebAssembly.compileStreaming(fetchWasm(bundle));
    const [bytes] = WebAssembly.Module.customSections(await modules, name);
    return new Response(bytes, { headers: WASM_TYPE });
  };
}

Object.assign(globalThis, { fetchFile, fetchAgain, fetchWasm, partFetcher });

addEventListener(
  "error",
  async ({ target: link }) => {
    if (link instanceof HTMLLinkElement && link.rel === "stylesheet") {
      await fetchAgain(link.href);
      // The browser fetches a link that has just become a stylesheet.
      link.rel = "";
      link.rel = "stylesheet";
    }
  },
  true,
);
