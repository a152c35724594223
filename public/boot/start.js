// Starts the client. Being here, it needs no inline script, which a static page could not allow.

const root = document.documentElement;

// A file server answers to a page's file too, which is no route.
if (location.pathname.endsWith("/index.html")) {
  const url = new URL(location.href);
  url.pathname = url.pathname.replace(/index\.html$/, "");
  history.replaceState(history.state, "", url);
}

// After a reload, Back changes the address at once, though the client may not be here yet.
addEventListener("popstate", () => {
  root.toggleAttribute("data-left", !("ready" in root.dataset));
});

/**
 * @param {string} file
 * @returns {string}
 */
function client(file) {
  return `${root.dataset.words}${file}`;
}

/**
 * A page never fetches again a script that has failed, so it reloads once they can be had.
 * @param {unknown} error
 * @returns {Promise<never>}
 */
async function reloadWithScripts(error) {
  if (error instanceof TypeError) {
    await Promise.all(
      ["noughts.js", "parts.js"].map((it) => fetchAgain(client(it))),
    );
    location.reload();
  }
  throw error;
}

/** @returns {Promise<void>} */
async function start() {
  try {
    const app = await import(client("noughts.js")).catch(reloadWithScripts);
    await app.default({ module_or_path: fetchWasm(client("noughts.wasm")) });
    await app.hydrate();
  } catch (error) {
    // No reload helps a browser that cannot read the client, as one without SIMD cannot.
    const isUnreadable =
      !("WebAssembly" in window) ||
      error instanceof WebAssembly.CompileError ||
      error instanceof SyntaxError;
    root.dataset.failed = isUnreadable ? "browser" : "";
    throw error;
  }
}

document.addEventListener("DOMContentLoaded", start);
