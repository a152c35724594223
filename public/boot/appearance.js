// Applies the settings that must be right at the first paint, and again when they change.

const root = document.documentElement;
const system = {
  dark: matchMedia("(prefers-color-scheme: dark)"),
  contrast: matchMedia("(prefers-contrast: more)"),
  still: matchMedia("(prefers-reduced-motion: reduce)"),
};

/** @type {Record<string, unknown>} */
let settings = {};
try {
  settings = { ...JSON.parse(localStorage.getItem("noughts.settings") ?? "") };
} catch {
  // There are none, or storage is blocked or damaged.
}

/**
 * @param {string} name
 * @param {string[]} known
 * @returns {string | undefined}
 */
function chosen(name, known) {
  return known.find((value) => value === settings[name]);
}

/** @returns {void} */
function apply() {
  const theme = system.dark.matches ? "glow" : "cream";
  Object.assign(root.dataset, {
    theme:
      chosen("theme", ["cream", "glow", "contrast"]) ??
      (system.contrast.matches ? "contrast" : theme),
    motion:
      chosen("motion", ["full", "reduced"]) ??
      (system.still.matches ? "reduced" : "full"),
    coordinates: chosen("coordinates", ["always", "never"]) ?? "auto",
  });
  root.toggleAttribute("data-muted", settings.muted === true);
  root.toggleAttribute(
    "data-speaking",
    settings.speech === true && !settings.muted,
  );
  matchBrowserBar();
}

/** @returns {void} */
function matchBrowserBar() {
  const colour = getComputedStyle(root).getPropertyValue("--bg");
  if (colour) {
    const meta = document.querySelector("meta[name=theme-color]");
    meta?.setAttribute("content", colour);
  }
}

apply();
for (const query of Object.values(system)) {
  query.addEventListener("change", apply);
}
// The stylesheet's load, which does not bubble.
document.addEventListener("load", matchBrowserBar, true);
addEventListener("settings", (event) => {
  settings = JSON.parse(/** @type {CustomEvent<string>} */ (event).detail);
  apply();
});

// The server knows the language from a cookie, which may be gone, and a static page cannot
// know it. Then the page stays hidden until the client has drawn it again.
const known = root.dataset.languages?.split(" ") ?? [];
const preferred = "rendered" in root.dataset ? [] : navigator.languages;
const language =
  chosen("language", known) ??
  preferred
    .map((tag) => tag.split("-")[0])
    .find((code) => known.includes(code));
root.toggleAttribute("data-redraw", !!language && language !== root.lang);
