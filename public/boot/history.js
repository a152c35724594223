// Browsers refuse address changes that come too quickly: Safari and Firefox throw, which
// would crash the router, and Chromium ignores them. Here they wait their turn instead.

/** @typedef {{ method: "pushState" | "replaceState", state: unknown, url: string }} Change */

const RETRY_MILLISECONDS = 500;
/** @type {Change[]} */
const pending = [];
let timer = 0;

/**
 * @param {Change} change
 * @returns {boolean} Whether the browser took it.
 */
function attempt({ method, state, url }) {
  const [oldUrl, oldState] = [location.href, history.state];
  try {
    History.prototype[method].call(history, state, "", url);
  } catch {
    return false;
  }
  const wasSo = url === oldUrl && (state ?? null) === (oldState ?? null);
  return wasSo || location.href !== oldUrl || history.state !== oldState;
}

/** @returns {void} */
function flush() {
  clearTimeout(timer);
  while (pending.length > 0 && attempt(pending[0])) {
    pending.shift();
  }
  if (pending.length > 0) {
    timer = setTimeout(flush, RETRY_MILLISECONDS);
  }
}

/**
 * Throws on a change that no browser would ever take, which would hold up the rest.
 * @param {Change["method"]} method
 * @param {unknown} state
 * @param {string | URL | null} [address]
 * @returns {void}
 */
function enqueue(method, state, address) {
  const last = pending.at(-1);
  const base = last?.url ?? location.href;
  const url = new URL(address || base, base).href;
  if (!url.startsWith(`${location.origin}/`)) {
    throw new Error(`${url} is on another site`);
  }
  const change = { method, state: structuredClone(state), url };
  if (last?.method !== method) {
    pending.push(change);
  } else if (method === "replaceState") {
    Object.assign(last, change);
  } else if (url !== last.url) {
    pending.push(change);
  }
}

for (const method of /** @type {const} */ (["pushState", "replaceState"])) {
  history[method] = (state, _, address) => {
    try {
      enqueue(method, state, address);
    } catch (error) {
      console.error(error);
    }
    flush();
  };
}

// They were meant for the entry that has just been left.
addEventListener("popstate", () => (pending.length = 0));
