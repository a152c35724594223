// The browser offers installation once, and may do so before the client has loaded.

/** @typedef {Event & { prompt(): Promise<unknown> }} InstallOffer */

const root = document.documentElement;
/** @type {InstallOffer | undefined} */
let offer;

if (matchMedia("(display-mode: standalone)").matches) {
  root.dataset.install = "done";
}

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer = /** @type {InstallOffer} */ (event);
  root.dataset.install = "offered";
});

addEventListener("appinstalled", () => (root.dataset.install = "done"));

addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("[data-does=install]")) {
    void offer?.prompt();
    offer = undefined;
    delete root.dataset.install;
    document.querySelector("h1")?.focus();
  }
});
