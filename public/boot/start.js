// Starts the client. Being here, it needs no inline script, which a static page could not allow.

const root = document.documentElement;

// A file server answers to a page's file too, which is no route.
if (location.pathname.endsWith("/index.html")) {
  const url = new URL(location.href);
  url.pathname = url.pathname.replace(/index\.html$/, "");
  history.replaceState(history.state, "", url);
}

/** @returns {Promise<void>} */
async function start() {
  try {
    const client = await import(`${root.dataset.words}noughts.js`);
    await client.default({
      module_or_path: `${root.dataset.words}noughts.wasm`,
    });
    await client.hydrate();
  } catch (error) {
    root.dataset.failed = "";
    throw error;
  }
}

document.addEventListener("DOMContentLoaded", start);
