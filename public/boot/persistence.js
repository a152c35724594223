// Asks the browser not to evict the results, once there are some or the app is installed.

const ASKED = "noughts.asked-to-persist";
/** The others decide by themselves, and may say yes another day. */
const asksThePlayer = navigator.userAgent.includes("Firefox/");
const isReturning = !!navigator.serviceWorker?.controller;

/** @returns {Promise<void>} */
async function persist() {
  try {
    if (asksThePlayer) {
      if (!isReturning || localStorage.getItem(ASKED)) {
        return;
      }
      localStorage.setItem(ASKED, "1");
    }
    await navigator.storage.persist();
  } catch {
    // Storage is blocked, or the page came over plain HTTP.
  }
}

addEventListener("result-saved", persist);
addEventListener("appinstalled", persist);
if (matchMedia("(display-mode: standalone)").matches) {
  void persist();
}
