// Starts the service worker, and offers a new build once that has all of it.

const root = document.documentElement;

/**
 * @param {ServiceWorkerContainer} workers
 * @returns {Promise<void>}
 */
async function keepUpToDate(workers) {
  const registration = await workers.register("/sw.js");
  let controlled = !!workers.controller;
  let accepted = false;

  /** @returns {void} */
  const offerIfWaiting = () => {
    if (registration.waiting && workers.controller) {
      root.dataset.update = "";
    }
  };
  /** @returns {void} */
  const watchInstalling = () =>
    registration.installing?.addEventListener("statechange", offerIfWaiting);
  offerIfWaiting();
  watchInstalling();
  registration.addEventListener("updatefound", watchInstalling);

  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) {
      registration.update().catch(() => {});
    }
  });

  workers.addEventListener("controllerchange", () => {
    if (accepted) {
      location.reload();
    } else if (controlled) {
      // Another tab took the update. This one may be in the middle of a game.
      root.dataset.update = "";
    }
    controlled = true;
  });

  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("[data-does=update]")) {
      accepted = true;
      if (registration.waiting) {
        registration.waiting.postMessage("take over");
      } else {
        location.reload();
      }
    }
  });
}

// Afterwards, so that filling the cache does not slow the first visit. Over plain HTTP
// there are no service workers, and with no network no updates; play goes on.
new MutationObserver(() => {
  if ("serviceWorker" in navigator) {
    keepUpToDate(navigator.serviceWorker).catch(() => {});
  }
}).observe(root, { attributeFilter: ["data-ready"] });
