// Starts the service worker, and offers a new build once that has all of it.

const root = document.documentElement;
const running = root.dataset.build;
/** Over plain HTTP there are none; play goes on. */
const workers = /** @type {ServiceWorkerContainer | undefined} */ (
  navigator.serviceWorker
);

const script = `${location.origin}${root.dataset.base}/sw.js`;

const ready = new Promise((resolve) =>
  new MutationObserver(resolve).observe(root, {
    attributeFilter: ["data-ready"],
  }),
);

// Afterwards, so that filling the cache does not slow the first visit.
void ready.then(() => workers?.register(script)).catch(() => {});

/** @returns {Promise<void>} */
async function check() {
  try {
    const nearest = await workers?.getRegistration();
    await (nearest?.active?.scriptURL === script && nearest.update());
  } catch {
    // With no network there are no updates.
  }
}

document.addEventListener("visibilitychange", () => document.hidden || check());
// The server has refused this build, so have the next one ready for a reload.
addEventListener("outdated", check);

workers?.addEventListener("message", async ({ data, source }) => {
  // Another copy of the app may have a worker on this origin.
  if (source instanceof ServiceWorker && source.scriptURL !== script) {
    return;
  }
  if (data.reopen) {
    // Another site has this address now, and the client may have rewritten it.
    history.replaceState(null, "", data.reopen);
    return location.reload();
  }
  // The worker keeps this build's cache for as long as the page is open.
  source?.postMessage({ running });
  await ready;
  const isNewer = data.installed && data.installed !== running;
  if (isNewer && !("update" in root.dataset)) {
    root.dataset.update = "";
    dispatchEvent(new Event("update-ready"));
  }
});

addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("[data-does=update]")) {
    location.reload();
  }
});
